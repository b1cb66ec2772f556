# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
attributes:
  party_level: {kinds: [gm], type: integer, default: 5, min: 1}
  party_size: {kinds: [gm], label: Explorers, type: integer, default: 4, min: 1, max: 8}
  dungeon_type1: {kinds: [gm], label: Dungeon's type, type: choice, table: types, optional: true, help: "With none, any species may appear."}
  dungeon_type2: {kinds: [gm], label: Second type, type: choice, table: types, optional: true}
  dungeon_type3: {kinds: [gm], label: Third type, type: choice, table: types, optional: true}
  dungeon_types: {kinds: [gm], formula: "unique(kind for kind in [dungeon_type1, dungeon_type2, dungeon_type3] if kind)"}
  danger: {kinds: [gm], type: choice, table: dangers, help: How a floor's wild Pokémon would do if they all fought the party at once.}
  surprise:
    kinds: [gm]
    type: choice
    options: {rolled: Sometimes, never: Neither, house: Monster house, boss: Boss}
    label: Monster house or boss
  open_floor: {kinds: [gm], label: Floor in view, type: integer, min: 0}

lists:
  floors:
    kinds: [gm]
    fields:
      title: {label: Floor, type: text, follow: "f'Floor {depth}'"}
      depth: {type: integer, min: 1}
      floor_weather: {label: Weather, type: choice, table: weathers}
      floor_money: {label: PokéBucks, type: integer, min: 0}
      remarks: {label: Notes, type: text, multiline: true}
  foes:
    kinds: [gm]
    label: Wild Pokémon
    fields:
      title: {label: Foe, type: text, follow: foe_species.name}
      depth: {label: Floor, type: integer, follow: open_floor}
      foe_species: {label: Species, type: choice, table: pokedex, optional: true}
      foe_level: {label: Level, type: integer, default: 1, min: 1}
      number: {label: How many, short: Number, type: integer, default: 1, min: 0}
      role: {type: choice, table: roles}
  finds:
    kinds: [gm]
    label: Loot
    fields:
      title: {label: Item, type: text, follow: find.name}
      depth: {label: Floor, type: integer, follow: open_floor}
      find: {label: From the book, type: choice, table: catalogue}
      unidentified: {type: boolean, follow: find.kind == 'seed'}
      taken: {type: boolean}
  traps:
    kinds: [gm]
    fields:
      title: {label: Trap, type: text, follow: trap.name}
      depth: {label: Floor, type: integer, follow: open_floor}
      trap: {label: From the book, type: choice, table: trap_book}
      harm: {label: Damage, type: integer, min: 0}

routines:
  pick_weather:
    help: Names a random weather `picked_weather`.
    steps:
      - roll: {sky: 1d(max(each.up_to for each in weathers))}
      - let: {picked_weather: first(each for each in weathers if sky <= each.up_to)}

  pick_loot:
    help: Names a random item `loot`, and its kind `sort`.
    steps:
      - roll: {shelf: 1d(max(each.up_to for each in item_kinds))}
      - let:
          sort: first(each for each in item_kinds if shelf <= each.up_to)
          stock: "[each for each in catalogue if each.kind == sort]"
      - roll: {pick: 1d(count(stock))}
      - let: {loot: "nth(stock, pick)"}

  add_foes:
    help: Lists `many` of one of the `natives` at the level `age`, as a `part` of the floor `made`.
    steps:
      - let:
          grown: "[each for each in natives if each.stage == stage_at(age) or (each.stage < stage_at(age) and not each.evolves_to)]"
          suited: grown or natives
      - roll: {chosen: 1d(count(suited))}
      - add: foes
        with: {depth: made, foe_species: "nth(suited, chosen)", foe_level: age, number: many, role: part}

  tell_floor:
    help: Puts the floor `told` on the card.
    steps:
      - set: {open_floor: told.depth}
      - for: group in roles if any(foe.depth == told.depth and foe.role == group for foe in foes)
        do:
          - say: >-
              {group}: {join([f'{foe.number} × {foe.title}, level {foe.foe_level}' for foe in foes
              if foe.depth == told.depth and foe.role == group], '; ')}.
      - let:
          lying: join(each.title for each in finds if each.depth == told.depth and not each.taken)
          lurking: join(each.title for each in traps if each.depth == told.depth)
      - say: "Loot: {join([lying, f'{told.floor_money} PokéBucks' if told.floor_money else '']) or 'none'}."
      - say: "Traps: {lurking or 'none'}."

actions:
  prepare_floor:
    kinds: [gm]
    label: Prepare a floor
    help: Rolls the next floor, keeps it below, and whispers it to you.
    steps:
      - let:
          made: max(each.depth for each in floors) + 1
          natives: >-
            [each for each in pokedex if each.standing == 'ordinary'
            and (not dungeon_types or each.type1 in dungeon_types or each.type2 in dungeon_types)]
          roaming_level: encounter_level(party_level, danger, false)
      - run: pick_weather
      - roll:
          coins: (money_dice)d6
          omen: 1d(surprise_die) if surprise == 'rolled' else 0
          find_count: 1d(most_finds)
          trap_count: 1d(most_traps + 1) - 1
      - let:
          has_house: surprise == 'house' or omen == 1
          has_boss: surprise == 'boss' or omen == surprise_die
      - add: floors
        with: {depth: made, floor_weather: picked_weather, floor_money: coins * money_per_level * party_level}
        as: told
      # Two species, so that a few sheets serve the whole floor.
      - for: flock in [ceil(party_size / 2), floor(party_size / 2)] if flock > 0
        do: [{run: add_foes, with: {age: roaming_level, many: flock, part: roles.roaming}}]
      - for: flock in range(1, house_factor) if has_house
        do:
          - run: add_foes
            with: {age: "max(1, floor(encounter_level(party_level, dangers.fair, false) / sqrt(house_factor)))", many: party_size, part: roles.house}
      - if: has_boss
        run: add_foes
        with:
          age: "max(1, round(encounter_level(party_level, danger, true) * sqrt(party_size / measured_party)))"
          many: 1
          part: roles.boss
      - for: hoard in range(1, find_count * (2 if has_house or has_boss else 1))
        do: [{run: pick_loot}, {add: finds, with: {depth: made, find: loot}}]
      - for: snare in range(1, trap_count)
        do:
          - roll: {sprung: 1d(count(trap_book))}
          - let: {laid: "nth([each for each in trap_book], sprung)"}
          - {add: traps, with: {depth: made, trap: laid, harm: laid.per_level * party_level}}
      - run: tell_floor
    card: &floor_card
      title: "{told.title}"
      subtitle: "{told.floor_weather}"
      text: "{told.floor_weather.effect}"
      colour: told.floor_weather.colour
      whisper: true
      show_dice: false

  show_floor:
    kinds: [gm]
    label: Show
    help: Brings this floor into view, and whispers what is left on it.
    list: floors
    steps: [{run: tell_floor, with: {told: row}}]
    card: *floor_card

  forget_floor:
    kinds: [gm]
    label: Forget
    help: Deletes this floor and all that is on it. Undo brings it back.
    list: floors
    quiet: true
    steps:
      - {for: foe in foes if foe.depth == depth, do: [{remove: foe}]}
      - {for: each in finds if each.depth == depth, do: [{remove: each}]}
      - {for: each in traps if each.depth == depth, do: [{remove: each}]}
      - if: open_floor == depth
        set: {open_floor: max(each.depth for each in floors if each != row)}
      - remove: row
