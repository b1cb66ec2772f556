# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  points_per_level: 12
  free_points_per_level: 3
  most_per_level: 4   # in any one stat
  evolution_boost: {value: 2, origin: project}

attributes:
  level: {type: integer, default: 1, min: 1}
  species: {type: choice, table: pokedex, optional: true}
  type1: {label: Type, type: choice, table: types, optional: true, follow: species.type1, keep_edits: false}
  type2: {label: Second type, type: choice, table: types, optional: true, follow: species.type2, keep_edits: false}
  own_types: {label: Types, formula: "unique(kind for kind in [type1, type2] if kind)"}
  biped: {label: Walks on two legs, type: boolean, default: true, help: Only a biped falls prone.}
  player: {type: text}
  description: {type: text, multiline: true}
  money: {label: PokéBucks, type: integer}

  free_points:
    help: Below 0, you have spent too many.
    formula: points_per_level * level - sum(stat_base)
  stat_cap: {label: Highest base stat allowed, short: Cap, formula: most_per_level * level}
  over_cap: {label: Stats over the cap, formula: "[stat for stat in stats if base_stat(stat) > stat_cap]"}

lists:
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

actions:
  level_up:
    steps:
      # Worked out first, since a stat that was never edited rises with the level by itself.
      - let: {grown: "[stat_base(stat) + stat_growth(stat) for stat in stats]"}
      - set: {level: level + 1}
      - for: stat in stats
        do: [{set: {stat_base(stat): "nth(grown, position(stat))"}}]
      - if: free_points > 0
        say: Spend your free points with the +1 buttons on the Build tab, or save them.
    card: {banner: "Level {level}!"}
    show:
      - {each: stat in stats, value: stat_base, detail: "{signed(stat_growth)}"}
      - hp_max
      - free_points

  raise_stat:
    each: raised in stats
    id: raise_{raised}
    label: Raise {raised}
    quiet: true
    steps:
      - {run: spend_point, with: {stat: raised}}
      - set: {stat_base: stat_base + 1}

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
      - set: {species: into}
      - for: stat in stats
        do: [{set: {stat_evolution(stat): stat_evolution(stat) + evolution_boost}}]
      - say: Every stat rises by {evolution_boost}. Agree any other new moves and abilities with the GM.
    card: {title: "{former} evolves", banner: "{species}!"}
    show: [own_types, hp_max]
