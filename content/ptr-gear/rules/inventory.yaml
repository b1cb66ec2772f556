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
    formula: bag_room + sum(piece.room for piece in inventory if piece.equipped)
  container_used: {label: Stacks packed, formula: slots_filled('packed')}
  overfilled: {label: Overfilled slots, formula: "[each for each in places if each.is_slot and slots_filled(each) > slot_limit(each)]"}
  in_combat: {type: boolean}
  flinched: {type: boolean}
  free_draw: {label: Free draw ready, type: boolean}

functions:
  same_name:
    params: {one: text, other: text}
    formula: fold(one) == fold(other)
  catalogued:
    help: The catalogue's entry of that name, if it has one.
    params: {wanted: text}
    formula: first(each for each in gear_list if same_name(each.name, wanted))
  same_goods:
    help: Whether two rows differ in nothing but their number and place.
    params: {one: inventory, other: inventory}
    formula: >-
      same_name(one.name, other.name) and one.lent == other.lent and one.gear_grade == other.gear_grade
      and one.rarity == other.rarity and one.stack_size == other.stack_size and one.consumable == other.consumable
      and one.small == other.small and one.fits == other.fits and one.treasure == other.treasure and one.room == other.room
      and one.belt_slots == other.belt_slots and one.effect == other.effect
  can_join:
    help: Whether `piece` may go on `pile`. A loadout stack is paid for as one, so it never grows past a full stack.
    params: {piece: inventory, pile: inventory}
    formula: >-
      same_goods(piece, pile)
      and not (piece.lent and (piece.loadout and pile.loadout or piece.units + pile.units > pile.full_stack))
  suits:
    params: {piece: inventory, slot: places}
    formula: >-
      piece.small and piece.consumable if slot == 'stash'
      else not slot.is_slot or slot == 'held' or slot == piece.fits or slot == 'belt' and piece.consumable and not piece.gear
  storing_places:
    params: {piece: inventory}
    formula: "[each for each in places if each not in ['held', 'dropped'] and each != piece.kept and suits(piece, each)]"
  slot_limit:
    params: {slot: places}
    formula: >-
      extra_slots(slot) + (build.held if slot == 'held' else build.worn if slot == 'worn'
      else build.accessory if slot == 'accessory' else build.stash if slot == 'stash' else build.backpack if slot == 'backpack'
      else build.belt + sum(piece.belt_slots for piece in inventory if piece.equipped) if slot == 'belt'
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
      borrowed: {label: Split from a loadout stack, type: boolean, help: It still counts as part of that stack.}
      lent: {formula: loadout or borrowed}
      offered: {label: Offer with the next roll, type: boolean, help: A treasure adds its bonus; anything else is sold.}
      full_stack: {formula: "max(1, stack_size)"}
      equipped: {formula: kept.is_slot and kept == fits and units > 0}
      called: {formula: name or 'That item'}

routines:
  receive:
    help: Adds `number` of `ware_name` to the containers. `is_consumable` describes an item that the catalogue lacks.
    steps:
      - let:
          pile: >-
            first(piece for piece in inventory if same_name(piece.name, ware_name) and piece.kept == 'packed' and not piece.lent)
      - if: pile
        set: {pile.units: pile.units + number}
        else:
          - if: number > 0
            then:
              - add: inventory
                as: arrival
                with: {gear: catalogued(ware_name), units: number, gear_grade: its_grade, rarity: its_rarity, stack_size: its_stack}
              - if: not arrival.gear
                set: {arrival.name: ware_name, arrival.consumable: is_consumable}

  part_with:
    help: Takes one item or one full stack of `goods` away, from that row first and then from others like it.
    steps:
      - if: goods.lent
        refuse: "{goods.called} is in your loadout, which sells only for IP."
      - let:
          owed: goods.full_stack
          in_all: sum(piece.units for piece in inventory if same_goods(piece, goods))
      - if: in_all < owed
        refuse: You can sell only a whole item or a full stack, and you have {in_all} of {owed}.
      - say: You sell {owed} × {goods.called}.
      - for: piece in [goods] + [other for other in inventory if other != goods and same_goods(other, goods)]
        do:
          - let: {from_here: "min(owed, piece.units)", owed: owed - from_here}
          - set: {piece.units: piece.units - from_here}
          - {if: from_here > 0 and piece.units < 1, remove: piece}

  check_out_of_combat:
    steps:
      - if: in_combat
        refuse: That cannot be done in combat.

  check_in_reach:
    steps:
      - if: units < 1
        refuse: You have none left.

  relocate:
    help: Moves this row's item to `destination`, as many as one slot holds.
    steps:
      - if: kept == destination
        refuse: "{called} is already there."
      - let:
          slot_size: per_slot(row, destination)
          pile: >-
            first(piece for piece in inventory if piece.kept == destination and can_join(row, piece)
            and (piece.units % slot_size > 0 or piece.units == 0 or not destination.is_slot))
          moved: min(units, slot_size - pile.units % slot_size) if destination.is_slot else units
          space_needed: ceil((pile.units + moved) / slot_size) - ceil(pile.units / slot_size)
      - if: space_needed > 0 and destination.is_slot and slots_filled(destination) >= slot_limit(destination)
        refuse: You have no free {destination} slot.
      - if: space_needed > 0 and destination == 'packed' and container_used + space_needed > container_room - (room if equipped else 0)
        refuse: You have no container with room for it.
      - if: pile
        then:
          - set: {pile.units: pile.units + moved, units: units - moved}
          - if: units < 1
            then:
              - set: {pile.loadout: pile.loadout or loadout, pile.offered: pile.offered or offered}
              - set: {pile.borrowed: pile.borrowed and not pile.loadout}
              - remove: row
        else:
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
      - set: {free_draw: false}
      - if: consumable or treasure > 0
        set: {units: units - 1}
      - if: treasure > 0
        then:
          - set: {treasure_used: treasure_used + treasure, offered: false}
          - {if: treasure_used > treasure or not gear, say: "In all, your next Resources check gains {signed(treasure_used)}."}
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
      destination: {label: Put it, type: places, among: storing_places(row)}
    steps:
      - if: not destination
        refuse: "{called} has no slot but your hands."
      - run: check_in_reach
      - run: relocate
      - run: pay_to_draw
    card: {title: "Store {name}", colour: rarity.colour}
    show: [{label: Where, value: destination}, {label: Moved, value: moved, if: stack_size > 0}, *action_cost]

  drop:
    list: inventory
    steps:
      - if: kept != 'held'
        refuse: You can drop only what you hold.
      - run: check_in_reach
      - {run: relocate, with: {destination: places.dropped}}
      - let: {actions_spent: 0}
    card: {title: "Drop {name}", colour: rarity.colour}
    show: [*action_cost]
