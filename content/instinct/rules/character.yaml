# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  points_per_level: 12
  free_points_per_level: 3
  most_per_level: 4   # in any one stat
  evolution_boost: {value: 2, origin: project}

tables:
  body_sizes:
    label: Sizes
    origin: project
    columns:
      name: {label: Size, type: text}
      rank: integer
      from_height: {label: From (metres), type: number}
      backpack: {label: Biggest backpack, type: backpacks}
    rows:
      tiny: {rank: 1, from_height: 0, backpack: normal}
      small: {rank: 2, from_height: 0.3, backpack: large}
      medium: {rank: 3, from_height: 1, backpack: big}
      large: {rank: 4, from_height: 2, backpack: snorlax}
      huge: {rank: 5, from_height: 4, backpack: snorlax}

attributes:
  level: {type: integer, default: 1, min: 1}
  species: {type: choice, table: pokedex, optional: true}
  type1: {label: Type, type: choice, table: types, optional: true, follow: species.type1, keep_edits: false}
  type2: {label: Second type, type: choice, table: types, optional: true, follow: species.type2, keep_edits: false}
  own_types: {label: Types, formula: "unique(kind for kind in [type1, type2] if kind)"}
  biped:
    label: Walks on two legs
    help: Only a biped falls prone.
    type: boolean
    follow: stands_upright
    keep_edits: false
  stands_upright:
    label: Your species' shape
    formula: not species.shape or species.shape in ['upright', 'humanoid', 'legs']
  body_size:
    label: Size
    type: choice
    table: body_sizes
    follow: >-
      nth(body_sizes, count(each for each in body_sizes if each.from_height <= species.height)) if species.height
      else body_sizes.medium
    keep_edits: false
  pack_warning:
    formula: >-
      f'A {body_size} Pokémon can carry at most a {body_size.backpack} backpack.'
      if backpack.slots > body_size.backpack.slots else ''
  player: {type: text}
  description: {type: text, multiline: true}
  money: {label: PokéBucks, type: integer}

  free_points:
    help: Below 0, you have spent too many.
    formula: points_per_level * level - sum(stat_base)
  stat_cap: {label: Highest base stat allowed, short: Cap, formula: most_per_level * level}
  over_cap: {label: Stats over the cap, formula: "[stat for stat in stats if base_stat(stat) > stat_cap]"}
  under_growth: {label: Stats below their growth, formula: "[stat for stat in stats if base_stat(stat) < growth_to_date(stat)]"}
  typed_stats:
    label: Stats typed by hand
    formula: "[stat for stat in stats if base_stat(stat) != growth_to_date(stat) + stat_spent(stat)]"
  review:
    label: To review
    help: What is against the rules in this character. Blank when all is well.
    formula: >-
      join([f'{-free_points} too many points are spent.' if free_points < 0 else '',
      f'Free points left unspent: {free_points}.' if npc and free_points > 0 else '',
      f'Above the cap of {stat_cap}: {over_cap}.' if over_cap else '',
      f'Below what growth alone gives at level {level}: {under_growth}.' if under_growth else '',
      f'Growth adds up to {sum(stat_growth)} a level, not {points_per_level - free_points_per_level}.'
      if sum(stat_growth) + free_points_per_level != points_per_level else '',
      f'Not open to this Pokémon: {barred_abilities}.' if barred_abilities else ''], ' ') if own_types else ''

  # Another species or type is a correction, so the former forms count only while these are as evolving left them.
  present_form: {formula: "join([species.name, type1.name, type2.name])"}
  evolved_form: {type: text}
  as_evolved: {formula: present_form == evolved_form}
  evolved_at: {label: Level when you last evolved, formula: max(form.last_level for form in former_forms if as_evolved)}

