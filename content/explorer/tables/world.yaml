# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
tables:
  difficulties:
    columns:
      name: {label: Difficulty, type: text}
      map_size: {label: Map, type: integer}
      dungeons: integer
      bag: text
      bag_capacity: {label: Bag CC, type: integer, origin: project}
      reward_factor: {label: Rewards, type: integer}
      forage: {label: Search modifier, type: integer, origin: project}
      danger: {label: Weather and encounter modifier, type: integer, origin: project}
      wildlife: {type: choice, options: {young: One that can still evolve, any: Any species, grown: One that evolves no further}, origin: project}
      land: text
    rows:
      normal:
        {map_size: 10, dungeons: 2, bag: Training Bag, bag_capacity: 15, reward_factor: 1, forage: 0, danger: 0, wildlife: young,
         land: "Food and water are plentiful. Wild Pokémon are weak, and know their level-up and egg moves."}
      hard:
        {map_size: 15, dungeons: 3, bag: Legendary Bag, bag_capacity: 25, reward_factor: 2, forage: -3, danger: 2, wildlife: any,
         land: "Food and water take some finding. Wild Pokémon are fairly strong, and know tutor and event moves too."}
      insane:
        {map_size: 20, dungeons: 4, bag: Uber Bag, bag_capacity: 40, reward_factor: 4, forage: -6, danger: 4, wildlife: grown,
         land: "Food and water are scarce. Wild Pokémon are strong, and know every move that they can."}

  times_of_day:
    columns: {name: text, colour: colour}
    rows:
      morning: {colour: "#f2c623"}
      afternoon: {colour: "#7fd0d4"}
      evening: {colour: "#e8682c"}
      night: {colour: "#3b3f7a"}

  weathers:
    label: Weather
    columns:
      name: {label: Weather, type: text}
      damage: {label: Damage a round, type: integer}
      spares: {type: types, many: true, origin: project}
      synthesis: {label: Fullness from Synthesis, type: integer, default: 2}
      rolled_on: {type: integer, origin: project, help: The lowest total that brings it.}
      colour: colour
    rows:
      clear: {rolled_on: 1, colour: "#7fd0d4"}
      rain: {rolled_on: 12, synthesis: 1, colour: "#4a7fe0"}
      sun: {rolled_on: 16, synthesis: 3, colour: "#f2c623"}
      hail: {rolled_on: 20, damage: 30, spares: ice, colour: "#a2a6bc"}
      sandstorm: {rolled_on: 20, damage: 30, spares: [rock, ground, steel], colour: "#d2ae55"}

  moods:
    origin: project
    columns: {name: {label: Mood, type: text}, rolled_on: integer, attacks: boolean, manner: {label: What it does, type: text}}
    rows:
      indifferent: {rolled_on: 1, manner: It goes about its business.}
      curious: {rolled_on: 12, manner: It follows the party for a closer look.}
      troubled: {rolled_on: 15, manner: "It has a problem of its own, and might welcome help."}
      frightened: {rolled_on: 17, attacks: true, manner: It attacks unless the party calms it or backs away.}
      hungry: {rolled_on: 19, attacks: true, manner: It attacks unless it is fed.}
      territorial: {rolled_on: 20, attacks: true, manner: It attacks unless the party leaves.}

  headings:
    columns: {name: text, east: integer, south: integer}
    rows:
      northwest: {name: NW, east: -1, south: -1}
      north: {name: N, south: -1}
      northeast: {name: NE, east: 1, south: -1}
      west: {name: W, east: -1}
      stay: {}
      east: {name: E, east: 1}
      southwest: {name: SW, east: -1, south: 1}
      south: {name: S, south: 1}
      southeast: {name: SE, east: 1, south: 1}

  grounds:
    columns: {name: {label: Ground, type: text}, rounds: {type: integer, help: 0 where there is no way through.}}
    rows:
      open: {rounds: 1}
      difficult: {rounds: 2}
      impassable: {rounds: 0}

  starting_places:
    origin: project
    columns: {name: {label: Start, type: text}, across: number, down: number}
    rows:
      northwest: {name: North-west, across: 0.2, down: 0.2}
      northeast: {name: North-east, across: 0.9, down: 0.2}
      southwest: {name: South-west, across: 0.2, down: 0.9}
      southeast: {name: South-east, across: 0.9, down: 0.9}

  map_marks:
    columns: {name: text, symbol: text, colour: colour}
    rows:
      party: {symbol: P, colour: "#d63b3b"}
      dungeon: {symbol: D, colour: "#665292"}
      looted: {name: Artifact taken, symbol: A, colour: "#f2c623"}
      explored: {colour: "#8fc47a"}
      recent: {name: Explored lately, colour: "#7fb2c9"}
      difficult: {symbol: "~", colour: "#d2ae55"}
      impassable: {symbol: X, colour: "#5f4c40"}
