# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  draw_cost: 1   # simple actions, to draw or to store

attributes:
  build: {label: Creature, type: choice, table: builds}
  extra_slots: {each: place in places if place.is_slot, id: "{place}_extra", label: "Extra {place} slots", type: integer}
  bag_room: {label: Room in your everyday bag, type: integer, default: 10, min: 0, origin: project, help: It takes no slot.}
  container_room:
    label: Room in containers
    origin: project
    formula: bag_room + sum(piece.room for piece in inventory if piece.kept.is_slot and piece.units > 0)
  container_used: {label: Stacks packed, formula: slots_filled('packed')}
  overfilled: {label: Overfilled slots, formula: "[each for each in places if each.is_slot and slots_filled(each) > slot_limit(each)]"}
  in_combat: {type: boolean}
  flinched: {type: boolean}
  free_draw: {label: Free draw ready, type: boolean}

functions:
  slot_limit:
    params: {slot: places}
    formula: >-
      extra_slots(slot) + (build.held if slot == 'held' else build.worn if slot == 'worn'
      else build.accessory if slot == 'accessory' else build.stash if slot == 'stash' else build.backpack if slot == 'backpack'
      else build.belt + sum(piece.belt_slots for piece in inventory if piece.kept == piece.fits and piece.units > 0) if slot == 'belt'
      else 0)
  per_slot:
    help: How many of an item one slot of a place holds.
    params: {piece: inventory, slot: places}
    formula: piece.full_stack if slot in ['belt', 'packed', 'dropped'] else 1
  slots_filled:
    params: {slot: places}
    formula: sum(ceil(piece.units / per_slot(piece, slot)) for piece in inventory if piece.kept == slot)

lists:
  inventory:
    fields:
      name: {label: Item, type: text, follow: gear.name}
      gear: {label: From the catalogue, type: choice, table: gear_list, optional: true}
      units: {label: "×", type: integer, default: 1, min: 0}
      kept: {label: Where, type: choice, table: places}
      gear_category: {label: Category, type: choice, table: gear_categories, follow: gear.category}
      gear_grade: {label: Grade, type: choice, table: grades, follow: gear.grade}
      rarity: {type: choice, table: rarities, follow: gear.rarity}
      fits: {label: Its slot, type: choice, table: places, follow: gear.slot}
      stack_size: {label: Stack, type: integer, min: 0, follow: gear.stack, help: 0 for an item that does not stack.}
      consumable: {type: boolean, follow: gear.consumable}
      small: {label: Fits the Stash, type: boolean, follow: gear.small}
      ip_cost: {label: IP cost, type: integer, min: 0, follow: gear.ip_cost}
      treasure: {label: Treasure bonus, type: integer, min: 0, follow: gear.treasure}
      room: {label: Holds stacks, type: integer, min: 0, follow: gear.room}
      belt_slots: {label: Adds Belt slots, type: integer, min: 0, follow: gear.belt_slots}
      effect: {type: text, multiline: true, follow: gear.effect}
      loadout: {label: In the loadout, type: boolean}
      borrowed: {label: Split from a loadout stack, type: boolean, help: It goes back on that stack at a resupply.}
      lent: {formula: loadout or borrowed}
      offered: {label: Offer with the next roll, type: boolean, help: A treasure adds its bonus; anything else is sold.}
      full_stack: {formula: "max(1, stack_size)"}
      called: {formula: name or 'That item'}

routines:
  receive:
    help: Adds `number` of `ware_name` to the containers.
    steps:
      - let: {pile: first(piece for piece in inventory if piece.name == ware_name and piece.kept == 'packed' and not piece.lent)}
      - if: pile
        set: {pile.units: pile.units + number}
        else:
          - if: number > 0
            add: inventory
            with:
              gear: first(each for each in gear_list if each.name == ware_name)
              name: ware_name
              units: number
              gear_grade: its_grade
              rarity: its_rarity
              stack_size: its_stack

  check_in_reach:
    steps:
      - if: units < 1
        refuse: You have none left.

  relocate:
    help: Moves this row's item to `destination`, as many as one slot holds.
    steps:
      - if: kept == destination
        refuse: "{called} is already there."
      - if: destination == 'stash' and not (small and consumable)
        refuse: The Stash takes only one small consumable.
      - if: destination in ['worn', 'accessory', 'backpack'] and fits != destination
        refuse: "{called} does not go in the {destination} slot."
      - if: destination.is_slot and slots_filled(destination) >= slot_limit(destination)
        refuse: You have no free {destination} slot.
      - if: destination == 'packed' and container_used >= container_room - (room if kept.is_slot else 0)
        refuse: You have no container with room for it.
      - let: {moved: "min(units, per_slot(row, destination)) if destination.is_slot else units"}
      - if: moved == units
        set: {kept: destination}
        else:
          - set: {units: units - moved}
          - {add: inventory, from: row, with: {units: moved, kept: destination, borrowed: lent, loadout: false, offered: false}}

  pay_to_draw:
    steps:
      - let: {actions_spent: 0 if free_draw and not flinched else draw_cost}
      - set: {free_draw: false}

actions:
  start_combat:
    label: Start or end combat
    steps:
      - set: {in_combat: not in_combat, free_draw: in_combat and not flinched}
      - {if: free_draw, say: Your first Draw or Store is free.}
    card: {title: "Combat {'starts' if in_combat else 'ends'}"}

  use_gear:
    label: Use
    list: inventory
    steps:
      - run: check_in_reach
      - let: {actions_spent: kept.use_cost}
      - if: consumable
        set: {units: units - 1}
      - {if: units < 1 and not loadout, remove: row}
    card: {title: "Use {name}", subtitle: "{kept}", text: "{effect}", colour: rarity.colour}
    show:
      - &action_cost {label: Simple actions, value: actions_spent, detail: "{'free' if actions_spent == 0 else ''}"}
      - {label: Left, value: units, if: consumable}

  draw:
    list: inventory
    steps:
      - run: check_in_reach
      - {run: relocate, with: {destination: places.held}}
      - run: pay_to_draw
    card: {title: "Draw {name}", colour: rarity.colour}
    show: [*action_cost]

  store:
    list: inventory
    help: Moves it to a container, or equips it in a slot.
    inputs:
      destination: {label: Put it, type: places, among: "[each for each in places if each not in ['held', 'dropped']]"}
    steps:
      - run: check_in_reach
      - run: relocate
      - run: pay_to_draw
    card: {title: "Store {name}", colour: rarity.colour}
    show: [destination, *action_cost]

  drop:
    list: inventory
    steps:
      - if: kept != 'held'
        refuse: You can drop only what you hold.
      - set: {kept: "'dropped'"}
      - let: {actions_spent: 0}
    show: [*action_cost]
