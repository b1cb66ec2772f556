# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
# scripts/make_pokedex.py writes both CSV files from @pkmn/dex (MIT). Edit the script, not them.
# The columns shape and height are PokéAPI's (see pokeapi-licence.txt); the script keeps them as they stand.
tables:
  pokedex:
    label: Species
    file: species.csv
    columns:
      name: {label: Species, type: text}
      number: integer
      type1: {label: Type, type: types}
      type2: {label: Second type, type: types}
      evolves_to: {type: pokedex, many: true}
      gender: {type: choice, options: [either, male, female, genderless], default: either}
      standing:
        {type: choice, options: [ordinary, legendary, mythical, ultra_beast, paradox], default: ordinary}
      game_abilities: {label: Abilities, type: game_abilities, many: true}
      stage: {type: integer, default: 1, help: "1 if it evolves from nothing, then 2 and 3."}
      shape:
        type: choice
        optional: true
        options: [ball, squiggle, fish, arms, blob, upright, legs, quadruped, wings, tentacles, heads, humanoid, bug_wings, armor]
      height: {type: number, help: In metres.}

  game_abilities:
    label: Abilities in the video games
    file: game_abilities.csv
    columns: {name: text}
