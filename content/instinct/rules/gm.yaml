# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
settings:
  whisper_rolls: {label: Whisper every card to the GM, type: boolean}

attributes:
  npc: {label: NPC view, type: boolean, help: Shows the compact view and whispers every card to the GM.}

actions:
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
