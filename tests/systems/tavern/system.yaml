format: 1
name: Tavern
version: "1"
attributes:
  gold: {type: integer, default: 5}
  level: {type: integer, default: 1, min: 1, max: 9}
  points: {formula: 2 * level}
  belly: {type: pool, default: 0, max: 4}
  paid: {type: boolean}
lists:
  bag:
    fields: {item: {type: text}, units: {type: integer, default: 2, min: 0}}
actions:
  drink:
    steps: [{if: gold < 2, refuse: No gold.}, {set: {gold: gold - 2}}]
  eat:
    steps: [{roll: {meal: 1d3}}, {let: {bite: "min(meal, belly_max - belly)"}}, {set: {belly: belly + meal}}]
  claim:
    steps: [{if: paid, refuse: Paid already.}, {set: {gold: gold + 3, paid: true}}]
  split:
    list: bag
    steps:
      - {if: units < 2, refuse: Too few.}
      - {add: bag, from: row, with: {units: 1}}
      - set: {units: units - 1}
  fly:
    steps: [{if: level > 9, say: Up.}, {if: level < 10, refuse: Nobody can.}]
always:
  solvent: gold >= 0
  real_gain: {after: eat, holds: bite == belly - before(belly)}
  paid_once: {holds: gold <= before(gold) or not before(paid)}
  count_kept: {after: split, holds: "units == before(units) - 1 and sum(each.units for each in bag) == before(sum(each.units for each in bag))"}
  points_follow: {after: [], edits: level, holds: points - before(points) == 2 * (level - before(level))}
