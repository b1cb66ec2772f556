# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
always:
  a_meal_shows_its_real_gain:
    after: [use_item, eat, affected]
    holds: bite == max(0, belly - before(belly)) and hp_change == hp - before(hp) and pp_change == pp - before(pp)
  some_food_is_left:
    holds: all(thing.belly_left > 0 for thing in items if thing.filling > 0)
    edits: [items.item, items.filling]
  one_suit_counts:
    holds: count(thing for thing in items if thing.worn and thing.kind == 'armour') <= 1
    edits: [items.equipped, items.item, items.kind, items.count]
  one_of_each_worn_item_counts:
    holds: count(thing for thing in items if thing.worn and thing.item) == count(worn_gear)
    edits: [items.equipped, items.item, items.count]
  an_orb_for_enemies_spares_its_user:
    after: use_item
    holds: >-
      not (kind == 'orb' and variation == 'enemies')
      or (count(buffs) == before(count(buffs)) and count(ailments) == before(count(ailments)) and hp <= before(hp))
  using_spends_one:
    after: use_item
    holds: sum(thing.count for thing in items) == before(sum(thing.count for thing in items)) - (0 if kind == 'utility' else 1)
  throwing_spends_what_breaks:
    after: throw
    holds: count == before(count) - (1 if wear == 'breaks' or durability > durable_percent else 0)
  only_a_reviver_seed_revives:
    after: [use_item, eat]
    holds: before(hp) > 0 or hp == 0 or item == 'reviver_seed'
  the_helpless_and_intangible_handle_nothing:
    after: [throw, give, eat, spread_dust]
    holds: not before(helpless) and not before(intangible)
  only_a_reviver_seed_revives_a_teammate:
    after: affected
    holds: before(hp) > 0 or hp == 0 or used == 'reviver_seed'
  eating_moves_belly_from_the_food:
    after: eat
    holds: (count - 1) * filling + belly_left == before((count - 1) * filling + belly_left) - bite
  giving_keeps_the_count:
    after: give
    holds: count == before(count) - number
  receiving_keeps_the_count:
    after: receive
    holds: >-
      sum(thing.count for thing in items if thing.item == gift)
      == before(sum(thing.count for thing in items if thing.item == gift)) + number
  a_seed_keeps_its_secret:
    help: Only using or studying a seed shows what it is.
    except: [use_item, throw, identify, give]
    holds: sum(thing.count for thing in items if thing.unknown) >= before(sum(thing.count for thing in items if thing.unknown))
