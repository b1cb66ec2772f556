# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  weakness: 2
  resistance: 0.5
  dash_factor: 2
  base_throw_range: 4

settings:
  true_immunities: {label: Immunities block all damage, type: boolean, help: Otherwise they count as resistances.}
  defence_first: {label: Defence comes off before multipliers, type: boolean}

attributes:
  dodging: {type: boolean, icon: shield, help: Ends with the next attack on you. Untick it if that attack misses.}
  focused: {type: boolean, icon: eye}
  # The turn spent focusing, and the next.
  focus_turns: {type: integer, min: 0, follow: 2 if focused else 0, keep_edits: false}
  throw_range:
    short: Throw
    help: Squares.
    formula: base_throw_range * product(each.throw_range_factor for each in known_abilities) + throw_range_bonus
  throw_range_bonus: {short: Throw, type: integer}

functions:
  matchup:
    help: What one attacking type does to one defending type.
    params: {attack: types, defender: types}
    formula: >-
      weakness if attack in defender.weak_to
      else 0 if attack in defender.immune_to and true_immunities
      else resistance if attack in defender.resists + defender.immune_to
      else 1
  type_factor:
    label: Matchup with your types
    params: {attack: types}
    formula: product(matchup(attack, own) for own in own_types)
  damage_factor:
    label: Matchup with armour
    params: {attack: types}
    formula: type_factor(attack) * (resistance if attack in gear_resists and type_factor(attack) >= 1 else 1)
  matchup_badge:
    help: Names a weakness, or else a resistance. Blank if the type is not one.
    params: {attack: types, weak: boolean}
    formula: >-
      f'{attack} ×{damage_factor(attack)}' if (damage_factor(attack) > 1 if weak else damage_factor(attack) < 1) else ''

routines:
  absorb:
    help: Takes `amount` of damage of a `type` and `category`.
    steps:
      - let:
          multiplier: 1 if category == 'pure' else damage_factor(type)
          bleeding: bleed_factor if bleed and category == 'physical' else 1
          blocked: 0 if category == 'pure' else defense if category == 'physical' else special_defense
          taken: >-
            max(0, floor((amount - blocked) * multiplier * bleeding) if defence_first
            else floor(amount * multiplier * bleeding) - blocked)
          factors: "times(multiplier, 'matchup') + times(bleeding, 'Bleed')"
          working: >-
            'pure damage' if category == 'pure'
            else f'({amount} − {blocked} defence){factors}' if defence_first else f'{amount}{factors} − {blocked} defence'
      - if: intangible and category == 'physical'
        then:
          - say: "Immaterial: the blow passes through you."
          - let: {taken: 0}
      - if: taken > 0 and multi_hit and has('steel_skin') and taken < hp_max * ability_book.steel_skin.threshold_percent / 100
        then:
          - say: Steel Skin turns aside {taken} damage.
          - let: {taken: 0}
      - if: taken > 0 and has('ice_shield') and not ice_shield_spent and type != 'psychic'
        then:
          - say: Ice Shield shatters, and stops {taken} damage.
          - let: {taken: 0}
          - set: {ice_shield_spent: true}
      - set: {dodging: false}
      - run: suffer

