# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
examples:
  - id: new_charmander
    title: A new Charmander
    given: {species: charmander}
    expect: {type1: fire, strength: 1, intelligence: 3, dexterity: 3, free_points: 3, hp: 6, count(moves): 2, count(abilities): 2}

  - id: first_points
    title: Spending the first free points
    like: new_charmander
    do: [raise_strength, raise_intelligence, raise_constitution]
    expect: {strength: 2, intelligence: 4, constitution: 2, free_points: 0, hp: 9}

  - title: A stat cannot pass four times the level
    like: new_charmander
    do: [raise_wisdom, raise_dexterity, raise_dexterity]
    refused: cannot pass 4

  - id: level_up
    title: Reaching level 6
    like: cinder
    do: level_up
    expect: {level: 6, strength: 11, intelligence: 18, dexterity: 18, hp_max: 54, free_points: 3}

  - id: evolving
    title: Evolving
    like: new_charmander
    rows: {items: [{item: feral_shard}]}
    do: evolve
    expect: {species: charmeleon, strength: 1, strength_total: 3, slots_used: 0}

  - id: wild
    title: A wild level 5 Zubat
    given: {species: zubat, level: 5}
    do: make_wild
    dice: [2, 3]
    expect: {free_points: 0, over_cap: [], strength: 15, intelligence: 10, wisdom: 5, hp: 60, npc: true}

  - title: A Fighting type's strength and training
    given: {type1: fighting, backpack: big, strength: 4, strength_training: 4}
    rows: {abilities: [{ability: inventory_manager, rank: 3}]}
    expect: {slots: 15, throw_range: 8, strength_total: 10}

  - id: photosynthesis
    title: A Grass type in the sun
    given: {type1: grass, sunlight: true}
    do: tick
    expect: {belly: 11.5}

  - title: Courage ignores Pressure
    given: {type1: dragon, pressure: true}
    do: tick
    expect: {belly: 11}

  - id: last_belly
    title: Going hungry
    like: cinder
    given: {belly: 1}
    do: [tick, tick]
    expect: {belly: 0, hp: 38}

  - id: half_an_apple
    title: Part of an apple
    given: {belly: 5}
    rows: {items: [{item: apple}]}
    do: eat row=Apple points=3
    expect: {belly: 8, slots_used: 1}

  - title: An Oran Berry
    like: cinder
    given: {hp: 10}
    rows: {items: [{item: oran_berry, count: 2}]}
    do: use_item row='Oran Berry'
    expect: {hp: 30, slots_used: 1}

  - title: A Reviver Seed works on the knocked out, and an Oran Berry does not
    like: cinder
    given: {hp: 0}
    rows: {items: [{item: reviver_seed}, {item: oran_berry}]}
    do: ["use_item row='Reviver Seed'", take_damage amount=30 category=pure, "use_item row='Oran Berry'"]
    refused: knocked out
    expect: {taken: 30, slots_used: 1}

  - {title: A Chesto Berry wakes a sleeper, given: {sleep: true}, rows: {items: [{item: chesto_berry}]}, do: "use_item row=#1", expect: {sleep: false}}

  - title: An orb outside a dungeon
    rows: {items: [{item: escape_orb}]}
    do: use_item row='Escape Orb'
    refused: only inside a dungeon

  - {title: Six hours on the road, given: {hours_since_rest: 5}, do: [travel, travel], refused: need a rest, expect: {belly: 11}}
  - {title: A long rest, like: cinder, given: {hp: 1, pp: 0}, do: long_rest, expect: {hp: 48, pp: 6}}
  - {title: Rolling the weather, do: roll_weather, dice: [9], expect: {weather: sunny, sunlight: true}}
  - {title: Rolling for loot, do: roll_loot, dice: [39, 2], expect: {loot: apple}}
