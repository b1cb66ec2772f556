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
  - {title: Selling back, like: buyer, rows: {inventory: [{gear: potion}]}, do: [fill_loadout row=Potion, sell_back row=Potion], expect: {ip: 16}}
  - title: A drawn Potion rejoins its stack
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
