# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# Berries, seeds, orbs, foods and synthetics are this project's: our copy of the game lacks those tables.
tables:
  catalogue:
    rows:
      oran_berry:
        {name: Oran Berry, kind: berry, origin: project, belly: 1, hp: 20,
         effect: "Restores {hp} HP."}
      sitrus_berry:
        {name: Sitrus Berry, kind: berry, origin: project, belly: 1, hp: 50,
         effect: "Restores {hp} HP."}
      leppa_berry:
        {name: Leppa Berry, kind: berry, origin: project, belly: 1, pp: 3,
         effect: "Restores {pp} PP."}
      rawst_berry:
        {name: Rawst Berry, kind: berry, origin: project, belly: 1, cures: burn,
         effect: "Ends {listed(cures)}."}
      aspear_berry:
        {name: Aspear Berry, kind: berry, origin: project, belly: 1, cures: freeze,
         effect: "Ends {listed(cures)}."}
      cheri_berry:
        {name: Cheri Berry, kind: berry, origin: project, belly: 1, cures: paralysis,
         effect: "Ends {listed(cures)}."}
      pecha_berry:
        {name: Pecha Berry, kind: berry, origin: project, belly: 1, cures: poison,
         effect: "Ends {listed(cures)}."}
      chesto_berry:
        {name: Chesto Berry, kind: berry, origin: project, belly: 1, cures: sleep,
         effect: "Fed to a sleeper, it ends {listed(cures)}."}
      persim_berry:
        {name: Persim Berry, kind: berry, origin: project, belly: 1, cures: [fear, rage, blur],
         effect: "Ends {listed(cures)}."}
      oren_berry:
        {name: Oren Berry, kind: berry, origin: project, belly: 1, harm: 10,
         effect: "It looks just like an Oran Berry, and deals {harm} pure damage."}

      blast_seed:
        {name: Blast Seed, kind: seed, origin: project, dice: 25, type: fire,
         effect: "Deals {dice} physical {type} damage to whoever it hits or, with no hit roll, to someone next to you."}
      heal_seed:
        {name: Heal Seed, kind: seed, origin: project, cures: [burn, freeze, paralysis, stun, petrified, poison, bleed, fear, rage, blur, sleep, flinch],
         effect: "Ends every condition."}
      reviver_seed:
        {name: Reviver Seed, kind: seed, origin: project, hp: 30, revives: true,
         effect: "Restores {hp} HP, even to a Pokémon that is knocked out."}
      violent_seed:
        {name: Violent Seed, kind: seed, origin: project, raises: offence, percent: 50,
         effect: "Raises {raises} by {percent}% for {turns} turns."}
      quick_seed:
        {name: Quick Seed, kind: seed, origin: project, raises: dexterity, percent: 50,
         effect: "Raises {raises} by {percent}% for {turns} turns."}
      iron_seed:
        {name: Iron Seed, kind: seed, origin: project, raises: guard, percent: 50,
         effect: "Raises {raises} by {percent}% for {turns} turns."}
      sleep_seed:
        {name: Sleep Seed, kind: seed, origin: project, inflicts: sleep,
         effect: "Whoever eats it or is hit by it suffers {inflicts}."}
      stun_seed:
        {name: Stun Seed, kind: seed, origin: project, inflicts: petrified,
         effect: "Whoever eats it or is hit by it is {inflicts}."}
      blinker_seed:
        {name: Blinker Seed, kind: seed, origin: project, inflicts: blur,
         effect: "Whoever eats it or is hit by it suffers {inflicts}."}
      warp_seed:
        {name: Warp Seed, kind: seed, origin: project, gm_rules: true,
         effect: "Whoever eats it or is hit by it lands somewhere else on the floor."}
      plain_seed:
        {name: Plain Seed, kind: seed, origin: project, belly: 0.5,
         effect: "Restores {belly} Belly."}

      escape_orb:
        {name: Escape Orb, kind: orb, origin: project, gm_rules: true,
         effect: "You leave the dungeon with all that you carry."}
      luminous_orb:
        {name: Luminous Orb, kind: orb, origin: project, gm_rules: true,
         effect: "You learn the floor's layout and where its stairs are."}
      radar_orb:
        {name: Radar Orb, kind: orb, origin: project, gm_rules: true,
         effect: "You sense every Pokémon on the floor for {turns} rounds."}
      petrify_orb:
        {name: Petrify Orb, kind: orb, origin: project, aimed: true, inflicts: petrified,
         effect: "A Pokémon that you can see is {inflicts}."}
      slumber_orb:
        {name: Slumber Orb, kind: orb, origin: project, aimed: true, inflicts: sleep,
         effect: "A Pokémon that you can see falls asleep."}
      switcher_orb:
        {name: Switcher Orb, kind: orb, origin: project, gm_rules: true,
         effect: "You change places with a Pokémon that you can see."}
      power_orb:
        {name: Power Orb, kind: orb, origin: project, raises: everything, percent: 25,
         effect: "Raises {fold(f'{raises}')} by {percent}% for {turns} turns."}
      sunny_orb:
        {name: Sunny Orb, kind: orb, origin: project, weather: sunny,
         effect: "The floor's weather becomes {weather}."}
      rainy_orb:
        {name: Rainy Orb, kind: orb, origin: project, weather: rain,
         effect: "The floor's weather becomes {weather}."}
      blank_orb:
        {name: Blank Orb, kind: orb, origin: project,
         effect: "It does nothing until a power is stored in it."}

      tiny_apple:
        {name: Tiny Apple, kind: food, origin: project, belly: 2,
         effect: "Restores {belly} Belly."}
      apple:
        {name: Apple, kind: food, origin: project, belly: 4,
         effect: "Restores {belly} Belly."}
      big_apple:
        {name: Big Apple, kind: food, origin: project, belly: 8,
         effect: "Restores {belly} Belly."}
      perfect_apple:
        {name: Perfect Apple, kind: food, origin: project, belly: 12, hp: 20,
         effect: "Restores {belly} Belly and {hp} HP."}
      gummi:
        {name: Gummi, kind: food, origin: project, belly: 2, pp: 1,
         effect: "Restores {belly} Belly and {pp} PP."}
      trail_bread:
        {name: Trail Bread, kind: food, origin: project, belly: 6,
         effect: "Restores {belly} Belly, and keeps for months."}
      grimy_food:
        {name: Grimy Food, kind: food, origin: project, belly: 3, harm: 3, inflicts: poison,
         effect: "Restores {belly} Belly, but deals {harm} pure damage now and as {inflicts}."}

      potion:
        {name: Potion, kind: synthetic, origin: project, hp: 40,
         effect: "Restores {hp} HP."}
      elixir:
        {name: Elixir, kind: synthetic, origin: project, pp: 6,
         effect: "Restores {pp} PP."}
      max_elixir:
        {name: Max Elixir, kind: synthetic, origin: project, pp: 20,
         effect: "Restores {pp} PP."}
      bandage:
        {name: Bandage, kind: synthetic, origin: project, hp: 5, cures: bleed,
         effect: "Restores {hp} HP and ends {listed(cures)}."}
      protein:
        {name: Protein, kind: synthetic, origin: project, raises: strength, percent: 100,
         effect: "Raises {raises} by {percent}% for {turns} turns."}
      calcium:
        {name: Calcium, kind: synthetic, origin: project, raises: intelligence, percent: 100,
         effect: "Raises {raises} by {percent}% for {turns} turns."}

      pebble:
        {name: Pebble, kind: throwable, dice: 1d4, strength_share: 0.5, type: normal, accuracy: -2, arc: true, wear: durable}
      georock:
        {name: Georock, kind: throwable, dice: 2d4, strength_share: 1, type: rock, accuracy: -2, arc: true, wear: durable}
      bombrock:
        {name: Bombrock, kind: throwable, dice: 4d4, strength_share: 1, type: fire, accuracy: -2, arc: true}
      steel_orbe:
        {name: Steel Orbe, kind: throwable, dice: 6d4, strength_share: 1.5, type: steel, accuracy: -1, arc: true, wear: reusable}
      stick:
        {name: Stick, kind: throwable, dice: 1d6, strength_share: 0.5, type: normal, accuracy: 1}
      iron_thorn:
        {name: Iron Thorn, kind: throwable, dice: 2d6, strength_share: 1, type: steel, accuracy: 2}
      icicle:
        {name: Icicle, kind: throwable, dice: 3d6, strength_share: 1, type: ice, accuracy: 2}
      boomerang:
        {name: Boomerang, kind: throwable, dice: 2d12, strength_share: 1, type: normal, accuracy: 1, wear: returning}

      feral_shard:
        {name: Feral Shard, kind: other,
         effect: "Lets a civilised Pokémon evolve."}
