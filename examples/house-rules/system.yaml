# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
# Instinct with a new move, a changed HP formula, and PTR's shopping.
format: 1
name: Treasure Town Rules
version: "1.0"
extends: [instinct, ptr-gear]

# Of PTR we want the gear and the shops, but not its crafting.
remove:
  - sheet.tabs.crafting

attributes:
  # Only this key changes. The label, the tooltip, the token bar and the book follow.
  hp:
    max: 10 + 2 * level + hp_per_constitution * constitution_total + hp_bonus

# This ruling assumes Instinct's whole formula, so `check` asked about it. What it says still holds.
rulings:
  hp_per_constitution: {assumes: hp_per_constitution == 3}

tables:
  move_book:
    rows:
      flame_wheel:
        name: Flame Wheel
        origin: project
        type: fire
        tier: minor
        pp_cost: 2
        dice: 3d6
        strength_share: 0.5
        effect: You curl up in fire and roll over the target.

book:
  title: The Treasure Town Handbook
  chapters:
    house_rules: {label: House rules, file: house_rules.md}

# `rulepress playtest` checks this as well as the invariants of the games that these rules extend.
always:
  a_level_adds_two_hp:
    after: []
    edits: [level]
    holds: >-
      hp_max - before(hp_max) == 2 * (level - before(level))
      + hp_per_constitution * (constitution_total - before(constitution_total))

examples:
  - id: wheel
    title: Flame Wheel
    like: cinder
    rows: {moves: [{move: flame_wheel}]}
    do: use_move row='Flame Wheel'
    dice: [10, 2, 3, 4]
    expect: {hp_max: 53, damage: 21, pp: 4}   # (9 + 5) x 1.5

  - title: A trip to the shop
    given: {resources: 40}
    do: shop ware=basic_ball
    dice: [40]
    expect: {quantity: 5}
