# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
tables:
  # Two of Smogon's own creations, which the rules name.
  pokedex:
    rows:
      brattler: {type1: dark, type2: grass, evolves_to: malaconda, game_abilities: [harvest, infiltrator, rattled]}
      malaconda: {type1: dark, type2: grass, game_abilities: [harvest, infiltrator, drought]}

  activities:
    columns: {name: {label: Activity, type: text}, energy: integer}
    rows:
      idle: {energy: 50}
      sleep: {}
      search: {energy: -10}
      synthesis: {}
      busy: {name: Something else}

  poisons:
    columns: {name: {label: Poison, type: text}, damage: integer}
    rows:
      poisoned: {damage: 30}
      badly_poisoned: {damage: 50}

  held_items:
    columns: {name: {label: Held item, type: text}, lingering_factor: {type: number, default: 1}, feeds_every: integer}
    rows:
      leftovers: {feeds_every: 2}
      cleanse_tag: {name: Cleanse Tag, lingering_factor: 0.5}
      pure_incense: {name: Pure Incense, lingering_factor: 0.5}
      other: {}

  foods:
    columns:
      name: {label: Food, type: text}
      fullness: integer
      found_on: {type: integer, origin: project, help: The lowest search total that finds it; 0 if none does.}
    rows:
      berry: {fullness: 1, found_on: 6}
      apple: {fullness: 3, found_on: 12}
      big_apple: {name: Big Apple, fullness: 5, found_on: 17}
      perfect_apple: {name: Perfect Apple, fullness: 10, found_on: 20}
      regrown_berry: {name: Berry from Recycle or Harvest, fullness: 0}

  traits:
    label: Special properties and senses
    columns:
      name: {label: Property, type: text}
      # A Pokémon has the trait if it matches any of these three.
      of_species: {label: Species, type: pokedex, many: true}
      of_types: {label: Types, type: types, many: true}
      of_abilities: {label: Abilities, type: game_abilities, many: true}
      is_sense: boolean
      effect: {type: text, formulas: true}
      most_fullness: integer
      most_hydration: integer
      makes_food: integer
      rain_hydration: integer
      sun_hydration: integer
      sleep_delay: integer
      sluggish_delay: integer
      sleep_healing: integer
      idle_healing: integer
      drains: integer
    rows:
      food_maker:
        of_species: [chansey, blissey, tropius, exeggutor, brattler, malaconda]
        makes_food: 1
        effect: Makes a food worth {makes_food} fullness for another Pokémon. It holds one at a time, and makes the next at dawn.
      hump:
        of_species: [numel, camerupt]
        most_fullness: 15
        most_hydration: 15
        effect: Holds {most_fullness} fullness and {most_hydration} hydration.
      succulent:
        of_species: [cacnea, cacturne, maractus]
        most_hydration: 20
        effect: Holds {most_hydration} hydration.
      solar: {of_species: [helioptile, heliolisk], effect: Can feed by Synthesis without knowing the move.}
      life_drain:
        of_types: ghost
        drains: 25
        effect: Can drain {drains} HP from a willing organic Pokémon, to gain {drain_gain} fullness and hydration.
      rain_drinker:
        of_abilities: [rain_dish, hydration]
        rain_hydration: 2
        effect: Gains {rain_hydration} hydration in a round of rain.
      dry_skin:
        name: Dry Skin
        of_abilities: dry_skin
        rain_hydration: 3
        sun_hydration: -1
        effect: Gains {rain_hydration} hydration in a round of rain, and loses {-sun_hydration} more in sun.
      insomnia: &wakeful
        of_abilities: insomnia
        sleep_delay: 1
        sluggish_delay: 2
        effect: Lasts {sluggish_delay} rounds longer without sleep, but must wait {sleep_delay} longer to sleep again.
      vital_spirit: {<<: *wakeful, name: Vital Spirit, of_abilities: vital_spirit}
      regenerator:
        of_abilities: regenerator
        sleep_healing: 40
        idle_healing: 20
        effect: Heals {sleep_healing} HP asleep, and {idle_healing} in an idle round.
      magic_guard: {name: Magic Guard, of_abilities: magic_guard, effect: "Takes no damage from weather, burns or poison."}
      immunity: {of_abilities: immunity, effect: Takes no damage from poison.}

      aura_sight: {is_sense: true, of_species: [riolu, lucario], effect: "Sees every Pokémon nearby by its aura, whatever hides it."}
      keen_hearing:
        is_sense: true
        of_species: [zubat, golbat, crobat, whismur, loudred, exploud, woobat, swoobat, noibat, noivern]
        effect: Hears anything approach, and from where, unless something louder is near.
      echolocation:
        is_sense: true
        of_species: [zubat, golbat, crobat, woobat, swoobat, noibat, noivern]
        effect: Finds its way in the dark by sound.
      foreboding: {is_sense: true, of_species: absol, effect: Knows when trouble is coming.}
      water_sight: {is_sense: true, of_types: water, effect: Sees clearly through rain and water.}
      sand_sight: {is_sense: true, of_types: rock, effect: Sees clearly through a sandstorm.}
      hail_sight: {is_sense: true, of_types: ice, effect: Sees clearly through hail.}
      night_sight: {is_sense: true, of_types: [dark, ghost], effect: Sees perfectly in the dark.}
      telepathy:
        is_sense: true
        of_abilities: telepathy
        effect: Senses that other Pokémon are near and what they intend, but not where they are.
      tremor_sense:
        is_sense: true
        of_types: ground
        effect: Feels faint tremors and their direction, which gives away other Pokémon. They can evade it.
      magnet_pull:
        name: Magnet Pull
        is_sense: true
        of_abilities: magnet_pull
        effect: Senses where the area's Steel and Electric types are, and what state they are in.
