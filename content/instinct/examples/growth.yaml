# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
examples:
  - id: charmeleon
    title: A Charmeleon levelled to 5, with its points on Str, Con and Wis
    given: {species: charmeleon}
    rows: {items: [{item: feral_shard}]}
    do:
      [raise_strength, raise_constitution, raise_wisdom, level_up, raise_strength, raise_constitution, raise_wisdom, level_up,
       raise_strength, raise_constitution, raise_wisdom, level_up, raise_strength, raise_constitution, raise_wisdom, level_up,
       raise_strength, raise_constitution, raise_wisdom]
    expect: {stat_base: [10, 15, 10, 10, 15], free_points: 0, review: ""}

  - id: ready_to_evolve
    title: The same, by its spent points
    given: {species: charmeleon, level: 5, strength_spent: 5, constitution_spent: 5, wisdom_spent: 5}
    rows: {items: [{item: feral_shard}]}
    expect: {stat_base: [10, 15, 10, 10, 15]}

  - title: Evolving keeps past growth
    like: ready_to_evolve
    do: evolve
    expect: {stat_total: [12, 17, 12, 12, 17], free_points: 0, review: ""}

  - title: The new types count from the next level   # Fire and Flying grow 2/2/1/1/3
    like: ready_to_evolve
    do: [evolve, level_up, {set: {level: 7}}]
    expect: {stat_base: [14, 19, 12, 12, 21], free_points: 6}

  - title: A level from before evolving has the old growth
    like: ready_to_evolve
    do: [evolve, {set: {level: 4}}]
    expect: {stat_base: [9, 12, 9, 9, 12], review: 3 too many points are spent.}

  - title: Two evolutions keep the growth of both forms   # 2 levels of Fire, 1 of Fire and Fighting
    given: {species: torchic, level: 2, npc: true}
    do: [evolve, level_up, evolve]
    expect: {species: blaziken, stat_base: [4, 8, 4, 3, 8]}

  - title: Another species is a correction
    given: {species: charmander, level: 5, intelligence_spent: 4, constitution_spent: 4, dexterity_spent: 4}
    do: [raise_intelligence, raise_constitution, raise_dexterity, {set: {species: squirtle}}]
    expect: {stat_base: [5, 10, 20, 15, 10], free_points: 0}

  - title: A correction after evolving works all growth out again
    like: ready_to_evolve
    do: [evolve, {set: {species: squirtle}}]
    expect: {stat_base: [10, 5, 20, 20, 5], free_points: 0}

  - title: Typing a level is levelling up to it
    given: {species: charmander}
    do: [raise_intelligence, raise_constitution, raise_dexterity, {set: {level: 5}}]
    expect: {stat_base: [5, 16, 6, 5, 16], free_points: 12}

  - title: Taking a point back, but none of the growth
    given: {species: charmander}
    do: [raise_wisdom, lower_wisdom, lower_wisdom]
    refused: no free points in Wisdom
    expect: {wisdom: 1, free_points: 3}

  - title: A stat that is typed too low is named
    given: {species: charmander, level: 5, intelligence: 4}
    expect: {review: "Below what growth alone gives at level 5: Intelligence."}

  - title: Restoring it
    given: {species: charmander, level: 5, intelligence: 4}
    do: restore_growth
    expect: {intelligence: 15, free_points: 15, review: ""}

  - title: A wild Pokémon keeps nothing from evolving or training
    like: ready_to_evolve
    given: {wisdom_training: 3}
    do: [evolve, make_wild]
    dice: [2, 3]   # weak in Int and Wis
    expect: {stat_total: [15, 10, 10, 5, 20], review: ""}

  - title: A wild Pokémon whose level is typed grows, and has points to spend
    given: {species: zubat, level: 5}
    do: [make_wild, {set: {level: 6}}]
    dice: [2, 3]
    expect: {stat_base: [17, 12, 17, 6, 17], review: "Free points left unspent: 3."}

  - {title: Rattata does not fall prone, given: {species: rattata}, do: use_move row=Melee, dice: [1, 4], expect: {prone: false}}
  - {title: Charmander does, given: {species: charmander}, do: use_move row=Melee, dice: [1, 4], expect: {prone: true}}
  - {title: Gastly has no legs, given: {species: gastly}, expect: {biped: false, body_size: medium}}
  - {title: Snorlax can carry its own backpack, given: {species: snorlax, backpack: snorlax}, expect: {pack_warning: ""}}
  - title: Pikachu cannot
    given: {species: pikachu, backpack: snorlax}
    expect: {body_size: small, pack_warning: A Small Pokémon can carry at most a Large backpack.}

  - title: Who may learn an ability
    given: {species: machop}
    rows: {abilities: [{ability: heavy_punches}, {ability: throw_master}, {ability: guts}, {ability: swim, granted: true}]}
    expect: {review: "Not open to this Pokémon: Guts."}

  - {title: Intimidate frightens, given: {type1: dragon}, target: {like: cinder}, do: "use_ability row='Intimidate (Lesser)'", expect: {target.fear: true}}
  - title: Courage of the same tier faces it down
    given: {type1: ghost}
    target: {given: {type1: dark}}
    do: use_ability row='Intimidate (Lesser)'
    expect: {target.fear: false, target.courage_tier: 1}
  - {title: Antidote cures another, given: {type1: poison}, target: {given: {poison: true}}, do: use_ability row=Antidote, expect: {target.poison: false}}

  - {title: The knocked out cannot travel, like: cinder, given: {hp: 0}, do: travel, refused: knocked out}
  - {title: A rest brings them round, like: cinder, given: {hp: 0}, do: short_rest, expect: {hp: 24, hp_gain: 24, belly: 12}}
  - {title: A rest's card gives the real gain, like: cinder, given: {hp: 45}, do: short_rest, expect: {hp_gain: 3, pp_gain: 0}}
  - {title: Hungry rests, like: cinder, given: {rest_hunger: true}, do: [short_rest, long_rest], expect: {belly: 3}}
  - title: A starving rest still ends a knock-out
    like: cinder
    given: {rest_hunger: true, belly: 0, hp: 0}
    do: short_rest
    expect: {hp: 24}

  - title: A point can be taken back from any stat
    given: {species: charmander}
    do: [raise_strength, lower_strength, raise_intelligence, lower_intelligence, raise_constitution, lower_constitution,
         raise_dexterity, lower_dexterity, raise_wisdom, lower_wisdom]
    expect: {free_points: 3, strength: 1, intelligence: 3}
