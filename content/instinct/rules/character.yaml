attributes:
  level: {type: integer, default: 1, min: 1}
  type1: {label: Type, type: choice, table: types, optional: true}
  type2: {label: Second type, type: choice, table: types, optional: true}

  strength: {short: Str, type: integer, default: 1, min: 0, help: Powers physical moves.}
  intelligence: {short: Int, type: integer, default: 1, min: 0, help: Powers special moves.}
  constitution: {short: Con, type: integer, default: 1, min: 0, help: Gives HP and defence.}
  wisdom: {short: Wis, type: integer, default: 1, min: 0, help: Gives PP and special defence.}
  dexterity: {short: Dex, type: integer, default: 1, min: 0, help: "Gives AC, accuracy and speed."}

  own_types:
    label: Types
    formula: unique(kind for kind in [type1, type2] if kind)
