# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# Each stat has a base, bonuses that are kept apart from it, and an effective value for play.

constants:
  base_growth: 1
  favoured_growth: 1
  starving_factor: 0.5
  paralysis_factor: 0.5

tables:
  stats:
    columns: {name: text, short: text, use: text}
    rows:
      strength: {short: Str, use: Powers physical moves and throws.}
      intelligence: {short: Int, use: Powers special moves.}
      constitution: {short: Con, use: Gives HP and defence.}
      wisdom: {short: Wis, use: Gives PP and special defence.}
      dexterity: {short: Dex, use: "Gives AC, accuracy and speed."}

functions:
  growth_of:
    params: {stat: stats, primary: types, secondary: types}
    formula: >-
      base_growth + favoured_growth * count(kind for kind in [primary or secondary, secondary or primary] if stat in kind.favours)
  type_growth:
    label: Growth from your types
    params: {stat: stats}
    formula: growth_of(stat, type1, type2)
  growth_to_date:
    label: Growth of all your levels
    params: {stat: stats}
    formula: >-
      sum(form.past_growth(stat) * max(0, min(level, form.last_level) - form.after_level) for form in former_forms if as_evolved)
      + stat_growth(stat) * max(0, level - evolved_at)
  base_stat:
    params: {stat: stats}
    formula: stat_base(stat)
  stat_factor:
    label: Buffs, gear and starving
    params: {stat: stats}
    formula: >-
      product(max(0, 1 + buff.percent / 100) for buff in buffs if buff.counts and stat in buff.raises.stats)
      * product(1 + gear.percent / 100 for gear in worn_gear if stat in gear.raises.stats)
      * (starving_factor if starving else 1)

attributes:
  stat_base:
    each: stat in stats
    id: "{stat}"
    short: "{stat.short}"
    help: "{stat.use}"
    type: integer
    min: 0
    follow: growth_to_date(stat) + stat_spent
  stat_spent: {each: stat in stats, id: "{stat}_spent", label: "Free points in {stat}", type: integer}
  stat_growth: {each: stat in stats, id: "{stat}_growth", label: Growth, type: integer, min: 0, follow: type_growth(stat)}
  stat_evolution: {each: stat in stats, id: "{stat}_evolution", label: "{stat} from evolving", type: integer}
  stat_training: {each: stat in stats, id: "{stat}_training", label: "{stat} from training", type: integer}
  stat_total:
    each: stat in stats
    id: "{stat}_total"
    label: Total {stat}
    formula: stat_base + stat_evolution + floor(stat_training * training_factor)
  effective_stat:
    each: stat in stats
    id: effective_{stat}
    label: Effective {stat}
    short: "{stat.short}"
    formula: floor(stat_total * stat_factor(stat))
  effective_dexterity:
    formula: floor(stat_total * stat_factor(stat) * (paralysis_factor if paralysis else 1))
