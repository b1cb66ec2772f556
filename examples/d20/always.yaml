# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
# What must hold in any game. `rulepress playtest` tries to break it.
always:
  # Hit points
  hp_in_range: 0 <= hp <= hp_max
  damage_is_all_accounted_for:
    after: [take_damage, wound]
    holds: hp + temp_hp == max(0, before(min(hp, hp_max) + temp_hp) - taken)
  temporary_hit_points_go_first:
    after: [take_damage, wound, resist]
    holds: temp_hp == 0 or hp == before(hp) or before(hp > hp_max)
  temporary_hit_points_never_add_up: {after: take_temp_hp, holds: "temp_hp == max(amount, before(temp_hp))"}
  the_healing_shown_is_real: {after: [heal, drink, spend_hit_die], holds: regained == hp - before(hp) and regained >= 0}

  # Dying
  the_dead_stay_dead: dead or not before(dead)
  # Giving is left out, so that friends can take what the fallen carry.
  the_helpless_do_not_act: {after: [attack, attack_again, cast, cast_again, unleash], holds: not before(cannot_act)}
  death_saves_count_only_while_down: {holds: hp == 0 or death_successes <= 0 and death_failures <= 0, edits: [hp]}
  a_death_save_counts:
    after: death_save
    holds: hp == 1 or stable or death_successes + death_failures > before(death_successes + death_failures)
  damage_ends_stability: {after: [take_damage, wound], holds: taken == 0 or not before(stable) or not stable}

  # Costs
  a_spell_costs_one_slot:
    after: cast
    holds: before(sum(slots) + pact_slots) - sum(slots) - pact_slots == (0 if rank == 0 or source == 'ritual' else 1)
  the_slot_is_high_enough:
    after: cast
    holds: all(slots(n) == before(slots(n)) for n in range(1, 9) if n < rank)
  only_a_rest_gives_slots:
    except: [short_rest, long_rest]
    holds: sum(slots) + pact_slots <= before(sum(slots) + pact_slots)
  a_hit_die_is_spent: {after: spend_hit_die, holds: sum(hit_dice) == before(sum(hit_dice)) - 1}
  a_limited_feature_costs_a_use: {after: use, holds: most_uses == 0 or uses == before(uses) - 1}
  a_power_must_recharge: {after: unleash, holds: recharge_on == 0 or spent and not before(spent)}
  a_reroll_costs_inspiration: {after: [reroll, attack_again], holds: before(inspiration) and not inspiration}

  # Gear
  one_item_leaves: {after: [drink, give], holds: sum(item.quantity for item in gear) == before(sum(item.quantity for item in gear)) - 1}
  one_item_arrives: {after: receive, holds: sum(item.quantity for item in gear) == before(sum(item.quantity for item in gear)) + 1}
  a_gift_is_not_yet_worn: {after: receive, holds: ac == before(ac) and attuned == before(attuned)}
  gear_that_is_gone_does_nothing:
    holds: >-
      (not armoured or any(item.quantity and item.ware.armour for item in gear))
      and (not shielded or any(item.quantity and item.ware.bulk == 'shield' for item in gear))
      and attuned <= count(item for item in gear if item.quantity)
    edits: [gear.quantity]

  # Rolls
  a_one_misses: {after: [attack, attack_again], holds: d20_roll > 1 or not hit and dealt == 0}
  an_edge_lasts_one_roll:
    after: [check, skill_check, saving_throw, roll_initiative, attack, death_save]
    holds: next_roll == 'normal'
  a_failed_save_ends_the_spell: {after: concentration_save, holds: concentrating == saved}
  a_save_ends_the_condition: {after: shake_off, holds: marked(condition) != saved}
  a_lost_spell_stays_lost: {except: [cast], holds: before(concentrating) or not concentrating}

  # Rests
  a_long_rest_restores:
    after: long_rest
    holds: hp == hp_max and sum(slots) == sum(slots_max) and all(each.uses == each.uses_max for each in features)
  half_the_hit_dice_return:
    after: long_rest
    holds: sum(hit_dice) - before(sum(hit_dice)) <= max(1, level // 2)
