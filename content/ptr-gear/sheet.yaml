# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
sheet:
  header:
    - group: [level, grade, resources, luck, {field: ip, as: bar}, resources_check, undo]
    - {text: "Your IP are above their maximum, and count as {ip_max}.", tone: warning, when: ip > ip_max}
    - {text: "Treasure: {signed(treasure_used)} on your next Resources check.", tone: good, when: treasure_used > 0}
  tabs:
    gear:
      sections:
        slots:
          items:
            - style: chips
              group:
                - {text: "{slot} {slots_filled(slot)} / {slot_limit(slot)}", each: slot in places, when: slot.is_slot, tone: badge,
                   colour: "'#b8322a' if slots_filled(slot) > slot_limit(slot) else '#2a9d9a' if slots_filled(slot) > 0 else '#52667a'"}
            - {group: [{field: container_used, as: boxes, of: container_room}], style: inline}
            - {text: "Too much in: {overfilled}.", tone: warning, when: overfilled}
            - text: >-
                In the wrong slot, and of no use there: {join(piece.called for piece in inventory if not suits(piece, piece.kept))}.
              tone: warning
              when: any(not suits(piece, piece.kept) for piece in inventory)
            - text: You have more packed than your containers hold. Get a container, such as a Rucksack, and Store it in its slot.
              tone: warning
              when: container_used > container_room
            - group: [start_combat, {text: In combat, tone: badge, when: in_combat}, {field: flinched, when: in_combat or flinched}, {text: Free draw ready, tone: badge, when: free_draw and not flinched}]
              style: inline
        inventory:
          items:
            - text: Nothing here yet. Add a row, take a loadout below, or go shopping. Starting Luck is rolled on the Character tab.
              when: count(inventory) == 0
            - list: inventory
              colour: rarity.colour
              summary:
                - {field: name, as: plain}
                - {text: Loadout, tone: badge, when: lent}
                - {text: Wrong slot, tone: badge, colour: "'#b8322a'", when: "not suits(row, kept)"}
                - {text: Offered, tone: badge, when: offered}
                - {text: "{kept}"}
                - units
                - use_gear
                - {action: draw, when: kept != 'held'}
                - {action: store, when: storing_places(row)}
                - {action: drop, when: kept == 'held'}
              details:
                - group: [gear, name, kept, fits]
                - group: [gear_category, gear_grade, rarity, stack_size, ip_cost]
                - group: [treasure, room, belt_slots, consumable, small]
                - effect
                - group: [offered, {action: pawn_gear, when: not lent}, {action: fill_loadout, when: not lent and ip_cost > 0},
                          {action: sell_back, when: loadout}, {field: borrowed, when: borrowed}]
        loadout:
          width: half
          items: [take_loadout, {group: [loadout_cost, in_town, resupply], style: inline}]
        on_the_spot: {width: half, when: not loadouts_only, items: [get_on_the_spot]}
    shopping:
      sections:
        shop:
          items:
            - shop
            - group:
                - text: >-
                    Already used: {join([f'thrifting for {typed_extra}' if typed_extra else '',
                    f'a modifier of {signed(typed_modifier)}' if typed_modifier else ''], ' and ')}.
                - same_terms
              style: inline
              when: typed_extra != 0 or typed_modifier != 0
            - text: A catalogue item brings its own name, Grade, rarity and stack. Leave Item blank to describe another.
            - text: >-
                {f"Offered with the next roll: {join(piece.called for piece in inventory if piece.offered)}."
                if any(piece.offered for piece in inventory) else 'To add a treasure to the roll, Use it first. To trade an item in, switch on Offer in its row.'}
        after_the_roll:
          when: last_kind
          items:
            - {text: "{last_name}: {last_roll} against DC {min(last_dc, highest_dc)}, {verdict(degrees_of(last_roll, last_dc))}.", tone: heading}
            - spend
        settlement:
          width: half
          items: [{group: [in_town, shopping_done, pawned]}, {group: [finish_shopping, restock]}, closed]
        fence: {width: half, items: [pawn]}
    crafting:
      sections:
        gathering:
          items:
            - gather
            - group: [{text: "Already used: a modifier of {signed(typed_gathering_modifier)}."}, {field: same_terms, label: Use it again}]
              style: inline
              when: typed_gathering_modifier != 0
        manual:
          label: Crafting manual
          items:
            - at_station
            - list: recipes
              colour: rarity.colour
              summary:
                - {field: name, as: plain}
                - {text: "Needs {lacking}", when: learned and lacking}
                - {field: progress, as: clock, when: underway}
                - {action: learn_recipe, when: not learned}
                - {action: study_recipe, when: not learned}
                - {action: begin_project, when: learned and not underway}
                - {action: craft, when: underway}
              details:
                - group: [gear, name, gear_grade, rarity, stack_size]
                - group: [skill_name, skill, gm_modifier, craft_time, tool]
                - group: [generic, generic_units, specific, specific_units, learned, underway]
                - {text: "To spend Luck or Resources on a teacher's roll, go to the Shopping tab.", when: last_kind == 'recipe' and last_name == name and not learned}
                - {text: "The recipe is Grade {recipe_grade}, {recipe_rarity}."}
    character:
      sections:
        wealth: {width: half, label: Resources and Luck, items: [gain_resources, lose_resources, {group: [roll_luck, luck_settled], style: inline}]}
        body:
          label: Slots
          width: half
          style: lines
          items: [build, extra_slots, bag_room]
        gear_settings: {label: Settings, style: lines, items: [loadouts_only, gentler_pawning]}
