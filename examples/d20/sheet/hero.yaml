# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
kinds:
  hero:
    sheet:
      tabs:
        play:
          label: Adventure
          sections:
            who:
              mode: edit
              width: two_thirds
              label: Classes
              items:
                - {list: careers, style: table, chat: false, summary: [calling, levels, subclass]}
            origin:
              mode: edit
              width: third
              items: [ancestry, background, base_speed, hp_rolled]
            saves: {label: Proficient saves, mode: edit, style: chips, items: [{field: save_trained, label: "{ability}"}]}
            abilities:
              label: ""
              items:
                - each: ability in abilities
                  style: score
                  group:
                    - {action: check, as: name, label: "{ability} {score(ability)}"}
                    - mod
                    - {field: base, mode: edit}
                    - {action: saving_throw, as: name, label: "Save {signed(save(ability))}"}
            skills:
              width: third
              column: left
              items:
                - grid: [{field: training, as: dots}, {action: skill_check, as: name}, skill_bonus]
                  columns: ["", "", ""]
                - text: "Proficiency {signed(proficiency)} · Passive Perception {passive_perception}"
            effects:
              width: third
              column: left
              items:
                - list: effects
                  style: table
                  chat: false
                  summary: [{field: active, label: ""}, {field: title, as: plain, label: ""}]
                  details: [boon, title, changes, on_attacks, on_saves, on_checks, on_damage]
            dying:
              label: Death saves
              when: hp == 0
              width: two_thirds
              column: right
              style: inline
              items:
                - {field: death_successes, as: dots, label: Successes}
                - {field: death_failures, as: dots, label: Failures}
                - {action: death_save, when: dying}
                - {action: stabilise, when: dying}
            attacks:
              width: two_thirds
              column: right
              items:
                - list: attacks
                  style: table
                  chat: false
                  summary: [{action: attack, as: name}, to_hit, {label: Damage, text: "{damage} {damage_type}"}]
                  details: [weapon, title, ability, dice, damage_type, magic, accuracy, rider, rider_type, reach, close, proficient, two_handed, off_hand, text]
            ready_spells:
              label: Spells
              when: count(spells) > 0 or caster_level > 0 or warlock_level > 0
              width: two_thirds
              column: right
              items:
                - &slots
                  style: inline
                  group:
                    - {field: slots, as: dots, largest: 4, when: slots_max(n) > 0}
                    - {field: pact_slots, as: dots, largest: 4, when: pact_slots_max > 0}
                - {group: [concentration, end_concentration], style: inline, when: concentrating}
                - {text: Add spells on the Spellbook tab., when: count(spells) == 0}
                - list: spells
                  when: count(spells) > 0
                  style: table
                  fixed: true
                  chat: false
                  only: prepared or rank == 0
                  summary:
                    - {action: cast, as: name}
                    - &level {label: Level, text: "{f'{rank}' if rank else 'Cantrip'}{' · conc.' if sustained else ''}"}
                    - &effect
                      label: Effect
                      style: inline
                      group: [text: "{spell_test(row)}", text: "{spell_effect(row)}"]
            features:
              width: two_thirds
              column: right
              items:
                - list: features
                  style: table
                  across: 2
                  chat: false
                  summary:
                    - {action: use, as: name}
                    - {field: uses, as: boxes, largest: 5, when: most_uses > 0}
                  details: [title, most_uses, refresh, dice, heals, changes, text]
            rests:
              label: ""
              width: two_thirds
              column: right
              style: inline
              items:
                - {field: hit_dice, as: boxes, largest: 20, when: hit_dice_max(sides) > 0}
                - spend_hit_die
                - short_rest
                - long_rest
                - call_rest
            conditions: {folded: true, style: chips, items: [marked, take_condition]}

        spellbook:
          sections:
            slots: {items: [*slots], when: caster_level > 0 or warlock_level > 0}
            spells:
              items:
                - text: Tick the spells that you have prepared. They appear on the Adventure tab.
                - list: spells
                  style: table
                  summary:
                    - {field: prepared, label: ""}
                    - {field: spell, mode: edit}
                    - {field: title, mode: edit}
                    - {action: cast, as: name, mode: play}
                    - *level
                    - {field: time, as: plain, mode: play}
                    - {field: reach, as: plain, mode: play}
                    - *effect
                  details:
                    - {field: text, as: plain, label: "", mode: play}
                    - mode: edit
                      group:
                        [rank, caster, ability, time, reach, components, duration, sustained, ritual, aimed, resisted_by, half,
                         damage, damage_type, heals, upcast, shots, more_shots, area, inflicts, escapable, drains, higher, text]

        gear:
          sections:
            purse: {width: two_thirds, style: tiles, items: [coins]}
            burden: {width: third, style: tiles, items: [load, capacity, attuned]}
            gear:
              items:
                - {text: You carry more than you can., tone: warning, when: load > capacity}
                - {text: "You can be attuned to only {most_attuned} items.", tone: warning, when: attuned > most_attuned}
                - list: gear
                  style: table
                  summary: [{field: worn, label: ""}, {field: ware, mode: edit}, title, quantity, weight, {field: changes, as: plain, mode: play}, {action: drink, when: heals}, {action: give, mode: play}]
                  details: [changes, heals, attunement, {field: text, as: wide}]

        story:
          sections:
            standing: {items: [alignment, experience, level, {field: sneak_dice, when: rogue_level > 0}, {field: innate, as: wide}, secret]}
            personality: {width: half, items: [personality]}
            training: {width: half, items: [languages]}
            notes: {items: [notes]}

functions:
  spell_test:
    params: {known: spells}
    formula: "f'{signed(known.to_hit)} to hit' if known.aimed else f'DC {known.dc} {known.resisted_by.abbr}' if known.resisted_by else ''"
  spell_effect:
    params: {known: spells}
    formula: >-
      (f'{shots_of(known, growth(known))} × ' if shots_of(known, growth(known)) > 1 else '')
      + f'{spell_dice(known, growth(known))} {known.damage_type}' if known.damage
      else f'Heals {spell_dice(known, growth(known))}' if known.heals else known.duration
