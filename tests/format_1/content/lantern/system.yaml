format: 1
name: Lantern
version: "1.1"

tables:
  gear: {file: gear.csv, columns: {name: text, weight: number}}
  callings:
    renamed: {smith: tinker}
    columns: {name: text, kit: {type: gear, many: true}, die: dice}
    rows:
      warden: {name: Warden, kit: [rope], die: 1d10}
      tinker: {name: Tinker, kit: [lamp_oil], die: 1d6}

attributes:
  level: {type: integer, default: 1, min: 1}
  grit: {type: integer, default: 2, was: nerve}
  calling: {type: choice, table: callings}
  weapon: {type: dice, follow: calling.die}
  pace: {type: integer, default: 30}
  motto: {type: text, default: Onward}
  vigour: {type: pool, max: 4 * level + grit}
  burden: {formula: sum(item.weight for item in pack)}

settings:
  harsh: {type: boolean}

lists:
  pack:
    fill: {field: kind, with: calling.kit}
    fields:
      item_name: {label: Item, type: text, follow: kind.name}
      kind: {type: choice, table: gear, optional: true}
      weight: {type: number, follow: kind.weight}
      worn: {type: boolean}

actions:
  climb:
    tracker: check
    inputs:
      height: {type: integer, default: 10}
    steps:
      - if: vigour == 0
        refuse: You are spent.
      - roll: {check: 1d20 + grit - burden}
      - if: check < height
        then:
          - set: {vigour: vigour - (4 if harsh else 2)}
          - say: You slip.
    card: {subtitle: "{height} feet"}
    show: [check, vigour]
  drop:
    list: pack
    steps:
      - whisper: "{item_name} lies here."
      - remove: row
  undo:
    steps: [{undo: last}]

migrations:
  pace_in_feet:
    old: {squares: {type: integer, default: 6}}
    steps: [{set: {pace: old_squares * 5}}]

book:
  chapters:
    rules: {label: How to play, file: rules.md}

examples:
  - id: slip
    title: A slip
    do: climb height=12
    dice: [5]
    expect: {check: 5, vigour: 4}
