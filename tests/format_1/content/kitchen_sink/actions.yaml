cards:
  colour: station.tint
  whisper: audience == 'gm'

routines:
  tire:
    steps:
      - set: {stamina: stamina - strain}
      - if: stamina == 0
        say: "{nickname} collapses."

actions:
  clock_in:
    macro: true
    tracker: order
    steps:
      - roll: {order: 1d20 + bonus + share}
    show: [order]
  chop:
    inputs:
      penalty: {type: integer}
      careful: {type: boolean, default: true}
      victim: {type: text, default: an onion}
      helper: {type: choice, table: stations, optional: true}
      extra: {type: dice}
    steps:
      - roll: {check: (2d20kh1 if careful else 1d20) + bonus - penalty}
      - if: check.natural == 20
        then:
          - roll: {pieces: floor((knife + station.die) * flourish)}
        else:
          - roll: {pieces: knife + extra + helper.die}
      - if: check.natural == 1
        run: tire
        with: {strain: 2}
    show:
      - {label: Check, value: check, detail: "faces {check.faces}"}
      - pieces
      - {label: Helper, value: helper, if: helper}
    card:
      subtitle: "{nickname} chops {victim}"
      banner: "{'Perfect!' if check.natural == 20 else ''}"
      text: "{diary}"
  cook:
    list: repertoire
    macro: true
    steps:
      - if: cost > stamina
        refuse: "{title} needs {cost} stamina."
      - roll: {taste: die + bonus}
      - let: {score: round(taste * heat.factor)}
      - if: taste.natural <= 2
        whisper: "{title} is off."
      - run: tire
        with: {strain: cost}
    show: [taste, score, stamina]
    card: {title: "{title}", subtitle: "at {house}"}
  burn:
    form: true
    inputs:
      harm: {type: integer, default: 3, min: 0}
      source: {type: choice, table: heats}
      gloved: {type: boolean}
    steps:
      - let: {strain: "harm * source.factor * (2 if harsh else 1) - (1 if gloved else 0)"}
      - run: tire
    show: [strain, stamina]
  gamble:
    steps:
      - roll: {luck: (level % 3 + 1)d(pace)}
      - if: luck == 1
        refuse: "Nobody takes the bet."
      - set: {tips: tips + luck - 3, secret_luck: luck}
    show: [luck, tips]
  shop:
    inputs:
      wanted: {type: text, default: Flour}
      mass: {type: number, default: 0.1}
    steps:
      - add: larder
        with: {thing_name: wanted, weight: mass}
        as: bought
      - set: {bought.amount: 3}
      - say: "Bought {bought.amount} of {bought}."
    show: [burden]
  eat:
    list: larder
    form: true
    inputs:
      bites: {type: integer, default: 1, min: 1}
    steps:
      - set: {amount: amount - bites, stamina: stamina + bites}
      - if: amount == 0
        remove: row
    show: [stamina, things]
  season:
    inputs:
      target: {type: row, list: larder}
    steps:
      - if: not target
        refuse: The larder is empty.
      - set: {target.fresh: target.fresh - 1}
    show: [{label: Fresh, value: target.fresh}]
  spoil:
    steps:
      - for: thing in larder if thing.packed
        do:
          - roll: {rot: 1d4}
          - set: {thing.fresh: thing.fresh - rot}
          - say: "{thing.thing_name} loses {rot}."
    show: [rot]
  swap:
    quiet: true
    steps:
      - if: not second
        refuse: You have no second station.
      - set: {station: second, on_shift: not on_shift}
      - if: harsh
        whisper: "{nickname} swaps."
  take_back:
    steps:
      - undo: last
