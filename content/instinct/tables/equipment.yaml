# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# All but the Steel Sword and the Rock Chestplate are this project's: our copy of the game lacks those tables.
tables:
  catalogue:
    rows:
      defence_scarf:
        {name: Defence Scarf, kind: scarf, origin: project, defense: 4,
         effect: "Adds {defense} defence."}
      zinc_scarf:
        {name: Zinc Scarf, kind: scarf, origin: project, special_defense: 4,
         effect: "Adds {special_defense} special defence."}
      dodge_scarf:
        {name: Dodge Scarf, kind: scarf, origin: project, ac: 1,
         effect: "Adds {ac} AC."}
      ember_scarf:
        {name: Ember Scarf, kind: scarf, origin: project, resists: fire,
         effect: "You resist {resists}."}
      tide_scarf:
        {name: Tide Scarf, kind: scarf, origin: project, resists: water,
         effect: "You resist {resists}."}

      power_band:
        {name: Power Band, kind: band, origin: project, raises: strength, percent: 20,
         effect: "Raises {raises} by {percent}%."}
      special_band:
        {name: Special Band, kind: band, origin: project, raises: intelligence, percent: 20,
         effect: "Raises {raises} by {percent}%."}
      stamina_band:
        {name: Stamina Band, kind: band, origin: project, hunger: 0.5,
         effect: "The Belly that you lose is multiplied by {hunger}."}
      weather_band:
        {name: Weather Band, kind: band, origin: project, weatherproof: true,
         effect: "Weather deals you no damage."}
      munch_belt:
        {name: Munch Belt, kind: band, origin: project, raises: offence, percent: 25, hunger: 2,
         effect: "Raises {raises} by {percent}%, but the Belly that you lose is multiplied by {hunger}."}

      scope_lens:
        {name: Scope Lens, kind: accessory, origin: project, aim: 1,
         effect: "Adds {aim} accuracy."}
      swift_anklet:
        {name: Swift Anklet, kind: accessory, origin: project, speed: 1,
         effect: "Adds {speed} square to your speed."}
      twist_ribbon:
        {name: Twist Ribbon, kind: accessory, origin: project, raises: wisdom, percent: 20,
         effect: "Raises {raises} by {percent}%."}
      goggle_specs:
        {name: Goggle Specs, kind: accessory, origin: project, gm_rules: true,
         effect: "You see traps and invisible things."}
      rescue_badge:
        {name: Rescue Badge, kind: accessory, origin: project, gm_rules: true,
         effect: "It proves that you belong to a team, and sends a rescued Pokémon home."}

      rope:
        {name: Rope, kind: utility, origin: project, gm_rules: true,
         effect: "Long enough for one cliff, and strong enough for one Snorlax."}
      lantern:
        {name: Lantern, kind: utility, origin: project, gm_rules: true,
         effect: "Lights a room."}
      wonder_map:
        {name: Wonder Map, kind: utility, origin: project, gm_rules: true,
         effect: "It draws in each place that you visit."}
      camp_kit:
        {name: Camp Kit, kind: utility, origin: project, gm_rules: true,
         effect: "Bedding and a cooking pot: enough for a long rest anywhere dry."}
      seed_guide:
        {name: Seed Guide, kind: utility, origin: project, identifies: true,
         effect: "With an hour's study, it tells you what a seed is."}

      steel_sword:
        {name: Steel Sword, kind: weapon, move: steel_sword,
         effect: "Gives you the move {move}."}
      oak_staff:
        {name: Oak Staff, kind: weapon, origin: project, move: oak_staff,
         effect: "Gives you the move {move}."}

      rock_chestplate:
        {name: Rock Chestplate, kind: armour, defense: 20, special_defense: 5, resists: normal,
         effect: "Adds {defense} defence and {special_defense} special defence. You resist {resists}."}
      silk_cloak:
        {name: Silk Cloak, kind: armour, origin: project, defense: 3, special_defense: 10,
         effect: "Adds {defense} defence and {special_defense} special defence."}
