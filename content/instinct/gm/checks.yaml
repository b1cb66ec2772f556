# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
always:
  floors_are_numbered_apart: count(unique(each.depth for each in floors)) == count(floors)
  a_floor_suits_its_dungeon:
    after: [prepare_floor]
    holds: >-
      sum(foe.number for foe in foes if foe.depth == made and foe.role == 'roaming') >= party_size
      and all(not dungeon_types or foe.foe_species.type1 in dungeon_types or foe.foe_species.type2 in dungeon_types
      for foe in foes if foe.depth == made and not before(foe))
  earlier_floors_are_kept: {except: [forget_floor], holds: count(floors) >= before(count(floors))}
  money_is_shared_exactly: {after: [share_money], holds: before(floor_money) - floor_money == share * party_size}
  loot_is_handed_over_once: {after: [hand_over], holds: taken and not before(taken)}
  an_explorer_is_never_replaced: {after: [become_foe], holds: before(npc or not own_types) and species == breed and level == age}

examples:
  - id: gm
    title: A GM's sheet for a Fire dungeon
    given: {character_kind: gm, party_level: 5, dungeon_type1: fire}
    expect: {count(floors): 0}

  # Weather 9 is Sunny; 3 + 4 + 5 coins; no surprise; one find, which is a berry; one trap, the Blast trap.
  - title: A floor is prepared
    like: gm
    do: prepare_floor
    dice: [9, 3, 4, 5, 5, 1, 2, 1, 2, 1, 1, 2]
    expect:
      first(floors).floor_weather: sunny
      first(floors).floor_money: 300
      sum(each.number for each in foes): 4
      all(each.foe_species.stage == 1 for each in foes): true
      first(finds).find.kind: berry
      first(traps).harm: 15

  - title: The lowest face brings a monster house, and twice the loot
    like: gm
    do: prepare_floor
    dice: [1, 1, 1, 1, 1, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    expect: {sum(each.number for each in foes if each.role == 'house'): 8, count(finds): 6, count(traps): 0}

  - title: The highest brings a boss, stronger than the party
    like: gm
    do: prepare_floor
    dice: [1, 1, 1, 1, 10, 1, 1, 1, 2, 3, 1, 1, 1, 2]
    expect: {count(each for each in foes if each.role == 'boss' and each.foe_level > party_level): 1}

  - title: Forgetting a floor leaves the others
    like: gm
    given: {open_floor: 2}
    rows: {floors: [{depth: 1}, {depth: 2}], foes: [{depth: 1}, {depth: 2}]}
    do: forget_floor row=#2
    expect: {count(floors): 1, open_floor: 1, unique(each.depth for each in foes): [1]}

  - title: A listed foe becomes a sheet
    like: gm
    given: {open_floor: 1}
    rows: {foes: [{depth: 1, foe_species: oddish, foe_level: 3}]}
    target: {}
    do: make_foe row=Oddish
    dice: [1, 1]
    expect: {target.species: oddish, target.level: 3, target.npc: true, target.free_points: 0}

  - title: An explorer's sheet is not overwritten
    like: cinder
    do: become_foe breed=oddish age=3
    refused: an explorer's

  - title: A floor's weather, Pressure and tick reach the party
    like: gm
    given: {pressure: true}
    rows: {floors: [{depth: 1, floor_weather: sandstorm}]}
    target: {like: cinder}
    do: enter_floor row=#1
    expect: {target.weather: sandstorm, target.in_dungeon: true, target.belly: 10, target.hp: 43}

  - title: Money is shared evenly
    like: gm
    rows: {floors: [{depth: 1, floor_money: 103}]}
    target: {like: cinder}
    do: share_money row=#1
    expect: {target.money: 25, first(floors).floor_money: 3}

  - title: Loot is handed over once
    like: gm
    given: {open_floor: 1}
    rows: {finds: [{depth: 1, find: apple}]}
    target: {like: cinder}
    do: [hand_over row=Apple, hand_over row=Apple]
    refused: already taken
    expect: {target.slots_used: 1}

  - title: A trap hurts whoever springs it
    like: gm
    given: {open_floor: 1}
    rows: {traps: [{depth: 1, trap: blast_trap, harm: 15}]}
    target: {like: cinder}
    do: spring_trap row=#1
    expect: {target.hp: 33}

  - title: Showing a floor brings it into view
    like: gm
    rows: {floors: [{depth: 1}, {depth: 2}]}
    do: show_floor row=#2
    expect: {open_floor: 2}

  - title: The party is told of the weather, and no time passes
    like: gm
    given: {weather: rain}
    target: {like: cinder}
    do: share_surroundings
    expect: {target.weather: rain, target.belly: 12}

  - title: A tick and a short rest reach the party
    like: gm
    target: {like: cinder, given: {hp: 10}}
    do: [party_tick, party_short_rest]
    expect: {target.belly: 11, target.hp: 34}

  - title: A long rest reaches the party
    like: gm
    target: {like: cinder, given: {hp: 10}}
    do: party_long_rest
    expect: {target.hp: 48}

  - title: A Pokémon's sheet passes its weather on
    like: cinder
    given: {weather: fog}
    target: {like: cinder}
    do: share_weather
    expect: {target.weather: fog}
