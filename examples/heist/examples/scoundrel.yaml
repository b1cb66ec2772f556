# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
examples:
  - id: rooftop
    title: Over the customs house roof
    given: {playbook: latchkey}
    do: roll_prowl
    dice: [2, 5]
    expect: {die: 5, result: partial, reached: standard, stress: 0}
  - id: no_dice
    title: With no dice, two sixes are only a success
    do: roll_sway
    dice: [6, 6]
    expect: {result: full}
  - title: With no dice, the lower counts
    do: roll_sway
    dice: [6, 3]
    expect: {die: 3, result: bad}
  - id: all_in
    title: Pushed, assisted and desperate
    given: {playbook: breaker, stance: desperate, edge: push, assisted: true}
    do: roll_skirmish
    dice: [6, 1, 6, 4]
    expect: {pool: 4, result: critical, reached: great, stress: 2, prowess_xp: 1}
  - title: A second roll pays and earns nothing more
    like: all_in
    do: [roll_skirmish, roll_skirmish]
    dice: [6, 1, 6, 4, 2, 3]
    expect: {pool: 2, result: bad, stress: 2, prowess_xp: 1}
  - title: A bargain gives a die for no stress, and effect is pushed apart
    given: {edge: bargain, push_effect: true}
    do: roll_sway
    dice: [6]
    expect: {reached: great, stress: 2}
  - title: Resisting first leaves the push for the action
    given: {playbook: breaker, edge: push}
    do: [resist_prowess, roll_wreck]
    dice: [6, 1, 4, 4]
    expect: {pool: 2, stress: 2}

  - id: resisting
    title: Rolling with the blow
    given: {playbook: breaker, stress: 3}
    do: resist_prowess
    dice: [4, 2]
    expect: {prowess: 2, strain: 2, stress: 5}
  - title: A critical resistance clears stress
    like: resisting
    do: resist_prowess
    dice: [6, 6]
    expect: {stress: 2}
  - title: The last box leads to trauma
    given: {stress: 7}
    do: [resist_resolve, take_trauma condition=haunted]
    dice: [1, 5]
    expect: {stress: 0, trauma: 1, trauma_haunted: true}
  - title: One full track is one trauma
    given: {stress: 9}
    do: [take_trauma condition=cold, take_trauma]
    refused: only when your stress is full
  - title: Vice cannot dodge a trauma
    given: {stress: 9}
    do: indulge
    refused: Take a trauma first
  - title: The fourth trauma ends a career
    given: {trauma_cold: true, trauma_soft: true, trauma_vicious: true, stress: 9}
    do: [take_trauma condition=reckless, roll_prowl]
    refused: retire
  - id: bender
    title: One glass too many
    given: {playbook: gull, study: 1, finesse: 1, stress: 3}
    do: indulge
    dice: [5]
    expect: {pool: 1, overindulged: true, stress: 0}
  - title: Clearing exactly all your stress is safe
    like: bender
    do: indulge
    dice: [3]
    expect: {overindulged: false, stress: 0}

  - id: wounded
    title: Harm costs a die and effect
    given: {playbook: breaker, moderate_1: Cracked ribs, lesser_1: Winded}
    do: roll_skirmish
    dice: [6]
    expect: {pool: 1, reached: limited}
  - title: Harm that has no bearing costs nothing
    like: wounded
    given: {impaired: false, hindered: false}
    do: roll_skirmish
    dice: [6, 2]
    expect: {pool: 2, reached: standard}
  - title: Acting through severe harm takes a push
    given: {severe: Broken leg}
    do: roll_prowl
    dice: [4, 4]
    expect: {stress: 2}
  - title: A full row sends harm up, and new harm empties the clock
    given: {lesser_1: Winded, lesser_2: Bruised, healing: 3}
    do: take_harm level=1 injury=Cut
    expect: {moderate_1: Cut, healing: 0, impaired: true}
  - title: New harm brings back a penalty that was turned off
    given: {moderate_1: Cracked ribs, impaired: false}
    do: take_harm level=2 injury=Burnt
    expect: {moderate_2: Burnt, impaired: true}
  - title: A penalty goes with its harm
    do: [take_harm level=2 injury=Burnt, recover quality=2]
    dice: [6, 6]
    expect: {lesser_1: Burnt, impaired: false, hindered: true, healing: 1}
  - title: A second severe harm is fatal
    given: {severe: Shot}
    do: take_harm level=3 injury=Stabbed
    expect: {landed: 4, severe: Shot}
  - id: mending
    title: A week at the surgeon's
    given: {severe: Broken leg, lesser_1: Winded, healing: 2}
    do: recover quality=2
    dice: [6, 3]
    expect: {progress: 5, healing: 1, moderate_1: Broken leg, lesser_1: "", severe: ""}
  - title: A critical can fill the clock twice
    given: {severe: Broken leg, healing: 3}
    do: recover quality=2
    dice: [6, 6]
    expect: {healing: 0, lesser_1: Broken leg, moderate_1: ""}
  - title: A clock filled by hand heals once
    given: {severe: Broken leg, healing: 4}
    do: [heal, heal]
    refused: not full

  - id: laden
    title: Items count against load
    given: {loadout: light}
    rows: {gear: [{title: Anchor, load: 3, carried: true}, {title: Oar, carried: true}]}
    expect: {carrying: 4, load_limit: 3}
  - title: A new score starts with empty hands
    like: laden
    given: {armour_used: true}
    do: new_score
    expect: {carrying: 0, armour_used: false}
  - title: An ability changes the sheet
    given: {playbook: breaker, playbook_xp: 8}
    do: learn chosen=Stevedore
    expect: {load_limit: 7, playbook_xp: 0}
  - title: Xp earned on a full track is kept
    given: {prowess_xp: 6, stance: desperate}
    do: [roll_prowl, advance_prowess chosen=prowl]
    dice: [1, 2]
    expect: {prowl: 3, prowess_xp: 1}
  - title: One full track is one dot
    given: {insight_xp: 6}
    do: [advance_insight chosen=hunt, advance_insight]
    refused: not full
  - title: There is no fifth trauma
    given: {stress: 9, trauma_cold: true, trauma_haunted: true, trauma_soft: true, trauma_vicious: true}
    do: take_trauma
    refused: time to retire
  - title: Each attribute has its own track
    given: {insight_xp: 6, resolve_xp: 7, sway: 1}
    do: advance_resolve chosen=sway
    expect: {sway: 2, resolve_xp: 1, insight_xp: 6}
