# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
kinds:
  crew:
    sheet:
      tabs:
        main:
          sections:
            who: {label: "", items: [racket, reputation, lair]}
            standing:
              width: half
              items:
                - {field: rep, as: boxes, largest: 12}
                - {field: turf, as: boxes}
                - {field: tier, as: dots}
                - {field: hold, as: segments, label: ""}
                - {action: develop, when: rep >= rep_max}
                - {field: vault, as: boxes, largest: 20}
                - {field: vaults, as: dots, mode: edit}
            trouble:
              width: half
              items:
                - {field: heat, as: boxes}
                - {field: wanted, as: boxes}
                - {action: raise_wanted, when: heat >= heat_max}
                - group: [engagement, payoff, lie_low, roll_tier, fortune, undo]
            abilities:
              label: Crew abilities
              items:
                - list: crew_abilities
                  label: ""
                  mode: play
                  style: table
                  only: taken
                  fixed: true
                  summary: [{field: title, as: plain, label: ""}, {field: text, as: plain, label: "", span: 5}]
                - list: crew_abilities
                  label: ""
                  mode: edit
                  style: table
                  chat: false
                  summary: [taken, {field: title, as: plain}, {field: text, as: plain, span: 5}]
                  details: [title, talent, text, changes]
                - {field: crew_xp, as: boxes, of: crew_track}
                - text: "Mark xp after a session if you **{racket.trigger}**, took on your betters, or lived up to your name."
            cohorts: {items: [{list: cohorts, style: table, chat: false, summary: [title, sort, harm, quality, send]}]}
            claims: {label: Claims and upgrades, width: half, items: [{list: claims, style: table}]}
            clocks:
              width: half
              items:
                - list: clocks
                  style: table
                  chat: false
                  summary: [{field: filled, as: clock, largest: 12, label: ""}, title, size]
            contacts: {width: half, items: [{list: contacts, style: table, chat: false}]}
            notes: {width: half, items: [{field: notes, label: ""}]}
