# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  durable_percent: 50

lists:
  items:
    fields:
      name: {label: Item, type: text, follow: "'Unidentified seed' if unknown else item.name"}
      item: {label: From the book, type: choice, table: catalogue, optional: true}
      kind: {type: choice, table: item_kinds, follow: item.kind or item_kinds.other}
      count: {type: integer, default: 1, min: 0}
      equipped: {type: boolean}
      size: {label: Slots each, type: integer, default: 1, min: 0}
      variation: {type: choice, table: orb_variations, optional: true}
      unidentified: {type: boolean, help: Hides what a seed is until it is identified or used.}
      filling: {label: Belly, type: number, min: 0, follow: item.belly}
      eaten: {label: Belly eaten so far, type: number, min: 0}
      eaten_from: {label: Last bitten as, type: choice, table: catalogue, optional: true}
      heals_hp: {label: Restores HP, type: integer, min: 0, follow: item.hp}
      heals_pp: {label: Restores PP, type: integer, min: 0, follow: item.pp}
      dice: {label: Throw dice, type: dice, follow: item.dice}
      strength_share: {label: × Str, type: number, follow: item.strength_share}
      throw_type: {label: Damage type, type: choice, table: types, optional: true, follow: item.type}
      throw_accuracy: {label: Accuracy, type: integer, follow: item.accuracy}
      wear: {label: When thrown, type: choice, table: wear_and_tear, follow: item.wear}
      armour: {label: Defence, type: integer, follow: item.defense}
      special_armour: {label: Special defence, type: integer, follow: item.special_defense}
      resists: {type: choice, table: types, optional: true, follow: item.resists}
      effect: {type: text, multiline: true, follow: "'' if unknown else item.effect"}
      unknown: {formula: unidentified and kind == 'seed'}
      called: {formula: "'Unidentified seed' if unknown else join([form.name, name or 'Item'], ' ')"}
      form: {label: Variation in force, formula: variation if kind == 'orb' else none}
      # Bites belong to the food that they were taken from, so a row that becomes another food is whole.
      same_food: {formula: not eaten_from or eaten_from == item}
      belly_left: {formula: filling - (eaten if same_food and eaten < filling else 0)}
      put_on: {formula: equipped and count > 0 and kind.wearable}
      worn:
        help: One suit of armour counts, and one of each other item.
        formula: >-
          put_on and row == first(other for other in items if other.put_on and (other == row
          or (kind == 'armour' and other.kind == 'armour')
          or (other.item == item and (item or (name != '' and other.name == name)))))
      slots_taken: {formula: size * (count - (1 if worn else 0))}

attributes:
  backpack: {type: choice, table: backpacks, default: normal}
  pouch: {type: choice, table: pouches, optional: true}
  slots:
    help: An intangible Ghost can carry nothing.
    formula: 0 if intangible else backpack.slots + ability_slots + slots_bonus
  slots_bonus: {short: Slots, type: integer}
  pouch_used:
    label: In the pouch
    formula: min(pouch.slots, sum(thing.slots_taken for thing in items if thing.kind == pouch.holds))
  slots_used: {formula: sum(thing.slots_taken for thing in items) - pouch_used}

  worn_gear: {formula: unique(thing.item for thing in items if thing.worn and thing.item)}
  gear_defense: {label: Armour, formula: sum(thing.armour for thing in items if thing.worn)}
  gear_special_defense: {label: Special armour, formula: sum(thing.special_armour for thing in items if thing.worn)}
  gear_resists: {formula: unique(thing.resists for thing in items if thing.worn and thing.resists)}
  gear_ac: {label: AC from gear, formula: sum(gear.ac for gear in worn_gear)}
  gear_accuracy: {label: Accuracy from gear, formula: sum(gear.aim for gear in worn_gear)}
  gear_speed: {label: Speed from gear, formula: sum(gear.speed for gear in worn_gear)}

