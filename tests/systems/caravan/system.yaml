# Uses every part of the action language.
format: 1
name: Caravan
version: "2.1"

constants:
  toll: 3

settings:
  harsh: {type: boolean}

attributes:
  rank: {type: integer, default: 1, min: 1, max: 20}
  coins: {type: number, default: 10}
  notes: {type: text, multiline: true}
  mood: {type: choice, options: [calm, cross]}
  trade: {type: choice, table: trades, optional: true}
  pace: {type: integer, follow: trade.pace}
  mount: {type: text, follow: trade.mount, keep_edits: false}
  knife: {type: dice, default: 1d4}
  stamina: {type: pool, max: 5 * rank}
  renown: {type: pool, max: 10, default: 0}
  cargo:
    formula: sum(crate.weight for crate in crates)

lists:
  crates:
    fields:
      goods: {type: text}
      weight: {type: number, default: 1}
      price: {formula: worth(weight)}
  knacks:
    fill: {field: skill, with: trade.skills}
    fields:
      title: {type: text, follow: skill.name}
      skill: {type: choice, table: skills, optional: true}
      cost: {type: integer, follow: skill.cost}

tables:
  skills:
    columns: {name: text, cost: integer}
    rows:
      haggle: {name: Haggle, cost: 1}
      track: {name: Track, cost: 2}
      mend: {name: Mend Wheels, cost: 4}
  trades:
    columns:
      name: text
      mount: text
      pace: {type: integer, default: 6}
      skills: {type: choice, table: skills, many: true}
    rows:
      pedlar: {name: Pedlar, mount: Mule, pace: 4, skills: [haggle, mend]}
      scout: {name: Scout, mount: Pony, pace: 9, skills: [track, mend]}

functions:
  worth:
    params: {heft: number}
    formula: heft * 2 + rank

routines:
  tire:
    steps:
      - set: {stamina: stamina - effort}
      - if: stamina == 0
        say: Exhausted after {effort}.

actions:
  march:
    inputs:
      leagues: {type: integer, default: 2}
    steps:
      - run: tire
        with: {effort: leagues * (2 if harsh else 1)}
    show: [stamina]
  cross_bridge:
    steps:
      - set: {coins: coins - toll}
      - add: crates
        with: {goods: "'Receipt'", weight: 0}
      - if: coins < 0
        refuse: The toll is {toll}.
  use:
    list: knacks
    steps:
      - roll: {check: 2d20kh1 + rank, cut: knife}
      - if: check.natural == 20
        then:
          - let: {fame: 2}
          - set: {renown: renown + fame}
        else:
          - run: tire
            with: {effort: cost}
      - whisper: Rolled {check.natural}.
    show: [check, fame]
    card: {title: "{title}"}
  sell:
    steps:
      - for: crate in crates if crate.weight > 0
        do:
          - set: {coins: coins + crate.price}
          - remove: crate
  lighten:
    inputs:
      which: {type: row, list: crates}
    steps:
      - set: {which.weight: which.weight / 2}
  oops:
    steps:
      - undo: last

examples:
  - title: A hard day
    given: {rank: 2, harsh: true}
    do: march leagues=3
    expect: {stamina: 4}
  - title: Penniless
    given: {coins: 2}
    do: cross_bridge
    refused: toll
