# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
always:
  moves_cost_their_pp:
    after: use_move
    holds: >-
      before(pp > pp_max)
      or before(pp) - pp == pp_cost * (pressure_factor if pressured else 1) * (1 if track_pp else 0)
  moves_cost_their_hp:
    help: What a move heals its user is all that offsets the cost.
    after: use_move
    holds: before(hp > hp_max) or hp - before(hp) == regained - hp_cost
  the_damage_is_real:
    after: [take_damage, struck]
    holds: before(hp > hp_max) or (hp_lost == before(hp) - hp and hp_lost == min(taken, before(hp)))
  the_healing_is_real:
    after: [regain, aided]
    holds: before(hp > hp_max) or (regained == hp - before(hp) and regained <= amount)
  burn_and_poison_are_real:
    after: end_turn
    holds: before(hp > hp_max) or burning + poisoning == before(hp) - hp
  a_miss_does_nothing:
    after: struck
    holds: not missed or (hp == before(hp) and ailments == before(ailments))
  a_lost_turn_has_a_cause: {holds: "paralysis or 'paralysed' not in helpless", edits: [paralysis]}
  an_amount_ends_with_its_condition:
    holds: (burn or not before(burn) or burn_damage == 0) and (poison or not before(poison) or poison_damage == 0)
  conditions_count_down:
    after: end_turn
    holds: >-
      all(condition_turns(each) < before(condition_turns(each)) and condition_turns(each) > 0
      for each in ailments if each.turns > 0)
  courage_stops_fear:
    after: [struck, afflict]
    holds: before(fear) or not fear or position(tier or tiers.normal) > courage_tier
  nothing_acts_while_helpless:
    after: [use_move, dash, dodge, focus, wait, stand_up]
    holds: not before(helpless)
  no_move_revives:
    after: [struck, regain, aided, end_turn, take_damage]
    holds: before(hp) > 0 or hp == 0
  the_intangible_touch_nobody:
    after: use_move
    holds: not (intangible and category == 'physical')
  wild_moves_suit_the_level:
    after: make_wild
    holds: >-
      all(extra_moves and each.move.type in own_types and each.move.tier.wild_level <= level for each in moves if each.wild)
  one_bonus_action_and_one_reaction:
    after: use_move
    holds: timing == 'action' or not before(full_action_used or (bonus_used if timing == 'bonus' else reaction_used))
