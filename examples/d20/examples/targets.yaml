# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# Maren has AC 18, 38 hit points, +6 to hit and DC 14. The ogre has AC 11, 59 hit points and +6 to hit.
examples:
  - id: aimed
    title: A total equal to AC hits
    like: maren
    target: {like: ogre}
    do: attack row=Longsword
    dice: [5, 6]
    expect: {total: 11, hit: true, target.hp: 50}

  - title: One short misses
    like: maren
    target: {like: ogre}
    do: attack row=Longsword
    dice: [4]
    expect: {hit: false, target.hp: 59}

  - title: A 20 hits any AC
    like: ogre
    target: {like: maren, given: {innate: AC +20}}
    do: attack row=Greatclub
    dice: [20, 1, 2, 3, 4]
    expect: {critical: true, target.hp: 24}

  - title: A 1 misses any AC
    like: maren
    target: {like: ogre, given: {monster_ac: 5}}
    do: attack row=Longsword
    dice: [1]
    expect: {hit: false, target.hp: 59}

  - title: A sword has advantage on the prone
    like: maren
    target: {like: ogre, given: {prone: true}}
    do: attack row=Longsword
    dice: [2, 10, 6]
    expect: {total: 16, target.hp: 50}

  - title: A bow has disadvantage on the prone
    like: maren
    target: {like: ogre, given: {prone: true}}
    do: attack row=Longbow
    dice: [2, 10]
    expect: {total: 7, target.hp: 59}

  - title: An invisible target cancels advantage
    like: maren
    given: {next_roll: advantage}
    target: {like: ogre, given: {invisible: true}}
    do: attack row=Longsword
    dice: [10, 1]
    expect: {edge: 0, target.hp: 55}

  - title: A close hit on the dying is critical, and two failed death saves
    like: ogre
    target: {like: maren, given: {hp: 0}}
    do: attack row=Greatclub
    dice: [3, 12, 1, 1, 1, 1]
    expect: {critical: true, dealt: 8, target.death_failures: 2}

  - title: Each type of damage meets its own resistance, then temporary hit points
    rows: {attacks: [{weapon: longsword, rider: 2d6, rider_type: fire}]}
    target: {like: ogre, given: {innate: fire resistance, temp_hp: 4}}
    do: attack row=Longsword
    dice: [15, 7, 4, 5]
    expect: {taken: 11, target.temp_hp: 0, target.hp: 52}   # 7, and half of 9

  - title: Every dart strikes
    like: maren
    target: {like: ogre}
    do: cast row="Magic missile" source=slot_2
    dice: [1, 2, 3, 4]
    expect: {target.hp: 45}

  - title: Nine darts are more than can be picked, and none is lost
    rows: {careers: [{calling: wizard, levels: 13}], spells: [{spell: magic_missile}]}
    target: {like: ogre}
    do: cast row="Magic missile" source=slot_7
    dice: [1, 1, 1, 1, 1, 1, 1, 1, 1]
    expect: {target.hp: 41}

  - title: Each ray is held against AC
    like: maren
    target: {like: ogre}
    do: cast row="Scorching ray"
    dice: [5, 2, 3, 4, 20, 1, 2, 3, 4]
    expect: {target.hp: 44}   # 5, a miss, and 10

  - id: scorched
    title: A save halves the flames
    like: maren
    target: {like: ogre}
    do: cast row="Burning hands" source=slot_1
    dice: [6, 3, 4, 15]
    expect: {saved: true, taken: 6, target.hp: 53}

  - title: The stunned take it all
    like: maren
    target: {like: ogre, given: {stunned: true}}
    do: cast row="Burning hands" source=slot_1
    dice: [6, 3, 4]
    expect: {saved: false, target.hp: 46}

  - title: A save against a cantrip stops it all
    rows: {careers: [{calling: cleric}], spells: [{spell: sacred_flame}]}
    target: {like: ogre}
    do: cast row="Sacred flame"
    dice: [8, 11]
    expect: {saved: true, target.hp: 59}

  - title: Hold person paralyses
    like: maren
    target: {}
    do: cast row="Hold person"
    dice: [13]
    expect: {target.paralysed: true, concentration: Hold person}

  - title: The held save again until they are free
    do: [resist tested=wisdom needed=14 condition=paralysed escapable=true, shake_off, shake_off]
    dice: [5, 13, 14]
    expect: {paralysed: false}

  - title: Invisibility needs no save
    rows: {careers: [{calling: wizard, levels: 3}], spells: [{spell: invisibility}]}
    target: {like: maren}
    do: cast row=Invisibility
    expect: {target.invisible: true}

  - title: Healing wakes a friend
    given: {wisdom_base: 16}
    rows: {careers: [{calling: cleric}], spells: [{spell: cure_wounds}]}
    target: {like: maren, given: {hp: 0}}
    do: cast row="Cure wounds"
    dice: [5]
    expect: {target.hp: 8, target.dying: false}

  - id: drain
    title: Vampiric touch heals by half of what gets through
    given: {hp: 5}
    rows: {careers: [{calling: wizard, levels: 5}], spells: [{spell: vampiric_touch}]}
    target: {like: ogre, given: {innate: necrotic resistance}}
    do: cast row="Vampiric touch"
    dice: [10, 6, 5, 4]
    expect: {target.hp: 52, hp: 8}

  - title: A second touch needs no slot
    like: drain
    target: {like: ogre}
    do: [cast row="Vampiric touch", cast_again row="Vampiric touch"]
    dice: [2, 10, 6, 5, 4]
    expect: {target.hp: 44, hp: 12, slots_3: 1}

  - title: There is no touch once the spell has ended
    like: drain
    do: [cast row="Vampiric touch", end_concentration, cast_again row="Vampiric touch"]
    dice: [1]
    refused: already ended

  - title: A breath fills an area
    given: {character_kind: monster}
    rows: {powers: [{title: Breath, damage: 2d6, damage_type: cold, dc: 13, inflicts: prone}]}
    target: {like: maren}
    do: unleash row=Breath
    dice: [4, 5, 10]
    expect: {target.hp: 29, target.prone: true}

  - title: A wound offers the concentration save
    like: maren
    do: [cast row="Hold person", wound amount=27, concentration_save]
    dice: [7]
    expect: {needed: 13, total: 12, concentrating: false}

  - title: A late concentration save cannot break the next spell
    like: maren
    do: [cast row="Hold person", wound amount=27, cast row="Hold person", concentration_save]
    refused: already ended

  - id: inspired
    title: Inspiration rolls a check again
    like: maren
    given: {inspiration: true}
    do: [athletics_check, reroll]
    dice: [3, 14]
    expect: {total: 20, inspiration: false}

  - title: Inspiration is spent once
    like: inspired
    do: [athletics_check, reroll, reroll]
    dice: [3, 14]
    refused: no inspiration

  - title: Inspiration cannot reach past a later roll
    like: inspired
    do: [athletics_check, roll_initiative, reroll]
    dice: [3, 14]
    refused: rolled again

  - title: Inspiration turns a miss into a hit
    like: inspired
    target: {like: ogre}
    do: [attack row=Longsword, attack_again row=Longsword]
    dice: [4, 5, 6]
    expect: {target.hp: 50, inspiration: false}

  - title: A potion changes hands
    like: maren
    target: {}
    do: give row="Potion of healing"
    expect: {"nth(gear, 5).quantity": 1, target.load: 0.5}

  - title: Armour that is given away guards nobody until it is put on
    like: maren
    target: {}
    do: give row="Chain mail"
    expect: {ac: 14, target.ac: 10, target.load: 55}

  - title: A weapon's attack goes with it
    like: maren
    target: {}
    do: give row=Longbow
    expect: {count(attacks): 1}

  - title: A monster takes no gifts
    like: maren
    target: {like: ogre}
    do: give row=Shield
    refused: Only a hero

  - title: The party sleeps
    target: {like: maren, given: {hp: 3, slots_1: 0}}
    do: call_rest length=long
    expect: {target.hp: 38, target.slots_1: 4}

  - title: A save that holds keeps the spell through a second wound
    like: maren
    do: [cast row="Hold person", wound amount=4, concentration_save, wound amount=4, concentration_save]
    dice: [5, 5]
    expect: {hp: 30, concentration: Hold person}
