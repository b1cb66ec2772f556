# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
kinds:
  monster:
    sheet:
      tabs:
        block:
          sections:
            build:
              mode: edit
              items: [size, creature_type, alignment, challenge, monster_dice, monster_ac, base_speed, senses, {field: innate, as: wide}, secret, languages, notes]
            skills:
              mode: edit
              items:
                - {grid: [{field: training, as: dots}, {action: skill_check, as: name}, skill_bonus], columns: ["", "", ""], across: 3}
            saves: {label: Proficient saves, mode: edit, style: chips, items: [{field: save_trained, label: "{ability}"}]}
            abilities:
              label: ""
              items:
                - text: "{size} {creature_type} · Challenge {challenge} ({challenge.xp} XP) · Passive Perception {passive_perception}"
                - text: "{join([senses, f'{innate}', languages], ' · ')}"
                - each: ability in abilities
                  style: score
                  group:
                    - {action: check, as: name, label: "{ability.abbr} {score(ability)} ({signed(mod(ability))})"}
                    - {field: base, mode: edit}
                    - {action: saving_throw, as: name, label: "Save {signed(save(ability))}"}
                - style: inline
                  mode: play
                  group: [{action: skill_check, as: name, label: "{skill} {signed(skill_bonus(skill))}", when: training(skill) > 0}]
            attacks:
              items:
                - list: attacks
                  style: table
                  chat: false
                  summary: [{action: attack, as: name}, to_hit, {label: Damage, text: "{damage} {damage_type}"}]
                  details: [title, ability, dice, damage_type, magic, accuracy, rider, rider_type, reach, close, text]
            powers:
              width: half
              items:
                - list: powers
                  style: table
                  summary: [{action: unleash, as: name}, {field: dc, as: plain}, {field: damage, as: plain}, {action: recharge, when: spent}]
                  details: [title, resisted_by, dc, damage, damage_type, half, inflicts, escapable, area, recharge_on, spent, text]
            features:
              width: half
              items:
                - list: features
                  style: table
                  summary: [{action: use, as: name}, {field: uses, as: boxes, largest: 10, when: most_uses > 0}]
                  details: [title, most_uses, dice, heals, changes, text]
            conditions: {folded: true, style: chips, items: [marked, take_condition]}
