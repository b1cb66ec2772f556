# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
# What must hold in any game. `rulepress playtest` tries to break it.
always:
  # Scoundrels
  the_stress_shown_is_marked:
    after: [act, resist, resist_consequence, assist]
    holds: stress == min(before(stress) + strain, stress_max)
  only_a_critical_clears_stress:
    after: [resist, resist_consequence]
    holds: stress >= before(stress) - (1 if result == 'critical' else 0)
  the_broken_do_not_act:
    after: [act, resist, resist_consequence, assist, protect, indulge]
    holds: not before(overwhelmed or retired)
  a_push_is_paid_for:
    after: act
    holds: not before(edge == 'push' or push_effect) or strain >= push_cost
  extra_dice_last_one_roll: {after: act, holds: extra_dice <= 0 and not push_effect}
  a_desperate_roll_marks_xp:
    after: act
    holds: sum(xp) - before(sum(xp)) == (1 if before(stance) == 'desperate' else 0)
  full_stress_becomes_one_trauma: {after: take_trauma, holds: before(overwhelmed) and stress == 0 and trauma == before(trauma) + 1}
  the_last_trauma_is_the_last: {after: take_trauma, holds: trauma <= trauma_limit}
  vice_clears_what_it_shows: {after: indulge, holds: cleared == before(stress) - stress}
  harm_fills_one_box:
    after: take_harm
    holds: >-
      count(box for box in [severe] + moderate + lesser if box)
      == before(count(box for box in [severe] + moderate + lesser if box)) + (0 if landed == 4 else 1)
  new_harm_brings_its_penalty: {after: take_harm, holds: "nth([hindered, impaired, helpless, true], landed)"}
  the_healing_clock_never_stays_full: {after: [recover, heal], holds: healing < healing_max and (hurt or healing == 0)}
  a_dot_costs_a_track:
    after: advance
    holds: sum(rating) == before(sum(rating)) + 1 and sum(xp) == before(sum(xp)) - trait_track
  an_ability_costs_a_track:
    after: learn
    holds: >-
      count(each for each in abilities if each.taken) == before(count(each for each in abilities if each.taken)) + 1
      and playbook_xp == before(playbook_xp) - playbook_track

  # Crews
  the_payoff_shown_is_real: {after: payoff, holds: earned == rep - before(rep) and banked == vault - before(vault)}
  heat_carries_over:
    after: [payoff, raise_wanted]
    holds: wanted == wanted_max or heat + heat_boxes * wanted == before(heat + heat_boxes * wanted) + gained
  lying_low_clears_what_it_shows: {after: lie_low, holds: cleared == before(heat) - heat and cleared > 0}
  growth_is_paid_for:
    after: develop
    holds: >-
      before(rep >= rep_max) and rep == 0
      and (tier == before(tier) or before(vault) - vault + chipped_in >= tier_price * tier)
