# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
examples:
  - id: two_types
    title: Two types multiply
    like: cinder
    given: {type2: flying}
    do: take_damage amount=10 type=rock category=physical
    expect: {taken: 35, fly_speed: 6}

  - title: An immunity counts as half
    like: cinder
    given: {type1: flying}
    do: take_damage amount=20 type=ground category=special
    expect: {taken: 6}

  - title: Defence first, by the setting
    like: cinder
    given: {defence_first: true}
    do: take_damage amount=20 type=water category=special
    expect: {taken: 32}

  - id: chestplate
    title: A Rock Chestplate against a Normal hit
    like: cinder
    rows: {items: [{item: rock_chestplate, equipped: true}]}
    do: take_damage amount=60 type=normal category=physical
    expect: {defense: 25, special_defense: 9, taken: 5}

  - title: Ice Shield stops only the first hit
    like: cinder
    given: {type1: ice}
    do: [take_damage amount=20 type=normal, take_damage amount=10 type=normal]
    expect: {hp: 43}

  - title: Steel Skin stops a small hit of many
    like: cinder
    given: {type1: steel}
    do: [take_damage amount=9 type=water multi_hit=true, take_damage amount=10 type=water multi_hit=true]
    expect: {hp: 43}   # 4 is under a tenth of 48, and 5 is not

  - title: A Ghost is struck only once it is tangible
    like: cinder
    given: {type1: ghost}
    do: [take_damage amount=30 type=rock, change_form, take_damage amount=10 type=rock]
    expect: {hp: 43, pp: 5}

  - title: Undo
    like: cinder
    do: [take_damage amount=20 type=water category=special, undo]
    expect: {hp: 48}

  - id: burning
    title: Burn runs its course
    like: cinder
    do: [afflict condition=burn amount=3, end_turn, end_turn, end_turn, end_turn, end_turn]
    expect: {hp: 36, burn: false}

  - title: Thawing, and a turn lost to Paralysis
    like: cinder
    given: {freeze: true, paralysis: true}
    do: end_turn
    dice: [6, 1]
    expect: {freeze: false, seized: true, paralysis_turns: 3}

  - title: Unticking Paralysis gives the lost turn back
    like: cinder
    given: {paralysis: true}
    do: [end_turn, {set: {paralysis: false}}, use_move row=Melee]
    dice: [1, 10, 4]
    expect: {damage: 9}

  - title: Poison that is ticked by hand lacks its amount
    like: cinder
    do: [afflict condition=poison amount=5, {set: {poison: false}}, end_turn, {set: {poison: true}}, end_turn]
    expect: {hp: 48, count(lacks_amount): 1}

  - title: Lesser Courage does not stop Normal Fear
    like: cinder
    given: {type1: dark}
    do: afflict condition=fear
    expect: {fear: true}

  - {title: Normal Courage does, like: cinder, given: {type1: bug}, do: afflict condition=fear, refused: Courage}

  - title: The ice takes blows until it breaks
    like: cinder
    given: {freeze: true}
    do: [take_damage amount=10, take_damage amount=12]
    expect: {freeze: false, hp: 46}   # the ice has 3 x 5; 12 - 5 - 5

  - title: A blow takes no more HP than is left
    like: cinder
    given: {hp: 3}
    do: take_damage amount=10 category=pure
    expect: {hp_lost: 3, hp: 0}

  - title: The least damage, by the setting
    like: cinder
    given: {least_damage_percent: 25}
    do: take_damage amount=10 type=grass category=physical
    expect: {taken: 2}   # a quarter of 5, rounded up
