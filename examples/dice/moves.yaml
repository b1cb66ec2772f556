# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
# 2d6 and a stat, with words for each of three outcomes. A row added to the table is a new move.
constants:
  strong_hit: 10
  weak_hit: 7

tables:
  moves:
    columns: {name: text, strong: text, weak: text, miss: text}
    rows:
      dare:
        strong: You get through **untouched**.
        weak: You get through, but lose *time*, *blood* or *something you carry*.
        miss: The danger catches you.
      pry:
        strong: Ask the GM **two** questions.
        weak: Ask the GM **one** question.
        miss: Someone notices you looking.
      haggle:
        strong: They agree to your terms.
        weak: They agree, if you **pay first**.
        miss: They name terms of their own.

attributes:
  stat: {each: move in moves, type: integer, default: 1, min: -3, max: 3, signed: true}
  forward: {label: Next move, help: Added to your next move only., type: integer, signed: true}
  lessons: {help: One for each miss., type: integer, min: 0}

actions:
  make:
    each: move in moves
    label: "{move}"
    steps:
      - roll: {total: 2d6 + stat + forward}
      - set: {forward: 0}
      - {if: total < weak_hit, set: {lessons: lessons + 1}}
    card:
      banner: "{'Strong hit' if total >= strong_hit else 'Weak hit' if total >= weak_hit else 'Miss'}"
      text: "{move.strong if total >= strong_hit else move.weak if total >= weak_hit else move.miss}"
      tone: {success: total >= strong_hit, partial: total >= weak_hit, failure: true}
    show: [total, {value: lessons, if: total < weak_hit}]

always:
  the_bonus_lasts_one_move: {after: make, holds: forward == 0}
  only_a_miss_teaches: {after: make, holds: lessons - before(lessons) == (1 if total < weak_hit else 0)}

examples:
  - id: weak_hit
    title: Just enough
    given: {forward: 1}
    do: dare_make
    dice: [2, 3]
    expect: {total: 7, lessons: 0}
  - title: The bonus is spent, so the same dice miss
    like: weak_hit
    do: [dare_make, dare_make]
    dice: [2, 3, 2, 3]
    expect: {total: 6, lessons: 1}
