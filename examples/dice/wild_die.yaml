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
  tokens: {help: Each buys a reroll., type: integer, default: 3, min: 0}
  trait_rolls: {help: Counts the rolls so that only the latest can be rerolled., type: integer}

routines:
  throw_trait:
    help: Takes `size`, `modifier` and `needed`.
    steps:
      - roll:
          trait: 1d(size.sides)!
          wild: 1d6!
      - let:
          total: max(trait, wild) + modifier
          snake_eyes: trait == 1 and wild == 1
  judge_trait:
    steps:
      - let:
          passed: total >= needed and not snake_eyes
          raises: (total - needed) // raise_step if passed else 0
      - set: {trait_rolls: trait_rolls + 1}
      - if: tokens > 0 and not snake_eyes
        offer: trait_reroll
        with: {roll_number: trait_rolls, size: size, modifier: modifier, needed: needed, best: total}

actions:
  trait_roll:
    steps:
      - {run: throw_trait, with: {size: trait_die, modifier: trait_modifier, needed: target_number}}
      - run: judge_trait
    card: &wild_card
      banner: >-
        {'Snake eyes' if snake_eyes else 'Failure' if not passed else 'Success' if raises == 0
        else 'One raise' if raises == 1 else f'{raises} raises'}
      tone: {critical: raises > 0, success: passed, failure: true}
      good: face == sides
      bad: face == 1
      dice:
        trait: {label: Trait die}
        wild: {label: Wild die, colour: "'#7b3fa0'"}
    show: [&total {value: total, detail: "against {needed}"}]
  trait_reroll:
    label: Reroll for a token
    button: false
    inputs: {roll_number: integer, size: die_sizes, modifier: integer, needed: integer, best: integer}
    steps:
      - {if: roll_number != trait_rolls, refuse: Only your latest roll can be rerolled.}
      - {if: tokens == 0, refuse: You have no tokens.}
      - set: {tokens: tokens - 1}
      - run: throw_trait
      - {if: best > total and not snake_eyes, say: The earlier total stands.}
      - {if: not snake_eyes, let: {total: "max(total, best)"}}
      - run: judge_trait
    card: *wild_card
    show: [*total, tokens]

always:
  a_reroll_costs_a_token: {after: trait_reroll, holds: tokens == before(tokens) - 1}
  a_roll_is_rerolled_once: {after: trait_reroll, holds: roll_number == before(trait_rolls) and roll_number != trait_rolls}
  only_snake_eyes_make_it_worse: {after: trait_reroll, holds: snake_eyes or total >= best}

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
  - title: A token buys a better roll
    do: [trait_roll, trait_reroll]
    dice: [2, 3, 7, 1]
    expect: {total: 7, passed: true, tokens: 2}
  - title: A worse reroll leaves the better total
    do: [trait_roll, trait_reroll]
    dice: [5, 3, 2, 1]
    expect: {total: 5, passed: true}
  - title: Two ones on a reroll still fail
    do: [trait_roll, trait_reroll]
    dice: [5, 3, 1, 1]
    expect: {passed: false}
  - title: A token cannot reach past a later roll
    do: [trait_roll, trait_roll, trait_reroll]
    dice: [2, 3, 1, 1]
    refused: latest roll
