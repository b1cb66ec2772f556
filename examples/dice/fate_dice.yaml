# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
# Four Fate dice against a number. Points buy a bonus or new dice afterwards.
constants:
  invoke_bonus: 2
  style_shifts: 3

attributes:
  fate_skill: {label: Skill, type: integer, default: 2, signed: true}
  opposition: {type: integer, default: 2, signed: true}
  fate_points: {type: integer, default: 3, min: 0}
  fate_cards: {help: Counts the cards so that only the latest one's buttons work., type: integer}

routines:
  settle_fate:
    help: Takes `thrown`, the dice, and `margin`, the shifts without them.
    steps:
      - let: {shifts: thrown + margin}
      - set: {fate_cards: fate_cards + 1}
      - if: fate_points > 0
        then:
          - {offer: invoke, with: {card: fate_cards, thrown: thrown, margin: margin}}
          - {offer: invoke_reroll, with: {card: fate_cards, margin: margin}}
  spend_fate_point:
    steps:
      - {if: card != fate_cards, refuse: Only your latest roll can be changed.}
      - {if: fate_points == 0, refuse: You have no fate points.}
      - set: {fate_points: fate_points - 1}

actions:
  overcome:
    steps:
      - roll: {dice: 4dF}
      - {run: settle_fate, with: {thrown: dice, margin: fate_skill - opposition}}
    card: &fate_card
      banner: "{'Success with style' if shifts >= style_shifts else 'Success' if shifts > 0 else 'Tie' if shifts == 0 else 'Failure'}"
      tone: {critical: shifts >= style_shifts, success: shifts > 0, partial: shifts == 0, failure: true}
      good: face > 0
      bad: face < 0
    show: [&shifts {label: Shifts, value: signed(shifts)}]
  invoke:
    label: Invoke for a bonus
    button: false
    inputs: {card: integer, thrown: integer, margin: integer}
    steps:
      - run: spend_fate_point
      - {run: settle_fate, with: {margin: margin + invoke_bonus}}
    card: *fate_card
    show: [*shifts, fate_points]
  invoke_reroll:
    label: Invoke to reroll
    button: false
    inputs: {card: integer, margin: integer}
    steps:
      - run: spend_fate_point
      - roll: {dice: 4dF}
      - {run: settle_fate, with: {thrown: dice}}
    card: *fate_card
    show: [*shifts, fate_points]

always:
  an_invoke_costs_a_point: {after: [invoke, invoke_reroll], holds: fate_points == before(fate_points) - 1}
  a_fate_card_is_used_once: {after: [invoke, invoke_reroll], holds: card == before(fate_cards) and card != fate_cards}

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
  - title: The last point leaves the card before it with nothing to offer
    given: {fate_points: 1}
    do: [overcome, invoke, invoke_reroll]
    dice: [0, 0, 0, 0]
    refused: latest roll
  - title: The points run out
    given: {fate_points: 0}
    do: [overcome, invoke card=1]
    dice: [0, 0, 0, 0]
    refused: no fate points
