# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
always:
  moving_keeps_the_count:
    after: [draw, store, drop]
    holds: sum(piece.units for piece in inventory) == before(sum(piece.units for piece in inventory))
  like_stacks_rejoin:
    help: Storing makes no new row beside a part stack of the same goods.
    after: store
    holds: >-
      before(lent or not any(piece.kept == destination and same_goods(piece, row) and piece.units % per_slot(piece, destination) > 0
      for piece in inventory))
      or count(piece for piece in inventory if piece.kept == destination) == before(count(piece for piece in inventory if piece.kept == destination))
  a_loadout_never_outgrows_its_price:
    after: [draw, store, drop, sell_back, resupply]
    holds: >-
      all(lent_units(piece.name) <= max(loadout_units(piece.name), before(lent_units(piece.name))) for piece in inventory if piece.loadout and before(piece))
  a_resupply_fills_the_loadout:
    after: resupply
    holds: all(lent_units(piece.name) >= loadout_units(piece.name) for piece in inventory if piece.loadout) and ip == ip_max - loadout_cost
  only_the_loadout_sells_for_ip:
    after: [fill_loadout, sell_back, resupply]
    holds: sum(piece.units for piece in inventory if not piece.lent) == before(sum(piece.units for piece in inventory if not piece.lent))
  the_refund_is_real: {after: sell_back, holds: "refund == ip - before(min(ip, ip_max))"}
  slots_hold_what_fits:
    holds: >-
      all(piece.fits == piece.kept or piece.kept == 'belt' and piece.consumable and not piece.gear for piece in inventory
      if piece.kept in ['belt', 'worn', 'accessory', 'backpack'])
  no_slot_is_overfilled: {after: [draw, store, drop, spend, shop, resupply], holds: count(overfilled) <= before(count(overfilled))}
  containers_work_in_their_own_slot:
    holds: container_room <= bag_room + sum(piece.room for piece in inventory if piece.kept == piece.fits)
  ip_within_its_maximum: ip <= ip_max
  paying_ip_gives_something:
    after: [take_loadout, fill_loadout]
    holds: sum(piece.units for piece in inventory) > before(sum(piece.units for piece in inventory))
  no_supplies_in_combat: {after: [take_loadout, fill_loadout, sell_back, resupply], holds: not in_combat}
  resupply_keeps_the_stash: {after: resupply, holds: "slots_filled('stash') == before(slots_filled('stash'))"}
  the_pawning_gain_is_real: {after: [pawn, pawn_gear], holds: gain == resources - before(resources) and gain > 0}
  one_roll_spends_the_offers: {after: shop, holds: not any(piece.offered and piece.units > 0 for piece in inventory)}
  a_used_treasure_counts: {after: use_gear, holds: before(treasure) == 0 or treasure_used == before(treasure_used + treasure)}
  one_check_spends_the_treasure: {after: [shop, resources_check], holds: treasure_used == 0 and treasure_bonus >= before(treasure_used)}
  one_roll_spends_the_modifier: {after: [learn_recipe, study_recipe, craft], holds: gm_modifier == 0}
  thrifting_does_not_carry_over:
    after: shop
    holds: last_extra == 0 or extra != before(typed_extra) or before(same_terms)
  a_failure_closes_the_item: {after: shop, holds: is_closed(last_name) == (degrees < 0)}
  gathering_finds_what_is_needed:
    after: gather
    holds: "not ware or ware.specific or owned('Specific material') == before(owned('Specific material'))"
  luck_is_rolled_once: {after: roll_luck, holds: before(luck == 0 and not luck_settled)}
