# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
routines:
  become_wild:
    help: Makes a legal wild Pokémon of the species and level that are set, and names its strong stats `trained`.
    steps:
      - if: not own_types
        refuse: Choose a species or a type first.
      # All but two stats get one free point a level, which no type's growth can push past the cap.
      - roll: {weakest: 1d(count(stats)), second_weakest: 1d(count(stats) - 1)}
      - let:
          others: "[stat for stat in stats if position(stat) != weakest]"
          trained: "[stat for stat in others if stat != nth(others, second_weakest)]"
      - set: {npc: true, evolved_form: "''"}
      - {for: form in former_forms, do: [{remove: form}]}
      - for: stat in stats
        do:
          - clear: stat_growth(stat)
          - set: {stat_evolution(stat): 0, stat_training(stat): 0}
          - {run: set_base, with: {changed: stat, points: "growth_to_date(stat) + (level if stat in trained else 0)"}}
      - run: recover
      - set: {belly: belly_max, hp: hp_max, pp: pp_max}
      - run: learn_wild_moves

actions:
  make_wild:
    label: Make wild Pokémon
    help: Sets legal stats for the species and level above, and switches to the NPC view.
    steps: [{run: become_wild}]
    card: {title: "Wild {species.name or join(own_types, '/')}", subtitle: "Level {level} {join(own_types, '/')}"}
    show: [hp, pp, ac, {label: Strong in, value: trained}]
