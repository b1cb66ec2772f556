# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  stack_penalty: -20
  sale_bonus_per_rarity: 5
  thrift_loss: 2   # Resources, for each extra item and each degree of failure

settings:
  gentler_pawning: {label: Pawn by the formula that the examples fit, type: boolean}

attributes:
  shopping_done: {label: Done shopping here, type: boolean, help: A settlement can be shopped once before it restocks.}
  pawned: {label: Pawned this Span, type: boolean}

  # The last roll, kept so that the player can spend on it after seeing it.
  last_kind: {type: choice, options: [purchase, recipe], optional: true}
  last_name: {type: text}
  last_grade: {type: choice, table: grades}
  last_rarity: {type: choice, table: rarities}
  last_stack: {type: integer}
  last_extra: {type: integer}
  last_dc: {type: integer}
  last_roll: {type: integer}
  last_quantity: {type: integer}
  last_loss: {type: integer}

lists:
  closed:
    label: Closed until the restock
    fields:
      name: {label: Item, type: text}

functions:
  quantity_bought:
    params: {margin: integer, of_grade: grades, per_stack: integer, more: integer}
    formula: >-
      (per_stack * (1 + more) + margin - 1 if margin > 0 else max(0, per_stack + margin)) if per_stack > 0
      else 1 + more + floor((margin - 1) / position(of_grade)) if margin > 0 else 0
  grade_gap:
    label: Grade gap
    params: {of_grade: grades}
    formula: max(0, position(grade) - position(of_grade) + 1)
  pawn_value:
    params: {of_grade: grades, of_rarity: rarities}
    formula: >-
      max(1, floor((4 * position(of_rarity) + 3 * position(of_grade)) / 3) - grade_gap(of_grade)) if gentler_pawning
      else max(0, floor(1 + (4 * position(of_rarity) + 3 * position(of_grade)) / 3 - grade_gap(of_grade)))

routines:
  check_shops:
    steps:
      - run: check_town
      - if: shopping_done
        refuse: You have shopped here already. Wait for the restock.

  settle_purchase:
    help: Brings the goods, the loss and the closed list into line with `degrees`, and pays `resources_spent`.
    steps:
      - let:
          quantity: quantity_bought(degrees, last_grade, last_stack, last_extra)
          loss: min(thrift_loss * last_extra * max(0, -degrees), resources + last_loss - resources_spent - least_resources)
      - run: receive
        with:
          {number: quantity - last_quantity, ware_name: last_name, its_grade: last_grade, its_rarity: last_rarity,
           its_stack: last_stack}
      # One change, since a refund on its own could be cut off at the maximum.
      - set: {resources: resources + last_loss - resources_spent - loss, last_quantity: quantity, last_loss: loss}
      - for: entry in closed if entry.name == last_name and degrees > 0
        do: [{remove: entry}]
      - if: degrees < 0
        then:
          - {if: not any(entry.name == last_name for entry in closed), add: closed, with: {name: last_name}}
          - say: Closed until the restock, unless you spend enough to succeed.
      - if: loss > 0
        say: Thrifting costs you {loss} Resources.

  pawn_goods:
    steps:
      - run: check_town
      - if: pawned
        refuse: A fence takes one item or stack from you in a Span.
      - let: {gain: "pawn_value(item_grade, item_rarity)"}
      - set: {resources: resources + gain, pawned: true}

