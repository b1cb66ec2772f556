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

  - title: Commanding Order marks its target for the next attack
    like: cinder
    given: {type1: bug}
    target: {like: cinder, given: {ac_bonus: 2}}
    do: ["use_move row='Commanding Order'", use_move row=Melee]
    dice: [10, 2, 4]
    expect: {target.marked: true, to_hit: 9, target.hp: 44}   # 2 + 3 + 4 reaches AC 9; 4 + 5 - 5

  - title: A prone target gives advantage
    like: cinder
    target: {like: cinder, given: {prone: true}}
    do: use_move row=Melee
    dice: [2, 15, 4]
    expect: {to_hit: 18}

  - title: Spook frightens, and names whom to fear
    like: cinder
    given: {type1: ghost, character_name: Shade}
    target: {like: cinder}
    do: use_move row=Spook
    dice: [10]
    expect: {target.fear: true, target.feared: Shade}

  - title: Lesser Courage stops Spook
    like: cinder
    given: {type1: ghost}
    target: {like: cinder, given: {type1: dark}}
    do: use_move row=Spook
    dice: [10]
    expect: {target.fear: false}

  - title: Fear gives disadvantage against its source
    like: cinder
    given: {fear: true, feared: Shade}
    target: {like: cinder, given: {character_name: Shade}}
    do: use_move row=Melee
    dice: [15, 2, 4]
    expect: {to_hit: 5}

  - title: Fear does not hinder an attack on another
    like: cinder
    given: {fear: true, feared: Shade}
    target: {like: cinder, given: {character_name: Moss}}
    do: use_move row=Melee
    dice: [15, 4]
    expect: {to_hit: 18}

  - title: Each of several hits meets defence
    like: cinder
    rows: {moves: [{name: Swipes, dice: 9, hits: 3}]}
    target: {like: cinder}
    do: use_move row=Swipes
    dice: [10]
    expect: {target.hp: 36}   # 3 x (9 - 5)

  - title: Steel Skin judges each of several hits
    like: cinder
    rows: {moves: [{name: Swipes, dice: 9, hits: 3}]}
    target: {like: cinder, given: {type1: steel}}
    do: use_move row=Swipes
    dice: [10]
    expect: {target.hp: 48}   # 4 is under a tenth of 48

  - title: A move burns as well as hurting
    like: cinder
    rows: {moves: [{name: Scald, dice: 20, inflicts: burn, chance: 50, lingers: 25}]}
    target: {like: cinder}
    do: use_move row=Scald
    dice: [10, 50]
    expect: {target.hp: 33, target.burn_damage: 5}

  - title: The condition fails, and the damage stands
    like: cinder
    rows: {moves: [{name: Scald, dice: 20, inflicts: burn, chance: 50, lingers: 25}]}
    target: {like: cinder}
    do: use_move row=Scald
    dice: [10, 51]
    expect: {target.hp: 33, target.burn: false}

  - title: A move heals and buffs an ally
    like: cinder
    rows: {moves: [{name: Tend, reach: ally, heals: true, dice: 1d6, wisdom_share: 1, raises: strength}]}
    target: {like: cinder, given: {hp: 40}}
    do: use_move row=Tend
    dice: [4]
    expect: {healing: 13, regained: 8, target.hp: 48, target.effective_strength: 12, effective_strength: 10}

  - title: Healing does not revive
    like: cinder
    rows: {moves: [{name: Tend, reach: ally, heals: true, dice: 10}]}
    target: {like: cinder, given: {hp: 0}}
    do: use_move row=Tend
    expect: {target.hp: 0}

  - title: Heavy Punches pushes a smaller target
    like: cinder
    given: {body_size: large}
    rows: {abilities: [{ability: heavy_punches, rank: 2}]}
    target: {like: cinder, given: {body_size: medium}}
    do: use_move row=Melee
    dice: [10, 4]
    expect: {pushed: 2, collision: 10}

  - title: Heavy Punches does not push one of the same size
    like: cinder
    rows: {abilities: [{ability: heavy_punches, rank: 2}]}
    target: {like: cinder}
    do: use_move row=Melee
    dice: [10, 4]
    expect: {pushed: 0}

  - title: Spark leaps for half its damage
    like: cinder
    given: {type1: electric}
    target: {like: cinder}
    do: [use_move row=Spark, spill]
    dice: [10, 4]
    expect: {target.hp: 31}   # (4 + 7.5) x 1.5 is 17; 17 - 4, then 8 - 4
