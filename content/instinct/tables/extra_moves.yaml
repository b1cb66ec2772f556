# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# Three moves to learn for each type. After a change, measure them with scripts/balance_instinct_moves.py.
tables:
  move_book:
    rows:
      needle_flurry:
        {name: Needle Flurry, origin: project, extra: true, type: bug, tier: minor, pp_cost: 2, accuracy: -1, dice: 1d6+1,
         strength_share: 0.25, dexterity_share: 0.2, hits: 2,
         effect: "Two jabs of a stinger, too quick to tell apart."}
      sap_sucker:
        {name: Sap Sucker, origin: project, extra: true, type: bug, tier: normal, pp_cost: 3, dice: 2d6,
         strength_share: 0.6, drains: 50,
         effect: You latch on and drink.}
      hive_storm:
        {name: Hive Storm, origin: project, extra: true, type: bug, tier: greater, category: special, pp_cost: 9,
         range: "4 squares, 3 × 3 area", dice: 4d8, intelligence_share: 0.4, wisdom_share: 0.4, reach: area,
         inflicts: marked,
         effect: "A cloud of biting scales settles on everyone there, and leaves your scent behind."}

      sly_swipe:
        {name: Sly Swipe, origin: project, extra: true, type: dark, tier: minor, pp_cost: 2, accuracy: 1, dice: 2d6,
         strength_share: 0.3, dexterity_share: 0.25,
         effect: You strike from the side that nobody was watching.}
      night_terror:
        {name: Night Terror, origin: project, extra: true, type: dark, tier: major, category: special, pp_cost: 5,
         accuracy: -1, range: 4 squares, dice: 3d8, intelligence_share: 0.65, inflicts: fear,
         effect: The shadows take the shape of whatever the target dreads.}
      cruel_cut:
        {name: Cruel Cut, origin: project, extra: true, type: dark, tier: greater, pp_cost: 8, accuracy: -1, dice: 5d10,
         strength_share: 0.9, inflicts: bleed, chance: 30,
         effect: A slash at the spot that will be slowest to close.}

      wyrm_breath:
        {name: Wyrm Breath, origin: project, extra: true, type: dragon, tier: minor, category: special, pp_cost: 2,
         accuracy: -2, range: 3 squares, dice: 2d6, intelligence_share: 0.6, inflicts: paralysis, chance: 20,
         effect: "A hot, numbing breath."}
      rising_fury:
        {name: Rising Fury, origin: project, extra: true, type: dragon, tier: major, pp_cost: 5, accuracy: -1, dice: 3d10,
         strength_share: 0.8, raises: offence, percent: 20, turns: 3,
         effect: "The blow stokes your temper: your Strength and Intelligence rise by {percent}% for {turns} turns."}
      falling_star:
        {name: Falling Star, origin: project, extra: true, type: dragon, tier: greater, category: special, pp_cost: 10,
         accuracy: -3, range: 6 squares, dice: 6d12, intelligence_share: 1.3, hp_cost: 20,
         effect: "You drag a burning stone out of the sky, and it costs you dearly."}

      static_nip:
        {name: Static Nip, origin: project, extra: true, type: electric, tier: minor, pp_cost: 2, dice: 1d8,
         strength_share: 0.3, dexterity_share: 0.25, inflicts: paralysis, chance: 50,
         effect: A small bite with a large charge behind it.}
      arc_lance:
        {name: Arc Lance, origin: project, extra: true, type: electric, tier: normal, category: special, pp_cost: 3,
         accuracy: -2, range: Line of 4 squares, dice: 2d8+1, intelligence_share: 0.6, reach: area,
         effect: A bolt runs straight through everyone in its way.}
      skybreaker:
        {name: Skybreaker, origin: project, extra: true, type: electric, tier: greater, category: special, pp_cost: 8,
         accuracy: -3, range: Sight, dice: 6d10, intelligence_share: 0.6, inflicts: paralysis, chance: 50,
         effect: "Lightning falls where you point, even underground."}

      kind_wish:
        {name: Kind Wish, origin: project, extra: true, type: fairy, tier: minor, category: special, pp_cost: 2,
         rolls_to_hit: false, range: 3 squares, dice: 2d6, wisdom_share: 0.6, reach: ally, heals: true,
         effect: "A few warm words close an ally's wounds, or your own."}
      lullaby_light:
        {name: Lullaby Light, origin: project, extra: true, type: fairy, tier: normal, category: special, pp_cost: 4,
         accuracy: -1, range: 3 squares, dice: 2d6+1, intelligence_share: 0.7, inflicts: sleep, chance: 30,
         effect: "A soft glow that stings, and then makes the eyelids heavy."}
      moonfall:
        {name: Moonfall, origin: project, extra: true, type: fairy, tier: greater, category: special, pp_cost: 8,
         rolls_to_hit: false, range: 5 squares, dice: 5d8, intelligence_share: 0.45, wisdom_share: 0.4,
         effect: "Moonlight pours down on the target, and there is no stepping out of it."}

      counter_jab:
        {name: Counter Jab, origin: project, extra: true, type: fighting, tier: minor, pp_cost: 2, dice: 1d6,
         strength_share: 0.4, timing: reaction,
         effect: "When a foe beside you attacks, you hit back at once."}
      kicking_drill:
        {name: Kicking Drill, origin: project, extra: true, type: fighting, tier: normal, pp_cost: 3, accuracy: -1,
         dice: 1d6, strength_share: 0.25, dexterity_share: 0.2, hits: 3,
         effect: "Low, middle and high, just as you practised."}
      mountain_breaker:
        {name: Mountain Breaker, origin: project, extra: true, type: fighting, tier: greater, pp_cost: 8, accuracy: -2,
         dice: 6d12, strength_share: 1.3, hp_cost: 25,
         effect: "You put everything into one punch, and feel it in your own bones."}

      cinder_spit:
        {name: Cinder Spit, origin: project, extra: true, type: fire, tier: minor, category: special, pp_cost: 2,
         accuracy: -2, range: 3 squares, dice: 1d8, intelligence_share: 0.5, inflicts: burn, chance: 30, lingers: 15,
         effect: A glowing coal that sticks where it lands.}
      blazing_rush:
        {name: Blazing Rush, origin: project, extra: true, type: fire, tier: normal, pp_cost: 3, accuracy: -1,
         range: 2 squares, dice: 3d6, strength_share: 0.55, raises: dexterity, percent: 25, turns: 3,
         effect: "You charge in wrapped in flame. Your Dexterity rises by {percent}% for {turns} turns."}
      firestorm:
        {name: Firestorm, origin: project, extra: true, type: fire, tier: greater, category: special, pp_cost: 10,
         accuracy: -2, range: "4 squares, 3 × 3 area", dice: 5d8, intelligence_share: 0.7, reach: area, inflicts: burn,
         chance: 30, lingers: 10,
         effect: A column of fire roars up from the floor.}

      wing_clip:
        {name: Wing Clip, origin: project, extra: true, type: flying, tier: minor, pp_cost: 2, accuracy: -1,
         range: 3 squares, dice: 2d6, dexterity_share: 0.6,
         effect: You swoop past and catch the target with the edge of a wing.}
      shearing_gale:
        {name: Shearing Gale, origin: project, extra: true, type: flying, tier: major, category: special, pp_cost: 5,
         accuracy: -2, range: 5 squares, dice: 4d6, intelligence_share: 0.4, dexterity_share: 0.4, inflicts: flinch,
         chance: 25,
         effect: A blade of wind that makes the target duck.}
      cloud_dive:
        {name: Cloud Dive, origin: project, extra: true, type: flying, tier: greater, pp_cost: 8, accuracy: -2,
         range: 6 squares, dice: 7d10, strength_share: 0.5, dexterity_share: 0.5, hp_cost: 15,
         effect: You climb out of sight and come down like a stone.}

      grave_chill:
        {name: Grave Chill, origin: project, extra: true, type: ghost, tier: minor, category: special, pp_cost: 2,
         range: 2 squares, dice: 1d8, intelligence_share: 0.6, drains: 25,
         effect: A cold hand takes a little of the target's warmth for you.}
      mind_haunt:
        {name: Mind Haunt, origin: project, extra: true, type: ghost, tier: major, category: special, pp_cost: 5,
         accuracy: -1, range: Sight, dice: 3d8, intelligence_share: 0.7, inflicts: blur, chance: 30,
         effect: You whisper inside the target's head until it cannot think.}
      soul_harvest:
        {name: Soul Harvest, origin: project, extra: true, type: ghost, tier: greater, category: special, pp_cost: 9,
         accuracy: -1, range: 2 squares, dice: 4d10+1, intelligence_share: 0.8, drains: 50,
         effect: You draw out the target's strength in one long breath.}

      thirsty_root:
        {name: Thirsty Root, origin: project, extra: true, type: grass, tier: minor, category: special, pp_cost: 2,
         accuracy: -1, range: 3 squares, dice: 1d6, intelligence_share: 0.6, drains: 50,
         effect: A root breaks the ground and drinks from the target.}
      healing_pollen:
        {name: Healing Pollen, origin: project, extra: true, type: grass, tier: normal, category: special, pp_cost: 4,
         rolls_to_hit: false, range: Within 2 squares, dice: 2d6, wisdom_share: 0.6, reach: allies, heals: true,
         effect: "Golden dust settles on you and your allies, and soothes every hurt."}
      thorn_tempest:
        {name: Thorn Tempest, origin: project, extra: true, type: grass, tier: greater, pp_cost: 8, accuracy: -1,
         range: 4 squares, dice: 2d8, strength_share: 0.3, intelligence_share: 0.25, hits: 3,
         effect: Wave after wave of thorns and sharp leaves.}

      grit_spray:
        {name: Grit Spray, origin: project, extra: true, type: ground, tier: minor, category: special, pp_cost: 2,
         accuracy: -1, range: Line of 2 squares, dice: 1d8, intelligence_share: 0.6, reach: area,
         effect: You kick up a sheet of stinging sand.}
      sinkhole:
        {name: Sinkhole, origin: project, extra: true, type: ground, tier: major, pp_cost: 5, accuracy: -2,
         range: 4 squares, dice: 4d8+3, strength_share: 0.35, constitution_share: 0.35, inflicts: stun, chance: 20,
         effect: "The floor drops away under the target, and then closes."}
      fault_line:
        {name: Fault Line, origin: project, extra: true, type: ground, tier: greater, pp_cost: 10, rolls_to_hit: false,
         range: All within 2 squares, dice: 4d10, strength_share: 0.75, reach: area,
         effect: "You stamp, and the ground throws down friend and foe alike."}

      sleet_dart:
        {name: Sleet Dart, origin: project, extra: true, type: ice, tier: minor, pp_cost: 1, range: 4 squares, dice: 1d10,
         strength_share: 0.3, intelligence_share: 0.25,
         effect: A sliver of ice that takes almost no effort to make.}
      rime_grip:
        {name: Rime Grip, origin: project, extra: true, type: ice, tier: major, category: special, pp_cost: 5, dice: 4d6,
         intelligence_share: 0.85, inflicts: freeze, chance: 30,
         effect: Frost spreads from wherever you take hold.}
      whiteout:
        {name: Whiteout, origin: project, extra: true, type: ice, tier: greater, category: special, pp_cost: 10,
         accuracy: -3, range: "5 squares, 3 × 3 area", dice: 5d10+3, intelligence_share: 0.9, reach: area, inflicts: freeze,
         chance: 15,
         effect: A howling wall of snow.}

      second_wind:
        {name: Second Wind, origin: project, extra: true, type: normal, tier: minor, category: special, pp_cost: 2,
         rolls_to_hit: false, range: Self, dice: 1d6, constitution_share: 0.4, reach: self, heals: true, timing: bonus,
         effect: You catch your breath without dropping your guard.}
      claw_frenzy:
        {name: Claw Frenzy, origin: project, extra: true, type: normal, tier: normal, pp_cost: 3, accuracy: -2, dice: 1d4+2,
         strength_share: 0.4, hits: 4,
         effect: A wild tangle of scratches.}
      ruin_beam:
        {name: Ruin Beam, origin: project, extra: true, type: normal, tier: greater, category: special, pp_cost: 12,
         accuracy: -2, range: Line of 6 squares, dice: 6d10, strength_share: 0.45, intelligence_share: 0.4, reach: area,
         effect: All your energy leaves you in one white line.}

      acid_spit:
        {name: Acid Spit, origin: project, extra: true, type: poison, tier: minor, category: special, pp_cost: 2,
         accuracy: -1, range: 3 squares, dice: 1d6, intelligence_share: 0.65, inflicts: poison, chance: 50, lingers: 20,
         effect: A gob of something that goes on eating.}
      venom_fang:
        {name: Venom Fang, origin: project, extra: true, type: poison, tier: major, pp_cost: 5, dice: 3d6+1,
         strength_share: 0.7, inflicts: poison, lingers: 20,
         effect: "The bite is small, and the venom does the rest."}
      choking_fog:
        {name: Choking Fog, origin: project, extra: true, type: poison, tier: greater, category: special, pp_cost: 9,
         rolls_to_hit: false, range: "3 squares, 3 × 3 area", dice: 3d8, intelligence_share: 0.4, constitution_share: 0.35,
         reach: area, inflicts: poison, chance: 50, lingers: 15,
         effect: A purple cloud that nobody can help breathing.}

      shared_focus:
        {name: Shared Focus, origin: project, extra: true, type: psychic, tier: minor, category: special, pp_cost: 2,
         rolls_to_hit: false, range: Sight, reach: ally, timing: bonus, raises: offence, percent: 20, turns: 2,
         effect: "You lend your calm. An ally's Strength and Intelligence, or your own, rise by {percent}% for {turns} turns."}
      mind_spike:
        {name: Mind Spike, origin: project, extra: true, type: psychic, tier: normal, category: special, pp_cost: 4,
         rolls_to_hit: false, range: Sight, dice: 2d6, intelligence_share: 0.35, wisdom_share: 0.35,
         effect: A single sharp thought that always finds its mark.}
      crushing_will:
        {name: Crushing Will, origin: project, extra: true, type: psychic, tier: greater, category: special, pp_cost: 8,
         accuracy: -1, range: Sight, dice: 5d8, intelligence_share: 0.8, inflicts: stun, chance: 25,
         effect: "You close your mind round the target, and squeeze."}

      boulder_butt:
        {name: Boulder Butt, origin: project, extra: true, type: rock, tier: minor, pp_cost: 2, accuracy: -2, dice: 2d8,
         strength_share: 0.3, constitution_share: 0.25,
         effect: You lead with the hardest part of your head.}
      stone_stare:
        {name: Stone Stare, origin: project, extra: true, type: rock, tier: normal, category: special, pp_cost: 4,
         accuracy: -1, range: 4 squares, dice: 2d8, intelligence_share: 0.35, constitution_share: 0.3, inflicts: petrified,
         chance: 25,
         effect: A crust of stone creeps over whatever you glare at.}
      cave_in:
        {name: Cave In, origin: project, extra: true, type: rock, tier: greater, pp_cost: 9, accuracy: -3,
         range: "4 squares, 2 × 2 area", dice: 6d10, strength_share: 0.75, reach: area, inflicts: flinch, chance: 15,
         effect: "You bring down the ceiling, or the nearest cliff."}

      plated_ram:
        {name: Plated Ram, origin: project, extra: true, type: steel, tier: minor, pp_cost: 2, accuracy: -1, dice: 1d10,
         constitution_share: 0.55, raises: constitution, percent: 20, turns: 2,
         effect: "You brace and barge. Your Constitution rises by {percent}% for {turns} turns."}
      shrapnel_burst:
        {name: Shrapnel Burst, origin: project, extra: true, type: steel, tier: major, category: special, pp_cost: 6,
         accuracy: -1, range: "3 squares, 2 × 2 area", dice: 4d6, intelligence_share: 0.4, constitution_share: 0.35,
         reach: area,
         effect: "You shed a ring of bright, sharp flakes."}
      anvil_drop:
        {name: Anvil Drop, origin: project, extra: true, type: steel, tier: greater, pp_cost: 7, dice: 5d10,
         strength_share: 0.4, constitution_share: 0.4, raises: guard, percent: 20, turns: 2,
         effect: "You land with all your weight, and settle. Your Constitution and Wisdom rise by {percent}% for {turns} turns."}

      water_lash:
        {name: Water Lash, origin: project, extra: true, type: water, tier: minor, pp_cost: 2, range: 2 squares, dice: 2d6,
         strength_share: 0.3, wisdom_share: 0.25,
         effect: "A rope of water, cracked like a whip."}
      healing_spring:
        {name: Healing Spring, origin: project, extra: true, type: water, tier: major, category: special, pp_cost: 5,
         rolls_to_hit: false, range: 3 squares, dice: 4d8, wisdom_share: 1, reach: ally, heals: true,
         effect: "Clear water wells up under an ally, or under you, and washes the hurt away."}
      drowning_wave:
        {name: Drowning Wave, origin: project, extra: true, type: water, tier: greater, category: special, pp_cost: 9,
         accuracy: -1, range: "Line of 4 squares, 2 wide", dice: 5d10, intelligence_share: 0.4, wisdom_share: 0.4,
         reach: area,
         effect: A wall of water rolls over everyone ahead of you.}
