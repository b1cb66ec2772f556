# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
settings:
  whisper_rolls: {label: Whisper every card to the GM, type: boolean}

attributes:
  npc: {label: NPC view, type: boolean, help: Shows the compact view and whispers every card to the GM.}

actions:
  make_wild:
    label: Make wild Pokémon
    help: Sets legal stats for the species and level above, and switches to the NPC view.
    steps:
      - if: not own_types
        refuse: Choose a species or a type first.
      # All but two stats get one free point a level, which no type's growth can push past the cap.
      - roll: {weakest: 1d(count(stats)), second_weakest: 1d(count(stats) - 1)}
      - let:
          others: "[stat for stat in stats if position(stat) != weakest]"
          trained: "[stat for stat in others if stat != nth(others, second_weakest)]"
      - set: {npc: true}
      - for: stat in stats
        do:
          - set:
              stat_growth(stat): type_growth(stat)
              stat_base(stat): level * (stat_growth(stat) + (1 if stat in trained else 0))
      - run: recover
      - set: {belly: belly_max, hp: hp_max, pp: pp_max}
    card: {title: "Wild {species.name or join(own_types, '/')}", subtitle: "Level {level} {join(own_types, '/')}"}
    show: [hp, pp, ac, {label: Strong in, value: trained}]

  roll_weather:
    steps:
      - roll: {sky: 1d(max(each.up_to for each in weathers))}
      - set: {weather: first(each for each in weathers if sky <= each.up_to)}
    card: {title: "{weather}", subtitle: Weather, text: "{weather.effect}", colour: weather.colour}
    show: [{label: Roll, value: sky}]

  share_weather:
    label: Send it to the party
    steps: [{send: set_weather, to: party, label: "{weather}", with: {sky: weather}}]
    quiet: true

  set_weather:
    button: false
    inputs: {sky: weathers}
    steps: [{set: {weather: sky}}]
    card: {title: "{weather}", subtitle: Weather, text: "{weather.effect}", colour: weather.colour}

  roll_loot:
    steps:
      - roll: {shelf: 1d(max(each.up_to for each in item_kinds))}
      - let:
          sort: first(each for each in item_kinds if shelf <= each.up_to)
          stock: "[each for each in catalogue if each.kind == sort]"
      - roll: {pick: 1d(count(stock))}
      - let: {loot: "nth(stock, pick)"}
    card: {title: "{loot}", subtitle: "Loot: {sort}", text: "{loot.effect}", colour: sort.colour, whisper: true}

  undo:
    help: Takes back what the last button changed.
    steps: [{undo: last}]
