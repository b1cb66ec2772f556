# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# What scoundrels and crews both have: the dice, clocks, contacts and notes.
attributes:
  notes: {type: text, multiline: true}

tables:
  results:
    columns: {name: text, dice: text, ticks: integer}
    rows:
      bad: {name: Bad outcome, dice: 1 to 3, ticks: 1}
      partial: {name: Partial success, dice: 4 or 5, ticks: 2}
      full: {name: Full success, dice: "6", ticks: 3}
      critical: {name: Critical, dice: Two sixes, ticks: 5}

cards: {good: face == 6, bad: face <= 3}

routines:
  throw_pool:
    help: Throws `pool` dice, and gives `die` and `result`.
    steps:
      # With no dice only one is kept, so two sixes are no critical.
      - roll: {dice: (pool)d6 if pool > 0 else 2d6kl1}
      - let:
          die: max(dice.faces)
          result: >-
            results.critical if count(face for face in dice.faces if face == 6) > 1
            else results.full if die == 6 else results.partial if die >= 4 else results.bad

lists:
  clocks:
    fields:
      title: {label: Clock, type: text}
      size: {type: integer, default: 4, min: 2, max: 12}
      filled: {type: pool, default: 0, max: size}
  contacts:
    fields:
      title: {label: Who, type: text}
      bond: {type: choice, options: [contact, friend, rival]}

actions:
  fortune:
    help: Leaves something to luck.
    inputs:
      pool: {label: Dice, type: integer, default: 1, min: 0, max: 10}
    steps: [run: throw_pool]
    card:
      banner: "{result}"
      tone: {critical: result == 'critical', success: result == 'full', partial: result == 'partial', failure: true}
    show: [{label: Ticks on a clock, value: result.ticks}]
  undo:
    help: Takes back the last button.
    steps: [undo: last]
