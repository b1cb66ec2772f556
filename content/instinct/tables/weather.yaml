# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
tables:
  weathers:
    label: Weather
    origin: project
    columns:
      name: {label: Weather, type: text}
      up_to: {label: Roll up to, type: integer}
      colour: colour
      sunlit: boolean
      accuracy: integer
      damage: {type: integer, help: Pure damage at each tick.}
      spares: {type: types, many: true}
      spared_by: ability_book
      effect: {type: text, formulas: true}
    rows:
      clear: {up_to: 8, colour: "#7fd0d4", effect: Nothing out of the ordinary.}
      sunny: {up_to: 11, colour: "#f2c623", sunlit: true, effect: "Sunlight reaches everywhere, even underground."}
      rain: {up_to: 14, colour: "#4a7fe0", accuracy: -1, effect: "Open fires go out. Hit rolls take {accuracy}."}
      fog: {up_to: 16, colour: "#a2a6bc", accuracy: -3, effect: "Shapes blur a few steps away. Hit rolls take {accuracy}."}
      sandstorm:
        {up_to: 17, colour: "#d2ae55", damage: 5, spares: [rock, ground, steel],
         effect: "Each tick deals {damage} pure damage to all but {listed(spares)} types."}
      hail:
        {up_to: 18, colour: "#7fd0d4", damage: 5, spared_by: winter_blood,
         effect: "Each tick deals {damage} pure damage to anyone without {spared_by}."}
      heatwave:
        {up_to: 19, colour: "#e8682c", sunlit: true, damage: 5, spared_by: summer_blood,
         effect: "Sunlight blazes. Each tick deals {damage} pure damage to anyone without {spared_by}."}
      distortion:
        {up_to: 20, colour: "#665292", accuracy: -2, damage: 3, spares: [ghost, psychic],
         effect: "Space ripples. Hit rolls take {accuracy}, and each tick deals {damage} pure damage to all but {listed(spares)} types."}