lists:
  former_forms:
    help: The growth of the levels that were gained before evolving.
    fields:
      name: {type: text}
      after_level: {type: integer}
      last_level: {label: Up to level, type: integer, min: 0}
      past_growth: {each: stat in stats, type: integer}
  notes:
    fields:
      title: {type: text}
      note: {type: text, multiline: true}

routines:
  spend_point:
    steps:
      - if: free_points < 1
        refuse: You have no free points left.
      - if: base_stat(stat) >= stat_cap
        refuse: "{stat} cannot pass {stat_cap} at level {level}."

  set_base:
    help: Makes the base of `changed` be `points`, and books what growth does not give as free points spent.
    steps:
      - set: {stat_spent(changed): points - growth_to_date(changed)}
      - clear: stat_base(changed)

actions:
  level_up:
    steps:
      # Worked out first, since a stat that was never typed rises with the level by itself.
      - let:
          earlier: stat_base
          placed: "[stat_base(stat) - growth_to_date(stat) for stat in stats]"
      - set: {level: level + 1}
      - for: stat in stats
        do: [{run: set_base, with: {changed: stat, points: "growth_to_date(stat) + nth(placed, position(stat))"}}]
      - if: free_points > 0
        say: Spend your free points with the +1 buttons on the Build tab, or save them.
    card: {banner: "Level {level}!"}
    show:
      - {each: stat in stats, value: stat_base, detail: "{signed(stat_base - nth(earlier, position(stat)))}"}
      - hp_max
      - free_points

  raise_stat:
    each: raised in stats
    id: raise_{raised}
    label: Raise {raised}
    quiet: true
    steps:
      - {run: spend_point, with: {stat: raised}}
      - {run: set_base, with: {changed: raised, points: stat_base + 1}}

  lower_stat:
    each: lowered in stats
    id: lower_{lowered}
    label: Take a point back from {lowered}
    quiet: true
    steps:
      - if: stat_base <= growth_to_date(lowered)
        refuse: You have no free points in {lowered}.
      - {run: set_base, with: {changed: lowered, points: stat_base - 1}}

  restore_growth:
    help: Raises each stat that is below its growth. The free points that it had stay in it.
    steps:
      - let: {mended: under_growth, earlier: stat_base}
      - if: not mended
        refuse: No stat is below its growth.
      - for: stat in mended
        do: [{run: set_base, with: {changed: stat, points: "growth_to_date(stat) + max(0, stat_spent(stat))"}}]
    show:
      - {each: stat in stats, value: stat_base, detail: "{signed(stat_base - nth(earlier, position(stat)))}", if: stat in mended}
      - free_points

  evolve:
    help: Uses up a Feral Shard. A wild Pokémon needs none.
    inputs:
      into: {label: Evolve into, type: pokedex, optional: true, among: species.evolves_to}
    steps:
      - if: not species
        refuse: Choose a species first.
      - if: not into
        refuse: "{species} does not evolve."
      - let:
          former: species
          shard: first(thing for thing in items if thing.item == 'feral_shard' and thing.count > 0)
      - if: not npc and not shard
        refuse: A civilised Pokémon needs a Feral Shard in its bag to evolve.
      - if: not npc
        set: {shard.count: shard.count - 1}
      - for: form in former_forms
        do:
          - if: as_evolved and form.after_level < level
            set: {form.last_level: "min(level, form.last_level)"}
            else: [{remove: form}]
      - if: evolved_at < level
        then:
          - {add: former_forms, with: {name: species.name, after_level: evolved_at, last_level: level}, as: outgrown}
          - {for: stat in stats, do: [{set: {outgrown.past_growth(stat): stat_growth(stat)}}]}
      - set: {species: into, evolved_form: present_form}
      - for: stat in stats
        do: [{set: {stat_evolution(stat): stat_evolution(stat) + evolution_boost}}]
      - say: Every stat rises by {evolution_boost}. Agree any other new moves and abilities with the GM.
    card: {title: "{former} evolves", banner: "{species}!"}
    show: [own_types, hp_max]