actions:
  initiative:
    macro: true
    steps:
      - roll: {initiative: 1d20 + ac}
      - set: {ice_shield_spent: false}
    show: [initiative]
    tracker: initiative

  take_damage:
    form: true
    inputs:
      amount: {type: integer, min: 0}
      type: {type: types, optional: true}
      category: {type: choice, options: [physical, special, pure]}
      multi_hit: {label: Multi-hit move, type: boolean, help: "One hit of a move such as Fury Swipes, for Steel Skin."}
    steps:
      - run: absorb
    card:
      subtitle: "{amount} {join([category.name, type.name], ' ')}"
      banner: >-
        {'Knocked out!' if hp <= 0 else 'Super effective!' if multiplier > 1 else 'Resisted' if multiplier < 1 else ''}
      colour: type.colour
    show:
      - {value: taken, detail: "{working}"}
      - {label: HP, value: "f'{hp} / {hp_max}'"}

  struck:
    label: Take the hit
    help: What a move or a thrown item does to whoever it reaches.
    button: false
    inputs:
      aim: {type: choice, options: {hit: It hits, miss: It misses, roll: It hits if the roll reaches your AC}}
      attack_roll: integer
      amount: {type: integer, min: 0}
      type: {type: types, optional: true}
      category: {type: choice, options: [physical, special, pure]}
      condition: {type: conditions, optional: true}
      drain: {label: Drained %, type: integer, min: 0}
      tier: {type: tiers, optional: true, help: The tier of the condition. A blank is Normal.}
    steps:
      - let:
          missed: aim == 'miss' or (aim == 'roll' and attack_roll < ac)
          lingers: condition in ['burn', 'poison']
          hp_before: hp
      - if: not missed and amount > 0 and not lingers
        then:
          - {run: absorb, with: {multi_hit: false}}
          - if: floor((hp_before - hp) * drain / 100) > 0
            send: regain
            to: sender
            with: {amount: (hp_before - hp) * drain / 100}
      - set: {dodging: false}
      - if: not missed and condition
        then:
          - if: condition == 'poison' and has('purple_blood')
            say: Purple Blood shrugs off the toxin.
            else:
              - run: inflict
              - {if: condition == 'burn', set: {burn_damage: amount}}
              - {if: condition == 'poison', set: {poison_damage: amount}}
              - say: "{condition}: {condition.effect}"
    card:
      title: "{'Missed' if missed else 'Hit'}"
      subtitle: "{'' if missed or amount == 0 or lingers else join([f'{amount}', category.name, type.name], ' ')}"
      banner: >-
        {'' if missed else 'Knocked out!' if hp <= 0 else 'Super effective!' if multiplier > 1
        else 'Resisted' if amount > 0 and not lingers and multiplier < 1 else ''}
      colour: type.colour
    show: [{value: taken, detail: "{working}"}]

  regain:
    label: Regain HP
    button: false
    inputs: {amount: {type: integer, min: 0}}
    steps:
      - if: hp <= 0
        refuse: You are knocked out.
      - set: {hp: hp + amount}

  dash:
    steps:
      - run: check_able
      - if: prone
        refuse: You must stand up first.
      - let: {squares: dash_factor * speed}
    card: {text: "{special_actions.dash.effect}"}
    show: [squares]

  dodge:
    steps: [{run: check_able}, {set: {dodging: true}}]
    card: {text: "{special_actions.dodge.effect}"}
    show: [ac]

  focus:
    steps: [{run: check_able}, {set: {focused: true, focus_turns: 2}}]
    card: {text: "{special_actions.focus.effect}"}
    show: [physical_accuracy, special_accuracy]

  wait:
    steps: [{run: check_able}]
    card: {text: "{special_actions.wait.effect}"}

tables:
  special_actions:
    columns: {name: {label: Action, type: text}, effect: {type: text, formulas: true}}
    rows:
      ability_use: {name: Ability Use, effect: Use an ability that is not passive.}
      dash: {effect: "Run in a straight line at {dash_factor} times your speed."}
      throw: {effect: "Hurl something that you hold, up to {base_throw_range} squares."}
      wield: {effect: "Ready an item, usually a weapon."}
      wait: {effect: "Name a trigger, and take your action when it happens, even in another's turn."}
      dodge: {effect: "The part of your AC above {base_ac} counts twice against the next attack."}
      focus: {effect: Your accuracy counts twice during your next turn.}

fight:
  order: initiative
  turn: [use_move]
  end_turn: end_turn
  out: hp <= 0
  health: hp
  bars: [hp, pp, belly]
  markers:
    {burn: red, freeze: frozen-orb, paralysis: lightning-helix, stun: pummeled, petrified: white-tower, poison: skull,
     bleed: half-heart, fear: screaming, rage: fist, blur: half-haze, sleep: sleepy, flinch: interdiction,
     prone: back-pain, dodging: bolt-shield, focused: archery-target}
