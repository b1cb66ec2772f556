# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# Both sides have Cinder's stats: AC 7, HP 48, defence 5, special defence 4.
examples:
  - id: aimed_ember
    title: Ember reaches its target
    like: cinder
    target: {like: cinder, given: {type1: grass}}
    do: use_move row=Ember
    dice: [5, 3, 4]
    expect: {to_hit: 7, hit: true, damage: 21, taken: 38, target.hp: 10}   # a total equal to AC hits; 21 x 2 - 4

  - title: One short of the target's AC
    like: cinder
    target: {like: cinder}
    do: use_move row=Ember
    dice: [4, 3, 4]
    expect: {hit: false, target.hp: 48, pp: 5}

  - title: A natural 20 hits any AC
    like: cinder
    target: {like: cinder, given: {ac_bonus: 30}}
    do: use_move row=Ember
    dice: [20, 3, 4]
    expect: {hit: true, target.hp: 31}   # floor(43 x 0.5) - 4

  - title: A miss ends a dodge
    like: cinder
    target: {like: cinder, given: {dodging: true}}
    do: use_move row=Ember
    dice: [7, 3, 4]
    expect: {hit: false, target.dodging: false, target.hp: 48}   # 9 against 4 + 3 x 2

  - title: Poison Sting poisons in place of damage
    like: cinder
    given: {type1: poison}
    target: {like: cinder}
    do: use_move row='Poison Sting'
    dice: [10, 3]
    expect: {target.poison: true, target.poison_damage: 10, target.hp: 48}   # (3 + 3.75) x 1.5

  - title: Low Blow fools a target with less Wisdom
    like: cinder
    given: {type1: dark}
    target: {like: cinder, given: {wisdom: 8}}
    do: use_move row='Low Blow'
    dice: [10, 2, 3]
    expect: {damage: 15, taken: 25}   # (5 + 5) x 1.5, doubled, less 5

  - title: Snowblast is compared with each AC in its line
    like: cinder
    given: {type1: ice}
    target: {like: cinder, given: {type1: normal}}
    do: use_move row=Snowblast
    dice: [5, 2]
    expect: {damage: 14, target.hp: 38}   # (2 + 7.5) x 1.5, less 4

  - title: A draining move heals its user
    like: cinder
    given: {hp: 20}
    rows: {moves: [{name: Absorb, category: special, dice: 24, drains: 50, pp_cost: 1}]}
    target: {like: cinder}
    do: use_move row=Absorb
    dice: [10]
    expect: {target.hp: 28, hp: 30}

  - title: An item changes hands
    like: cinder
    rows: {items: [{item: oran_berry, count: 2}]}
    target: {like: cinder}
    do: give row='Oran Berry'
    expect: {"sum(each.count for each in items)": 1, target.slots_used: 1}
