# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
tables:
  ability_uses:
    columns: {name: text}
    rows: {passive: {}, active: {}, both: {name: Passive and active}}

  ability_book:
    label: Abilities
    columns:
      name: {label: Ability, type: text}
      use: {type: ability_uses, default: passive}
      access: {type: choice, options: [innate, universal, typal, specific], default: innate}
      learner_types: {type: types, many: true, help: Who can learn a typal ability.}
      learner_species: {type: pokedex, many: true, help: Who can learn a specific ability.}
      learners: {type: text, formulas: true, help: The same in words.}
      top_level: {type: integer, default: 1}
      effect: {type: text, formulas: true}
      # These four are for each level of the ability.
      slots: integer
      throw_percent: integer
      guts_percent: integer
      knockback: integer
      collision_share: number
      throw_range_factor: {type: integer, default: 1}
      training_factor: {type: number, default: 1}
      sunlit_hunger: {type: number, default: 1}
      swim_speed: integer
      fly_speed: integer
      threshold_percent: integer
      pp_cost: integer
      ignores_pressure: boolean
      blocks_fear: {type: tiers, optional: true, help: The highest tier of Fear that it blocks.}
      inflicts: {type: conditions, optional: true}
      tier: tiers
      cures_own_moves: boolean
    rows:
      inventory_manager:
        name: Inventory Manager
        access: universal
        top_level: 10
        slots: 1
        effect: Your backpack holds {slots} more slot for each level.
      throw_master:
        name: Throw Master
        access: universal
        top_level: 4
        throw_percent: 25
        effect: Items that you throw deal {throw_percent}% more damage for each level.
      heavy_punches:
        name: Heavy Punches
        access: typal
        learner_types: [fighting]
        learners: "{learner_types} types"
        top_level: 3
        knockback: 1
        collision_share: 1
        effect: >-
          Your moves push a smaller target {knockback} square for each level. If it strikes a wall or another Pokémon,
          both take {collision_share} × your Strength.
      guts:
        access: specific
        learner_species: [larvitar, pupitar, tyranitar]
        learners: "{learner_species}"
        top_level: 3
        guts_percent: 50
        effect: While you have any condition, you deal {guts_percent}% more damage for each level.

      adaptable_body:
        name: Adaptable Body
        training_factor: 1.5
        effect: Stats that you gain by training are multiplied by {training_factor}.
      antidote:
        use: active
        cures_own_moves: true
        effect: A gland in your mouth quickly brews the cure for any move that you know. Patients may object.
      aqualocation: {use: active, effect: "You feel anything that moves in a body of water, even very far off."}
      blank_canvas: {name: Blank Canvas, effect: You learn moves and abilities faster and better than other Pokémon.}
      breathable: {effect: Your leaves store enough air to last you for days.}
      charm: {name: Charm (Lesser), effect: "Everyone finds you adorable on sight, which smooths any conversation."}
      lesser_courage:
        name: Courage (Lesser)
        ignores_pressure: true
        blocks_fear: lesser
        effect: Pressure does not touch you, nor does Fear of the {blocks_fear} tier, such as Intimidate's.
      normal_courage:
        name: Courage (Normal)
        ignores_pressure: true
        blocks_fear: normal
        effect: Pressure does not touch you, nor does Fear of the {blocks_fear} tier or below.
      dark_sense:
        name: Dark Sense
        use: active
        effect: You feel shadows and how they join. It takes more practice than other senses.
      diggers: {use: active, effect: A few minutes' digging gives you a small or middling hole.}
      eagle_eyes: {name: Eagle Eyes, effect: Your sight is exceptionally sharp.}
      electrosense:
        use: active
        effect: Static in the air shows you Electric types, heavy machinery, where lightning will fall, and the coming weather.
      fae_dust:
        name: Fae Dust
        use: active
        effect: You grind a seed or fruit to dust, which affects everyone in an area of 2 × 2 squares. Blast Seeds cannot be ground.
      fly: {fly_speed: 6, effect: "You fly at a base speed of {fly_speed} squares a round."}
      geolocation:
        use: active
        effect: Footsteps on the ground tell you the walker's direction, weight, size of paw and more.
      heavy_step: {name: Heavy Step, effect: Nothing knocks you back.}
      hot_lungs: {name: Hot Lungs, effect: You breathe freely in smoke and thin air.}
      ice_shield: {name: Ice Shield, effect: "The first damage that you would take in each battle is stopped, unless it is Psychic."}
      immaterial:
        use: both
        pp_cost: 1
        effect: >-
          Physical moves pass through you, and you cannot touch, carry or use anything. Special moves still hit.
          Turning tangible takes an action and {pp_cost} PP.
      intimidate:
        name: Intimidate (Lesser)
        use: active
        inflicts: fear
        tier: lesser
        effect: You make a show of force, which gives your enemies {inflicts} of the {tier} tier.
      photosynthesis:
        sunlit_hunger: 0.5
        effect: In sunlight, the Belly that you lose is multiplied by {sunlit_hunger}.
      purple_blood: {name: Purple Blood, effect: "Poison and other toxins cannot affect you, and you can eat nearly anything, Oren Berries too."}
      rock_camo: {name: Rock Camo, effect: "You can pass for a stone, and hide among rocks and ore."}
      rocky_lungs: {name: Rocky Lungs, effect: You have no need to breathe.}
      steel_skin:
        name: Steel Skin
        threshold_percent: 10
        effect: You ignore each hit of a multi-hit move that would deal less than {threshold_percent}% of your maximum HP.
      strength:
        slots: 2
        throw_range_factor: 2
        effect: Your backpack holds {slots} more slots, and you throw {throw_range_factor} times as far.
      summer_blood: {name: Summer Blood, effect: Hot places do you no harm.}
      swarm_tactics:
        name: Swarm Tactics
        use: both
        effect: Scent lets you talk with other Bug types as if by telepathy. As an action you can paint one word that only they can read.
      swim: {swim_speed: 6, effect: "You breathe water, and swim at a base speed of {swim_speed} squares a round."}
      telekinesis: {use: active, effect: You move small things by thought.}
      telepathy:
        use: active
        effect: You sense and send feelings over a short distance. With practice you can send whole thoughts, and far.
      winter_blood: {name: Winter Blood, effect: Cold places do you no harm.}
