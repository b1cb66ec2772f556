# The handbook's combat round. Cinder's own rolls are the examples `initiative` and `ember`.
examples:
  - id: foe
    title: A wild Sandshrew
    given: {species: sandshrew, level: 4, strength: 12, intelligence: 4, constitution: 16, wisdom: 8, dexterity: 8}
    expect: {hp: 60, pp: 6, defense: 8, special_defense: 4, ac: 5, physical_accuracy: 1, free_points: 0, over_cap: []}

  - id: foe_initiative
    title: The Sandshrew's initiative
    like: foe
    do: initiative
    dice: [8]
    expect: {initiative: 13}

  - id: foe_hit
    title: The Sandshrew takes Ember
    like: foe
    do: take_damage amount=21 type=fire category=special
    expect: {taken: 17, hp: 43}   # 21 - 4

  - id: foe_attack
    title: Mud Punch
    like: foe
    do: use_move row='Mud Punch'
    dice: [9, 5]
    expect: {to_hit: 9, damage: 16, pp: 5}   # 9 + 1 - 1, and (5 + 6) x 1.5

  - id: cinder_hit
    title: Cinder takes Mud Punch
    like: cinder
    do: take_damage amount=16 type=ground category=physical
    expect: {taken: 27, hp: 21}   # 16 x 2 - 5
