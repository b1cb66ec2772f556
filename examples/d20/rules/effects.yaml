# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# Gear, features and passing effects: the lists whose typed changes reach the rest of the sheet.
attributes:
  innate:
    label: Innate changes
    type: modifiers
    help: Such as "poison resistance, charmed immunity, Initiative +2".
    to: &changeable
      [ac, speed, hp_max, initiative, passive_perception, score, save, save_bonus, check_bonus, skill_bonus, attack_bonus,
       weapon_damage, strength_damage, critical_on, spell_attack_bonus, spell_dc_bonus, attack_advantage, attack_disadvantage,
       check_advantage, check_disadvantage, skill_advantage, skill_disadvantage, save_advantage, save_disadvantage,
       resistance, vulnerability, immunity, condition_immunity]

tables:
  boons:
    label: Common effects
    columns:
      name: text
      changes: {type: modifiers, to: [ac, speed, check_advantage, save_advantage, resistance]}
      on_attacks: dice
      on_saves: dice
      on_checks: dice
      on_damage: dice
    rows:
      bless: {on_attacks: 1d4, on_saves: 1d4}
      guidance: {on_checks: 1d4}
      haste: {changes: "AC +2, speed x2, dexterity save advantage"}
      hunters_mark: {name: Hunter's mark, on_damage: 1d6}
      mage_armour: {}
      rage:
        changes: >-
          strength check advantage, strength save advantage,
          bludgeoning resistance, piercing resistance, slashing resistance
      shield: {changes: AC +5}
      shield_of_faith: {changes: AC +2}
      sneak_attack: {on_damage: "@{sneak_dice}d6"}

lists:
  gear:
    kinds: [hero]
    help: Tick what you wear, wield or are attuned to.
    fields:
      title: {label: Item, type: text, follow: ware.name}
      ware: {label: Stock item, type: choice, table: wares, optional: true}
      quantity: {short: Qty, type: integer, default: 1, min: 0}
      weight: {short: lb, type: number, min: 0, follow: ware.weight}
      worn: {label: In use, type: boolean, default: true}
      equipped: {formula: worn and quantity > 0}
      attunement: {label: Needs attunement, type: boolean, follow: ware.attunement}
      heals: {type: dice, follow: ware.heals}
      changes: {type: modifiers, to: *changeable, follow: ware.effects}
      text: {label: Notes, type: text}

  features:
    fields:
      title: {label: Feature, type: text}
      most_uses: {label: Uses per rest, type: integer, min: 0, help: 0 is no limit.}
      uses: {type: pool, max: most_uses}
      refresh: {label: Back after, type: choice, options: {long: A long rest, short: Any rest}}
      dice: {type: dice, help: Such as 1d10 + fighter_level.}
      heals: {label: The dice heal me, type: boolean}
      changes: {type: modifiers, to: *changeable}
      text: {label: Description, type: text, multiline: true}

  effects:
    kinds: [hero]
    fields:
      title: {label: Effect, type: text, follow: boon.name}
      boon: {label: Common effect, type: choice, table: boons, optional: true}
      active: {label: "On", type: boolean, default: true}
      changes: {type: modifiers, to: *changeable, follow: boon.changes}
      on_attacks: {label: Dice on attacks, type: dice, follow: boon.on_attacks}
      on_saves: {label: Dice on saves, type: dice, follow: boon.on_saves}
      on_checks: {label: Dice on checks, type: dice, follow: boon.on_checks}
      on_damage: {label: Dice on damage, type: dice, follow: boon.on_damage}
      # Two castings of one spell do not add up.
      counts: {formula: "active and (not boon or row == first(each for each in effects if each.active and each.boon == boon))"}

modifiers:
  innate: {apply: innate}
  features: {for: feature in features, apply: feature.changes}
  effects:
    for: effect in effects if effect.counts
    apply: effect.changes
    add: {attack_dice: effect.on_attacks, save_dice: effect.on_saves, check_dice: effect.on_checks, weapon_dice: effect.on_damage}
  mage_armour: {when: under(boons.mage_armour) and not armoured, set: {ac: 13 + dexterity_mod}}
  rage: {when: under(boons.rage), add: {strength_damage: 4 if barbarian_level >= 16 else 3 if barbarian_level >= 9 else 2}}

functions:
  under:
    params: {wanted: boons}
    formula: any(effect.active and effect.boon == wanted for effect in effects)

actions:
  use:
    list: features
    steps:
      - if: most_uses
        then:
          - run: refuse_if_incapacitated
          - {if: uses == 0, refuse: You have no uses left. Rest first.}
          - set: {uses: uses - 1}
      - {if: dice, roll: {result: dice}}
      - {if: dice and heals, run: regain_hp, with: {healing: result}}
    card: {title: "{title or 'Feature'}", text: "{text}"}
    show:
      - result
      - {label: Hit points, value: hp, detail: "of {hp_max}", if: dice and heals}
      - {label: Uses left, value: uses, if: most_uses}
