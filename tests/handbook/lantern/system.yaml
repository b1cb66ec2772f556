format: 1
name: Lantern
version: "1.0"
description: A small game of caves, for trying the handbook.
authors: [The Rulepress project]
credits: Free to copy.

constants:
  affinity: 1.5
settings:
  vigour_per_grit: {label: Vigour per Grit, type: integer, default: 2}
  gentle: {label: Gentle falls, type: boolean, default: false}

attributes:
  level: {type: integer, default: 1, min: 1}
  grit: {type: integer, default: 3, help: How much you can bear.}
  blessing: {type: integer, default: 0}
  school: {type: choice, table: schools}
  vigour: {type: pool, max: 4 * level + vigour_per_grit * grit + blessing}
  burden: {formula: sum(item.weight for item in pack)}
  guard: {formula: floor(grit / 2) + blessing}

lists:
  pack:
    fields:
      item_name: {label: Item, type: text}
      weight: {type: number, default: 1}
      fling: {formula: weight * grit}

tables:
  schools:
    columns: {name: text, tint: colour, beats: {type: choice, table: schools, many: true}}
    rows:
      flame: {name: Flame, tint: "#e2572b", beats: [moss]}
      tide: {name: Tide, tint: "#2f7fd1", beats: [flame]}
      moss: {name: Moss, tint: "#8fc65a", beats: [tide]}
  spells:
    columns: {name: text, school: schools, cost: integer, die: dice, text: text}
    rows:
      spark: {name: Spark, school: flame, cost: 1, die: 1d6, text: A spark leaps to one foe.}
      flood: {name: Flood, school: tide, cost: 4, die: 3d6, text: Water fills the room.}
      thorn: {name: Thorn, school: moss, cost: 2, die: 2d4, text: Briars grip., origin: project}

functions:
  edge:
    params: {attack: schools, defence: schools}
    formula: 2 if defence in attack.beats else 0.5 if attack in defence.beats else 1

actions:
  climb:
    inputs:
      height: {type: integer, default: 10}
    steps:
      - if: vigour == 0
        refuse: "Too tired to climb {height} feet"
      - roll: {check: 1d20 + grit - burden}
      - let: {hurt: "max(0, height - check) * (1 if gentle else 2)"}
      - set: {vigour: vigour - hurt}
    show: [check, hurt]

examples:
  - id: slip
    title: A slip
    given: {level: 2}
    rows: {pack: [{item_name: Rope, weight: 2}]}
    do: climb height=12
    dice: [8]
    expect: {check: 9, hurt: 6, vigour: 8, vigour_max: 14}

rulings:
  falls:
    label: Falls
    gap: The text gives two rates.
    ruling: A fall costs 2 Vigour a foot.
    settings: [gentle]

book:
  title: The Lantern Handbook
  subtitle: Rules for going underground
  chapters:
    heroes: {label: Heroes, file: book/heroes.md}
    magic: {label: Magic, file: book/magic.md}
