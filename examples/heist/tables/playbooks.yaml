# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
tables:
  playbooks:
    columns: {name: text, pitch: text, forte: deeds, sideline: deeds, trigger: text}
    rows:
      latchkey:
        pitch: A burglar who was never there
        forte: prowl
        sideline: tinker
        trigger: got past a problem unseen
      breaker:
        pitch: A docker who stopped asking nicely
        forte: skirmish
        sideline: wreck
        trigger: settled a problem by force
      gull:
        pitch: A swindler with a face for every door
        forte: sway
        sideline: consort
        trigger: got your way with a lie

  talents:
    label: Special abilities
    columns:
      name: text
      playbook: playbooks
      text: text
      changes: {type: modifiers, to: [stress_max, load_limit, resistance, recovery]}
    rows:
      second_exit:
        playbook: latchkey
        text: Once a score, name a way out that you **prepared earlier**. It costs no stress.
      wall_eel:
        playbook: latchkey
        text: Wet stone is as good as a ladder to you. Climbing never worsens your position.
      tumbler_ear:
        playbook: latchkey
        text: Take **+1 effect** on a lock when you work in silence.
      light_sleeper:
        playbook: latchkey
        text: Take **+1 die** to resist with Insight.
        changes: insight_resistance +1
      false_pockets:
        playbook: latchkey
        text: Carry **1 more load**. A search never finds your smallest item.
        changes: load_limit +1
      slack_water:
        playbook: latchkey
        text: Spend your *special armour* to stay unnoticed when you should have been seen.

      stevedore:
        playbook: breaker
        text: Carry **2 more load**.
        changes: load_limit +2
      sea_wall:
        playbook: breaker
        text: Take **+1 die** to resist with Prowess.
        changes: prowess_resistance +1
      salt_cured:
        playbook: breaker
        text: Your healer rolls **+1 die**.
        changes: recovery +1
      hold_the_stair:
        playbook: breaker
        text: In a doorway or on a stair, it does not matter how many they are.
      keystone:
        playbook: breaker
        text: Lay a hand on a wall and ask *where will this give?* The GM answers truly.
      still_standing:
        playbook: breaker
        text: Spend your *special armour* to ignore your harm until the scene ends.

      borrowed_name:
        playbook: gull
        text: You keep a second life, with lodgings and debts. Take **+1 effect** while you live it.
      cold_tea:
        playbook: gull
        text: You have **one more stress box**.
        changes: stress_max +1
      straight_face:
        playbook: gull
        text: Take **+1 die** to resist with Resolve.
        changes: resolve_resistance +1
      everyones_cousin:
        name: Everyone's cousin
        playbook: gull
        text: Once a score, declare that a servant or guard **owes you a favour**.
      the_price:
        playbook: gull
        text: After a drink with someone, ask *what would buy them?* The GM answers truly.
      only_joking:
        playbook: gull
        text: Spend your *special armour* to take back the last thing that you said.
