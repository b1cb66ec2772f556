# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
examples:
  - id: maren
    title: A fighter who took up wizardry
    given:
      strength_base: 16
      dexterity_base: 14
      constitution_base: 14
      intelligence_base: 16
      wisdom_base: 12
      charisma_base: 8
      athletics_training: 1
      arcana_training: 1
      history_training: 1
      perception_training: 1
    rows:
      careers: [{calling: fighter, levels: 2}, {calling: wizard, levels: 3}]
      gear: [{ware: chain_mail}, {ware: shield}, {ware: longsword}, {ware: longbow}, {ware: potion_of_healing, quantity: 2}]
      features:
        - {title: Second wind, most_uses: 1, refresh: short, dice: 1d10 + fighter_level, heals: true}
        - {title: Action surge, most_uses: 1, refresh: short}
        - {title: Arcane recovery, most_uses: 1}
      spells: [{spell: fire_bolt}, {spell: burning_hands}, {spell: magic_missile}, {spell: shield}, {spell: hold_person}, {spell: scorching_ray}]
    expect:
      level: 5
      proficiency: 3
      hp_max: 38   # 10 + 6 + 3 × 4, and 2 for each level
      ac: 18
      strength_save: 6
      intelligence_save: 3   # only the first class gives saves
      passive_perception: 14
      hit_dice_d10: 2
      hit_dice_d6: 3
      slots_1: 4
      slots_2: 2
      slots_3: 0

  - id: expertise
    title: An expert sneaks
    given: {dexterity_base: 17, stealth_training: 2}
    rows: {careers: [{calling: rogue, levels: 5}]}
    do: stealth_check
    dice: [9]
    expect: {stealth: 9, total: 18}

  - title: Advantage keeps the higher die, once
    like: expertise
    given: {next_roll: advantage}
    do: [stealth_check, stealth_check]
    dice: [4, 15, 7]
    expect: {total: 16, next_roll: normal}

  - title: One advantage cancels two disadvantages
    like: maren
    given: {poisoned: true, next_roll: advantage}
    do: stealth_check
    dice: [11]
    expect: {total: 13}

  - title: Initiative is a Dexterity check
    like: maren
    given: {poisoned: true}
    do: roll_initiative
    dice: [16, 8]
    expect: {total: 10}

  - title: Chain mail clanks
    like: maren
    do: stealth_check
    dice: [18, 5]
    expect: {total: 7}

  - title: A bard adds half proficiency, to initiative too
    given: {arcana_training: 1}
    rows: {careers: [{calling: bard, levels: 5}]}
    expect: {arcana: 3, history: 1, initiative: 1}

  - title: Medium armour caps Dexterity, and a second shield or ring adds nothing
    given: {dexterity_base: 18}
    rows: {gear: [{ware: half_plate}, {ware: shield}, {ware: shield}, {ware: ring_of_protection}, {ware: ring_of_protection}]}
    expect: {ac: 20, wisdom_save: 1}

  - id: plate
    title: Plate slows the weak, and ignores clumsiness
    given: {dexterity_base: 8}
    rows: {gear: [{ware: plate_armour}]}
    expect: {ac: 18, speed: 20}

  - title: Gauntlets bear the plate
    rows: {gear: [{ware: plate_armour}, {ware: gauntlets_of_ogre_power}]}
    expect: {strength: 19, speed: 30, athletics: 4, capacity: 285}

  - title: A barbarian needs no armour
    given: {dexterity_base: 14, constitution_base: 16}
    rows: {careers: [{calling: barbarian}], gear: [{ware: shield}]}
    expect: {ac: 17, hp_max: 15}

  - title: Two blessings give one die
    like: maren
    rows: {effects: [{boon: bless}, {boon: bless}]}
    do: wisdom_saving_throw
    dice: [10, 3]
    expect: {total: 14}

  - title: Exhaustion piles up
    like: maren
    given: {exhaustion: 4}
    do: strength_saving_throw
    dice: [17, 6]
    expect: {total: 12, speed: 15, hp_max: 19}

  - title: The stunned fail Dexterity saves without a roll
    given: {stunned: true}
    do: dexterity_saving_throw
    expect: {dexterity_save_failure: true, wisdom_save_failure: false, speed: 0}

  - id: ogre
    title: An ogre
    given: {character_kind: monster, challenge: cr_2, size: large, monster_dice: 7, strength_base: 19, dexterity_base: 8, constitution_base: 16, monster_ac: 11}
    rows: {attacks: [{title: Greatclub, dice: 2d8, damage_type: bludgeoning}]}
    do: attack row=Greatclub
    dice: [12, 3, 6]
    expect: {hp_max: 59, ac: 11, total: 18, dealt: 13}

  - title: A monster dies at 0 hit points
    like: ogre
    do: take_damage amount=59
    expect: {dead: true}

  - title: A monster shrugs off a condition
    like: ogre
    given: {innate: poisoned immunity}
    do: take_condition condition=poisoned
    expect: {poisoned: false, attack_disadvantage: false}

  - title: A breath must recharge
    given: {character_kind: monster}
    rows: {powers: [{title: Breath, damage: 2d6, recharge_on: 5}]}
    do: [unleash row=Breath, recharge row=Breath, unleash row=Breath]
    dice: [3, 3, 4]
    refused: not recharged

  - title: Armour that is gone neither guards nor slows
    given: {dexterity_base: 14}
    rows: {gear: [{ware: chain_mail}, {ware: shield}]}
    do: [{set: {quantity: 0}, list: gear, row: Chain mail}, {set: {quantity: 0}, list: gear, row: Shield}]
    expect: {ac: 12, speed: 30, armoured: false, shielded: false}
