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
  last_kind: {type: choice, options: [purchase, recipe, check], optional: true}
  last_name: {type: text}
  last_grade: {type: choice, table: grades}
  last_rarity: {type: choice, table: rarities}
  last_stack: {type: integer}
  last_consumable: {type: boolean}
  last_extra: {type: integer}
  last_dc: {type: integer}
  last_roll: {type: integer}
  last_quantity: {type: integer}
  last_loss: {type: integer}
  typed_extra: {type: integer}
  typed_modifier: {type: integer}

lists:
  closed:
    label: Closed until the restock
    fields:
      name: {label: Item, type: text}

functions:
  is_closed:
    params: {wanted: text}
    formula: any(same_name(entry.name, wanted) for entry in closed)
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

  mark_closed:
    steps:
      - {if: not is_closed(ware_name), add: closed, with: {name: ware_name}}
  mark_open:
    steps:
      - for: entry in closed if same_name(entry.name, ware_name)
        do: [{remove: entry}]
  open_shops:
    steps:
      - {for: entry in closed, do: [{remove: entry}]}
      - set: {shopping_done: false, pawned: false}
      - {if: last_kind != 'check', set: {last_kind: none}}
      - say: Every item is open again.

  settle_purchase:
    help: Brings the goods and the loss into line with `degrees`, and pays `resources_spent`.
    steps:
      - let:
          quantity: quantity_bought(degrees, last_grade, last_stack, last_extra)
          loss: min(thrift_loss * last_extra * max(0, -degrees), resources + last_loss - resources_spent - least_resources)
      - run: receive
        with:
          {number: quantity - last_quantity, ware_name: last_name, its_grade: last_grade, its_rarity: last_rarity,
           its_stack: last_stack, is_consumable: last_consumable}
      # One change, since a refund on its own could be cut off at the maximum.
      - {run: change_resources, with: {difference: last_loss - resources_spent - loss}}
      - set: {last_quantity: quantity, last_loss: loss}
      - if: degrees < 0
        say: Closed until the restock, unless you spend enough to succeed.
      - if: loss > 0
        say: Thrifting costs you {loss} Resources.

  pawn_goods:
    steps:
      - run: check_shops
      - if: pawned
        refuse: A fence takes one item or stack from you in a Span.
      - let: {fence_price: "pawn_value(item_grade, item_rarity)"}
      - {run: change_resources, with: {difference: fence_price}}
      - let: {gain: resources - earlier}
      - if: gain < 1
        refuse: "{'Your Resources can rise no higher' if fence_price > 0 else 'The fence would pay nothing for that'}, so you keep it."
      - set: {pawned: true}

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
      used_up: {label: Consumable, type: boolean, help: An item that stacks always is.}
      extra: {label: Thrift for more, type: integer, min: 0, help: Extra items or stacks. Failing then costs Resources.}
      modifier: {label: GM's modifier, type: integer, help: Such as the penalty for thrifting.}
    steps:
      - run: check_shops
      - set:
          last_grade: ware.grade if ware else item_grade
          last_rarity: ware.rarity if ware else item_rarity
          last_stack: ware.stack if ware else stack
          last_name: ware.name or other_name or f'Grade {last_grade} {last_rarity} item'
          last_consumable: used_up or last_stack > 0
      - if: is_closed(last_name)
        refuse: "{last_name} is closed until the restock."
      - let: {thrift: "still_counts(extra, typed_extra)", gm_bonus: "still_counts(modifier, typed_modifier)"}
      - {run: spend_terms, with: {left_over: thrift != extra or gm_bonus != modifier}}
      - set: {typed_extra: extra, typed_modifier: modifier}
      - run: take_treasure
      - let: {sales: "[piece for piece in inventory if piece.offered and piece.treasure == 0 and piece.units > 0]"}
      - if: count(sales) > 1
        refuse: Only one item or stack can be sold with a roll, and you offer {join(piece.called for piece in sales)}.
      - let:
          sale: first(sales)
          sale_bonus: sale_bonus_per_rarity * position(sale.rarity)
          stack_modifier: stack_penalty if last_stack > 0 else 0
          full_dc: >-
            resources + grade_modifier(last_grade) + last_rarity.shopping + stack_modifier + treasure_bonus + sale_bonus + gm_bonus
          dc_working: >-
            f'{resources} Resources' + plus(grade_modifier(last_grade), 'Grade') + plus(last_rarity.shopping, 'rarity')
            + plus(stack_modifier, 'stack') + plus(treasure_bonus, 'treasure') + plus(sale_bonus, 'sale') + plus(gm_bonus, 'GM')
      - {for: piece in inventory if piece.offered, do: [set: {piece.offered: false}]}
      - {if: sale, run: part_with, with: {goods: sale}}
      - set: {last_kind: "'purchase'", last_extra: thrift, last_dc: full_dc, last_quantity: 0, last_loss: 0}
      - run: check
      - set: {last_roll: result}
      - {run: settle_purchase, with: {resources_spent: 0}}
      - if: degrees < 0
        then:
          - {run: mark_closed, with: {ware_name: last_name}}
          - {send: close_item, to: party, label: "Close {last_name}", with: {ware_name: last_name}}
    card: {title: "Shop: {last_name}", subtitle: "Grade {last_grade} · {last_rarity}", banner: "{verdict(degrees)}", colour: last_rarity.colour,
           tone: &outcome {success: degrees > 0, failure: true}}
    show:
      - &dc_line {label: DC, value: dc, detail: "{dc_working}"}
      - {label: Roll, value: result}
      - {label: You get, value: quantity, detail: "{f'thrifting for {thrift} more' if thrift else ''}"}

  spend:
    label: Spend on the last roll
    form: true
    help: Each point lowers the roll by 1.
    inputs:
      luck_points: {label: Luck, type: integer, min: 0}
      resource_points: {label: Resources, type: integer, min: 0}
    steps:
      - if: not last_kind
        refuse: There is no roll to spend on.
      - {if: last_kind != 'check', run: check_shops}
      - if: last_kind == 'recipe' and not any(recipe.name == last_name and not recipe.learned for recipe in recipes)
        refuse: That recipe is no longer waiting to be learned.
      - if: luck_points + resource_points < 1
        refuse: Give the Luck or Resources to spend.
      - if: luck_points > luck
        refuse: You have only {luck} Luck.
      - if: resources + last_loss - resource_points < least_resources
        refuse: Resources cannot be spent below {least_resources}.
      - let: {had_failed: last_roll > last_dc}
      - set:
          luck_settled: luck_settled or luck > 0
          luck: luck - luck_points
          last_roll: last_roll - luck_points - resource_points
      - let: {degrees: "degrees_of(last_roll, last_dc)"}
      - if: last_kind == 'purchase'
        then:
          - {run: settle_purchase, with: {resources_spent: resource_points}}
          - if: had_failed and degrees > 0
            then:
              - {run: mark_open, with: {ware_name: last_name}}
              - {send: reopen_item, to: party, label: "Reopen {last_name}", with: {ware_name: last_name}}
        else:
          - {run: change_resources, with: {difference: -resource_points}}
          - for: recipe in recipes if last_kind == 'recipe' and recipe.name == last_name and degrees > 0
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
      - let: {item_grade: gear_grade, item_rarity: rarity}
      - {run: part_with, with: {goods: row}}
      - run: pawn_goods
    card: {title: "Pawn {name}", colour: rarity.colour}
    show: *pawn_lines

  finish_shopping:
    steps:
      - run: check_shops
      - set: {shopping_done: true, last_kind: none}
      - say: The Span is over. These shops have nothing more for you until they restock.

  restock:
    label: Restock or new settlement
    help: Shops usually restock after a week.
    steps:
      - run: open_shops
      - {send: take_restock, to: party, label: Restock}
    card: {title: Restock}

  # What one player's shopping means for the rest of the party.
  close_item:
    button: false
    inputs: {ware_name: {label: Item, type: text}}
    steps: [{run: mark_closed}]
    card: {title: "Closed: {ware_name}"}
  reopen_item:
    button: false
    inputs: {ware_name: {label: Item, type: text}}
    steps: [{run: mark_open}]
    card: {title: "Open again: {ware_name}"}
  take_restock:
    button: false
    steps: [{run: open_shops}]
    card: {title: Restock}
