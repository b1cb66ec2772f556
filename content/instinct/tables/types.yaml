# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# What Instinct adds to the shared table of types.
tables:
  types:
    columns:
      favours: {type: stats, many: true, origin: project}
      abilities: {label: Innate abilities, type: ability_book, many: true}
      move: {label: Starting move, type: move_book}
      nature: text
    rows:
      fire:
        favours: [intelligence, dexterity]
        abilities: [summer_blood, hot_lungs]
        move: ember
        nature: Hot-tempered and quick to fight, Fire types are warm to the touch and happiest in a cave or beside a blaze.
      water:
        favours: [constitution, wisdom]
        abilities: [swim, aqualocation]
        move: bubbles
        nature: A Water type kept from rivers, lakes and the sea pines for them badly.
      grass:
        favours: [intelligence, wisdom]
        abilities: [photosynthesis, breathable]
        move: vine_whip
        nature: Grass types care for whatever grows, and settle where sun, water and greenery are plentiful.
      psychic:
        favours: [intelligence, wisdom]
        abilities: [telepathy, telekinesis]
        move: psyblast
        nature: A Psychic type can read your mood at a glance, which unsettles people. Most have larger matters on their minds.
      fighting:
        favours: [strength, constitution]
        abilities: [strength, adaptable_body]
        move: power_tackle
        nature: "Fighting is a temperament more than an element: when these Pokémon are not sparring, they are training to."
      rock:
        favours: [strength, constitution]
        abilities: [rocky_lungs, rock_camo]
        move: rock_toss
        nature: Stubborn, plain-thinking and hard to offend, Rock types like minerals better than company.
      electric:
        favours: [intelligence, dexterity]
        abilities: [electrosense]
        move: spark
        nature: Restless storm-chasers, Electric types bring the spark to any team.
      ice:
        favours: [intelligence, constitution]
        abilities: [ice_shield, winter_blood]
        move: snowblast
        nature: Ice types seem aloof, but feel as much as anyone and merely show it badly. They love the cold and dread fire.
      ground:
        favours: [strength, constitution]
        abilities: [geolocation, diggers]
        move: mud_punch
        nature: Ground types feel safe only with earth underfoot, though few admit to fearing sky and water.
      flying:
        favours: [strength, dexterity]
        abilities: [fly, eagle_eyes]
        move: air_blast
        nature: A Flying type lives for the wind, and fidgets when kept on the ground.
      poison:
        favours: [intelligence, constitution]
        abilities: [antidote, purple_blood]
        move: poison_sting
        nature: Poison types are not wicked, but they enjoy an ambush. Never share their lunch.
      steel:
        favours: [constitution, wisdom]
        abilities: [heavy_step, steel_skin]
        move: harden
        nature: Steel types pass for wise leaders. In truth they overthink, and are tough enough to do it mid-battle.
      dragon:
        favours: [strength, intelligence]
        abilities: [intimidate, lesser_courage]
        move: dragon_pride
        nature: Proud and ambitious, Dragon types take their duties even more seriously than themselves.
      bug:
        favours: [wisdom, dexterity]
        abilities: [swarm_tactics, normal_courage]
        move: commanding_order
        nature: What Bug types lack in power they make up in numbers, and in a bravery that others find hard to fathom.
      dark:
        favours: [strength, dexterity]
        abilities: [dark_sense, lesser_courage]
        move: low_blow
        nature: Dark types are widely distrusted, and an inborn selfish streak often proves the doubters right.
      ghost:
        favours: [intelligence, dexterity]
        abilities: [intimidate, immaterial]
        move: spook
        nature: Many take Ghost types for a tale to frighten children. They are real, and frighten people for fun.
      fairy:
        favours: [intelligence, wisdom]
        abilities: [charm, fae_dust]
        move: fae_blast
        nature: Cheerful and eccentric, Fairy types are stranger than anyone expects.
      normal:
        favours: [strength, dexterity]
        abilities: [blank_canvas]
        move: quick_attack
        nature: Normal types hold few surprises, and pick up new things quickly.
