# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# Cinder has Str 10, AC 7, HP 48, Belly 12, defence 5 and +3 to hit.
examples:
  - title: One suit of armour counts
    like: cinder
    rows: {items: [{item: rock_chestplate, equipped: true}, {item: rock_chestplate, equipped: true}, {item: silk_cloak, equipped: true}]}
    expect: {defense: 25, special_defense: 9, slots_used: 2}

  - title: One of each other worn item counts
    like: cinder
    rows: {items: [{item: defence_scarf, equipped: true}, {item: defence_scarf, equipped: true}, {item: zinc_scarf, equipped: true}]}
    expect: {defense: 9, special_defense: 8, slots_used: 1}

  - title: A Big Apple on a nearly full Belly
    given: {belly: 11}
    rows: {items: [{item: big_apple}]}
    do: use_item row='Big Apple'
    expect: {bite: 1, belly: 12}

  - title: A row that becomes another food is whole
    given: {belly: 1}
    rows: {items: [{item: big_apple}]}
    do: ["eat row=#1 points=2", {set: {item: apple}, list: items, row: "#1"}, use_item row=Apple]
    expect: {bite: 4, belly: 7}

  - title: The rest of an apple goes to a teammate
    given: {belly: 9}
    rows: {items: [{item: big_apple, eaten: 3}]}
    target: {given: {belly: 2}}
    do: use_item row='Big Apple'
    expect: {belly: 9, target.belly: 7, slots_used: 0}

  - title: An Enemies Power Orb reaches the enemies alone
    like: cinder
    given: {in_dungeon: true}
    rows: {items: [{item: power_orb, variation: enemies}]}
    target: {like: cinder}
    do: use_item row='Power Orb'
    expect: {effective_strength: 10, target.effective_strength: 12}

  - title: A Team Power Orb reaches its user and the party
    like: cinder
    given: {in_dungeon: true}
    rows: {items: [{item: power_orb, variation: team}]}
    target: {like: cinder}
    do: use_item row='Power Orb'
    expect: {effective_strength: 12, target.effective_strength: 12}

  - title: A Slumber Orb with no target spares its user
    given: {in_dungeon: true}
    rows: {items: [{item: slumber_orb}]}
    do: use_item row='Slumber Orb'
    expect: {sleep: false, slots_used: 0}

  - title: A Blast Seed needs no hit roll up close
    like: cinder
    rows: {items: [{item: blast_seed}]}
    target: {like: cinder, given: {type1: grass}}
    do: use_item row='Blast Seed'
    expect: {hp: 48, target.hp: 3}   # 25 x 2 - 5

  - title: A thrown Oran Berry heals whoever it hits
    like: cinder
    rows: {items: [{item: oran_berry}]}
    target: {like: cinder, given: {hp: 10}}
    do: throw row='Oran Berry'
    dice: [4]
    expect: {target.hp: 30, slots_used: 0}

  - title: A Sleep Seed that misses is wasted
    like: cinder
    rows: {items: [{item: sleep_seed}]}
    target: {like: cinder}
    do: throw row='Sleep Seed'
    dice: [3]
    expect: {target.sleep: false, slots_used: 0}

  - title: A thrown seed passes through a Ghost
    like: cinder
    rows: {items: [{item: sleep_seed}]}
    target: {like: cinder, given: {type1: ghost}}
    do: throw row='Sleep Seed'
    dice: [15]
    expect: {target.sleep: false}

  - {title: An intangible Ghost cannot throw, given: {type1: ghost}, rows: {items: [{item: stick}]}, do: throw row=Stick, refused: intangible}

  - title: A Reviver Seed gets a teammate up, from 0
    rows: {items: [{item: reviver_seed}]}
    target: {like: cinder, given: {hp: 0}}
    do: use_item row='Reviver Seed'
    expect: {target.hp: 30, slots_used: 0}

  - title: A Potion is not wasted on a knocked-out teammate
    rows: {items: [{item: potion}]}
    target: {like: cinder, given: {hp: 0}}
    do: use_item row=Potion
    refused: knocked out

  - title: Fae Dust spreads a seed
    given: {type1: fairy}
    rows: {items: [{item: sleep_seed}]}
    target: {like: cinder}
    do: spread_dust row='Sleep Seed'
    expect: {sleep: false, target.sleep: true, slots_used: 0}

  - title: An unidentified seed joins no stack
    rows: {items: [{item: sleep_seed}]}
    do: receive gift=sleep_seed number=2 unidentified=true
    expect: {"join([each.name for each in items])": "Sleep Seed, Unidentified seed", slots_used: 3}

  - title: A Seed Guide identifies a seed
    rows: {items: [{item: seed_guide}, {item: sleep_seed, unidentified: true}]}
    do: use_item row='Seed Guide'
    expect: {"join([each.name for each in items])": "Seed Guide, Sleep Seed", slots_used: 2}

  - title: Several items change hands
    rows: {items: [{item: stick, count: 4}]}
    target: {rows: {items: [{item: stick}]}}
    do: give row=Stick number=3
    expect: {slots_used: 1, target.slots_used: 4}

  - {title: Money is handed out, given: {money: 5}, do: receive_money amount=120, expect: {money: 125}}

  - title: A seed is identified
    like: cinder
    rows: {items: [{item: sleep_seed, unidentified: true}]}
    do: identify row=#1
    expect: {first(items).called: Sleep Seed}