functions:
  item_summary:
    help: One line on what an item does, with a throwable's damage.
    params: {item: catalogue}
    formula: >-
      item.effect if item.kind != 'throwable'
      else join([f'Thrown, it deals {item.dice} + {item.strength_share} × Str {item.type} damage,',
      f'at {signed(item.accuracy)} to hit.', item.wear.effect, item.effect], ' ')

routines:
  take_in_hand:
    steps:
      - if: intangible
        refuse: "You are intangible, and cannot handle items: {called}."
      - if: count < 1
        refuse: You have no {called} left.

  spend_item:
    help: Spends one of the row, which shows what the rest are.
    steps:
      - set: {count: count - 1, eaten: 0, eaten_from: none, unidentified: false}

  fill_belly:
    help: Eats as much of `portion` as fits.
    steps:
      - let: {bite: "max(0, min(portion, belly_max - belly))"}
      - if: bite > 0
        set: {belly: belly + bite}

  apply_item:
    help: Applies all that `used` does to you besides filling you. It restores `hp_gain` and `pp_gain`.
    steps:
      - let: {hp_before: hp, pp_before: pp}
      - if: hp_gain > 0
        set: {hp: hp + hp_gain}
      - if: pp_gain > 0
        set: {pp: pp + pp_gain}
      - for: ended in ailments if ended in used.cures
        do: [{say: "{ended} ends."}]
      - {run: cure, with: {cured: used.cures}}
      - if: (used.harm > 0 or used.inflicts == 'poison') and has('purple_blood')
        say: Purple Blood shrugs off the toxin.
        else:
          - {run: suffer, with: {taken: used.harm}}
          - if: used.inflicts
            run: catch_condition
            with: {condition: used.inflicts, tier: tiers.normal, dose: used.harm}
      - if: used.raises and not used.kind.wearable
        run: gain_buff
        with: {source: used.name, raised: used.raises, by: used.percent, lasting: used.turns}
      - if: used.weather
        set: {weather: used.weather}
      - let: {hp_change: hp - hp_before, pp_change: pp - pp_before}

  take_effect:
    help: Applies the row's item to its owner.
    steps:
      - {run: apply_item, with: {used: item, hp_gain: heals_hp, pp_gain: heals_pp}}

  break_orb:
    help: Sends an orb's power to everyone that its variation reaches.
    steps:
      # Weather covers the floor, whatever the variation.
      - let: {spread: orb_variations.team if item.weather else form}
      - if: spread.user
        run: take_effect
      - if: spread.party and (item.weather or not npc)
        send: affected
        to: party
        label: Each teammate
        with: &orb {used: item, hp_gain: heals_hp, pp_gain: heals_pp, spared: "'' if npc else character_name"}
      # A wild Pokémon's team is not the party.
      - if: spread.area or (npc and not item.weather)
        send: affected
        to: area
        label: "Each {'enemy' if spread == 'enemies' else 'ally' if spread == 'team' else 'other Pokémon in reach'}"
        with: *orb

