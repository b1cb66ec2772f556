# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# The d100 check that shopping, gathering and crafting share.

constants:
  highest_dc: 100
  points_per_degree: 10
  grade_step: 10    # off the DC for each Grade above yours
  grade_below: 10   # on the DC for any Grade below yours
  hard_check: -20

attributes:
  treasure_used: {label: Treasure on the next check, type: integer, min: 0, signed: true}
  same_terms:
    label: Use them again
    type: boolean
    help: Thrifting and the GM's modifier count for one roll. Change them, or switch this on, to use them on the next.

functions:
  still_counts:
    help: A form keeps what was typed in it, so a figure that stood there for the last roll is spent.
    params: {typed: integer, last_typed: integer}
    formula: typed if typed != last_typed or same_terms else 0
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

  spend_terms:
    help: Says so if the form held a figure that is `left_over` from the last roll.
    steps:
      - if: left_over
        say: The thrifting or modifier left from your last roll is not counted again.
      - set: {same_terms: false}

  take_treasure:
    help: Uses up one of each treasure on offer, for `treasure_bonus`, which includes those used beforehand.
    steps:
      - let: {treasure_bonus: treasure_used}
      - set: {treasure_used: 0}
      - for: trinket in inventory if trinket.offered and trinket.treasure > 0 and trinket.units > 0
        do:
          - let: {treasure_bonus: treasure_bonus + trinket.treasure}
          - say: You use up 1 × {trinket.called}.
          - set: {trinket.units: trinket.units - 1, trinket.offered: false}
          - {if: trinket.units < 1 and not trinket.loadout, remove: trinket}

actions:
  resources_check:
    label: Resources check
    help: For a favour, a service or anything else that is not shopping.
    inputs:
      modifier: {label: GM's modifier, type: integer}
    steps:
      - run: take_treasure
      - run: check
        with:
          full_dc: resources + treasure_bonus + modifier
          dc_working: f'{resources} Resources' + plus(treasure_bonus, 'treasure') + plus(modifier, 'GM')
      - set:
          {last_kind: "'check'", last_name: "'Resources check'", last_rarity: "'common'", last_dc: full_dc, last_roll: result,
           last_loss: 0}
      - {if: degrees < 0, say: You may spend Luck or Resources on this roll from the Shopping tab.}
    card: {banner: "{verdict(degrees)}", tone: {success: degrees > 0, failure: true}}
    show:
      - {label: DC, value: dc, detail: "{dc_working}"}
      - {label: Roll, value: result}
