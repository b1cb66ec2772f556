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
      land: text
    rows:
      normal:
        {map_size: 10, dungeons: 2, bag: Training Bag, bag_capacity: 15, reward_factor: 1, forage: 0,
         land: "Food and water are plentiful. Wild Pokémon are weak, and know their level-up and egg moves."}
      hard:
        {map_size: 15, dungeons: 3, bag: Legendary Bag, bag_capacity: 25, reward_factor: 2, forage: -3,
         land: "Food and water take some finding. Wild Pokémon are fairly strong, and know tutor and event moves too."}
      insane:
        {map_size: 20, dungeons: 4, bag: Uber Bag, bag_capacity: 40, reward_factor: 4, forage: -6,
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
      colour: colour
    rows:
      clear: {colour: "#7fd0d4"}
      rain: {synthesis: 1, colour: "#4a7fe0"}
      sun: {synthesis: 3, colour: "#f2c623"}
      hail: {damage: 30, spares: ice, colour: "#a2a6bc"}
      sandstorm: {damage: 30, spares: [rock, ground, steel], colour: "#d2ae55"}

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
      difficult: {symbol: "~", colour: "#d2ae55"}
      impassable: {symbol: X, colour: "#5f4c40"}
