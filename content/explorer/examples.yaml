# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
examples:
  - id: bag_space
    title: Bag space
    rows: {bag: [{food: berry}, {food: apple}, {food: big_apple}, {food: perfect_apple}]}
    expect: {"[thing.space for thing in bag]": [1, 1, 2, 3], bag_used: 7}

  - id: prey
    title: Eating a Pokémon of size class 3
    rows: {party: [{species: eevee, fullness: 2}]}
    do: eat_prey prey_size=3
    expect: {worth: 6, first(party).fullness: 8}

  - id: idle
    title: An idle round
    given: &under_way {started: true, map_difficulty: normal}
    rows: {party: [{species: eevee, energy: 30}]}
    do: next_round
    expect: {first(party).energy: 80, first(party).fullness: 9, first(party).hydration: 9}

  - id: sleep
    title: Sleep, without and with Regenerator
    given: *under_way
    rows:
      party:
        - {species: eevee, hp: 50, energy: 5, activity: sleep}
        - {species: slowpoke, ability: regenerator, hp: 50, energy: 5, activity: sleep}
    do: next_round
    expect: {"[each.hp for each in party]": [70, 90], first(party).energy: 100}

  - id: dry_skin_sun
    title: Dry Skin in the sun
    given: {<<: *under_way, weather: sun}
    rows: {party: [{species: croagunk, ability: dry_skin, hydration: 5}]}
    do: next_round
    expect: {first(party).hydration: 3}
  - {title: Dry Skin in the rain, like: dry_skin_sun, given: {weather: rain}, do: next_round, expect: {first(party).hydration: 7}}

  - id: synthesis
    title: Synthesis under a clear sky
    given: *under_way
    rows: {party: [{species: bulbasaur, activity: synthesis, fullness: 5}]}
    do: next_round
    expect: {first(party).fullness: 6}
  - {title: Synthesis in the rain, like: synthesis, given: {weather: rain}, do: next_round, expect: {first(party).fullness: 5}}
  - {title: Synthesis in the sun, like: synthesis, given: {weather: sun}, do: next_round, expect: {first(party).fullness: 7}}

  - id: cleanse_tag
    title: Bad poison with a Cleanse Tag
    given: *under_way
    rows: {party: [{species: eevee, poison: badly_poisoned, held: cleanse_tag}]}
    do: [next_round, next_round]
    expect: {first(party).hp: 75, first(party).poison: none}

  - id: desert_dwellers
    title: Camerupt and Cacturne
    rows: {party: [{species: camerupt}, {species: cacturne}]}
    expect: {"[each.fullness_max for each in party]": [15, 10], "[each.hydration_max for each in party]": [15, 20]}

  - id: rewards
    title: Rewards on a Hard map
    given: {difficulty: hard, areas: 12, battles_won: 3, artifacts: 1}
    expect: {map_size: 15, dungeons: 3, koc: 36, cc: 34}

  - id: into_hail
    title: Walking into hail
    given: {<<: *under_way, heading: east, weather_ahead: hail}
    rows: {party: [{species: eevee}, {species: snorunt}]}
    do: next_round
    expect: {"[each.hp for each in party]": [85, 100], first(party).energy: 85, party_x: 2, areas: 1, weather: hail}

  - id: difficult_ground
    title: Difficult ground
    given: {<<: *under_way, heading: southeast, ground: difficult}
    rows: {party: [{species: eevee}]}
    do: [next_round, next_round]
    expect: {first(party).energy: 70, party_x: 2, party_y: 2, rounds_played: 2}

  - title: Too tired for difficult ground
    given: {<<: *under_way, heading: south, ground: difficult}
    rows: {party: [{species: eevee, energy: 29}]}
    do: next_round
    refused: takes 30

  - title: Sluggish after a day awake, unless it has Insomnia
    given: *under_way
    rows: {party: [{species: eevee}, {species: hoothoot, ability: insomnia}]}
    do: [next_round, next_round, next_round, next_round]
    expect: {"[each.sluggish for each in party]": [true, false], day: 2}

  - title: Leftovers, and a missed charge
    given: *under_way
    rows: {party: [{species: eevee, held: leftovers}, {species: magnemite}, {species: staryu}]}
    do: [next_round, next_round]
    expect: {"[each.fullness for each in party]": [9, 10, 8], "[each.fainted for each in party]": [false, true, false]}

  - title: Charging
    rows: {party: [{species: magnemite, uncharged: 1}, {species: pikachu}]}
    do: recharge row=Magnemite target=Pikachu
    expect: {first(party).uncharged: 0, "nth(party, 2).energy": 60}

  - title: A Ghost drains, a Chansey feeds, and water changes hands
    rows: {party: [{species: gastly, fullness: 4, hydration: 4}, {species: chansey}]}
    do:
      - drain row=Gastly target=Chansey
      - share_food row=Chansey target=Gastly
      - give_water row=Chansey target=Gastly
      - water_move row=Chansey
      - freeze_dry row=Chansey
    expect: {first(party).fullness: 6, first(party).hydration: 6, "nth(party, 2).hp": 75, "nth(party, 2).hydration": 7}

  - title: Packing, eating and drinking
    rows: {party: [{species: eevee, fullness: 2, hydration: 1}]}
    do: [pack food=big_apple number=2, pack_prey prey_size=2, "eat row='Big Apple'", drink row=Eevee]
    expect: {first(party).fullness: 7, first(party).hydration: 10, bag_used: 4}

  - {title: A full bag, do: pack food=perfect_apple number=6, refused: too full}

  - title: Two recovery actions, and no third
    given: *under_way
    rows: {party: [{species: eevee, hp: 40}]}
    do: [next_round, recover row=Eevee healed=20, recover row=Eevee healed=20, recover row=Eevee healed=20]
    refused: no recovery action left
    expect: {first(party).hp: 80}

  - id: first_search
    title: Starting out, and finding a dungeon next door
    rows: {party: [{species: eevee, activity: search}]}
    do: [start, next_round]
    dice: [1, 1, 98, 13]
    expect: {party_x: 2, party_y: 2, count(sites): 1, count(hidden_sites): 1, first(bag).food: apple, first(party).energy: 90}

  - title: Through a dungeon to its artifact
    given: *under_way
    rows: {sites: [{site_name: Old Well, beaten: true}]}
    do: ["enter_dungeon row='Old Well'", {set: {heading: north}}, dungeon_step, record_battle combat_rounds=4, "claim_artifact row='Old Well'", leave_dungeon, finish]
    expect: {rounds_played: 0, first(sites).boss_hp: 120, koc: 4, cc: 5, uc: 4}

  - title: Marking a cliff, and taking it back
    given: {<<: *under_way, heading: east, ground: impassable}
    do: [mark_ground, undo]
    expect: {count(terrain): 0}

  - title: A food maker keeps its food when nobody is hungry
    rows: {party: [{species: chansey}, {species: eevee}]}
    do: share_food row=Chansey target=Eevee
    refused: is full
    expect: {first(party).has_food: true}

  - title: A cliff to the east does not bar the way south
    given: {<<: *under_way, heading: east, ground: impassable, weather_ahead: hail}
    rows: {party: [{species: eevee}]}
    do: [{set: {heading: south}}, next_round]
    expect: {party_y: 2, first(party).hp: 100, first(party).energy: 85, count(terrain): 0}

  - {title: No round before the start, rows: {party: [{species: eevee}]}, do: next_round, refused: Press Start}
  - {title: No round without a party, given: *under_way, do: next_round, refused: Add a Pokémon}
  - title: No round with a fourth Pokémon
    given: *under_way
    rows: {party: [{species: eevee}, {species: numel}, {species: zubat}, {species: absol}]}
    do: next_round
    refused: at most 3

  - title: A searcher that faints finds nothing
    given: *under_way
    rows: {party: [{species: eevee, hp: 30, burned: true, activity: search}]}
    do: next_round
    expect: {first(party).fainted: true, count(bag): 0}

  - title: HP typed above the maximum soaks up no damage
    given: {<<: *under_way, weather: hail}
    rows: {party: [{species: eevee, hp: 500}]}
    do: next_round
    expect: {first(party).hp: 70}

  - title: A full Ghost leaves its friend alone
    rows: {party: [{species: gastly}, {species: chansey}]}
    do: drain row=Gastly target=Chansey
    refused: neither hungry nor thirsty

  - title: A Big Apple at 9 fullness gives 1
    rows: {party: [{species: eevee, fullness: 9}], bag: [{food: big_apple}]}
    do: "eat row='Big Apple'"
    expect: {gained: 1, first(party).fullness: 10}

  - title: An artifact cannot be taken from outside
    given: *under_way
    rows: {sites: [{site_name: Old Well, beaten: true}]}
    do: "claim_artifact row='Old Well'"
    refused: must be inside

  - title: Paid rewards stand when the next difficulty is chosen
    given: {difficulty: hard}
    do: [start, record_battle, finish, {set: {difficulty: insane}}]
    dice: [1, 1, 1, 1]
    expect: {koc: 2, uc: 2, map_size: 15, bag_capacity: 40}
  - {title: No battle after the end, given: *under_way, do: [finish, record_battle], refused: is over}
  - {title: No second payment, given: *under_way, do: [finish, finish], refused: is over}

  - title: The difficulty is fixed for the trip
    given: {difficulty: insane}
    do: [start, {set: {difficulty: normal}}, whisper_dungeons]
    dice: [4, 1, 1, 1, 1]
    expect: {party_x: 18, map_size: 20, bag_capacity: 40, count(hidden_sites): 4}

  - title: A month later, the map is the same and its looted dungeon is empty
    rows: {party: [{species: eevee, activity: search}]}
    do:
      - start
      - next_round
      - {set: {heading: northwest}}
      - next_round
      - "enter_dungeon row='Dungeon 1'"
      - {set: {beaten: true}, list: sites, row: Dungeon 1}
      - "claim_artifact row='Dungeon 1'"
      - finish
      - start months_away=1
      - {set: {heading: northwest}}
      - next_round
      - "enter_dungeon row='Dungeon 1'"
      - "claim_artifact row='Dungeon 1'"
    dice: [1, 1, 98, 13, 1]
    refused: has not come back
    expect: {first(sites).site_x: 1, first(hidden_sites).hidden_x: 10, first(sites).artifact_wait: 2, koc: 0}

  - title: The months add up, and each area recovers in its own time
    rows: {party: [{species: eevee}]}
    do:
      - start
      - {set: {heading: east}}
      - next_round
      - finish
      - start months_away=1
      - {set: {heading: east}}
      - next_round
      - {set: {heading: east}}
      - next_round
      - finish
      - start months_away=2
    dice: [1, 1, 98, 1, 1]
    expect: {recent_trail: "(4,2)"}

  - title: A new map forgets the old one
    given: *under_way
    rows: {sites: [{site_name: Old Well, claimed: true}], terrain: [{kind: impassable}]}
    do: [finish, {set: {new_map: true}}, start months_away=1]
    dice: [1, 1, 98]
    expect: {count(sites): 0, count(terrain): 0, count(hidden_sites): 2, new_map: false}

  - title: A 20 and a 2 bring a sandstorm ahead
    given: {<<: *under_way, heading: east}
    do: roll_weather
    dice: [20, 2]
    expect: {weather: clear, weather_ahead: sandstorm}

  - title: The weather rolls itself after a round
    given: {<<: *under_way, weather_each_round: true}
    rows: {party: [{species: eevee}]}
    do: next_round
    dice: [12]
    expect: {weather: rain}

  - title: A hungry Ice type on an Insane map
    given: {started: true, map_difficulty: insane}
    rows: {party: [{species: absol}]}
    do: roll_encounter habitat=ice
    dice: [9, 1, 15]
    expect: {wild: abomasnow, mood: hungry}
  - {title: Nothing stirs on a 12, given: *under_way, do: roll_encounter, dice: [12], expect: {met: false}}
