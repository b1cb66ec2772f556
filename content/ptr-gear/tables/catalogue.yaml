# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# Grades, rarities, stacks, IP costs and effects follow PTR 2e's gear compendium; the Great Ball and the Escape Orb are Grade C,
# as in the rulebook's examples. Tools, and the recipes that the compendium lacks or spells loosely, are this project's.
tables:
  gear_list:
    label: Catalogue
    columns:
      name: {label: Item, type: text}
      category: {type: gear_categories, default: other}
      grade: {type: grades, default: e}
      rarity: {type: rarities, default: common}
      slot: {type: places, default: packed}
      stack: integer
      consumable: boolean
      small: {label: Fits the Stash, type: boolean}
      ip_cost: {label: IP, type: integer}
      treasure: integer
      room: integer
      belt_slots: integer
      skill: text
      craft_time: {label: Spans, type: integer, default: 1}
      generic: gear_list
      generic_units: integer
      specific: gear_list
      specific_units: integer
      tool: {type: gear_list, origin: project}
      effect: {type: text, formulas: true}
    rows:
      basic_ball:
        {name: Basic Ball, category: poke_ball, consumable: true, slot: belt, stack: 5, ip_cost: 1,
         skill: Electronics, craft_time: 2, generic: tumblestone, generic_units: 2, specific: basic_apricorn, specific_units: 1, tool: ball_kit,
         effect: "Catches a Pokémon, at the plain catch rate."}
      great_ball:
        {name: Great Ball, category: poke_ball, grade: c, consumable: true, slot: belt, stack: 5, ip_cost: 2,
         skill: Electronics, craft_time: 2, generic: tumblestone, generic_units: 4, specific: great_apricorn, specific_units: 1, tool: ball_kit,
         effect: "Catches at 1.75 times the rate."}
      heal_ball:
        {name: Heal Ball, category: poke_ball, grade: d, consumable: true, slot: belt, stack: 5, ip_cost: 2,
         skill: Electronics, craft_time: 2, generic: tumblestone, generic_units: 6, specific: basic_apricorn, specific_units: 1, tool: ball_kit,
         effect: "What it catches regains all HP and PP, and is cured."}
      master_ball:
        {name: Master Ball, category: poke_ball, grade: s, rarity: unique, consumable: true, slot: belt,
         effect: "Always hits, and always catches."}
      potion:
        {name: Potion, category: restorative, consumable: true, slot: belt, stack: 3, ip_cost: 2,
         skill: Medicine, craft_time: 2, generic: wild_berries, generic_units: 2, specific: medicinal_leek, specific_units: 1, tool: field_lab,
         effect: "Restores 30 HP."}
      super_potion:
        {name: Super Potion, category: restorative, grade: d, consumable: true, slot: belt, stack: 3, ip_cost: 3,
         skill: Medicine, craft_time: 2, generic: wild_berries, generic_units: 2, specific: medicinal_leek, specific_units: 2, tool: field_lab,
         effect: "Restores 75 HP."}
      hyper_potion:
        {name: Hyper Potion, category: restorative, grade: b, consumable: true, slot: belt, stack: 3, ip_cost: 5,
         skill: Medicine, craft_time: 2, generic: wild_berries, generic_units: 2, specific: medicinal_leek, specific_units: 3, tool: field_lab,
         effect: "Restores 300 HP."}
      antidote:
        {name: Antidote, category: restorative, consumable: true, slot: belt, stack: 3, ip_cost: 1,
         skill: Medicine, craft_time: 2, generic: wild_berries, generic_units: 2, specific: medicinal_leek, specific_units: 1, tool: field_lab,
         effect: "Cures Poison and Blight."}
      revive:
        {name: Revive, category: restorative, grade: c, consumable: true, slot: belt, ip_cost: 4,
         effect: "Wakes a fainted creature at half HP, without making it Weary."}
      x_attack:
        {name: X Attack, origin: project, category: booster, grade: d, consumable: true, slot: belt, stack: 3, ip_cost: 2,
         effect: "Raises Attack for a battle, by as much as the GM says."}
      oran_berry:
        {name: Oran Berry, category: food, consumable: true, slot: belt, small: true, ip_cost: 1,
         effect: "Restores an eighth of maximum HP. Eating it is free in Desperation."}
      tiny_apple:
        {name: Tiny Apple, category: food, consumable: true, slot: belt, small: true, stack: 3, ip_cost: 2,
         effect: "Restores 5 PP."}
      blast_seed:
        {name: Blast Seed, grade: d, rarity: uncommon, consumable: true, slot: belt, small: true, stack: 3, ip_cost: 2,
         effect: "Its eater attacks a 3 m cone: Fire, power 35, accuracy 100."}
      escape_orb:
        {name: Escape Orb, grade: c, consumable: true, slot: belt, ip_cost: 2,
         effect: "Carries the party to the closest exit, checkpoint or settlement."}
      bank_orb:
        {name: Bank Orb, grade: d, consumable: true, slot: belt, treasure: 10,
         effect: "Treasure: {signed(treasure)} on your next Resources check."}
      rare_quality_orb:
        {name: Rare Quality Orb, grade: b, rarity: rare, consumable: true, slot: belt, treasure: 30,
         effect: "Treasure: {signed(treasure)} on your next Resources check."}
      fire_stone:
        {name: Fire Stone, category: evolution_item, grade: c, rarity: uncommon, consumable: true,
         effect: "Evolves certain Fire Pokémon."}
      sword:
        {name: Sword, category: weapon, grade: d, slot: held,
         skill: Handiwork, craft_time: 6, generic: scrap, generic_units: 4, tool: workshop_tools,
         effect: "Power 60, accuracy 100, range 1 m."}
      bow:
        {name: Bow, category: weapon, slot: held,
         effect: "With plain arrows: power 60, accuracy 95, range 45 m."}
      arrow:
        {name: Arrow, origin: project, category: ammo, consumable: true, slot: belt, stack: 10, ip_cost: 1,
         skill: Handiwork, craft_time: 1, generic: scrap, generic_units: 1,
         effect: "Ammunition for any kind of bow."}
      leather_armour:
        {name: Leather Armour, category: equipment, grade: d, slot: worn,
         effect: "Adds 10 to base Defence while worn."}
      focus_band:
        {name: Focus Band, category: equipment, grade: c, rarity: uncommon, slot: accessory,
         skill: Handiwork, craft_time: 3, generic: scrap, generic_units: 3, tool: workshop_tools,
         effect: "A wearer who would faint stays at 1 HP, 20% of the time."}
      bandolier:
        {name: Bandolier, origin: project, category: equipment, grade: d, slot: worn, belt_slots: 2,
         effect: "Adds {belt_slots} Belt slots while worn."}
      rucksack:
        {name: Rucksack, origin: project, category: container, slot: backpack, room: 20,
         effect: "Holds {room} items or stacks."}
      satchel:
        {name: Satchel, origin: project, category: container, slot: accessory, room: 6,
         effect: "Holds {room} items or stacks."}
      ball_kit:
        {name: Ball Kit, origin: project, category: equipment, grade: d,
         effect: "Tools for making and mending Poké Balls."}
      field_lab:
        {name: Field Lab, origin: project, category: equipment, grade: d,
         effect: "Tools for making medicine."}
      workshop_tools:
        {name: Workshop Tools, origin: project, category: equipment, grade: d,
         effect: "Tools for wood, cloth and metal."}
      tumblestone:
        {name: Tumblestone, origin: project, category: material, stack: 5,
         effect: "The generic material for Poké Balls."}
      wild_berries:
        {name: Wild Berries, origin: project, category: material, stack: 5,
         effect: "The generic material for medicine."}
      scrap:
        {name: Scrap, origin: project, category: material, stack: 5,
         effect: "The generic material for equipment."}
      basic_apricorn:
        {name: Basic Apricorn, origin: project, category: material,
         effect: "The specific material for Basic and Heal Balls."}
      great_apricorn:
        {name: Great Apricorn, origin: project, category: material, grade: d, rarity: uncommon,
         effect: "The specific material for Great Balls."}
      medicinal_leek:
        {name: Medicinal Leek, origin: project, category: material,
         effect: "The specific material for medicine."}
