# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
sheet:
  tabs:
    recipes:
      sections:
        wild_die: {width: half, items: [{field: trait_die, as: segments}, trait_modifier, target_number, trait_roll]}
        fate_dice:
          width: half
          items: [fate_skill, opposition, {field: fate_points, as: dots, of: 5}, group: [overcome, invoke, invoke_reroll]]
        pushed_pool:
          label: Pushing a pool
          width: half
          items: [{field: body_dice, as: dots}, {field: tool_dice, as: dots}, group: [strain, attempt, push]]
        percentile: {width: half, items: [chance, {field: advantage, as: segments}, skill_check]}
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
