tables:
  categories:
    columns: {name: text}
    rows: {physical: {}, special: {}}

  move_book:
    label: Moves
    columns:
      name: {label: Move, type: text}
      type: types
      category: categories
      pp_cost: {label: PP, type: integer, default: 1}
      accuracy: integer
      range: {type: text, default: Melee}
      dice: dice
      strength_share: {label: Str share, type: number}
      intelligence_share: {label: Int share, type: number}
      effect: text
    rows:
      melee:
        type: normal
        category: physical
        pp_cost: 0
        dice: 1d6
        strength_share: 0.5
        effect: A plain blow with claw, tail, head or whatever else you have.
      ember:
        type: fire
        category: special
        accuracy: -1
        dice: 2d6
        intelligence_share: 0.5
        effect: A short burst of flame at a foe in front of you.
