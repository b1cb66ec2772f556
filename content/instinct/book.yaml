# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
book:
  title: PMD Instinct Handbook
  subtitle: Role-playing in the mystery dungeons
  chapters:
    introduction: {label: Introduction, file: book/introduction.md, numbered: false}
    mechanics: {label: Mechanics, file: book/mechanics.md}
    battle: {label: Battle, file: book/battle.md}
    types: {label: Types, file: book/types.md}
    adventure: {label: Adventure, file: book/adventure.md}
    consumables: {label: Consumables, file: book/consumables.md}
    equipment: {label: Equipment, file: book/equipment.md}
    playing: {label: Your First Game, file: book/playing.md, numbered: false}
    running: {label: Running the Game, file: book/running.md, numbered: false}
    rulings: {label: Rulings, file: book/rulings.md, numbered: false}
    quick: {label: Quick Reference, file: book/quick.md, numbered: false}
  unlisted:
    - pokedex   # a thousand species would bury the rules
    - backpacks.no_backpack
    - roles.roaming
    # The sheet's own bookkeeping, of rules that the book gives in other words.
    - reaches
    - "*_used"
    - "*_spent"
    - "*_accuracy"
    - "*_accuracy_bonus"
    - "hours_*"
    - "dungeon_type*"
    - stat_growth
    - stat_evolution
    - stat_training
    - condition_turns
    - burn_damage
    - poison_damage
    - ice_hp
    - seized
    - former_forms
    - raise_stat
    - lower_stat
    - type2
