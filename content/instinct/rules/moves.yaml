constants:
  stab_bonus: 1.5
  critical_bonus: 2

lists:
  moves:
    fill: {field: move, with: "['melee'] + (['ember'] if 'fire' in own_types else [])"}
    fields:
      name: {label: Move, type: text, follow: move.name}
      move: {label: From the book, type: choice, table: move_book, optional: true}
      move_type: {label: Type, type: choice, table: types, optional: true, follow: move.type}
      category: {type: choice, table: categories, follow: move.category}
      pp_cost: {label: PP, type: integer, min: 0, follow: move.pp_cost}
      move_accuracy: {label: Accuracy, type: integer, follow: move.accuracy}
      range: {type: text, follow: move.range}
      dice: {type: dice, follow: move.dice}
      strength_share: {label: Str share, type: number, follow: move.strength_share}
      intelligence_share: {label: Int share, type: number, follow: move.intelligence_share}
      effect: {type: text, multiline: true, follow: move.effect}
      hit_bonus:
        label: To hit
        formula: move_accuracy + (physical_accuracy if category == 'physical' else special_accuracy)
      stat_damage:
        label: Damage from stats
        formula: strength_share * strength + intelligence_share * intelligence

actions:
  use_move:
    label: Use
    list: moves
    macro: true
    steps:
      - if: pp < pp_cost
        refuse: "{name or 'This move'} needs {pp_cost} PP, and you have {pp}."
      - set: {pp: pp - pp_cost}
      - roll:
          to_hit: 1d20 + hit_bonus
          damage_dice: dice
      - let:
          critical: to_hit.natural == 20
          stab: move_type in own_types
          damage: >-
            max(0, floor((damage_dice + stat_damage) * (stab_bonus if stab else 1) * (critical_bonus if critical else 1)))
    card:
      title: "{name or 'Move'}"
      subtitle: "{join([move_type.name, category.name, range], ' · ')}"
      banner: "{'Critical hit!' if critical else 'Fumble!' if to_hit.natural == 1 else ''}"
      text: "{effect}"
      colour: move_type.colour
    show:
      - to_hit
      - value: damage
        detail: >-
          ({damage_dice} + {stat_damage}){f' × {stab_bonus} STAB' if stab else ''}{f' × {critical_bonus} critical' if critical else ''}
      - {label: PP left, value: pp}
