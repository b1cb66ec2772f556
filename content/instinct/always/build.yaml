# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
always:
  a_level_gives_its_free_points:
    after: level_up
    holds: >-
      free_points == before(free_points) + free_points_per_level
      or sum(stat_growth) + free_points_per_level != points_per_level or former_forms
  points_add_up:
    help: Every level grows once, through any change of level, species or type, unless a stat or its growth was typed.
    edits: [level, species, type1, type2, former_forms.last_level]
    after: [level_up, evolve, raise_stat, lower_stat, restore_growth, make_wild]
    holds: >-
      free_points + sum(stat_spent) == free_points_per_level * level or typed_stats
      or any(grown + free_points_per_level != points_per_level
      for grown in [sum(stat_growth)] + [sum(form.past_growth(stat) for stat in stats) for form in former_forms])
  a_point_costs_a_point:
    after: [raise_stat]
    holds: free_points == before(free_points) - 1 and free_points >= 0 and count(over_cap) == before(count(over_cap))
  a_point_comes_back:
    after: [lower_stat]
    holds: free_points == before(free_points) + 1 and count(under_growth) == before(count(under_growth))
  evolving_keeps_the_past:
    after: evolve
    holds: >-
      free_points == before(free_points)
      and all(stat_base(stat) == before(stat_base(stat)) and stat_total(stat) > before(stat_total(stat)) for stat in stats)
  wild_pokemon_are_legal:
    after: make_wild
    holds: sum(stat_total) == points_per_level * level and not over_cap and not under_growth and hp == hp_max
  time_keeps_pools_in_range:
    after: [tick, travel, short_rest, long_rest]
    holds: 0 <= hp <= max(hp_max, before(hp)) and 0 <= pp <= max(pp_max, before(pp)) and min(0, before(belly)) <= belly <= before(belly)
  a_rest_gains_what_it_says:
    after: [short_rest, long_rest]
    holds: hp_gain == hp - before(hp) and pp_gain == pp - before(pp)
  a_tick_costs_what_it_says:
    after: [tick, travel]
    holds: lost == before(belly) - belly or before(belly > belly_max)
  a_rest_ends_a_knock_out: {after: [short_rest, long_rest], holds: hp > 0 or hp_max < 2}
  the_knocked_out_stay_put: {after: travel, holds: before(hp) > 0}
