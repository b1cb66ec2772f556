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
