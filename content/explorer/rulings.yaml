# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
rulings:
  defaults:
    label: Numbers that the text lacks
    gap: Energy, HP, size classes and bag sizes come from other ASB rules.
    ruling: The sheet starts each Pokémon with a usual HP and energy, and each bag with a usual size. All of them can be edited.
  time:
    gap: The text gives days and hours, but does not name the rounds.
    ruling: Each day has a morning, an afternoon, an evening and a night. Recovery actions follow every round.
    assumes: [count(times_of_day) == 4, recovery_actions > 0]
  hydration:
    gap: Hydration drains over time, at no stated rate.
    ruling: It falls as fullness does, and 0 faints. A round's gains and losses are added up first, then kept within the scale. Drinking at a source fills it.
    assumes: hydration_loss == fullness_loss
  sleep:
    gap: Sleep is measured in hours, with no word on where they are counted from.
    ruling: They run from the start of one sleep to the start of the next. Anyone may sleep in the first round. Insomnia and Vital Spirit add up.
    assumes: traits.insomnia.sleep_delay > 0 and traits.vital_spirit.sleep_delay > 0
  moving:
    gap: The party must stay together, but nothing says who pays for a move.
    ruling: Everyone pays, and nobody does anything else that round. The order is refused if anyone lacks the energy for the whole crossing. The starting square earns no reward.
    assumes:
      - {holds: all(each.energy == each.energy_max - move_energy for each in party), example: into_hail}
      - {holds: areas == 0, example: first_search}
  weather:
    gap: The text does not say who is safe from hail and sandstorms.
    ruling: Hail spares Ice types, and a sandstorm spares Rock, Ground and Steel. Magic Guard spares from both.
    assumes:
      - count(weathers.hail.spares) == 1 and 'ice' in weathers.hail.spares
      - count(weathers.sandstorm.spares) == 3 and all(each in ['rock', 'ground', 'steel'] for each in weathers.sandstorm.spares)
  burn_and_poison:
    gap: They deal their damage over six hours.
    ruling: All of it falls in the next round, and then the condition ends. Halving rounds down, and does not stack.
    assumes:
      - hours_per_round == 6 and held_items.cleanse_tag.lingering_factor == 0.5
      - {holds: not first(party).poison, example: cleanse_tag}
  inorganic:
    label: Inorganic Pokémon
    gap: The text names genderless Pokémon that are not legendary, and gives no penalty for a missed charge.
    ruling: Mythical Pokémon, Ultra Beasts and Paradox Pokémon count as legendary. One that misses its charge faints. The referee can change who is inorganic.
  food_makers:
    gap: Nothing says how often they make a food.
    ruling: A new one is ready each dawn, if the last has been eaten.
    assumes: first(times_of_day) == 'morning'
  fainting:
    gap: Nothing says what becomes of a fainted Pokémon.
    ruling: It is carried, and rounds do not affect it. It comes round once it is healed, fed, watered or charged.
  searching:
    gap: A search usually finds food and sometimes a dungeon, with no odds given.
    ruling: Each searcher rolls for food, with worse odds on harder maps. Any dungeon in the party's square or next to it is found. A searcher that faints in that round finds nothing.
    assumes: [search_reach == 1, difficulties.insane.forage < difficulties.normal.forage]
  rewards:
    gap: The difficulty multiplies rewards, without saying whose.
    ruling: It multiplies all three. Each battle won counts once. An area explored too lately counts for nothing. The difficulty is the one that the expedition started on.
    assumes: any(each.reward_factor > 1 for each in difficulties)
  coming_back:
    gap: Rewards return after some months, with no word on what a visit in between does.
    ruling: It does not restart the wait. An area, a boss and an artifact each count from the expedition that explored, beat or took it.
  wilds:
    label: Weather and wild Pokémon
    gap: Both are said to vary, with no odds given.
    ruling: The referee chooses, or rolls on this edition's tables. Harder maps have worse weather, and more and fiercer Pokémon.
    assumes: difficulties.insane.danger > difficulties.normal.danger
    settings: [weather_each_round]
