# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  burn_factor: 0.5
  bleed_factor: 2
  thaw_die: 6        # thaws on the highest face
  paralysis_die: 4   # loses a turn on a 1

attributes:
  has_condition: {each: ailment in conditions, id: "{ailment}", type: boolean, icon: "{ailment.icon}"}
  prone: {type: boolean, icon: down, help: "Attacks on you have advantage, and standing up takes all your movement."}
  seized: {label: Loses this turn, type: boolean, icon: ban, help: Paralysis has taken this turn.}

  burn_damage: {label: Burn damage, type: integer, min: 0}
  poison_damage: {label: Poison damage, type: integer, min: 0}
  condition_turns:
    each: ailment in conditions if ailment.turns > 0
    id: "{ailment}_turns"
    label: Turns
    type: integer
    min: 0
    follow: ailment.turns if has_condition else 0
    keep_edits: false

  ailments:
    label: Conditions
    formula: "[each for each in conditions if has_condition(each) and (each != 'poison' or not has('purple_blood'))]"
  helpless:
    label: Why you cannot act
    formula: >-
      'knocked out' if hp <= 0 else 'frozen' if freeze else 'petrified' if petrified else 'asleep' if sleep
      else 'stunned' if stun else 'paralysed this turn' if seized else ''

routines:
  check_able:
    steps:
      - if: helpless
        refuse: You are {helpless}, and cannot act.

  inflict:
    help: Starts or refreshes `condition`.
    steps:
      - set: {has_condition(condition): true, condition_turns(condition): condition.turns}

  cure:
    help: Ends each of `cured`.
    steps:
      - {for: mended in cured, do: [{set: {has_condition(mended): false}}]}
      - set: {seized: seized and paralysis}

  suffer:
    help: Takes `taken` off HP.
    steps:
      - if: taken > 0
        then:
          - if: sleep or petrified
            say: The pain rouses you.
          - set: {hp: hp - taken, sleep: false, petrified: false}

  recover:
    help: Ends everything that lasts only for turns.
    steps:
      - {run: cure, with: {cured: conditions}}
      - set: {prone: false, dodging: false, focused: false, ice_shield_spent: false}
      - {for: buff in buffs, do: [{remove: buff}]}

actions:
  afflict:
    label: Apply condition
    help: Applying one again restarts its count. Burn and Poison need their damage.
    form: true
    inputs:
      condition: conditions
      amount: {label: Damage a turn, type: integer, min: 0}
    steps:
      - if: condition == 'poison' and has('purple_blood')
        refuse: Purple Blood makes you immune to Poison.
      - run: inflict
      - {if: condition == 'burn', set: {burn_damage: amount}}
      - {if: condition == 'poison', set: {poison_damage: amount}}
    card: {title: "{condition}", text: "{condition.effect}", colour: condition.colour}
    show:
      - {label: Turns, value: condition.turns, if: condition.turns > 0}
      - {value: amount, if: "condition in ['burn', 'poison']"}

  end_turn:
    macro: true
    steps:
      - let:
          before: ailments
          burning: burn_damage if burn else 0
          poisoning: poison_damage if 'poison' in ailments else 0
      - {run: suffer, with: {taken: burning + poisoning}}
      - for: timed in conditions if timed.turns > 0
        do:
          - set:
              condition_turns(timed): condition_turns(timed) - 1
              has_condition(timed): has_condition(timed) and condition_turns(timed) > 0
      - set: {focus_turns: focus_turns - 1, focused: focused and focus_turns > 0, seized: false}
      - for: buff in buffs
        do:
          - set: {buff.turns: buff.turns - 1}
          - if: buff.turns <= 0
            then:
              - say: "{buff.name or 'A buff'} wears off."
              - remove: buff
      - for: ended in before if ended not in ailments
        do: [{say: "{ended} ends."}]
      - if: freeze
        then:
          - roll: {thaw_roll: 1d(thaw_die)}
          - set: {freeze: thaw_roll < thaw_die}
          - say: "{'You stay frozen.' if freeze else 'You thaw.'}"
      - if: paralysis
        then:
          - roll: {paralysis_roll: 1d(paralysis_die)}
          - set: {seized: paralysis_roll == 1}
          - say: "{'Paralysis takes your next turn.' if seized else 'You can act next turn.'}"
    card: {banner: "{'Knocked out!' if hp <= 0 else ''}"}
    show:
      - {label: Burn, value: burning, if: burning > 0}
      - {label: Poison, value: poisoning, if: poisoning > 0}
      - thaw_roll
      - paralysis_roll
      - {label: HP, value: "f'{hp} / {hp_max}'"}
