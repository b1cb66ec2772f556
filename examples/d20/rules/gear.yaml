# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# What a hero carries, and what it changes.
tables:
  wares:
    label: Gear
    file: data/gear.csv
    columns:
      name: text
      weight: number
      damage: dice
      damage_type: {label: Type, type: damage_types}
      versatile: {label: Two hands, type: dice}
      finesse: boolean
      ranged: boolean
      reach: {label: Range, type: text}
      armour: {label: AC, type: integer}
      bulk: {type: choice, options: [light, medium, heavy, shield], optional: true}
      needs_strength: {label: Strength, type: integer}
      attunement: boolean
      heals: dice
      effects: {type: modifiers, to: [ac, score, save_bonus, check_bonus, skill_advantage, skill_disadvantage, resistance]}

constants:
  most_attuned: {value: 3, label: Attuned items}

attributes:
  ac: {label: Armour class, short: AC, icon: shield, formula: 10 + dexterity_mod}
  base_speed: {type: integer, default: 30, min: 0}
  speed: {formula: base_speed}
  armoured: {kinds: [hero], formula: any(item.equipped and item.ware.armour > 0 for item in gear)}
  shielded: {kinds: [hero], formula: any(item.equipped and item.ware.bulk == 'shield' for item in gear)}
  attuned: {kinds: [hero], formula: count(item for item in gear if item.equipped and item.attunement)}
  coins: {each: "metal in ['cp', 'sp', 'ep', 'gp', 'pp']", id: "{metal}", label: "{metal}", kinds: [hero], type: integer, min: 0}
  load: {kinds: [hero], formula: "round(sum(item.quantity * item.weight for item in gear) + sum(coins) / 50, 1)"}
  capacity: {kinds: [hero], formula: 15 * strength}

modifiers:
  armour:
    for: item in gear if item.equipped and item.ware.armour
    set:
      ac: item.ware.armour + (0 if item.ware.bulk == 'heavy' else min(2, dexterity_mod) if item.ware.bulk == 'medium' else dexterity_mod)
  heavy_armour:
    when: any(item.equipped and item.ware.needs_strength > strength for item in gear)
    add: {speed: -10}
  gear: {for: item in gear if item.equipped, apply: item.changes}

actions:
  drink:
    list: gear
    steps:
      - {if: not heals, refuse: That heals nothing.}
      - {if: quantity == 0, refuse: You have none left.}
      - roll: {healing: heals}
      - run: regain_hp
      - set: {quantity: quantity - 1}
    card: {title: "{title}"}
    show: [healing, {label: Hit points, value: hp, detail: "of {hp_max}"}, {label: Left, value: quantity}]

  give:
    help: Hands one to the hero that you pick with the crosshair.
    list: gear
    target: true
    steps:
      - {if: not target, refuse: "Press the crosshair beside Give, and pick who gets it."}
      - {if: target.character_kind != 'hero', refuse: Only a hero carries gear.}
      - {if: quantity == 0, refuse: You have none left.}
      - send: receive
        label: "Take {title or 'it'}"
        with: {called: title, stock: ware, pounds: weight, attunes: attunement, cures: heals, alters: "f'{changes}'", remarks: text}
      - set: {quantity: quantity - 1}
      - {if: quantity == 0, set: {worn: false}}
    card: {title: "Gives {title or 'an item'}", subtitle: "to {target.character_name}"}
    show: [{label: Left, value: quantity}]

  receive:
    kinds: [hero]
    button: false
    inputs:
      called: text
      stock: {type: wares, optional: true}
      pounds: {type: number, min: 0}
      attunes: boolean
      cures: dice
      alters: text
      remarks: text
    steps:
      - let:
          stack: >-
            first(item for item in gear
            if item.title == called and item.ware == stock and f'{item.changes}' == alters and f'{item.heals}' == f'{cures}')
      - if: stack
        set: {stack.quantity: stack.quantity + 1}
        else:
          - add: gear
            with: {title: called, ware: stock, weight: pounds, attunement: attunes, heals: cures, changes: alters, text: remarks, worn: false}
    card: {title: "Takes {called or 'an item'}"}
