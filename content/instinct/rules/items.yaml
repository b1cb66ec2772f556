# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  durable_percent: 50

lists:
  items:
    fields:
      name: {label: Item, type: text, follow: item.name}
      item: {label: From the book, type: choice, table: catalogue, optional: true}
      kind: {type: choice, table: item_kinds, follow: item.kind or item_kinds.other}
      count: {type: integer, default: 1, min: 0}
      equipped: {type: boolean}
      size: {label: Slots each, type: integer, default: 1, min: 0}
      variation: {type: choice, table: orb_variations, optional: true}
      filling: {label: Belly, type: number, min: 0, follow: item.belly}
      eaten: {label: Belly eaten so far, type: number, min: 0}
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
      effect: {type: text, multiline: true, follow: item.effect}
      worn: {formula: equipped and count > 0 and kind.wearable}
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

routines:
  take_in_hand:
    steps:
      - if: intangible
        refuse: You are intangible, and cannot handle items.
      - if: count < 1
        refuse: You have no {name or 'such item'} left.

  take_effect:
    help: Uses one up, and applies all that it does besides filling you.
    steps:
      - let: {hp_before: hp, pp_before: pp}
      - set: {count: count - 1, eaten: 0}
      - if: heals_hp > 0
        set: {hp: hp + heals_hp}
      - if: heals_pp > 0
        set: {pp: pp + heals_pp}
      - for: ended in ailments if ended in item.cures
        do: [{say: "{ended} ends."}]
      - {run: cure, with: {cured: item.cures}}
      - if: item.harm > 0
        then:
          - if: has('purple_blood')
            say: Purple Blood shrugs off the toxin.
            else: [{run: suffer, with: {taken: item.harm}}]
      - if: item.inflicts and not (item.inflicts == 'poison' and has('purple_blood'))
        then:
          - {run: inflict, with: {condition: item.inflicts}}
          - {if: condition == 'poison', set: {poison_damage: item.harm}}
      - if: item.raises
        run: gain_buff
        with: {source: name or 'Item', raised: item.raises, by: item.percent, lasting: item.turns}
      - if: item.weather
        set: {weather: item.weather}
      - let: {hp_change: hp - hp_before, pp_change: pp - pp_before}

actions:
  use_item:
    label: Use
    list: items
    steps:
      # Otherwise the cure for sleep, ice or a knock-out could never be used.
      - if: helpless and (item == 'reviver_seed' if hp <= 0 else any(each in item.cures for each in ailments))
        then: [{say: A teammate gives it to you.}]
        else: [{run: check_able}]
      - run: take_in_hand
      - if: kind.wearable
        refuse: "{name or 'This'} works by being equipped."
      - if: kind == 'throwable'
        refuse: "{name or 'This'} works by being thrown."
      - if: item == 'feral_shard'
        refuse: Press Evolve, on the Build tab, to use a Feral Shard.
      - if: kind == 'orb' and not in_dungeon
        refuse: Wonder Orbs work only inside a dungeon.
      - if: kind == 'orb' and pressure
        say: Pressure may weaken this orb or stop it; the GM decides.
      - let: {bite: "max(0, filling - eaten)"}
      - if: bite > 0
        set: {belly: belly + bite}
      - if: kind != 'utility'
        run: take_effect
    card:
      title: "{join([variation.name if kind == 'orb' else '', name or 'Item'], ' ')}"
      subtitle: "{kind}"
      text: "{join([effect, variation.effect if kind == 'orb' else ''], ' ')}"
      colour: kind.colour
    show: &meal
      - {label: HP, value: "f'{hp} / {hp_max}'", detail: "{signed(hp_change)}", if: hp_change != 0}
      - {label: PP, value: "f'{pp} / {pp_max}'", detail: "{signed(pp_change)}", if: pp_change != 0}
      - {label: Belly, value: "f'{belly} / {belly_max}'", detail: "{signed(bite)}", if: bite > 0}
      - {label: Left, value: count, detail: "{f'one of them with {filling - eaten} Belly to go' if eaten > 0 else ''}"}

  eat:
    label: Eat part
    list: items
    inputs:
      points: {label: Belly to eat (0 for as much as fits), type: number, min: 0}
    steps:
      - run: check_able
      - run: take_in_hand
      - if: filling <= 0
        refuse: "{name or 'This'} is not food."
      - if: belly >= belly_max
        refuse: You are full.
      - let: {bite: "max(0, min(points or filling, filling - eaten, belly_max - belly))"}
      - set: {belly: belly + bite, eaten: eaten + bite}
      - if: eaten >= filling
        run: take_effect
    card: {title: "Eat {name or 'food'}", colour: kind.colour}
    show: *meal

  give:
    help: Hands one to the character that you pick with the crosshair.
    list: items
    target: true
    steps:
      - run: take_in_hand
      - if: not target
        refuse: Press the crosshair beside Give, and pick who gets it.
      - if: not item
        refuse: Only an item from the book can be handed over this way.
      - if: eaten > 0 and count == 1
        refuse: It is part eaten.
      - set: {count: count - 1}
      - {send: receive, label: "Take {item}", with: {gift: item, sort: variation}}
    card: {title: "Give {name}", subtitle: "to {target.character_name}", colour: kind.colour}
    show: [{label: Left, value: count}]

  receive:
    label: Take an item
    button: false
    inputs: {gift: catalogue, sort: {type: orb_variations, optional: true}}
    steps:
      - let: {stack: first(thing for thing in items if thing.item == gift and thing.variation == sort)}
      - if: stack
        set: {stack.count: stack.count + 1}
        else: [{add: items, with: {item: gift, variation: sort}}]
    card: {title: "Take {gift}", colour: gift.kind.colour}
