# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
kinds:
  scoundrel:
    sheet:
      header:
        - {group: [playbook, alias, crew_name, background, vice, {field: look, as: wide}], mode: edit}
        - text: "{join([playbook.name, alias, crew_name, background, look, f'Vice: {vice}' if vice else ''], ' · ')}"
          mode: play
      tabs:
        main:
          sections:
            next_roll:
              label: ""
              items:
                - {field: stance, as: segments}
                - {field: effect, as: segments}
                - {field: edge, as: segments}
                - {field: bonus, as: dots}
            actions:
              width: third
              column: left
              items:
                - assisted
                - push_effect
                - each: trait in traits
                  group:
                    - {action: resist, label: "{trait} {resistance}"}
                    - {field: xp, as: boxes, of: trait_track, label: Xp}
                    - each: deed in deeds if deed.trait == trait
                      grid: [{action: act, as: name}, {field: rating, as: dots}]
                      columns: ["", ""]
                    - {action: advance, when: xp >= trait_track}
                - fortune
                - undo
            condition:
              label: Stress and harm
              width: two_thirds
              column: right
              items:
                - {field: stress, as: boxes, largest: 12}
                - {field: trauma, as: boxes, of: trauma_limit}
                - {text: "{join(scar.name for scar in traumas if scarred(scar))}", tone: badge, mode: play}
                - {action: take_trauma, when: overwhelmed}
                - {group: [scarred], style: chips, across: 4, mode: edit}
                - grid:
                    "3": [{field: severe, span: 2}, {field: helpless, as: chip}]
                    "2": [moderate_1, moderate_2, {field: impaired, as: chip}]
                    "1": [lesser_1, lesser_2, {field: hindered, as: chip}]
                - {field: healing, as: clock}
                - take_harm
                - recover
                - {action: heal, when: healing >= healing_max}
                - indulge
                - group: [assist, protect]
            abilities:
              label: Special abilities
              width: two_thirds
              column: right
              items:
                - list: abilities
                  label: ""
                  mode: play
                  style: table
                  only: taken
                  fixed: true
                  summary: [{field: title, as: plain, label: ""}, {field: text, as: plain, label: "", span: 5}]
                - list: abilities
                  label: ""
                  mode: edit
                  style: table
                  chat: false
                  summary: [taken, {field: title, as: plain}, {field: text, as: plain, span: 5}]
                  details: [title, talent, text, changes]
                - {field: playbook_xp, as: boxes, of: playbook_track}
                - {action: learn, when: playbook_xp >= playbook_track}
                - text: "Mark xp if you **{playbook.trigger}**, showed who you are, or struggled with vice or trauma."
            load:
              width: two_thirds
              column: right
              items:
                - {field: loadout, as: segments, label: ""}
                - {text: "Carrying {carrying} of {load_limit}", tone: badge}
                - new_score
                - {text: That is more than you brought., tone: warning, when: carrying > load_limit}
                - list: gear
                  label: ""
                  mode: play
                  style: table
                  across: 3
                  fixed: true
                  chat: false
                  summary: [{field: carried, label: ""}, {field: caption, as: plain, label: ""}]
                - {list: gear, label: "", mode: edit, style: table, across: 2, chat: false, summary: [{field: carried, label: ""}, title, load]}
                - group: [armour_used, heavy_used, special_used]
            money:
              width: third
              column: left
              items: [{field: coin, as: boxes}, {field: stash, as: boxes}]
            clocks:
              width: third
              items:
                - list: clocks
                  style: table
                  chat: false
                  summary: [{field: filled, as: clock, largest: 12, label: ""}, {field: title, label: ""}, {field: size, label: ""}]
            contacts: {width: third, items: [{list: contacts, style: table, chat: false}]}
            notes: {width: third, items: [{field: notes, label: ""}]}
