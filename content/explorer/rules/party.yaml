# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  party_limit: 3
  usual_fullness: 10
  usual_hydration: 10
  waking_rounds_to_sleep: 2
  waking_rounds_to_sluggish: 4
  charge_needed: 40
  rounds_per_charge: 2
  drain_gain: 1
  water_cost: 1   # of a move that uses water, of Freeze-Dry, and of one transfer
  recovery_actions: 2

lists:
  party:
    fields:
      nickname: {label: Name, type: text, follow: species.name}
      species: {type: choice, table: pokedex, optional: true}
      ability: {type: choice, table: game_abilities, optional: true}
      second_ability: {type: choice, table: game_abilities, optional: true}
      activity: {type: choice, table: activities}
      held: {label: Held item, type: choice, table: held_items, optional: true}
      size_class: {type: integer, default: 1, min: 0}
      full_hp: {label: Full HP, type: integer, default: 100, min: 1, origin: project}
      full_energy: {type: integer, default: 100, min: 1, origin: project}
      inorganic:
        type: boolean
        follow: species.gender == 'genderless' and species.standing == 'ordinary' and species not in ['staryu', 'starmie']
        keep_edits: false

      properties:
        formula: >-
          [trait for trait in traits if species in trait.of_species
          or species.type1 in trait.of_types or species.type2 in trait.of_types
          or ability in trait.of_abilities or second_ability in trait.of_abilities]
      senses: {formula: "[trait for trait in properties if trait.is_sense]"}

      hp: {label: HP, type: pool, max: full_hp}
      energy: {type: pool, max: full_energy}
      fullness: {type: pool, max: "max(usual_fullness, max(trait.most_fullness for trait in properties))"}
      hydration: {type: pool, max: "max(usual_hydration, max(trait.most_hydration for trait in properties))"}

      burned: {type: boolean}
      poison: {type: choice, table: poisons, optional: true}
      awake: {label: Rounds awake, type: integer, min: 0}
      has_slept: {type: boolean, help: Anyone may sleep before their first sleep of the expedition.}
      charge: {type: integer, min: 0, help: Electric energy received towards the next full charge.}
      uncharged: {label: Rounds since a full charge, type: integer, min: 0}
      nibbled: {label: Rounds on Leftovers, type: integer, min: 0}
      has_food: {label: Has a food ready, type: boolean, follow: "'food_maker' in properties", keep_edits: false}
      recoveries: {label: Recovery actions left, type: integer, min: 0}

      sleep_wait:
        label: Rounds until it can sleep
        formula: max(0, waking_rounds_to_sleep + sum(trait.sleep_delay for trait in properties) - awake) if has_slept else 0
      sluggish:
        formula: awake >= waking_rounds_to_sluggish + sum(trait.sluggish_delay for trait in properties)
      collapse:
        label: Why it fainted
        formula: >-
          'its wounds' if hp <= 0
          else ('lack of charge' if uncharged >= rounds_per_charge else '') if inorganic
          else 'hunger' if fullness <= 0 else 'thirst' if hydration <= 0 else ''
      fainted: {formula: collapse != ''}
      overfull:
        label: A value is above its maximum
        formula: hp > hp_max or energy > energy_max or fullness > fullness_max or hydration > hydration_max
      called: {formula: "nickname or 'A Pokémon'"}

routines:
  trim_party:
    help: What was typed above a maximum must not soak up a loss.
    steps:
      - for: each in party if each.overfull
        do:
          - set:
              each.hp: min(each.hp, each.hp_max)
              each.energy: min(each.energy, each.energy_max)
              each.fullness: min(each.fullness, each.fullness_max)
              each.hydration: min(each.hydration, each.hydration_max)
  check_anyone_standing:
    steps:
      - if: party and all(each.fainted for each in party)
        refuse: Every Pokémon has fainted.
  check_conscious:
    steps:
      - run: trim_party
      - if: fainted
        refuse: "{called} has fainted."
  check_target:
    help: The `target` must be another, organic Pokémon.
    steps:
      - run: check_conscious
      - if: not target or target == row
        refuse: Choose another Pokémon.
      - if: target.inorganic
        refuse: "{target.called} is inorganic."
  lose_water:
    steps:
      - if: inorganic
        refuse: "{called} is inorganic, and has no hydration to lose."
      - if: hydration < water_cost
        refuse: "{called} has no water left."
      - set: {hydration: hydration - water_cost}
      - if: fainted
        say: "{called} faints from {collapse}."

