# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
lists:
  abilities:
    fill: {field: ability, with: type1.abilities + type2.abilities}
    fields:
      name: {label: Ability, type: text, follow: ability.name}
      ability: {label: From the book, type: choice, table: ability_book, optional: true}
      rank: {label: Level, type: integer, default: 1, min: 1}
      use: {type: choice, table: ability_uses, follow: ability.use}
      effect: {type: text, multiline: true, follow: ability.effect}
      inflicts: {type: choice, table: conditions, optional: true, follow: ability.inflicts}
      tier: {type: choice, table: tiers, follow: ability.tier}
      granted: {label: Allowed by the GM, type: boolean}
      barred: {formula: not granted and not may_learn(ability)}

functions:
  has:
    params: {wanted: ability_book}
    formula: wanted in known_abilities
  may_learn:
    params: {wanted: ability_book}
    formula: >-
      not wanted or wanted.access == 'universal' or species in wanted.learner_species
      or any(own in wanted.learner_types or wanted in own.abilities for own in own_types)
  ability_level:
    params: {wanted: ability_book}
    formula: min(wanted.top_level, max(each.rank for each in abilities if each.ability == wanted))
  travel_speed:
    label: Base speed plus what raises your speed
    params: {base: integer}
    formula: base + speed - base_speed if base > 0 else 0

attributes:
  known_abilities: {formula: unique(each.ability for each in abilities if each.ability)}
  barred_abilities: {formula: unique(each.ability for each in abilities if each.barred)}
  courage_tier:
    help: The place among the tiers of the highest Fear that you ignore, or 0.
    formula: max(position(each.blocks_fear) for each in known_abilities)
  ability_slots:
    label: Slots from abilities
    formula: sum(each.slots * ability_level(each) for each in known_abilities)
  training_factor:
    label: Training multiplier
    formula: product(each.training_factor for each in known_abilities)
  throw_factor:
    label: Throw Master
    formula: 1 + sum(each.throw_percent * ability_level(each) for each in known_abilities) / 100
  guts_factor:
    label: Guts
    formula: 1 + (sum(each.guts_percent * ability_level(each) for each in known_abilities) / 100 if ailments else 0)
  knockback:
    help: Squares that your moves push a smaller target.
    formula: sum(each.knockback * ability_level(each) for each in known_abilities)
  swim_speed:
    short: Swim
    formula: travel_speed(max(each.swim_speed for each in known_abilities))
  fly_speed:
    short: Fly
    formula: travel_speed(max(each.fly_speed for each in known_abilities))

  ice_shield_spent: {label: Ice Shield spent, type: boolean, help: It forms again when you roll initiative or rest.}
  tangible: {type: boolean, help: A tangible Ghost can hold things and be struck.}
  intangible: {formula: has('immaterial') and not tangible}

actions:
  use_ability:
    label: Use
    list: abilities
    target: inflicts or ability.cures_own_moves
    inputs:
      remedy:
        label: Antidote for
        type: conditions
        optional: true
        when: ability.cures_own_moves
        among: unique(known.inflicts for known in moves if known.inflicts)
    steps:
      - if: inflicts or ability.cures_own_moves
        run: full_action
      - if: ability.cures_own_moves and not remedy
        refuse: None of your moves leaves a condition to cure.
      - if: inflicts
        then:
          - if: target
            then: [{send: struck, label: Apply, with: &inflicted {aim: "'hit'", condition: inflicts, tier: tier, attacker: character_name}}]
            else: [{send: struck, to: area, label: Apply, with: *inflicted}]
      - if: remedy
        then:
          - if: target
            then: [{send: take_antidote, with: {condition: remedy}}]
            else: [{send: take_antidote, to: area, with: {condition: remedy}}]
    card:
      title: "{name or 'Ability'}"
      subtitle: "{use} ability{f', level {min(rank, ability.top_level)} of {ability.top_level}' if ability.top_level > 1 else ''}"
      text: "{effect}"
    show: [{label: Cures, value: remedy, if: remedy}, {label: At, value: target.character_name, if: target}]

  take_antidote:
    label: Take the antidote
    button: false
    inputs: {condition: conditions}
    steps:
      - if: not has_condition(condition)
        refuse: You have no {condition} to cure.
      - {run: cure, with: {cured: "[condition]"}}
      - say: "{condition} ends."

  change_form:
    label: Turn solid or fade
    steps:
      - if: not has('immaterial')
        refuse: Only a Pokémon with Immaterial can do this.
      - run: full_action
      - if: not tangible
        run: spend_pp
        with: {price: ability_book.immaterial.pp_cost}
      - set: {tangible: not tangible}
    card: {title: "{'Tangible' if tangible else 'Intangible'}", subtitle: Immaterial}
    show: [{label: PP left, value: pp}]
