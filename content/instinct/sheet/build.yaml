# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
sheet:
  tabs:
    build:
      kinds: [pokemon]
      sections:
        stats:
          items:
            - width: half
              group:
                - columns: [Base, Spend, Take back, Effective]
                  grid:
                    - stat_base
                    - {action: raise_stat, label: +1, when: free_points > 0}
                    - {action: lower_stat, label: −1, when: stat_base > growth_to_date(stat)}
                    - effective_stat
            - width: half
              group:
                - columns: [Growth, Evolution, Training]
                  grid: [stat_growth, stat_evolution, stat_training]
            - {text: "You have {free_points} free point{'s' if free_points > 1 else ''} to spend.", tone: good, when: free_points > 0}
            - {text: "{review}", tone: warning}
            - {action: restore_growth, when: under_growth}
            - list: former_forms
              label: ""
              when: as_evolved and former_forms
              fixed: true
              chat: false
              across: 2
              summary:
                - {text: "Grew as {name}"}
                # Only the last may change, or two forms could claim the same level.
                - {field: last_level, when: after_level == max(form.after_level for form in former_forms)}
            - text: >-
                Typed by hand: {typed_stats}. Such a stat ignores a typed level or another species until you clear its box,
                press its +1 or −1, or level up.
              when: typed_stats
            - {group: [free_points, stat_cap, body_size, biped, level_up, evolve], style: inline}
            - {text: "{pack_warning}", tone: warning}
        abilities:
          items:
            - list: abilities
              summary:
                - {action: use_ability, as: name}
                - {text: "{use}{f' · level {rank}' if ability.top_level > 1 or rank > 1 else ''}", tone: badge}
                - {text: "The top level is {ability.top_level}.", tone: warning, when: ability and rank > ability.top_level}
                - {text: "Only for {ability.learners or 'the types that are born with it'}.", tone: warning, when: barred}
              details: [ability, name, rank, use, inflicts, {field: tier, when: inflicts}, {field: granted, when: not may_learn(ability)}, effect]
        derived:
          label: Derived stats and bonuses
          items:
            - width: half
              group:
                - columns: [Total, Bonus]
                  grid:
                    Maximum HP: [hp_max, hp_bonus]
                    Maximum PP: [pp_max, pp_bonus]
                    Maximum Belly: [belly_max, belly_bonus]
                    Defence: [defense, defense_bonus]
                    Special defence: [special_defense, special_defense_bonus]
                    AC: [ac, ac_bonus]
            - width: half
              group:
                - columns: [Total, Bonus]
                  grid:
                    Accuracy: [accuracy, accuracy_bonus]
                    Physical accuracy: [physical_accuracy, physical_accuracy_bonus]
                    Special accuracy: [special_accuracy, special_accuracy_bonus]
                    Speed: [speed, speed_bonus]
                    Throwing range: [throw_range, throw_range_bonus]
                    Backpack slots: [slots, slots_bonus]
            - group: [{field: swim_speed, when: swim_speed}, {field: fly_speed, when: fly_speed}]
              style: inline
