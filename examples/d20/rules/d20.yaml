# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# The roll that checks, saves and attacks share.
attributes:
  next_roll:
    type: choice
    options: {disadvantage: Disadvantage, normal: Normal, advantage: Advantage}
    default: normal
    help: What the situation gives the next d20. Conditions and gear count by themselves.

functions:
  edge_of:
    help: 1, 0 or -1, since any advantage cancels all disadvantage.
    params: {up: boolean, down: boolean}
    formula: (1 if up else 0) - (1 if down else 0)
  edge_note:
    params: {edge: integer}
    formula: "'Advantage' if edge > 0 else 'Disadvantage' if edge < 0 else ''"

routines:
  weigh_edge:
    help: Takes `favoured` and `hindered`. Adds the situation to both, and gives `edge`.
    steps:
      - let:
          favoured: favoured or next_roll == 'advantage'
          hindered: hindered or next_roll == 'disadvantage'
          edge: edge_of(favoured, hindered)
      - set: {next_roll: "'normal'", just_rested: false}
      - {if: inspiration, set: {inspired_rolls: inspired_rolls + 1}}

  roll_d20:
    help: Takes `edge`, `bonus` and `boost`, which is dice. Gives `d20_roll` and `total`.
    steps:
      - roll:
          d20_roll: 2d20kh1 if edge > 0 else 2d20kl1 if edge < 0 else 1d20
          boosted: boost
      - let: {total: d20_roll + bonus + boosted}
