# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
examples:
  - title: A consequence is resisted from its card
    given: {playbook: breaker}
    do: [roll_skirmish, resist_consequence attribute=prowess]
    dice: [2, 5, 4, 1]
    expect: {strain: 2, stress: 2}
  - title: A push that fills the track leads to trauma
    given: {stress: 7, edge: push}
    do: [roll_sway, take_trauma condition=cold]
    dice: [6]
    expect: {stress: 0, trauma: 1}
  - title: Assisting costs 1 stress, and gives a die
    target: {}
    do: assist
    expect: {stress: 1, target.extra_dice: 1, target.stress: 0}
  - title: Only one teammate assists
    target: {given: {assisted: true}}
    do: assist
    refused: Only one teammate
  - title: A crew cannot be assisted
    target: {given: {character_kind: crew}}
    do: assist
    refused: another scoundrel
  - title: The protector pays to resist
    given: {playbook: breaker}
    target: {}
    do: [protect, resist_consequence attribute=prowess]
    dice: [3, 1]
    expect: {stress: 3, target.stress: 0}
