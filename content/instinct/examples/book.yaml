# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# The handbook's combat round. Cinder's own rolls are the examples `initiative` and `ember`.
examples:
  - id: foe
    title: A wild Sandshrew
    given: {species: sandshrew, level: 4, strength: 12, intelligence: 4, constitution: 16, wisdom: 6, dexterity: 10}
    expect: {hp: 60, pp: 5, defense: 8, special_defense: 3, ac: 6, physical_accuracy: 2, free_points: 0, over_cap: []}

  - id: foe_initiative
    title: The Sandshrew's initiative
    like: foe
    do: initiative
    dice: [8]
    expect: {initiative: 14}

  - id: foe_hit
    title: The Sandshrew takes Ember
    like: foe
    do: take_damage amount=21 type=fire category=special
    expect: {taken: 18, hp: 42}   # 21 - 3

  - id: foe_attack
    title: Mud Punch
    like: foe
    do: use_move row='Mud Punch'
    dice: [9, 5]
    expect: {to_hit: 10, damage: 16, pp: 4}   # 9 + 2 - 1, and (5 + 6) x 1.5

  - id: cinder_hit
    title: Cinder takes Mud Punch
    like: cinder
    do: take_damage amount=16 type=ground category=physical
    expect: {taken: 27, hp: 21}   # 16 x 2 - 5
