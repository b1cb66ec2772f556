format: 1
name: Skirmish
version: "1"
cards: {whisper: foe}
attributes:
  might: {type: integer, default: 2, min: 0, max: 30}
  foe: {type: boolean}
  slowed: {type: boolean}
  hp: {type: pool, max: 18 + might}
  luck: {type: pool, max: 3}
  armour: {formula: 8 + might - (4 if slowed else 0)}
lists:
  bag:
    fields: {item: {type: text}, edge: {type: integer, default: 1}}
actions:
  bite:
    target: true
    macro: true
    steps:
      - roll: {to_hit: 1d20 + might - (4 if slowed else 0), damage: 1d6}
      - if: target
        let: {hit: to_hit >= target.armour}
      - {if: hit, send: wound, with: {amount: damage, drain: true}}
      - {if: luck > 0 and not hit, offer: try_again, with: {amount: damage}}
    show: [to_hit, damage]
    card: {subtitle: "{target.character_name}", tone: {success: hit, failure: target}}
  try_again:
    button: false
    target: true
    inputs: {amount: integer, points: {type: integer, default: 1, min: 1}}
    steps:
      - {if: points > luck, refuse: Not enough luck.}
      - set: {luck: luck - points}
      - {send: wound, with: {amount: amount}}
  volley:
    inputs: {darts: {type: integer, default: 2, min: 0, max: 3}}
    target: darts
    steps:
      - for: target in targets
        do: [{roll: {sting: 1d4}}, {send: wound, with: {amount: "sting + (1 if target.slowed else 0)"}}]
  frost:
    steps: [{roll: {cold: 1d8}}, {send: wound, to: area, label: Freeze, with: {amount: cold, slows: true}}]
    show: [cold]
  wound:
    button: false
    inputs: {amount: {type: integer, min: 0, max: 50}, drain: boolean, slows: boolean}
    steps:
      - set: {hp: hp - amount, slowed: slowed or slows}
      - {if: drain and amount > 1, send: mend, to: sender, with: {amount: amount / 2}}
  mend:
    inputs: {amount: {type: integer, default: 1, min: 0}}
    steps: [{set: {hp: hp + amount}}]
  feast:
    steps: [{send: mend, to: party, with: {amount: 5}}]
  hand_over:
    list: bag
    target: true
    steps: [{if: target, then: [{send: pocket, with: {called: item, keen: edge}}, {remove: row}]}]
  pocket:
    button: false
    inputs: {called: text, keen: integer}
    steps: [{add: bag, with: {item: called, edge: keen}}]
  swing:
    list: bag
    steps: [{offer: sharpen}]
  sharpen:
    list: bag
    button: false
    steps: [{set: {edge: edge + 1}}]
  initiative:
    steps: [{roll: {speed: 1d20}}]
    show: [speed]
    tracker: speed
  end_turn:
    steps: [{if: slowed, set: {hp: hp - 1}}]
  undo:
    steps: [{undo: last}]
fight: {order: initiative, turn: [bite], end_turn: end_turn, out: hp <= 0, health: hp, markers: {slowed: snail}}
examples:
  - title: A bite drains
    given: {hp: 10}
    target: {given: {might: 4}}
    do: bite
    dice: [10, 5]
    expect: {hit: true, target.hp: 17, hp: 12}
  - title: Luck turns a miss into a hit
    target: {}
    do: [bite, try_again points=2]
    dice: [7, 4]
    expect: {hit: false, target.hp: 16, luck: 1}
