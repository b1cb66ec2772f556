# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
examples:
  - id: advantage
    title: Ember with advantage
    like: cinder
    given: {advantage: true}
    do: use_move row=Ember
    dice: [5, 17, 1, 1]
    expect: {to_hit: 19, damage: 14}   # (2 + 7.5) x 1.5

  - title: Advantage and disadvantage cancel
    like: cinder
    given: {advantage: true, disadvantage: true}
    do: use_move row=Ember
    dice: [5, 3, 4]
    expect: {to_hit: 7, damage: 21}

  - title: A biped fumbles
    like: cinder
    do: use_move row=Melee
    dice: [1, 6]
    expect: {damage: 0, prone: true}

  - title: Too little PP
    like: cinder
    given: {pp: 0}
    do: use_move row=Ember
    refused: needs 1 PP

  - title: Blur stops a special move
    like: cinder
    given: {blur: true}
    do: use_move row=Ember
    refused: Blur
    expect: {pp: 6}

  - id: harden
    title: Harden twice
    like: cinder
    given: {type1: steel}
    do: [use_move row=Harden, use_move row=Harden]
    expect: {effective_constitution: 13, constitution: 11, defense: 6, hp_max: 48, pp: 4}   # 11 x 1.25

  - title: Dragon Pride wears off
    like: cinder
    given: {type1: dragon}
    do: ["use_move row='Dragon Pride'", end_turn, end_turn, end_turn, end_turn]
    expect: {effective_strength: 10, effective_intelligence: 15}

  - title: Fae Blast needs no hit roll
    like: cinder
    given: {type1: fairy}
    do: use_move row='Fae Blast'
    dice: [5]
    expect: {damage: 13, pp: 4}   # (5 + 3.75) x 1.5

  - id: sword
    title: A Steel Sword earns no STAB
    like: cinder
    given: {type1: steel}
    rows: {items: [{item: steel_sword, equipped: true}]}
    do: use_move row='Steel Sword'
    dice: [10]
    expect: {to_hit: 13, damage: 25, pp: 6}

  - id: guts
    title: Guts at level 2, while poisoned
    like: cinder
    given: {poison: true}
    rows: {abilities: [{ability: guts, rank: 2}]}
    do: use_move row=Ember
    dice: [12, 3, 4]
    expect: {damage: 43}   # 14.5 x 1.5 x 2

  - id: throw
    title: A Georock, with Throw Master at level 2
    like: cinder
    rows: {abilities: [{ability: throw_master, rank: 2}], items: [{item: georock, count: 3}]}
    do: throw row=Georock
    dice: [12, 2, 3, 51]
    expect: {to_hit: 13, damage: 22, slots_used: 2}   # (5 + 10) x 1.5

  - {title: Dash, like: cinder, do: dash, expect: {squares: 8}}
  - {id: dodge, title: Dodge, like: cinder, do: dodge, expect: {ac: 10}}
  - {title: Waiting and showing an ability cost nothing, like: cinder, do: [wait, "use_ability row='Hot Lungs'"], expect: {pp: 6}}
  - {title: Wait, like: cinder, given: {sleep: true}, do: wait, refused: asleep}

  - id: focus
    title: Focus, then Ember next turn
    like: cinder
    do: [focus, end_turn, use_move row=Ember]
    dice: [10, 3, 4]
    expect: {to_hit: 15}   # 10 + 2 x 3 - 1
