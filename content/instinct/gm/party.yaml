# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# What the GM's sheet sends, and what a Pokémon does when it arrives.
actions:
  enter_floor:
    kinds: [gm]
    label: Take the party here
    help: Gives everyone this floor's weather and your Pressure, and lets a tick pass.
    list: floors
    steps:
      - set: {open_floor: depth, weather: floor_weather, in_dungeon: true}
      - send: set_surroundings
        to: party
        label: Arrive
        with: {sky: weather, inside: true, heavy: pressure, ticks: 1}
    card: {title: "{title}", subtitle: &surroundings "{weather}{', under Pressure' if pressure else ''}", text: "{weather.effect}",
           colour: weather.colour, whisper: false}

  share_surroundings:
    kinds: [gm]
    label: Tell the party
    help: Gives everyone this weather and Pressure. No time passes.
    steps:
      - {send: set_surroundings, to: party, label: "{weather}", with: {sky: weather, inside: in_dungeon, heavy: pressure}}
    card: {title: Surroundings, subtitle: *surroundings, text: "{weather.effect}", colour: weather.colour, whisper: false}

  party_tick:
    kinds: [gm]
    label: Tick
    help: A tick passes for everyone, in this weather and Pressure.
    steps:
      - send: set_surroundings
        to: party
        label: Let a tick pass
        with: {sky: weather, inside: in_dungeon, heavy: pressure, ticks: 1}
    card: {title: A tick passes, subtitle: *surroundings, colour: weather.colour, whisper: false}

  party_short_rest: {kinds: [gm], label: Short rest, quiet: true, steps: [{send: short_rest, to: party}], card: {whisper: false}}
  party_long_rest: {kinds: [gm], label: Long rest, quiet: true, steps: [{send: long_rest, to: party}], card: {whisper: false}}

  set_surroundings:
    kinds: [pokemon]
    label: Surroundings
    button: false
    inputs: {sky: weathers, inside: boolean, heavy: boolean, ticks: {type: integer, min: 0, max: 1}}
    steps:
      - set: {weather: sky, in_dungeon: inside, pressure: heavy}
      - {if: ticks > 0, run: pass_tick}
    card:
      title: "{'A tick passes' if ticks else 'Surroundings'}"
      subtitle: *surroundings
      banner: "{'' if not ticks else 'Knocked out!' if hp <= 0 else 'Starving!' if starving else ''}"
      colour: weather.colour

  make_foe:
    kinds: [gm]
    label: Make its sheet
    help: Select the token of a blank or wild character, press this, then the button in chat.
    list: foes
    quiet: true
    steps:
      - if: not foe_species
        refuse: Choose its species first.
      - send: become_foe
        to: area
        private: true
        label: "{foe_species}, level {foe_level}"
        with: {breed: foe_species, age: foe_level}

  become_foe:
    kinds: [pokemon]
    label: Become a wild Pokémon
    button: false
    inputs: {breed: pokedex, age: {type: integer, min: 1}}
    steps:
      - if: own_types and not npc
        refuse: This sheet is an explorer's. Select the token of a blank character, or of one in the NPC view.
      - set: {species: breed, type1: breed.type1, type2: breed.type2, level: age}
      - run: become_wild
    card: {title: "Wild {species}", subtitle: "Level {level} {join(own_types, '/')}", whisper: true, show_dice: false}
    show: [hp, pp, ac, {label: Moves, value: join(each.name for each in moves)}]

  hand_over:
    kinds: [gm]
    label: Hand over
    help: With the crosshair it goes into the bag of whoever you pick. Without, the party is only told.
    list: finds
    target: true
    steps:
      - if: taken
        refuse: "{title} is already taken."
      - set: {taken: true}
      - let:
          sealed: unidentified and find.kind == 'seed'
          seen: "'Unidentified seed' if sealed else title"
      - {send: receive, label: "Take {seen}", with: {gift: find, unidentified: sealed}}
    card:
      title: "{seen}"
      subtitle: "{f'Found by {target.character_name}' if target else 'Found'}"
      text: "{'' if sealed else item_summary(find)}"
      colour: find.kind.colour
      whisper: false

  share_money:
    kinds: [gm]
    label: Share the money
    help: Each explorer gets an equal share, and what cannot be shared stays.
    list: floors
    steps:
      - let: {share: floor(floor_money / party_size)}
      - if: share < 1
        refuse: There is too little money left here to share.
      - set: {floor_money: floor_money - share * party_size}
      - {send: receive_money, to: party, label: "Take {share} PokéBucks", with: {amount: share}}
    card: {title: Money found, whisper: false}
    show: [{label: PokéBucks each, value: share}]

  spring_trap:
    kinds: [gm]
    label: Spring
    help: Select the victim's token first.
    list: traps
    steps:
      - if: harm > 0 or trap.inflicts
        send: struck
        to: area
        label: Apply
        with: {aim: "'hit'", amount: harm, category: "'pure'", condition: trap.inflicts}
    card: {title: "{title}", subtitle: "{trap.inflicts}", text: "{trap.effect}", whisper: false}
    show: [{label: Pure damage, value: harm, if: harm > 0}]
