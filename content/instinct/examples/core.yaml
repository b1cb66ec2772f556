# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
examples:
  - id: cinder
    title: A level 5 Fire type
    given: {level: 5, type1: fire, strength: 10, intelligence: 15, constitution: 11, wisdom: 9, dexterity: 15}
    expect: {hp: 48, hp_max: 48, pp: 6, belly: 12, defense: 5, special_defense: 4, ac: 7, accuracy: 3, speed: 4}

  - id: ember
    title: Ember
    like: cinder
    do: use_move row=Ember
    dice: [12, 3, 4]
    expect: {to_hit: 14, damage: 21, pp: 5}

  - id: critical_ember
    title: A critical Ember
    like: cinder
    do: use_move row=Ember
    dice: [20, 3, 4]
    expect: {damage: 43}

  - id: weak_hit
    title: Taking a Water hit
    like: cinder
    do: take_damage amount=20 type=water category=special
    expect: {taken: 36, hp: 12}

  - id: resisted_hit
    title: Shrugging off a Grass hit
    like: cinder
    do: take_damage amount=9 type=grass category=physical
    expect: {taken: 0, hp: 48}

  - id: pure_hit
    title: Pure damage
    like: cinder
    do: take_damage amount=10 category=pure
    expect: {taken: 10, hp: 38}

  - id: initiative
    title: Initiative
    like: cinder
    do: initiative
    dice: [11]
    expect: {initiative: 18}

  - id: burned_melee
    title: Melee while burned
    like: cinder
    given: {burn: true}
    do: use_move row=Melee
    dice: [10, 4]
    expect: {to_hit: 13, damage: 4, pp: 6}

  - id: bleeding_hit
    title: A Rock hit while bleeding
    like: cinder
    given: {bleed: true}
    do: take_damage amount=10 type=rock category=physical
    expect: {taken: 35}

  - id: paralysed
    title: Paralysed
    like: cinder
    given: {paralysis: true}
    expect: {effective_dexterity: 7, dexterity: 15, ac: 5, accuracy: 1, special_accuracy: 2}

  - id: starving
    title: Starving
    like: cinder
    given: {belly: 0}
    expect: {starving: true, defense: 2, ac: 5, hp_max: 48}

  - id: last_bite
    title: One point of Belly is not starving
    like: cinder
    given: {belly: 1}
    expect: {starving: false, defense: 5}

  - id: short_rest
    title: A short rest
    like: cinder
    given: {hp: 10, pp: 0}
    do: short_rest
    expect: {hp: 34, pp: 3}

  - id: pressure
    title: Ember and a tick under Pressure
    like: cinder
    given: {pressure: true}
    do: [use_move row=Ember, tick]
    dice: [12, 3, 4]
    expect: {pp: 4, belly: 10}
