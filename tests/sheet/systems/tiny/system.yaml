format: 1
name: Tiny Quest
version: "1.0"

attributes:
  level: {label: Level, type: integer, default: 1, min: 1}
  might: {label: Might, type: integer, default: 2}
  motto: {label: Motto, type: text}
  hp: {label: Hit points, type: pool, max: 3 * level + 3 * might}
  load:
    label: Load
    formula: sum(item.weight * item.count for item in bag)

lists:
  bag:
    label: Bag
    fields:
      title: {label: Item, type: text}
      weight: {label: Weight, type: number, default: 0}
      count: {label: Count, type: integer, default: 1}
      burden: {label: Burden, formula: weight * count}

actions:
  strike:
    label: Strike
    inputs:
      penalty: {label: Penalty, type: integer, default: 0}
    steps:
      - roll: {hit: 1d20 + might - penalty}
      - let: {strain: 2 if hit < 10 else 0}
      - set: {hp: hp - strain}
    show: [hit, strain, motto]
