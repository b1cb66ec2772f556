# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
examples:
  - {id: buyer, title: A level 1 buyer with Resources 40, given: {resources: 40}, expect: {ip_max: 16, grade: e}}
  - {title: Grade by level, given: {level: 25}, expect: {grade: c}}

  - id: basic_balls
    title: Basic Balls, on a bad roll
    like: buyer
    do: shop item_grade=e item_rarity=common stack=5
    dice: [60]
    expect: {dc: 40, degrees: -3, quantity: 2, count(closed): 1, first(inventory).units: 2}

  - id: spending
    title: The same, spending 20 Resources
    like: buyer
    do: [shop item_grade=e item_rarity=common stack=5, spend resource_points=20]
    dice: [60]
    expect: {degrees: 1, quantity: 5, resources: 20, count(closed): 0, first(inventory).units: 5}

  - {title: A closed item, like: buyer, do: [shop ware=basic_ball, shop ware=basic_ball], dice: [60], refused: closed until the restock}
  - {title: After the restock, like: buyer, do: [shop ware=basic_ball, finish_shopping, restock, shop ware=basic_ball], dice: [60, 40], expect: {first(inventory).units: 7}}

  - id: great_balls
    title: Great Balls, on a good roll
    like: buyer
    do: shop item_grade=c item_rarity=common stack=5
    dice: [5]
    expect: {dc: 20, degrees: 2, quantity: 6}

  - {title: Spending on a success, like: buyer, do: [shop ware=great_ball, spend resource_points=15], dice: [5], expect: {quantity: 8, resources: 25}}
  - title: Spending after using one of the goods
    like: buyer
    do: [shop ware=basic_ball, "use_gear row='Basic Ball'", spend resource_points=20]
    dice: [60]
    expect: {"owned('Basic Ball')": 4}
  - title: Spending after thrifting and a reward
    given: {resources: 90, luck: 1}
    do: [shop item_grade=c item_rarity=rare extra=2, gain_resources feat=quest quest_reward=10, spend luck_points=1]
    dice: [75]
    expect: {degrees: -3, resources: 88}
  - {title: A first purchase fits, do: shop ware=basic_ball, dice: [10], expect: {container_used <= container_room: true}}

  - {title: A Grade C item with 3 degrees, like: buyer, do: shop item_grade=c, dice: [20], expect: {degrees: 3, quantity: 1}}
  - {id: escape_orbs, title: A Grade C item with 4 degrees, like: buyer, do: shop item_grade=c, dice: [10], expect: {degrees: 4, quantity: 2}}
  - {title: A Grade C item with 7 degrees, given: {resources: 70}, do: shop item_grade=c, dice: [10], expect: {degrees: 7, quantity: 3}}
  - {title: Out of reach, like: buyer, do: shop item_grade=a item_rarity=unique, refused: The DC is -40}
  - {title: A DC past 100, given: {resources: 90}, do: shop, dice: [100], expect: {dc: 100, degrees: 2}}

  - id: selling
    title: Selling a Rare item with the roll
    like: buyer
    rows: {inventory: [{name: Old Amber, rarity: rare, offered: true}]}
    do: shop ware=basic_ball
    dice: [55]
    expect: {dc: 55, quantity: 5, count(inventory): 1}

  - id: treasure
    title: A Bank Orb
    like: buyer
    rows: {inventory: [{gear: bank_orb, offered: true}]}
    do: shop ware=basic_ball
    dice: [50]
    expect: {dc: 50, quantity: 5}

  - id: thrifting
    title: Thrifting for 2 more, and failing
    like: buyer
    do: shop stack=5 extra=2
    dice: [60]
    expect: {degrees: -3, loss: 12, resources: 28}

  - {id: pawning, title: Pawning a Common item of Grade E, like: buyer, do: pawn item_grade=e item_rarity=common, expect: {gain: 2, resources: 42}}
  - title: Pawning, by the setting
    like: buyer
    given: {gentler_pawning: true}
    rows: {inventory: [{gear: bow}]}
    do: pawn_gear row=Bow
    expect: {gain: 1, count(inventory): 0}

  - {title: Resources stop at 90, given: {resources: 88}, do: gain_resources feat=boss, expect: {resources: 90}}
  - {title: Resources stop at 10, given: {resources: 12}, do: lose_resources amount=5, expect: {resources: 10}}
  - {title: Starting Luck, do: roll_luck, dice: [3, 4, 5], expect: {luck: 60}}
  - {title: Taking back a loss, like: buyer, do: [lose_resources amount=5, undo], expect: {resources: 40}}

  - id: loadout
    title: A loadout, used and topped up
    like: buyer
    do: [take_loadout ware=potion, use_gear row=Potion, get_on_the_spot ware=antidote, resupply]
    expect: {actions_spent: 2, first(inventory).units: 3, ip: 14}
  - {title: Selling back, like: buyer, rows: {inventory: [{gear: potion, units: 0}]}, do: [fill_loadout row=Potion, sell_back row=Potion], expect: {ip: 16}}
  - title: A drawn Potion still counts as part of its stack
    do: [take_loadout ware=potion, draw row=Potion, resupply]
    expect: {"owned('Potion')": 3, ip: 11}
  - title: Selling back takes the drawn Potion too
    do: [take_loadout ware=potion, draw row=Potion, "sell_back row=#1"]
    expect: {"owned('Potion')": 0, ip: 13}
  - {title: Above one's Grade, like: buyer, do: take_loadout ware=super_potion, refused: above your Grade}
  - {title: No packing in combat, given: {in_combat: true}, do: take_loadout ware=potion, refused: in combat}
  - {title: Too few IP, given: {ip: 1}, do: take_loadout ware=potion, refused: costs 2 IP}

  - id: drawing
    title: A free draw, and a drop
    rows: {inventory: [{gear: sword}, {gear: potion, units: 3}]}
    do: [start_combat, draw row=Sword, drop row=Sword, store row=Potion destination=belt]
    expect: {"slots_filled('belt')": 1, "slots_filled('held')": 0, actions_spent: 1}
  - {title: A Pokémon has no Held slot, given: {build: pokemon}, rows: {inventory: [{gear: sword}]}, do: draw row=Sword, refused: no free Held slot}

  - id: gathering
    title: Gathering with 3 degrees of success
    like: buyer
    do: gather ware=basic_ball
    dice: [35]
    expect: {dc: 55, degrees: 3, generic_stacks: 2, specific_found: 3, "owned('Tumblestone')": 10}

  - id: teacher
    title: Learning to make Potions
    rows: {recipes: [{gear: potion, skill: 50}]}
    do: learn_recipe row=Potion
    dice: [30]
    expect: {dc: 30, first(recipes).learned: true}   # Grade C and Uncommon
  - {title: Studying a found recipe, like: teacher, do: study_recipe row=Potion, dice: [31], expect: {dc: 30, first(recipes).learned: false}}

  - id: crafter
    title: A good Span at the bench
    given: {at_station: true}
    rows: {recipes: [{gear: focus_band, skill: 70, learned: true}], inventory: [{gear: scrap, units: 5}]}
    do: ["begin_project row='Focus Band'", "craft row='Focus Band'"]
    dice: [30]
    expect: {dc: 50, degrees: 3, first(recipes).progress: 2}

  - id: setback
    title: A setback
    like: crafter
    do: ["begin_project row='Focus Band'", "craft row='Focus Band'", "craft row='Focus Band'"]
    dice: [30, 70]
    expect: {degrees: -3, first(recipes).progress: 1, first(recipes).progress_max: 4}

  - id: focus_bands
    title: Finishing a Focus Band with 5 degrees
    like: crafter
    do: ["begin_project row='Focus Band'", "craft row='Focus Band'", "craft row='Focus Band'"]
    dice: [30, 10]
    expect: {degrees: 5, made: 2, "owned('Focus Band')": 2, "owned('Scrap')": 2}

  - title: Finishing a stack of 5 with 2 degrees
    rows: {recipes: [{name: Snowball, stack_size: 5, skill: 50, learned: true}]}
    do: [begin_project row=Snowball, craft row=Snowball]
    dice: [40]
    expect: {degrees: 2, made: 7}

  - id: belted
    title: A ball drawn from the Belt and put back
    rows: {inventory: [{gear: basic_ball, units: 5, kept: belt}]}
    do: ["draw row=#1", "store row=#2 destination=belt"]
    expect: {count(inventory): 1, first(inventory).units: 5, "slots_filled('belt')": 1}
  - title: A full bag takes its own ball back
    given: {bag_room: 1}
    rows: {inventory: [{gear: basic_ball, units: 5}]}
    do: ["draw row=#1", "store row=#2 destination=packed"]
    expect: {count(inventory): 1, container_used: 1}
  - title: A full bag takes nothing new
    given: {bag_room: 1}
    rows: {inventory: [{gear: basic_ball, units: 5}, {gear: sword, kept: held}]}
    do: store row=Sword
    refused: no container with room
  - title: Topping up a Belt slot
    rows: {inventory: [{gear: basic_ball, units: 3, kept: belt}, {gear: basic_ball, units: 4}]}
    do: "store row=#2"
    expect: {moved: 2, first(inventory).units: 5, "owned('Basic Ball')": 7}
  - title: A loadout stack rejoins on the Belt
    do: [take_loadout ware=potion, draw row=Potion, "store row=#2 destination=belt", "store row=#1"]
    expect: {count(inventory): 1, first(inventory).units: 3, first(inventory).borrowed: false, loadout_cost: 2}
  - {title: Pawning a split stack, like: belted, do: ["draw row=#1", "pawn_gear row=#2"], expect: {gain: 2, count(inventory): 0}}
  - {title: Pawning part of a stack, rows: {inventory: [{gear: basic_ball, units: 4}]}, do: "pawn_gear row=#1", refused: you have 4 of 5}

  - {title: A Bow has no place on the Belt, rows: {inventory: [{gear: bow}]}, do: store row=Bow, refused: no slot but your hands}
  - {title: A Rucksack in its slot, rows: {inventory: [{gear: rucksack}]}, do: store row=Rucksack, expect: {container_room: 30}}
  - {title: A Rucksack on the Belt, rows: {inventory: [{gear: rucksack, kept: belt}]}, expect: {container_room: 10}}

  - id: used_treasure
    title: Using a Bank Orb before a check
    like: buyer
    rows: {inventory: [{gear: bank_orb}]}
    do: ["use_gear row=#1", resources_check]
    dice: [45]
    expect: {dc: 50, degrees: 1, treasure_used: 0, count(inventory): 0}
  - {title: Spending on a plain check in the wild, given: {resources: 40, luck: 9, in_town: false}, do: [resources_check, spend luck_points=5], dice: [45], expect: {degrees: 1, luck: 4}}
  - title: Two treasures and a sale go with one roll
    like: buyer
    rows: {inventory: [{gear: bank_orb, offered: true}, {gear: rare_quality_orb, offered: true}, {gear: bow, offered: true}]}
    do: shop ware=basic_ball
    dice: [85]
    expect: {dc: 85, count(inventory): 1}   # 40 + 10 + 30 + 5
  - title: Two sales do not
    rows: {inventory: [{gear: sword, offered: true}, {gear: bow, offered: true}]}
    do: shop ware=basic_ball
    refused: Only one item or stack

  - {title: Pawning near the top, given: {resources: 89}, do: pawn item_grade=c, expect: {gain: 1, resources: 90}}
  - {title: Pawning at the top, given: {resources: 90}, do: pawn item_grade=c, refused: no higher}
  - {title: Pawning junk, given: {level: 45}, do: pawn, refused: would pay nothing}
  - title: IP fall with Resources
    given: {resources: 90}
    do: [get_on_the_spot ware=antidote, lose_resources amount=80]
    expect: {ip: 13, ip_max: 13}

  - {title: No resupply in combat, do: [start_combat, resupply], refused: in combat}
  - {title: No selling back in combat, do: [take_loadout ware=potion, start_combat, sell_back row=Potion], refused: in combat}
  - title: A resupply leaves the Stash as it is
    do: [take_loadout ware=tiny_apple, "use_gear row=#1", "use_gear row=#1", "store row=#1 destination=stash", resupply]
    expect: {"slots_filled('stash')": 1, "owned('Tiny Apple')": 3, ip: 11}
  - title: A loadout stack that is used up
    do: [take_loadout ware=oran_berry, "use_gear row=#1", resupply]
    expect: {count(inventory): 0, ip: 13}
  - id: second_revive
    title: A Revive for the loadout, beside one's own
    given: {level: 25}
    rows: {inventory: [{gear: revive}]}
    do: fill_loadout row=Revive
    expect: {"owned('Revive')": 2, ip: 9}
  - {title: Selling that Revive back, like: second_revive, do: [fill_loadout row=Revive, "sell_back row=#2"], expect: {"owned('Revive')": 1, ip: 13}}

  - title: A stack of one's own naming is consumable
    like: buyer
    do: ["shop other_name='Pecha Berry' stack=3", "use_gear row=#1"]
    dice: [40]
    expect: {"owned('Pecha Berry')": 2}
  - {title: Gathering for a Sword, like: buyer, do: gather ware=sword, dice: [55], expect: {"owned('Scrap')": 5, count(inventory): 1}}
  - {title: Gathering for an item with no recipe, do: gather ware=bow, refused: No materials are listed}
  - title: Gathering for one's own recipe
    like: buyer
    rows: {recipes: [{name: Snowball, generic: Snow}]}
    do: gather other_name=Snowball
    dice: [55]
    expect: {"owned('Snow')": 5, count(inventory): 1}
  - title: Starting Luck, all spent
    do: [roll_luck, resources_check, spend luck_points=15, roll_luck]
    dice: [1, 1, 1, 50]
    refused: had your starting Luck

  - title: A friend hears of a failure, and of its rescue
    like: buyer
    target: {like: buyer}
    do: [shop ware=basic_ball, spend resource_points=20]
    dice: [60]
    expect: {count(closed): 0, resources: 20, target.resources: 40}
  - title: A restock reaches a friend
    target: {given: {shopping_done: true, pawned: true}}
    do: restock
    expect: {target.shopping_done: false, target.pawned: false}
  - title: A closed item, however it is typed
    like: buyer
    do: ["shop other_name='Pecha Berry'", "shop other_name='pecha  berry'"]
    dice: [100]
    refused: closed until the restock
  - title: Thrifting and the GM's modifier count once
    like: buyer
    do: [shop ware=basic_ball extra=1 modifier=-10, shop ware=basic_ball extra=1 modifier=-10]
    dice: [30, 40]
    expect: {dc: 40, quantity: 5, "owned('Basic Ball')": 15}
  - title: Asking for them again
    like: buyer
    do: [shop ware=basic_ball extra=1 modifier=-10, {set: {same_terms: true}}, shop ware=basic_ball extra=1 modifier=-10]
    dice: [30, 30]
    expect: {dc: 30, quantity: 10, same_terms: false}