actions:
  water_move:
    label: Water or Ice move
    help: A move that draws on the user's own water.
    list: party
    steps: [{run: check_conscious}, {run: lose_water}]
    show: [hydration]

  freeze_dry:
    label: Hit by Freeze-Dry
    list: party
    steps: [{run: trim_party}, {run: lose_water}]
    show: [hydration]

  give_water:
    help: With Water Gun or Milk Drink. It costs no energy and deals no damage.
    list: party
    inputs: {target: {label: Give water to, type: party}}
    steps:
      - run: check_target
      - if: target.hydration >= target.hydration_max
        refuse: "{target.called} is not thirsty."
      - run: lose_water
      - set: {target.hydration: target.hydration + water_cost}
    card: {subtitle: "{called} to {target.called}"}
    show: [{label: Giver's hydration, value: hydration}, {label: Drinker's hydration, value: target.hydration}]

  drink:
    help: Where the referee says that there is water.
    list: party
    steps:
      - if: inorganic
        refuse: "{called} is inorganic, and does not drink."
      - set: {hydration: hydration_max}
    show: [hydration]

  drain:
    list: party
    inputs: {target: {label: Drain from, type: party}}
    steps:
      - if: "'life_drain' not in properties"
        refuse: Only a Ghost type can drain.
      - if: inorganic
        refuse: "{called} is inorganic, and needs no food or water."
      - run: check_target
      - if: fullness >= fullness_max and hydration >= hydration_max
        refuse: "{called} is neither hungry nor thirsty."
      - if: target.fainted
        refuse: "{target.called} has fainted."
      - if: target.hp < traits.life_drain.drains
        refuse: "{target.called} has less than {traits.life_drain.drains} HP to give."
      - set:
          target.hp: target.hp - traits.life_drain.drains
          fullness: fullness + drain_gain
          hydration: hydration + drain_gain
      - if: target.fainted
        say: "{target.called} faints from {target.collapse}."
    card: {subtitle: "{called} from {target.called}"}
    show: [fullness, hydration, {label: Giver's HP, value: target.hp}]

  share_food:
    list: party
    inputs: {target: {label: Feed, type: party}}
    steps:
      - if: not has_food
        refuse: "{called} has no food ready."
      - run: check_target
      - {run: feed, with: {eater: target, worth: traits.food_maker.makes_food}}
      - set: {has_food: false}
    card: {subtitle: "{called} feeds {target.called}"}
    show: [target.fullness]

  recharge:
    label: Charge
    list: party
    inputs:
      target: {label: Charged by, type: party}
      amount: {label: "Energy's worth of Electric attacks, before STAB", type: integer, default: 40, min: 1}
      discharge: {label: Using Discharge, type: boolean}
    steps:
      - run: trim_party
      - if: not inorganic
        refuse: "{called} is organic, and needs no charge."
      - if: not target or target.inorganic
        refuse: The charge must come from an organic Pokémon.
      - if: target.fainted
        refuse: "{target.called} has fainted."
      - if: target.energy < amount
        refuse: "{target.called} has only {target.energy} energy."
      - set: {target.energy: target.energy - amount, charge: charge + amount}
      - if: charge >= charge_needed
        then:
          - set: {charge: 0, uncharged: 0}
          - say: "{called} is fully charged."
        else:
          - say: "{called} needs {charge_needed - charge} more."
      - if: discharge
        say: "Discharge damages the rest of the party; take that off their HP."
    card: {subtitle: "{called} from {target.called}"}
    show: [{label: Giver's energy, value: target.energy}]

  recover:
    label: Recovery action
    help: One of the actions that follow each round, such as a healing move.
    list: party
    inputs:
      healed: {label: HP healed, type: integer, min: 0}
      spent: {label: Energy spent (below 0 if gained), type: integer}
    steps:
      - run: check_conscious
      - if: recoveries < 1
        refuse: "{called} has no recovery action left until the next round ends."
      - if: energy < spent
        refuse: "{called} has only {energy} energy."
      - set: {hp: hp + healed, energy: energy - spent, recoveries: recoveries - 1}
    show: [hp, energy, recoveries]