actions:
  shop:
    form: true
    help: An item from the catalogue brings its own Grade, rarity and stack.
    inputs:
      ware: {label: Item, type: gear_list, optional: true}
      other_name: {label: Or its name, type: text}
      item_grade: {label: Grade, type: grades}
      item_rarity: {label: Rarity, type: rarities}
      stack: {type: integer, min: 0, help: 0 for an item that does not stack.}
      extra: {label: Thrift for more, type: integer, min: 0, help: Extra items or stacks. Failing then costs Resources.}
      modifier: {label: GM's modifier, type: integer, help: Such as the penalty for thrifting.}
    steps:
      - run: check_shops
      - set:
          last_grade: ware.grade if ware else item_grade
          last_rarity: ware.rarity if ware else item_rarity
          last_stack: ware.stack if ware else stack
          last_name: ware.name or other_name or f'Grade {last_grade} {last_rarity} item'
      - if: any(entry.name == last_name for entry in closed)
        refuse: "{last_name} is closed until the restock."
      - run: take_treasure
      - let:
          sale: first(piece for piece in inventory if piece.offered and piece.treasure == 0 and piece.units > 0)
          sale_bonus: sale_bonus_per_rarity * position(sale.rarity)
          stack_modifier: stack_penalty if last_stack > 0 else 0
          full_dc: >-
            resources + grade_modifier(last_grade) + last_rarity.shopping + stack_modifier + treasure_bonus + sale_bonus + modifier
          dc_working: >-
            f'{resources} Resources' + plus(grade_modifier(last_grade), 'Grade') + plus(last_rarity.shopping, 'rarity')
            + plus(stack_modifier, 'stack') + plus(treasure_bonus, 'treasure') + plus(sale_bonus, 'sale') + plus(modifier, 'GM')
      - if: sale
        then:
          - if: sale.units < sale.full_stack or sale.lent
            refuse: You can sell only a whole item or a full stack, and nothing from your loadout.
          - say: You sell {sale.full_stack} × {sale.called}.
          - set: {sale.units: sale.units - sale.full_stack, sale.offered: false}
          - {if: sale.units < 1, remove: sale}
      - set: {last_kind: "'purchase'", last_extra: extra, last_dc: full_dc, last_quantity: 0, last_loss: 0}
      - run: check
      - set: {last_roll: result}
      - {run: settle_purchase, with: {resources_spent: 0}}
    card: {title: "Shop: {last_name}", subtitle: "Grade {last_grade} · {last_rarity}", banner: "{verdict(degrees)}", colour: last_rarity.colour,
           tone: &outcome {success: degrees > 0, failure: true}}
    show:
      - &dc_line {label: DC, value: dc, detail: "{dc_working}"}
      - {label: Roll, value: result}
      - {label: You get, value: quantity}

  spend:
    label: Spend on the last roll
    form: true
    help: Each point lowers the roll by 1.
    inputs:
      luck_points: {label: Luck, type: integer, min: 0}
      resource_points: {label: Resources, type: integer, min: 0}
    steps:
      - if: not last_kind
        refuse: There is no shopping or recipe roll to spend on.
      - run: check_shops
      - if: last_kind == 'recipe' and not any(recipe.name == last_name and not recipe.learned for recipe in recipes)
        refuse: That recipe is no longer waiting to be learned.
      - if: luck_points + resource_points < 1
        refuse: Give the Luck or Resources to spend.
      - if: luck_points > luck
        refuse: You have only {luck} Luck.
      - if: resources + last_loss - resource_points < least_resources
        refuse: Resources cannot be spent below {least_resources}.
      - set:
          luck: luck - luck_points
          last_roll: last_roll - luck_points - resource_points
      - let: {degrees: "degrees_of(last_roll, last_dc)"}
      - if: last_kind == 'purchase'
        then: [{run: settle_purchase, with: {resources_spent: resource_points}}]
        else:
          - set: {resources: resources - resource_points}
          - for: recipe in recipes if recipe.name == last_name and degrees > 0
            do: [{set: {recipe.learned: true}}, {say: You learn the recipe.}]
    card: {title: "Spend: {last_name}", banner: "{verdict(degrees)}", colour: last_rarity.colour,
           tone: *outcome}
    show:
      - {label: Roll now, value: last_roll, detail: "against DC {min(last_dc, highest_dc)}"}
      - {label: You get in all, value: quantity, if: last_kind == 'purchase'}
      - luck
      - resources

  pawn:
    label: Pawn something else
    form: true
    help: For goods that are not in your inventory.
    inputs:
      item_grade: {label: Grade, type: grades}
      item_rarity: {label: Rarity, type: rarities}
    steps: [{run: pawn_goods}]
    card: {title: Pawn, subtitle: "Grade {item_grade} · {item_rarity}"}
    show: &pawn_lines [{label: Resources gained, value: gain}, resources]

  pawn_gear:
    label: Pawn
    list: inventory
    steps:
      - if: units < full_stack or lent
        refuse: A fence takes only a whole item or a full stack, and nothing from your loadout.
      - {run: pawn_goods, with: {item_grade: gear_grade, item_rarity: rarity}}
      - set: {units: units - full_stack}
      - {if: units < 1, remove: row}
    show: *pawn_lines

  finish_shopping:
    steps:
      - set: {shopping_done: true, last_kind: none}
      - say: The Span is over. These shops have nothing more for you until they restock.

  restock:
    label: Restock or new settlement
    help: Shops usually restock after a week.
    steps:
      - {for: entry in closed, do: [{remove: entry}]}
      - set: {shopping_done: false, pawned: false, last_kind: none}
      - say: Every item is open again.
    card: {title: Restock}