actions:
  use_item:
    label: Use
    help: The crosshair uses it on someone else.
    list: items
    target: kind.swallowed or kind == 'other' or (kind == 'orb' and not form and not item.weather and not item.gm_rules)
    steps:
      # Otherwise a cure in the patient's own bag could never be used.
      - if: >-
          helpless and not target and not unknown
          and (item.revives if hp <= 0 else any(each in item.cures for each in ailments))
        then: [{say: A teammate gives it to you.}]
        else: [{run: check_able}]
      - run: take_in_hand
      - if: kind.wearable
        refuse: "{called} works by being equipped."
      - if: kind == 'throwable'
        refuse: "{called} works by being thrown."
      - if: item == 'feral_shard'
        refuse: Press Evolve, on the Build tab, to use a Feral Shard.
      - if: item == 'blank_orb'
        refuse: "{called} holds no power yet."
      - if: kind == 'orb' and not in_dungeon
        refuse: "{called} works only inside a dungeon."
      - if: kind == 'food' and not target and belly >= belly_max and heals_hp + heals_pp == 0
        refuse: You are too full for {called}.
      - if: target and target.intangible and kind != 'orb'
        refuse: "{target.character_name} is intangible, and cannot take {called}."
      - if: target and target.hp <= 0 and not unknown and not item.revives
        refuse: "{target.character_name} is knocked out, and {called} cannot change that."
      - if: kind == 'orb' and pressure
        say: Pressure may weaken this orb or stop it; the GM decides.
      - let: {portion: belly_left}
      - if: kind != 'utility'
        run: spend_item
      - if: item.identifies
        then:
          - let: {studied: first(thing for thing in items if thing.unknown and thing.count > 0)}
          - if: not studied
            refuse: You have no unidentified seed to look up in {called}.
          - set: {studied.unidentified: false}
          - say: "It is {studied.called}. {studied.effect}"
      - if: item.gm_rules
        say: The GM rules on what happens.
      - if: kind == 'utility' or item.gm_rules
        let: {route: "'nobody'"}
        else:
          - let:
              route: >-
                'blast' if item.dice else 'spread' if form or item.weather else 'target' if target
                else 'unaimed' if item.aimed else 'user'
      - if: route == 'user'
        then: [{run: fill_belly}, {run: take_effect}]
      - if: route == 'spread'
        run: break_orb
      - if: route == 'target'
        send: affected
        label: Apply
        with: {used: item, hp_gain: heals_hp, pp_gain: heals_pp, portion: portion}
      - if: route == 'blast'
        then:
          - roll: {damage: dice}
          - if: target
            send: struck
            label: Apply
            with: {aim: "'hit'", amount: damage, type: throw_type, category: "'physical'"}
      - if: route in ['blast', 'unaimed'] and not target
        say: Nobody was picked with the crosshair, so apply it by hand.
    card:
      title: "{called}"
      subtitle: "{join([kind.name, f'on {target.character_name}' if target else ''], ' · ')}"
      text: "{join([effect, '' if item.weather else form.effect], ' ')}"
      colour: kind.colour
    show:
      - damage
      - &hp_line {label: HP, value: "f'{hp} / {hp_max}'", detail: "{signed(hp_change)}", if: hp_change != 0}
      - &pp_line {label: PP, value: "f'{pp} / {pp_max}'", detail: "{signed(pp_change)}", if: pp_change != 0}
      - &belly_line {label: Belly, value: "f'{belly} / {belly_max}'", detail: "{signed(bite)}", if: bite > 0}
      - &left_line
        {label: Left, value: count, detail: "{f'one of them with {belly_left} Belly to go' if belly_left < filling else ''}"}

  affected:
    label: Take its effect
    help: What an item does to whoever it is used on, thrown at or spread over.
    button: false
    inputs:
      used: {label: Item, type: catalogue, optional: true}
      hp_gain: {label: Restores HP, type: integer, min: 0}
      pp_gain: {label: Restores PP, type: integer, min: 0}
      portion: {label: Belly, type: number, min: 0}
      spared: {label: Who broke the orb, type: text}
    steps:
      - if: spared != '' and spared == character_name and not npc
        say: You broke this orb, and it does no more to you.
        else:
          - if: intangible and used.kind != 'orb'
            say: "Immaterial: it passes through you."
            else:
              - if: hp <= 0 and not used.revives and not used.weather
                say: You are knocked out, and it does nothing.
                else: [{run: fill_belly}, {run: apply_item}]
    card: {title: "{used.name or 'Item'}", colour: used.kind.colour}
    show: [*hp_line, *pp_line, *belly_line]

  eat:
    label: Eat part
    list: items
    inputs:
      points: {label: Belly to eat (0 for as much as fits), type: number, min: 0}
    steps:
      - run: check_able
      - run: take_in_hand
      - if: unknown or filling <= 0
        refuse: "{called} is not food."
      - if: belly >= belly_max
        refuse: You are too full for {called}.
      - {run: fill_belly, with: {portion: "min(points or belly_left, belly_left)"}}
      - if: bite < belly_left
        set: {eaten: filling - belly_left + bite, eaten_from: item}
        else: [{run: spend_item}, {run: take_effect}]
    card: {title: "Eat {called}", colour: kind.colour}
    show: [*hp_line, *pp_line, *belly_line, *left_line]

  spread_dust:
    label: Fae Dust
    list: items
    steps:
      - if: not has('fae_dust')
        refuse: Only a Pokémon with Fae Dust can grind {called}.
      - run: full_action
      - run: take_in_hand
      - if: kind not in ['berry', 'seed', 'food']
        refuse: "{called} is not a seed or a fruit."
      - if: unknown
        refuse: Identify it first, since a Blast Seed cannot be ground.
      - if: item.dice
        refuse: "{called} cannot be ground."
      - run: spend_item
      - if: item.gm_rules
        say: The GM rules on what happens.
        else:
          - {send: affected, to: area, label: Each Pokémon in the dust, with: {used: item, hp_gain: heals_hp, pp_gain: heals_pp}}
    card: {title: "{called}", subtitle: Fae Dust, text: "{effect}", colour: kind.colour}
    show: [*left_line]

  identify:
    help: Press it once a knowledgeable Pokémon has examined the seed.
    list: items
    steps:
      - if: not unknown
        refuse: You already know what {called} is.
      - set: {unidentified: false}
    card: {title: "{called}", subtitle: Identified, text: "{effect}", colour: kind.colour}

  give:
    help: Hands it to the character that you pick with the crosshair.
    list: items
    target: true
    inputs:
      number: {label: How many, type: integer, default: 1, min: 1, when: count > 1}
    steps:
      - run: check_able
      - run: take_in_hand
      - if: not target
        refuse: Press the crosshair beside Give, and pick who gets {called}.
      - if: not item
        refuse: "{called} is not from the book, so it cannot be handed over this way."
      - if: target.intangible
        refuse: "{target.character_name} is intangible, and cannot hold {called}."
      - if: number > count
        refuse: You have only {count} of {called}.
      - if: number == count and belly_left < filling
        refuse: One {called} is part eaten. Share the rest with the crosshair beside Use.
      - set: {count: count - number}
      - {send: receive, label: "Take {called}", with: {gift: item, sort: form, number: number, unidentified: unknown}}
    card: {title: "Give {called}{f' × {number}' if number > 1 else ''}", subtitle: "to {target.character_name}", colour: kind.colour}
    show: [*left_line]

  receive:
    label: Take an item
    button: false
    inputs:
      gift: catalogue
      sort: {type: orb_variations, optional: true}
      number: {type: integer, default: 1, min: 1}
      unidentified: {type: boolean, help: Only a seed can be.}
    steps:
      # An unidentified seed joins no stack, since that would tell what it is.
      - let:
          secret: unidentified and gift.kind == 'seed'
          variety: sort if gift.kind == 'orb' else none
          stack: first(thing for thing in items if thing.item == gift and thing.form == variety and not thing.unknown)
      - if: stack and not secret
        set: {stack.eaten: stack.eaten if stack.count > 0 else 0, stack.count: stack.count + number}
        else: [{add: items, with: {unidentified: secret, item: gift, variation: variety, count: number}}]
      - if: slots_used > slots
        say: "Your bag is overfull: {slots_used} of {slots} slots."
    card:
      title: "Take {'Unidentified seed' if secret else join([variety.name, gift.name], ' ')}{f' × {number}' if number > 1 else ''}"
      text: "{'' if secret else item_summary(gift)}"
      colour: gift.kind.colour

  receive_money:
    label: Take money
    button: false
    inputs: {amount: {type: integer, min: 0}}
    steps: [{set: {money: money + amount}}]
    card: {title: "Take {amount} PokéBucks"}
    show: [money]
