sheet:
  header:
    - group: [level, type1, type2]
    - group: [{field: hp, as: bar}, {field: pp, as: bar}, {field: belly, as: bar}]
  tabs:
    battle:
      sections:
        stats:
          style: tiles
          items: [strength, intelligence, constitution, wisdom, dexterity]
        combat:
          style: tiles
          items: [ac, defense, special_defense, accuracy, physical_accuracy, special_accuracy, speed]
        moves:
          items:
            - list: moves
              colour: move_type.colour
              summary: [use_move, name, move_type, pp_cost, hit_bonus]
              details: [move, category, move_accuracy, range, dice, strength_share, intelligence_share, stat_damage, effect]
        actions:
          items: [initiative, take_damage]
