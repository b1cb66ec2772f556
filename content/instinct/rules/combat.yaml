# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  weakness: 2
  resistance: 0.5
  dash_factor: 2
  base_throw_range: 4

settings:
  true_immunities: {label: Immunities block all damage, type: boolean, help: Otherwise they count as resistances.}
  defence_first: {label: Defence comes off before multipliers, type: boolean}
  least_damage_percent:
    label: Least damage, in %
    type: integer
    min: 0
    max: 100
    origin: project
    help: Defence cannot cut a hit below this share of its damage after the matchup.

attributes:
  dodging: {type: boolean, icon: shield, help: Ends with the next attack on you. Untick it if that attack misses.}
  focused: {type: boolean, icon: eye}
  # The turn spent focusing, and the next.
  focus_turns: {type: integer, min: 0, follow: 2 if focused else 0, keep_edits: false}
  bonus_used: {label: Bonus action used, type: boolean, help: End turn gives it back.}
  reaction_used: {type: boolean, help: End turn gives it back.}
  full_action_used: {type: boolean, help: It costs this turn's bonus action and the reaction that follows.}
  steadfast: {label: Cannot be pushed, formula: has('heavy_step')}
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
  free_actions:
    steps: [{set: {bonus_used: false, reaction_used: false, full_action_used: false}}]

  full_action:
    steps: [{run: check_able}, {set: {full_action_used: true}}]

  mend:
    help: Regains up to `amount` HP, and gives what was `regained`.
    steps:
      - let: {regained: "clamp(hp_max - hp, 0, amount)"}
      - {if: regained > 0, set: {hp: hp + regained}}

  absorb:
    help: Takes `amount` of damage of a `type` and `category`.
    steps:
      - let: {iced: "min(amount, ice_hp) if freeze and category != 'pure' else 0"}
      - if: freeze and amount > 0 and category != 'pure'
        then:
          - set: {ice_hp: ice_hp - iced}
          - say: "The ice takes {iced}, and {f'has {ice_hp} HP left' if ice_hp > 0 else 'breaks'}."
          - set: {freeze: ice_hp > 0}
      - let:
          through: amount - iced
          multiplier: 1 if category == 'pure' else damage_factor(type)
          bleeding: bleed_factor if bleed and category == 'physical' else 1
          blocked: 0 if category == 'pure' else defense if category == 'physical' else special_defense
          least: ceil(floor(through * multiplier * bleeding) * least_damage_percent / 100)
          taken: >-
            max(0, floor((through - blocked) * multiplier * bleeding) if defence_first
            else floor(through * multiplier * bleeding) - blocked)
          factors: "times(multiplier, 'matchup') + times(bleeding, 'Bleed')"
          working: >-
            'pure damage' if category == 'pure'
            else f'({through} − {blocked} defence){factors}' if defence_first else f'{through}{factors} − {blocked} defence'
      - if: least > taken
        let: {taken: least, working: "f'{working}, but at least {least_damage_percent}%'"}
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
      - run: free_actions
      - {if: not npc, run: forget_ended}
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
      - let: {hp_before: hp}
      - run: absorb
      - let: {hp_lost: hp_before - hp}
    card:
      subtitle: "{amount} {join([category.name, type.name], ' ')}"
      banner: >-
        {'Knocked out!' if hp <= 0 else 'Super effective!' if multiplier > 1 else 'Resisted' if multiplier < 1 else ''}
      colour: type.colour
    show:
      - {label: Taken, value: hp_lost, detail: "{working}{f', but only {hp_lost} HP were left' if hp_lost < taken else ''}"}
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
      hits: {type: integer, default: 1, min: 1, max: 10}
      per_turn: {type: integer, min: 0, help: "What Burn or Poison deals. At 0 it deals the amount, and the hit deals nothing."}
      attacker: {type: text, help: Whom the target comes to fear.}
    steps:
      - let:
          missed: aim == 'miss' or (aim == 'roll' and attack_roll + (marked_accuracy if marked else 0) < ac)
          lingers: condition in ['burn', 'poison'] and per_turn == 0
          hp_before: hp
          total: 0
          landed: 0
      - if: not missed and amount > 0 and not lingers
        then:
          - for: blow in range(1, hits)
            do:
              - if: blow == 1 or hp > 0
                then:
                  - {run: absorb, with: {multi_hit: hits > 1}}
                  - let: {total: total + taken, landed: blow}
          - let: {taken: total, hp_lost: hp_before - hp}
          - if: floor(hp_lost * drain / 100) > 0
            send: regain
            to: sender
            with: {amount: hp_lost * drain / 100}
      - set: {dodging: false}
      - if: not missed and condition
        then:
          - if: intangible and category == 'physical'
            say: "Immaterial: {condition} cannot touch you."
            else:
              - {run: catch_condition, with: {dose: per_turn or amount}}
              - {if: condition == 'fear' and not shrugged, set: {feared: attacker}}
    card:
      title: "{'Missed' if missed else 'Hit'}"
      subtitle: "{join([f'{amount}', category.name, type.name, f'× {hits} hits' if hits > 1 else ''], ' ') if landed else ''}"
      banner: >-
        {'' if missed else 'Knocked out!' if hp <= 0 else 'Super effective!' if multiplier > 1
        else 'Resisted' if landed and multiplier < 1 else ''}
      colour: type.colour
    show:
      - label: Taken
        value: hp_lost
        if: landed > 0
        detail: >-
          {working}{f', {landed} times' if landed > 1 else ''}{f', but only {hp_lost} HP were left' if hp_lost < taken else ''}

  spill:
    label: Pass it on
    help: Deals a collision or a leap to whoever is selected.
    button: false
    inputs:
      cause: text
      amount: {type: integer, min: 0}
      type: {type: types, optional: true}
      category: {type: choice, options: [physical, special, pure]}
    steps:
      - {send: struck, to: area, label: Apply, with: {amount: amount, type: type, category: category}}
    card: {title: "{cause}", text: "Select each token that it catches, then apply it.", colour: type.colour}
    show: [{label: Damage, value: amount}]

  regain:
    label: Regain HP
    button: false
    inputs: {amount: {type: integer, min: 0}}
    steps:
      - if: hp <= 0
        refuse: You are knocked out.
      - run: mend
    show: [regained]

  aided:
    label: Take the help
    help: What a helpful move does to whoever it reaches.
    button: false
    inputs:
      source: text
      amount: {label: HP, type: integer, min: 0}
      raised: {type: stat_groups, optional: true}
      by: {label: By %, type: integer}
      lasting: {label: Turns, type: integer, min: 0}
    steps:
      - if: hp <= 0
        refuse: You are knocked out, and only a rest or a Reviver Seed ends that.
      - {if: amount > 0, run: mend}
      - {if: raised, run: gain_buff}
    card: {title: "{source or 'Help'}"}
    show: [regained]

  dash:
    steps:
      - run: full_action
      - if: prone
        refuse: You must stand up first.
      - let: {squares: dash_factor * speed}
    card: {text: "{special_actions.dash.effect}"}
    show: [squares]

  dodge:
    steps: [{run: full_action}, {set: {dodging: true}}]
    card: {text: "{special_actions.dodge.effect}"}
    show: [ac]

  focus:
    steps: [{run: full_action}, {set: {focused: true, focus_turns: 2}}]
    card: {text: "{special_actions.focus.effect}"}
    show: [physical_accuracy, special_accuracy]

  wait:
    steps: [{run: full_action}]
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
     marked: tread, prone: back-pain, dodging: bolt-shield, focused: archery-target}
