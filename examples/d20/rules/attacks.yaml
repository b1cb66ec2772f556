# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# Attack rolls and their damage.
attributes:
  attack_bonus: {label: Attacks, formula: 0}
  attack_dice: {type: dice, formula: none}
  attack_advantage: {formula: false}
  attack_disadvantage: {formula: false}
  weapon_damage: {label: Damage, formula: 0, help: Added to the damage of weapon attacks.}
  strength_damage: {formula: 0, help: Added to the damage of attacks that use Strength.}
  weapon_dice: {type: dice, formula: none}
  critical_on: {label: Critical, formula: 20, help: The lowest face that makes a weapon's hit critical.}

lists:
  attacks:
    fill: {field: weapon, with: "unique([item.ware for item in gear if item.ware.damage])"}
    fields:
      title: {label: Attack, type: text, follow: weapon.name}
      weapon: {type: choice, table: wares, optional: true, among: "[ware for ware in wares if ware.damage]"}
      ability:
        type: choice
        table: abilities
        follow: >-
          abilities.dexterity if weapon.ranged or weapon.finesse and dexterity_mod > strength_mod
          else abilities.strength
      proficient: {type: boolean, default: true}
      magic: {label: Magic bonus, type: integer}
      accuracy: {label: Extra to hit, type: integer}
      two_handed: {label: In two hands, type: boolean}
      off_hand: {label: Second weapon, type: boolean, help: Adds no ability bonus to its damage.}
      dice: {type: dice, follow: weapon.versatile if two_handed and weapon.versatile else weapon.damage}
      damage_type: {label: Type, type: choice, table: damage_types, optional: true, follow: weapon.damage_type}
      rider: {label: Extra dice, type: dice, help: "Damage of a second type, such as a flaming blade's."}
      rider_type: {label: Their type, type: choice, table: damage_types, optional: true}
      reach: {label: Range, type: text, follow: weapon.reach}
      text: {label: Notes, type: text, multiline: true}
      to_hit: {label: Hit, signed: true, formula: mod(ability) + (proficiency if proficient else 0) + magic + accuracy + attack_bonus}
      damage:
        type: dice
        formula: >-
          dice + weapon_dice + ((min(0, mod(ability)) if off_hand else mod(ability)) + magic + weapon_damage
          + (strength_damage if ability == 'strength' else 0))

routines:
  aim:
    help: Gives `edge` for each attack roll of one action.
    steps:
      - {run: weigh_edge, with: {favoured: attack_advantage, hindered: attack_disadvantage}}

  roll_attack:
    help: Takes `edge`, `bonus`, `threat` and `harm`, which is dice. Gives `total`, `critical`, `fumble` and `dealt`.
    steps:
      - {run: roll_d20, with: {boost: attack_dice}}
      - let: {fumble: d20_roll == 1, critical: d20_roll >= threat and not fumble}
      - roll: {dealt: "0 if fumble else max(0, scale_dice(harm, 2 if critical else 1))"}

actions:
  attack:
    list: attacks
    macro: true
    steps:
      - run: refuse_if_incapacitated
      - run: aim
      - {run: roll_attack, with: {bonus: to_hit, threat: critical_on, harm: damage}}
      - if: rider and not fumble
        roll: {extra: "scale_dice(rider, 2 if critical else 1)"}
    card:
      title: "{title or 'Attack'}"
      subtitle: "{join([reach, edge_note(edge)], ' · ')}"
      banner: "{'Critical hit' if critical else 'Miss' if fumble else ''}"
      text: "{text}"
      tone: {critical: critical, failure: fumble}
      dice: {d20_roll: {label: Roll}, boosted: {label: Bonus dice}, dealt: {label: Damage}, extra: {label: Extra}}
    show:
      - {label: To hit, value: total, detail: "d20 {signed(bonus)}"}
      - {label: Damage, value: dealt, detail: "{damage_type}", if: not fumble}
      - {label: Extra damage, value: extra, detail: "{rider_type}"}
