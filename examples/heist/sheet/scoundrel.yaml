# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
kinds:
  scoundrel:
    sheet:
      tabs:
        main:
          sections:
            who: {label: "", mode: edit, items: [playbook, alias, crew_name, background, vice, {field: look, as: wide}]}
            next_roll:
              label: ""
              items:
                - {field: stance, as: segments}
                - {field: effect, as: segments}
                - {field: edge, as: segments}
                - assisted
                - push_effect
                - {field: bonus, as: dots}
            actions:
              width: third
              column: left
              items:
                - each: trait in traits
                  group:
                    - grid:
                        "": [{action: resist, as: name, label: "{trait}"}, {field: xp, as: boxes, of: trait_track}]
                    - each: deed in deeds if deed.trait == trait
                      grid: [{action: act, as: name}, {field: rating, as: dots}]
                      columns: ["", ""]
                    - {action: advance, when: xp >= trait_track}
                - fortune
                - indulge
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
                - {group: [scarred], style: chips, mode: edit}
                - grid:
                    "3": [{field: severe, span: 2}, {field: helpless, as: chip}]
                    "2": [moderate_1, moderate_2, {field: impaired, as: chip}]
                    "1": [lesser_1, lesser_2, {field: hindered, as: chip}]
                - {field: healing, as: clock}
                - take_harm
                - recover
                - {action: heal, when: healing >= healing_max}
                - spent
            load:
              width: two_thirds
              column: right
              items:
                - {field: loadout, as: segments, label: ""}
                - {text: "Carrying {carrying} of {load_limit}", tone: badge}
                - {text: "That is more than you brought.", tone: warning, when: carrying > load_limit}
                - new_score
                - {list: gear, mode: play, style: table, across: 3, fixed: true, chat: false, summary: [carried, {field: title, as: plain}, {field: load, as: plain}]}
                - {list: gear, mode: edit, style: table, across: 2, chat: false, summary: [carried, title, load]}
            abilities:
              label: Special abilities
              width: two_thirds
              column: right
              items:
                - {list: abilities, mode: play, only: taken, fixed: true, summary: [{field: title, as: plain}, {field: text, as: plain}]}
                - {list: abilities, mode: edit, summary: [taken, {field: title, as: plain}, {field: text, as: plain}], details: [title, talent, text, changes]}
                - {field: playbook_xp, as: boxes, of: playbook_track}
                - {action: learn, when: playbook_xp >= playbook_track}
                - text: "Mark xp after a session if you **{playbook.trigger}**, showed who you are, or struggled with vice or trauma."
            money:
              width: third
              column: left
              items: [{field: coin, as: boxes}, {field: stash, as: boxes}]
            clocks:
              width: third
              column: left
              items: [{list: clocks, chat: false, summary: [{field: filled, as: clock, largest: 12, label: ""}, title], details: [size]}]
            contacts: {width: half, items: [{list: contacts, style: table, chat: false}]}
            notes: {width: half, items: [{field: notes, label: ""}]}
