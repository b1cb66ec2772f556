# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
rulings:
  restored_figures:
    gap: Our copy of the chapter has lost its lists.
    ruling: Their figures come from the February 2025 release of the rules.
  great_ball:
    label: The Great Ball example
    gap: It ends with 7 balls, where its own rule gives 6.
    ruling: The rule stands.
    assumes: {holds: quantity == 6, example: great_balls}
  pawning:
    gap: The original's examples disagree with its formula, and all fit another one.
    ruling: Use the printed formula, never below 0. You keep goods that would gain you nothing. A setting switches to the one that the examples fit.
    assumes: not gentler_pawning
    settings: gentler_pawning
  free_draw:
    gap: Our copy allows a free draw as combat starts. A later release strikes it out.
    ruling: It is kept.
  spending:
    gap: Nothing says when Luck and Resources are spent, or whether spending changes the DC.
    ruling: You may spend after seeing the roll. The DC stays as it was, and Resources cannot be spent below their minimum.
    assumes: {holds: last_dc == dc and degrees > 0, example: spending}
  extreme_dcs:
    label: Very high and very low DCs
    gap: The cap on a DC is given for shopping and gathering only.
    ruling: It holds for every check here, with its extra degree of success. A DC of exactly 0 may be rolled.
    assumes: degrees_of(highest_dc, highest_dc) == degrees_of(0, 0) + 1
  recipe_limits:
    gap: A recipe is rarer and of higher Grade than its item, which can run off both scales.
    ruling: They stop at S+ and Unique.
    assumes: position(grades.s_plus) == count(grades) and position(rarities.unique) == count(rarities)
    otherwise: They stop at the top of each scale.
  losses:
    label: Losses and other treasures
    gap: No amounts are published.
    ruling: The GM gives them.
  containers:
    gap: Nothing says how much a container holds.
    ruling: Each has room for a number of items or stacks, and everyone has an everyday bag that takes no slot. Purchases always arrive; the sheet warns when they do not fit.
    assumes: bag_room > 0
  loadouts:
    gap: Used loadout items refund their IP at a resupply, and may be topped up.
    ruling: A resupply refills each part-used stack and drops each empty one. Whatever is in a slot stays there. A part-used stack can be sold back only in town, and anything split from it goes with it. Nobody packs, sells back or resupplies in combat.
    assumes: {holds: first(inventory).units == first(inventory).full_stack, example: loadout}
    settings: loadouts_only
  several_treasures:
    gap: Nothing says how many treasures may go on one check.
    ruling: As many as you like, and their bonuses add up. Only one item or stack may be sold with a roll.
  falling_ip:
    label: When Resources fall
    gap: IP rest on Resources, and only a resupply is said to adjust them.
    ruling: IP above the new maximum are lost at once. The loadout stays until the next resupply.
