# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
settings:
  whisper_rolls: {label: Whisper every card to the GM, type: boolean}

attributes:
  npc: {label: NPC view, type: boolean, help: Shows the compact view and whispers every card to the GM.}

actions:
  roll_weather:
    steps:
      - run: pick_weather
      - set: {weather: picked_weather}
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
    steps: [{run: pick_loot}]
    card: {title: "{loot}", subtitle: "Loot: {sort}", text: "{item_summary(loot)}", colour: sort.colour, whisper: true}

  undo:
    help: Takes back what the last button changed.
    steps: [{undo: last}]
