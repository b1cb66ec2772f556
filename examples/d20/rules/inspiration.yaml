# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# Spending inspiration to roll again.
attributes:
  inspiration: {kinds: [hero], type: boolean}
  # A button carries this count, so that a later roll puts it out of date.
  inspired_rolls: {label: Rolls while inspired, kinds: [hero], type: integer}

routines:
  offer_reroll:
    help: Follows a check or a save.
    steps:
      - if: inspiration and d20_roll
        offer: reroll
        with: {roll_number: inspired_rolls, edge: edge, bonus: bonus + boosted, earlier: total}

  spend_inspiration:
    help: Takes `roll_number`.
    steps:
      - {if: not inspiration, refuse: You have no inspiration.}
      - {if: roll_number != inspired_rolls, refuse: You have rolled again since then.}
      - set: {inspiration: false}

actions:
  reroll:
    label: Reroll with inspiration
    kinds: [hero]
    button: false
    inputs: {roll_number: integer, edge: integer, bonus: integer, earlier: integer}
    steps:
      - run: spend_inspiration
      - {run: roll_d20, with: {boost: 0}}
    card:
      subtitle: "{edge_note(edge)}"
      dice: {d20_roll: {label: Roll}}
    show: [{label: Total, value: total, detail: "d20 {signed(bonus)}, in place of {earlier}"}]
