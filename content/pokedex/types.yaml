# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
# The 18 types, and what each takes from attacks in the current video games.
tables:
  types:
    label: Types
    columns:
      name: {label: Type, type: text}
      colour: colour
      weak_to: {type: types, many: true}
      resists: {type: types, many: true}
      immune_to: {type: types, many: true}
    rows:
      normal:
        colour: "#9a9a72"
        weak_to: [fighting]
        immune_to: [ghost]
      fire:
        colour: "#e8682c"
        weak_to: [water, ground, rock]
        resists: [fire, grass, ice, bug, steel, fairy]
      water:
        colour: "#4a7fe0"
        weak_to: [electric, grass]
        resists: [fire, water, ice, steel]
      electric:
        colour: "#f2c623"
        weak_to: [ground]
        resists: [electric, flying, steel]
      grass:
        colour: "#5cab3c"
        weak_to: [fire, ice, poison, flying, bug]
        resists: [water, electric, grass, ground]
      ice:
        colour: "#7fd0d4"
        weak_to: [fire, fighting, rock, steel]
        resists: [ice]
      fighting:
        colour: "#b8322a"
        weak_to: [flying, psychic, fairy]
        resists: [bug, rock, dark]
      poison:
        colour: "#96409a"
        weak_to: [ground, psychic]
        resists: [grass, fighting, poison, bug, fairy]
      ground:
        colour: "#d2ae55"
        weak_to: [water, grass, ice]
        resists: [poison, rock]
        immune_to: [electric]
      flying:
        colour: "#9c8ce8"
        weak_to: [electric, ice, rock]
        resists: [grass, fighting, bug]
        immune_to: [ground]
      psychic:
        colour: "#ee5586"
        weak_to: [bug, ghost, dark]
        resists: [fighting, psychic]
      bug:
        colour: "#9aab20"
        weak_to: [fire, flying, rock]
        resists: [grass, fighting, ground]
      rock:
        colour: "#a8923a"
        weak_to: [water, grass, fighting, ground, steel]
        resists: [normal, fire, poison, flying]
      ghost:
        colour: "#665292"
        weak_to: [ghost, dark]
        resists: [poison, bug]
        immune_to: [normal, fighting]
      dragon:
        colour: "#5f3fe0"
        weak_to: [ice, dragon, fairy]
        resists: [fire, water, electric, grass]
      dark:
        colour: "#5f4c40"
        weak_to: [fighting, bug, fairy]
        resists: [ghost, dark]
        immune_to: [psychic]
      steel:
        colour: "#a2a6bc"
        weak_to: [fire, fighting, ground]
        resists: [normal, grass, ice, flying, psychic, bug, rock, dragon, steel, fairy]
        immune_to: [poison]
      fairy:
        colour: "#e892b8"
        weak_to: [poison, steel]
        resists: [fighting, bug, dark]
        immune_to: [dragon]
