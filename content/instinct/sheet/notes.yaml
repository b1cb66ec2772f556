# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
sheet:
  tabs:
    notes:
      kinds: [pokemon]
      when: not npc
      sections:
        about: {items: [player, description]}
        notes: {items: [{list: notes, summary: [title], details: [note]}]}
    gm:
      kinds: [pokemon]
      label: GM
      sections:
        wild_pokemon:
          label: Wild Pokémon
          width: half
          items:
            - text: Choose a species and level at the top, then press the button. It replaces this sheet's stats.
            - make_wild
            - npc
        tables:
          width: half
          items:
            - roll_weather
            - share_weather
            - roll_loot
            - text: "To link a token, set its bars to the attributes hp, pp and belly."
        settings:
          style: lines
          items: [whisper_rolls, track_pp, hp_per_constitution, true_immunities, defence_first,
                  least_damage_percent, extra_moves, rest_hunger]
