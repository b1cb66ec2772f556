# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
examples:
  - id: critical
    title: A critical hit, with advantage
    like: maren
    given: {next_roll: advantage}
    do: attack row=Longsword
    dice: [7, 20, 5, 8]
    expect: {total: 26, dealt: 16}

  - title: A bow uses Dexterity
    like: maren
    do: attack row=Longbow
    dice: [10, 4]
    expect: {total: 15, dealt: 6}

  - title: A 1 misses
    like: maren
    do: attack row=Longsword
    dice: [1]
    expect: {fumble: true, dealt: 0}

  - title: A critical hit doubles every die of a flaming blade
    given: {dexterity_base: 16, innate: Critical at most 19}
    rows: {attacks: [{weapon: rapier, magic: 1, rider: 2d6, rider_type: fire}], effects: [{boon: hunters_mark}]}
    do: attack row=Rapier
    dice: [19, 2, 3, 4, 5, 1, 1, 6, 6]
    expect: {total: 25, dealt: 18, extra: 14}

  - title: A second weapon adds no ability bonus
    given: {dexterity_base: 16}
    rows: {attacks: [{weapon: dagger, off_hand: true}]}
    do: attack row=Dagger
    dice: [10, 3]
    expect: {total: 15, dealt: 3}

  - title: Rage adds to Strength attacks alone
    given: {strength_base: 14, dexterity_base: 14}
    rows: {careers: [{calling: barbarian, levels: 9}], effects: [{boon: rage}], gear: [{ware: greataxe}, {ware: longbow}]}
    do: attack row=Greataxe
    dice: [10, 7]
    expect: {dealt: 12, "f'{nth(attacks, 2).damage}'": 1d8+2, slashing_resistance: true}

  - title: A critical sneak attack
    given: {dexterity_base: 16}
    rows: {careers: [{calling: rogue, levels: 3}], effects: [{boon: sneak_attack}], gear: [{ware: dagger}]}
    do: attack row=Dagger
    dice: [20, 4, 4, 1, 2, 3, 4]
    expect: {dealt: 21}

  - id: burnt
    title: Resistance first, then temporary hit points
    like: maren
    given: {temp_hp: 5, innate: fire resistance}
    do: take_damage amount=25 damage_type=fire
    expect: {taken: 12, temp_hp: 0, hp: 31}

  - title: Resistance comes before vulnerability
    like: maren
    given: {innate: "cold resistance, cold vulnerability"}
    do: take_damage amount=7 damage_type=cold
    expect: {hp: 32}

  - title: Temporary hit points do not add up
    do: [take_temp_hp amount=8, take_temp_hp amount=5]
    expect: {temp_hp: 8}

  - title: One point short of death
    like: maren
    do: take_damage amount=75
    expect: {dying: true, death_failures: 0, prone: true, speed: 0}

  - title: Killed outright, and past healing
    like: maren
    do: [take_damage amount=76, heal healing=5]
    refused: dead

  - title: The dying cannot attack
    like: maren
    do: [take_damage amount=38, attack row=Longsword]
    refused: incapacitated

  - id: dying
    title: Three successes
    like: maren
    given: {hp: 0}
    do: [death_save, death_save, death_save, death_save]
    dice: [10, 9, 15, 12]
    expect: {stable: true, death_failures: 0, hp: 0}

  - title: A 1 counts twice
    given: {hp: 0}
    do: [death_save, death_save]
    dice: [5, 1]
    expect: {dead: true}

  - title: A 20 wakes you
    given: {hp: 0, death_failures: 2}
    do: death_save
    dice: [20]
    expect: {hp: 1, dying: false}

  - title: A second fall starts a new count
    given: {hp: 0, death_failures: 2}
    do: [heal healing=3, take_damage amount=3]
    expect: {dying: true, death_failures: 0}

  - title: A critical hit on the stable starts the count again
    like: maren
    given: {hp: 0}
    do: [stabilise, take_damage amount=4 critical=true]
    expect: {dying: true, death_successes: 0, death_failures: 2}

  - title: The living make no death saves
    do: death_save
    refused: Only the dying

  - title: Healing stops at the maximum
    like: maren
    given: {hp: 35}
    do: drink row="Potion of healing"
    dice: [3, 4]
    expect: {healing: 9, hp: 38}

  - id: breather
    title: A short rest
    like: maren
    given: {hp: 10}
    do: [use row="Second wind", spend_hit_die die_size=10, short_rest]
    dice: [4, 7]
    expect: {hp: 25, hit_dice_d10: 1, "first(features).uses": 1}

  - title: A feature runs out
    like: maren
    do: [use row="Arcane recovery", short_rest, use row="Arcane recovery"]
    refused: no uses left

  - id: night
    title: A long rest
    like: maren
    given: {hit_dice_d10: 1, hit_dice_d6: 0, slots_1: 0, exhaustion: 4, hp: 3, temp_hp: 4}
    do: long_rest
    expect: {hp: 38, exhaustion: 3, slots_1: 4, temp_hp: 0, hit_dice_d10: 2, hit_dice_d6: 1}

  - title: One long rest a day
    like: night
    do: [long_rest, long_rest]
    refused: one long rest a day

  - title: No long rest at 0 hit points
    given: {hp: 0}
    do: long_rest
    refused: at least 1 hit point
