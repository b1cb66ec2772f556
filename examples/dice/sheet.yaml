# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
sheet:
  tabs:
    recipes:
      sections:
        wild_die: {width: half, items: [{field: trait_die, as: segments}, trait_modifier, target_number, {field: tokens, as: dots, of: 5}, trait_roll]}
        fate_dice:
          width: half
          items: [fate_skill, opposition, {field: fate_points, as: dots, of: 5}, overcome]
        pushed_pool:
          label: Pushing a pool
          width: half
          items: [{field: body_dice, as: dots}, {field: tool_dice, as: dots}, group: [strain, attempt]]
        percentile: {width: half, items: [chance, luck, {field: advantage, as: segments}, skill_check]}
        moves:
          width: half
          items:
            - {grid: [{action: make, as: name}, stat], columns: ["", ""]}
            - forward
            - lessons
        deck:
          label: A deck of cards
          width: half
          items:
            - cards_left
            - draw
            - shuffle
            - {list: hand, fixed: true, chat: false, across: 2, summary: [{field: title, as: plain}, play]}
