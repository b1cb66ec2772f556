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

  - id: fumble
    title: A biped fumbles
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

  - title: A refusal names the move
    like: cinder
    given: {hp: 0}
    do: use_move row=Ember
    refused: Ember cannot be used while you are knocked out

  - {title: An intangible Ghost cannot strike, like: cinder, given: {type1: ghost}, do: use_move row=Melee, refused: intangible}
  - {title: Standing up, like: cinder, given: {prone: true}, do: [stand_up, dash], expect: {prone: false}}

  - title: A move scales with every stat, and costs HP
    like: cinder
    rows:
      moves: [{name: All Out, hp_cost: 5, strength_share: 1, intelligence_share: 1, constitution_share: 1, wisdom_share: 1, dexterity_share: 1}]
    do: use_move row='All Out'
    dice: [10]
    expect: {damage: 60, hp: 43}

  - title: With no target, a move for an ally heals its user
    like: cinder
    given: {hp: 20}
    rows: {moves: [{name: Tend, reach: ally, heals: true, dice: 10}]}
    do: use_move row=Tend
    expect: {hp: 30}

  - title: One bonus action a turn
    like: cinder
    rows: {moves: [{name: Jab, timing: bonus, rolls_to_hit: false, pp_cost: 0}]}
    do: [use_move row=Jab, end_turn, use_move row=Jab, use_move row=Jab]
    refused: bonus action

  - title: A full action costs the reaction that follows
    like: cinder
    rows: {moves: [{name: Parry, timing: reaction}]}
    do: [dodge, end_turn, use_move row=Parry]
    refused: reaction
