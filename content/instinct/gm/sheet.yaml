# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
kinds:
  pokemon: {label: Pokémon}
  gm:
    label: GM's sheet
    sheet:
      header:
        - group: [party_level, party_size, undo]
      tabs:
        dungeon:
          sections:
            dungeon:
              width: half
              items:
                - group:
                    - {field: dungeon_type1, colour: dungeon_type1.colour}
                    - {field: dungeon_type2, colour: dungeon_type2.colour, when: dungeon_type1 or dungeon_type2}
                    - {field: dungeon_type3, colour: dungeon_type3.colour, when: dungeon_type2 or dungeon_type3}
                - group: [danger, surprise]
                - prepare_floor
            party:
              label: The whole party
              width: half
              items:
                - group: [{field: weather, colour: weather.colour}, in_dungeon, pressure]
                - text: "{weather.effect}"
                - group: [roll_weather, share_surroundings]
                - group: [party_tick, party_short_rest, party_long_rest]
            wild:
              label: Wild Pokémon
              when: open_floor
              items:
                - {text: "{first(each.title for each in floors if each.depth == open_floor)}", tone: heading}
                - list: foes
                  label: ""
                  style: table
                  only: depth == open_floor
                  chat: false
                  colour: role.colour
                  summary: [{field: title, span: 2}, foe_level, number, role, make_foe]
                  details: [foe_species, depth]
            loot:
              width: half
              when: open_floor
              items:
                - list: finds
                  label: ""
                  style: table
                  only: depth == open_floor
                  chat: false
                  summary: [{field: title, as: plain}, taken, hand_over]
                  details: [find, {field: unidentified, when: find.kind == 'seed'}, depth, {text: "{item_summary(find)}"}]
            traps:
              width: half
              when: open_floor
              items:
                - list: traps
                  label: ""
                  style: table
                  only: depth == open_floor
                  chat: false
                  summary: [{field: title, as: plain, span: 2}, harm, spring_trap]
                  details: [trap, depth, {text: "{trap.effect}"}]
            floors:
              when: floors
              items:
                - list: floors
                  label: ""
                  style: table
                  fixed: true
                  chat: false
                  colour: floor_weather.colour
                  summary: [title, floor_weather, floor_money, show_floor, enter_floor, share_money]
                  details: [remarks, forget_floor]
