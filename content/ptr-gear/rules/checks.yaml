# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# The d100 check that shopping, gathering and crafting share.

constants:
  highest_dc: 100
  points_per_degree: 10
  grade_step: 10    # off the DC for each Grade above yours
  grade_below: 10   # on the DC for any Grade below yours
  hard_check: -20

functions:
  grade_modifier:
    params: {wanted: grades}
    formula: grade_below if wanted < grade else -grade_step * (position(wanted) - position(grade))
  degrees_of:
    label: Degrees
    help: Of success above 0, of failure below. `full_dc` is the DC before it is capped.
    params: {result: integer, full_dc: integer}
    formula: >-
      1 + floor((min(full_dc, highest_dc) - result) / points_per_degree) + (1 if full_dc >= highest_dc else 0)
      if result <= full_dc else -1 - floor((result - full_dc) / points_per_degree)
  verdict:
    params: {margin: integer}
    formula: >-
      f"{abs(margin)} degree{'s' if abs(margin) > 1 else ''} of {'success' if margin > 0 else 'failure'}"
  plus:
    help: One term of a DC's working, or nothing where it is 0.
    params: {amount: integer, why: text}
    formula: "'' if amount == 0 else f' {signed(amount)} {why}'"

routines:
  check:
    help: Rolls against `full_dc`.
    steps:
      - if: full_dc < 0
        refuse: "The DC is {full_dc} ({dc_working}), and below 0 it cannot be rolled."
      - let: {dc: "min(full_dc, highest_dc)"}
      - roll: {result: 1d100}
      - let: {degrees: "degrees_of(result, full_dc)"}

  take_treasure:
    help: Uses up the treasure that is offered, for `treasure_bonus`.
    steps:
      - let:
          trinket: first(piece for piece in inventory if piece.offered and piece.treasure > 0 and piece.units > 0)
          treasure_bonus: trinket.treasure
      - if: trinket
        then:
          - set: {trinket.units: trinket.units - 1, trinket.offered: false}
          - {if: trinket.units < 1, remove: trinket}
