# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# What a monster has in place of classes, gear and spells.
tables:
  challenges:
    file: data/challenges.csv
    columns: {name: {label: Challenge, type: text}, rating: number, xp: {label: XP, type: integer}}
  sizes:
    columns: {name: text, hit_die: integer}
    rows:
      tiny: {hit_die: 4}
      small: {hit_die: 6}
      medium: {hit_die: 8}
      large: {hit_die: 10}
      huge: {hit_die: 12}
      gargantuan: {hit_die: 20}

kinds:
  monster:
    attributes:
      challenge: {type: choice, table: challenges, default: cr_1}
      size: {type: choice, table: sizes, default: medium}
      creature_type: {label: Type, type: text}
      senses: {label: Senses and movement, type: text}
      monster_dice: {label: Hit dice, type: integer, default: 2, min: 1}
      monster_hp: {label: Average hit points, formula: floor(monster_dice * ((size.hit_die + 1) / 2 + constitution_mod))}
      monster_ac: {label: AC with its armour, type: integer, follow: 10 + dexterity_mod}

    modifiers:
      hide: {label: Armour, set: {ac: monster_ac}}

    lists:
      powers:
        fields:
          title: {label: Power, type: text}
          resisted_by: {label: Save, type: choice, table: abilities, default: dexterity}
          dc: {label: DC, type: integer, follow: 8 + proficiency + constitution_mod}
          damage: {type: dice}
          damage_type: {label: Type, type: choice, table: damage_types, optional: true}
          half: {label: Half on a save, type: boolean, default: true}
          inflicts: {label: Condition, type: choice, table: conditions, optional: true}
          escapable: {label: Save again each turn, type: boolean}
          area: {label: Fills an area, type: boolean, default: true}
          recharge_on: {label: Recharges on, type: integer, min: 0, max: 6, help: The lowest face of a d6 that brings it back. 0 is at will.}
          spent: {type: boolean}
          text: {label: Description, type: text, multiline: true}

    actions:
      unleash:
        list: powers
        target: not area
        steps:
          - run: refuse_if_incapacitated
          - {if: spent and recharge_on, refuse: It has not recharged.}
          - set: {spent: recharge_on > 0}
          - {if: damage, roll: {dealt: damage}}
          - if: area and (damage or inflicts)
            send: resist
            to: area
            with: &power
              {threat: title, tested: resisted_by, needed: dc, amount: "max(0, dealt)", damage_type: damage_type, halved: half,
               condition: inflicts, escapable: escapable}
          - {if: damage or inflicts, send: resist, with: *power}
        card: {title: "{title or 'Power'}", subtitle: "{f'at {target.character_name}' if target else ''}", text: "{text}"}
        show:
          - {label: Save DC, value: dc, detail: "{resisted_by}"}
          - {label: Damage, value: dealt, detail: "{damage_type}"}
          - {label: On a save, value: floor(dealt / 2), if: half and damage}

      recharge:
        list: powers
        steps:
          - {if: not spent, refuse: It is ready.}
          - roll: {die: 1d6}
          - set: {spent: die < recharge_on}
        card: {title: "{title or 'Power'}", banner: "{'Still spent' if spent else 'Recharged'}", tone: {failure: spent, success: true}}
        show: [die]
