# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
# The better of two exploding dice, with a raise for each full step past the target.
constants:
  raise_step: 4

tables:
  die_sizes:
    columns: {name: text, sides: integer}
    rows:
      four: {name: d4, sides: 4}
      six: {name: d6, sides: 6}
      eight: {name: d8, sides: 8}
      ten: {name: d10, sides: 10}
      twelve: {name: d12, sides: 12}

attributes:
  trait_die: {type: choice, table: die_sizes, default: eight}
  trait_modifier: {label: Modifier, type: integer, signed: true}
  target_number: {label: Target, type: integer, default: 4, min: 1}

actions:
  trait_roll:
    steps:
      - roll:
          trait: 1d(trait_die.sides)!
          wild: 1d6!
      - let:
          total: max(trait, wild) + trait_modifier
          snake_eyes: trait == 1 and wild == 1
          passed: total >= target_number and not snake_eyes
          raises: (total - target_number) // raise_step if passed else 0
    card:
      banner: >-
        {'Snake eyes' if snake_eyes else 'Failure' if not passed else 'Success' if raises == 0
        else 'One raise' if raises == 1 else f'{raises} raises'}
      tone: {critical: raises > 0, success: passed, failure: true}
      good: face == sides
      bad: face == 1
      dice:
        trait: {label: Trait die}
        wild: {label: Wild die, colour: "'#7b3fa0'"}
    show: [{value: total, detail: "against {target_number}"}]

examples:
  - id: wild
    title: The wild die explodes
    given: {trait_modifier: 1}
    do: trait_roll
    dice: [5, 6, 5]
    expect: {total: 12, raises: 2}
  - title: One short of a raise
    do: trait_roll
    dice: [7, 2]
    expect: {passed: true, raises: 0}
  - title: No modifier saves two ones
    given: {trait_modifier: 8}
    do: trait_roll
    dice: [1, 1]
    expect: {passed: false, raises: 0}
