# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# Each stat has a base, bonuses that are kept apart from it, and an effective value for play.

constants:
  base_growth: 1
  favoured_growth: 1
  starving_factor: 0.5
  paralysis_factor: 0.5

tables:
  stats:
    columns: {name: text, short: text}
    rows:
      strength: {short: Str}
      intelligence: {short: Int}
      constitution: {short: Con}
      wisdom: {short: Wis}
      dexterity: {short: Dex}

functions:
  type_growth:
    label: Growth from your types
    params: {stat: stats}
    formula: >-
      base_growth + favoured_growth * count(kind for kind in [type1 or type2, type2 or type1] if stat in kind.favours)
  base_stat:
    params: {stat: stats}
    formula: nth([strength, intelligence, constitution, wisdom, dexterity], position(stat))
  stat_factor:
    label: Buffs, gear and starving
    params: {stat: stats}
    formula: >-
      product(max(0, 1 + buff.percent / 100) for buff in buffs if buff.counts and stat in buff.raises.stats)
      * product(1 + gear.percent / 100 for gear in worn_gear if stat in gear.raises.stats)
      * (starving_factor if starving else 1)

attributes:
  strength:
    short: Str
    help: Powers physical moves and throws.
    type: integer
    min: 0
    follow: level * strength_growth
  strength_growth: {type: integer, min: 0, follow: type_growth('strength')}
  strength_evolution: {label: Strength from evolving, type: integer}
  strength_training: {label: Strength from training, type: integer}
  strength_total:
    label: Total Strength
    formula: strength + strength_evolution + floor(strength_training * training_factor)
  effective_strength:
    label: Effective Strength
    short: Str
    formula: floor(strength_total * stat_factor('strength'))

  intelligence:
    short: Int
    help: Powers special moves.
    type: integer
    min: 0
    follow: level * intelligence_growth
  intelligence_growth: {type: integer, min: 0, follow: type_growth('intelligence')}
  intelligence_evolution: {label: Intelligence from evolving, type: integer}
  intelligence_training: {label: Intelligence from training, type: integer}
  intelligence_total:
    label: Total Intelligence
    formula: intelligence + intelligence_evolution + floor(intelligence_training * training_factor)
  effective_intelligence:
    label: Effective Intelligence
    short: Int
    formula: floor(intelligence_total * stat_factor('intelligence'))

  constitution:
    short: Con
    help: Gives HP and defence.
    type: integer
    min: 0
    follow: level * constitution_growth
  constitution_growth: {type: integer, min: 0, follow: type_growth('constitution')}
  constitution_evolution: {label: Constitution from evolving, type: integer}
  constitution_training: {label: Constitution from training, type: integer}
  constitution_total:
    label: Total Constitution
    formula: constitution + constitution_evolution + floor(constitution_training * training_factor)
  effective_constitution:
    label: Effective Constitution
    short: Con
    formula: floor(constitution_total * stat_factor('constitution'))

  wisdom:
    short: Wis
    help: Gives PP and special defence.
    type: integer
    min: 0
    follow: level * wisdom_growth
  wisdom_growth: {type: integer, min: 0, follow: type_growth('wisdom')}
  wisdom_evolution: {label: Wisdom from evolving, type: integer}
  wisdom_training: {label: Wisdom from training, type: integer}
  wisdom_total:
    label: Total Wisdom
    formula: wisdom + wisdom_evolution + floor(wisdom_training * training_factor)
  effective_wisdom:
    label: Effective Wisdom
    short: Wis
    formula: floor(wisdom_total * stat_factor('wisdom'))

  dexterity:
    short: Dex
    help: Gives AC, accuracy and speed.
    type: integer
    min: 0
    follow: level * dexterity_growth
  dexterity_growth: {type: integer, min: 0, follow: type_growth('dexterity')}
  dexterity_evolution: {label: Dexterity from evolving, type: integer}
  dexterity_training: {label: Dexterity from training, type: integer}
  dexterity_total:
    label: Total Dexterity
    formula: dexterity + dexterity_evolution + floor(dexterity_training * training_factor)
  effective_dexterity:
    label: Effective Dexterity
    short: Dex
    formula: floor(dexterity_total * stat_factor('dexterity') * (paralysis_factor if paralysis else 1))
