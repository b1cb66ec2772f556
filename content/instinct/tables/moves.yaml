# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
tables:
  categories:
    columns: {name: text}
    rows: {physical: {}, special: {}}

  tiers:
    columns:
      name: {label: Tier, type: text}
      wild_level: {type: integer, origin: project, help: The level from which a wild Pokémon knows its types' moves of this tier.}
    rows:
      lesser: {wild_level: 1}
      minor: {wild_level: 5}
      normal: {wild_level: 12}
      major: {wild_level: 22}
      greater: {wild_level: 35}
      unique: {wild_level: 50}

  reaches:
    label: Whom a move reaches
    columns: {name: text}
    rows:
      one: {name: One target}
      area: {name: All in an area}
      self: {name: The user}
      ally: {name: An ally or the user}
      allies: {name: Allies in an area}

  timings:
    label: When a move is used
    columns: {name: text}
    rows: {action: {}, bonus: {name: Bonus action}, reaction: {}}

  stat_groups:
    label: What a buff can change
    columns: {name: text, stats: {type: stats, many: true}}
    rows:
      strength: {stats: strength}
      intelligence: {stats: intelligence}
      constitution: {stats: constitution}
      wisdom: {stats: wisdom}
      dexterity: {stats: dexterity}
      offence: {name: Str and Int, stats: [strength, intelligence]}
      guard: {name: Con and Wis, stats: [constitution, wisdom]}
      everything: {name: All stats, stats: [strength, intelligence, constitution, wisdom, dexterity]}

  move_book:
    label: Moves
    columns:
      name: {label: Move, type: text}
      type: types
      tier: {type: tiers, default: lesser}
      extra: {type: boolean, help: "One of this edition's moves to learn, which the setting can leave out."}
      category: {type: categories, default: physical}
      pp_cost: {label: PP, type: integer, default: 1}
      hp_cost: {label: HP cost, type: integer}
      timing: {type: timings, default: action}
      rolls_to_hit: {type: boolean, default: true}
      accuracy: integer
      range: {type: text, default: Melee}
      reach: {type: reaches, default: one}
      hits: {type: integer, default: 1, help: "How many times the damage falls. Each hit meets defence, and Steel Skin, by itself."}
      heals: {type: boolean, help: The dice and shares restore HP instead of dealing damage.}
      inflicts: {type: conditions, help: The condition has the move's tier.}
      chance: {label: Chance %, type: integer, default: 100, help: How often the condition takes hold.}
      lingers:
        label: Each turn %
        type: integer
        help: The share of the damage that Burn or Poison deals each turn. At 0 it deals all of it, and the hit deals none.
      drains: {label: Drains %, type: integer, help: The user regains this share of the HP that the target loses.}
      dice: dice
      strength_share: {label: Str share, type: number}
      intelligence_share: {label: Int share, type: number}
      constitution_share: {label: Con share, type: number}
      wisdom_share: {label: Wis share, type: number}
      dexterity_share: {label: Dex share, type: number}
      earns_stab: {label: Earns STAB, type: boolean, default: true}
      dealt: {type: text, help: "When the damage falls, if not at once."}
      side: {type: text, help: When a second amount of damage applies.}
      side_dice: {type: dice, help: What a collision deals after a push.}
      side_factor: {type: number, help: "The second amount, as a multiple of the damage. Unless it fools, it leaps to a neighbour."}
      fools: {type: boolean, help: The second amount is for a target with less Wisdom.}
      raises: {type: stat_groups, help: "It buffs the allies that the move reaches, or else the user."}
      percent: {type: integer, default: 25}
      turns: {type: integer, default: 4}
      effect: {type: text, formulas: true}
    rows:
      melee:
        {type: normal, pp_cost: 0, dice: 1d6, strength_share: 0.5,
         effect: "A plain blow with claw, tail, head or whatever else you have."}
      air_blast:
        {name: Air Blast, type: flying, category: special, rolls_to_hit: false, range: 4 squares, dice: 1d12, intelligence_share: 0.5,
         dealt: to both in a collision, reach: area,
         effect: A gust strikes one square and pushes everyone beside it 1 square. Only those driven into a wall or each other are hurt.}
      bubbles:
        {type: water, category: special, accuracy: -2, range: 4 squares, dice: 2d4, intelligence_share: 0.5,
         effect: A hard jet of bubbles.}
      commanding_order:
        {name: Commanding Order, type: bug, category: special, accuracy: -1, range: 3 squares, inflicts: marked,
         effect: "You mark the target with scent. Attacks on it gain {signed(marked_accuracy)} accuracy."}
      dragon_pride:
        {name: Dragon Pride, type: dragon, category: special, rolls_to_hit: false, range: Self, reach: self, raises: offence,
         effect: "Your Strength and Intelligence rise by {percent}% for {turns} turns."}
      ember:
        {type: fire, category: special, accuracy: -1, dice: 2d6, intelligence_share: 0.5,
         effect: A short burst of flame at a foe in front of you.}
      fae_blast:
        {name: Fae Blast, type: fairy, category: special, pp_cost: 2, rolls_to_hit: false, range: "4 squares, 2 × 2 area", dice: 1d6,
         intelligence_share: 0.25, dealt: to all in the area, reach: area, effect: Fairy light bursts over a small area.}
      harden:
        {type: steel, category: special, rolls_to_hit: false, range: Self, reach: self, raises: constitution,
         effect: "Your Constitution rises by {percent}% for {turns} turns."}
      low_blow:
        {name: Low Blow, type: dark, accuracy: -1, dice: 2d4, strength_share: 0.5, side: if the target has less Wisdom, side_factor: 2,
         fools: true, effect: "You point at the sky and strike. A target with less Wisdom than you falls for it, and takes {side_factor} times the damage."}
      mud_punch:
        {name: Mud Punch, type: ground, accuracy: -1, dice: 1d12, strength_share: 0.5, effect: "A fistful of mud, delivered with the fist."}
      poison_sting:
        {name: Poison Sting, type: poison, category: special, accuracy: -1, dice: 1d4, intelligence_share: 0.25, dealt: each turn as Poison,
         inflicts: poison, effect: "The target is poisoned, and takes this damage each turn instead of now."}
      power_tackle:
        {name: Power Tackle, type: fighting, accuracy: -1, dice: 2d6, strength_share: 0.5, side_dice: 2d6,
         side: to both if the target is pushed into something,
         effect: "A charge that pushes the target 1 square. If it strikes a wall or another Pokémon, both take {side_dice}."}
      psyblast:
        {type: psychic, category: special, range: Sight, dice: 1d6, intelligence_share: 0.5,
         effect: A blow to the mind that leaves a splitting headache.}
      quick_attack:
        {name: Quick Attack, type: normal, accuracy: -1, range: 2 squares, dice: 1d8, strength_share: 0.25, intelligence_share: 0.25,
         effect: You dart up to the target and strike in one motion.}
      rock_toss:
        {name: Rock Toss, type: rock, accuracy: -1, range: 4 squares, dice: 1d10, strength_share: 0.5,
         effect: You hurl whatever stone is nearest.}
      snowblast:
        {type: ice, category: special, accuracy: -1, range: Line of 3 squares, dice: 1d4, intelligence_share: 0.5,
         dealt: to all in the line, reach: area, effect: A freezing sneeze of powder straight ahead.}
      spark:
        {type: electric, category: special, accuracy: -1, dice: 1d6, intelligence_share: 0.5,
         side: to a foe beside the target, side_factor: 0.5,
         effect: "A jolt that leaps on to an enemy beside the target, for {side_factor} times the damage."}
      spook:
        {type: ghost, category: special, accuracy: -1, range: Sight, inflicts: fear, effect: A fright that leaves the target with Fear.}
      vine_whip:
        {name: Vine Whip, type: grass, category: special, range: 2 squares, dice: 1d12, intelligence_share: 0.5,
         effect: A lash with a vine.}

      steel_sword:
        {name: Steel Sword, type: steel, tier: normal, pp_cost: 0, dice: 25, earns_stab: false, effect: A cut with a steel blade.}
      oak_staff:
        {name: Oak Staff, origin: project, type: grass, tier: minor, pp_cost: 0, accuracy: 1, range: 2 squares, dice: 12,
         earns_stab: false, effect: A long jab with a staff.}
