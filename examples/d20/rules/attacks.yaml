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
    fill: {field: weapon, with: "unique([item.ware for item in gear if item.ware.damage and item.quantity])"}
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
      close: {label: Within 5 feet, type: boolean, follow: "not weapon.ranged and weapon.reach != '10 ft'", help: It matters if the target is prone or helpless.}
      reach: {label: Range, type: text, follow: weapon.reach}
      text: {label: Notes, type: text, multiline: true}
      to_hit: {label: Hit, signed: true, formula: mod(ability) + (proficiency if proficient else 0) + magic + accuracy + attack_bonus}
      damage:
        type: dice
        formula: >-
          dice + weapon_dice + ((min(0, mod(ability)) if off_hand else mod(ability)) + magic + weapon_damage
          + (strength_damage if ability == 'strength' else 0))

functions:
  verdict:
    params: {aimed: boolean, hit: boolean, critical: boolean}
    formula: "'Critical hit' if critical else 'Miss' if not hit else 'Hit' if aimed else ''"

routines:
  aim:
    help: Gives `favoured` and `hindered` for each attack roll of one action.
    steps:
      - {run: weigh_edge, with: {favoured: attack_advantage, hindered: attack_disadvantage}}

  roll_attack:
    help: >-
      Takes `favoured`, `hindered`, `near`, `bonus`, `threat` and `harm`, which is dice.
      Gives `total`, `hit`, `critical`, `fumble` and `dealt`. With no target, only a 1 is known to miss.
    steps:
      - let:
          edge: >-
            edge_of(favoured or target.exposed or target.floored and near,
            hindered or target.unseen or target.floored and not near)
      - {run: roll_d20, with: {boost: attack_dice}}
      - let:
          fumble: d20_roll == 1
          hit: not fumble and (not target or d20_roll >= threat or total >= target.ac)
          critical: hit and (d20_roll >= threat or near and target.helpless)
      - roll: {dealt: "max(0, scale_dice(harm, 2 if critical else 1)) if hit else 0"}

  strike:
    help: One attack with this row. Takes `favoured` and `hindered`.
    steps:
      - {run: roll_attack, with: {near: close, bonus: to_hit, threat: critical_on, harm: damage}}
      - if: rider and hit
        roll: {extra: "scale_dice(rider, 2 if critical else 1)"}
      - if: hit
        send: wound
        with: {amount: dealt, damage_type: damage_type, extra: "max(0, extra)", extra_type: rider_type, critical: critical}
      - if: inspiration and not hit
        offer: attack_again
        with: {roll_number: inspired_rolls, favoured: favoured, hindered: hindered}

actions:
  attack:
    list: attacks
    macro: true
    target: true
    steps:
      - run: refuse_if_incapacitated
      - run: aim
      - run: strike
    card: &attack_card
      title: "{title or 'Attack'}"
      subtitle: "{join([f'at {target.character_name}' if target else reach, edge_note(edge)], ' · ')}"
      banner: "{verdict(target, hit, critical)}"
      text: "{text}"
      tone: {critical: critical, success: target and hit, failure: not hit}
      dice: {d20_roll: {label: Roll}, boosted: {label: Bonus dice}, dealt: {label: Damage}, extra: {label: Extra}}
    show: &attack_lines
      - {label: To hit, value: total, detail: "d20 {signed(bonus)}"}
      - {label: Damage, value: dealt, detail: "{damage_type}", if: hit}
      - {label: Extra damage, value: extra, detail: "{rider_type}"}

  attack_again:
    label: Reroll with inspiration
    list: attacks
    button: false
    target: true
    inputs: {roll_number: integer, favoured: boolean, hindered: boolean}
    steps:
      - run: refuse_if_incapacitated
      - run: spend_inspiration
      - run: strike
    card: *attack_card
    show: *attack_lines
