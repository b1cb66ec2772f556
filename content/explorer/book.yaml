# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
book:
  title: The Explorer Handbook
  subtitle: Three Pokémon, one bag and a blank map
  unlisted: [pokedex, game_abilities, types, headings]   # ASB describes the first three, and a compass needs no rule
  chapters:
    setting_out: {label: Setting Out, file: book/setting-out.md}
    survival: {label: Survival, file: book/survival.md}
    exploring: {label: Exploring, file: book/exploring.md}
    refereeing: {label: Using the Sheet, file: book/refereeing.md}
    rulings: {label: Rulings, file: book/rulings.md, numbered: false}
    quick: {label: Quick Reference, file: book/quick.md, numbered: false}
