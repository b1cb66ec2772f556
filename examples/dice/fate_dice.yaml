# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
# Four Fate dice against a number. Points buy a bonus or new dice afterwards.
constants:
  invoke_bonus: 2
  style_shifts: 3

attributes:
  fate_skill: {label: Skill, type: integer, default: 2, signed: true}
  opposition: {type: integer, default: 2, signed: true}
  fate_points: {type: integer, default: 3, min: 0}
  # The last roll, kept apart from the fields above so that editing them cannot change it.
  fate_rolled: {type: boolean}
  fate_dice: {type: integer}
  fate_margin: {help: The shifts without the dice., type: integer}
  shifts: {formula: fate_dice + fate_margin, signed: true}

routines:
  throw_fate:
    steps:
      - roll: {dice: 4dF}
      - set: {fate_dice: dice}
  spend_fate_point:
    steps:
      - {if: not fate_rolled, refuse: Roll first.}
      - {if: fate_points == 0, refuse: You have no fate points.}
      - set: {fate_points: fate_points - 1}

actions:
  overcome:
    steps:
      - run: throw_fate
      - set: {fate_rolled: true, fate_margin: fate_skill - opposition}
    card: &fate_card
      banner: "{'Success with style' if shifts >= style_shifts else 'Success' if shifts > 0 else 'Tie' if shifts == 0 else 'Failure'}"
      tone: {critical: shifts >= style_shifts, success: shifts > 0, partial: shifts == 0, failure: true}
      good: face > 0
      bad: face < 0
    show: [shifts]
  invoke:
    label: Invoke
    steps:
      - run: spend_fate_point
      - set: {fate_margin: fate_margin + invoke_bonus}
    card: *fate_card
    show: [shifts, fate_points]
  invoke_reroll:
    label: Reroll
    steps: [run: spend_fate_point, run: throw_fate]
    card: *fate_card
    show: [shifts, fate_points]

examples:
  - id: fate
    title: Turning a failure round
    given: {fate_skill: 3, opposition: 2}
    do: [overcome, invoke]
    dice: [-1, -1, 1, -1]
    expect: {shifts: 1, fate_points: 2}
  - title: A reroll keeps the bonus already bought
    do: [overcome, invoke, invoke_reroll]
    dice: [-1, -1, -1, 0, 1, 0, 0, 0]
    expect: {shifts: 3, fate_points: 1}
  - title: Nothing to invoke on
    do: invoke
    refused: Roll first
  - title: The points run out
    given: {fate_points: 1}
    do: [overcome, invoke, invoke]
    dice: [0, 0, 0, 0]
    refused: no fate points
