# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  base_ip: 12
  resources_per_ip: 10
  least_resources: 10

settings:
  loadouts_only:
    label: IP buys only loadouts, in town
    type: boolean
    help: For games about planning ahead. Nobody can then get an item on the spot.

attributes:
  level: {type: integer, default: 1, min: 1}
  resources: {type: integer, default: 10, min: 10, max: 90}
  luck: {type: integer, min: 0, max: 100}
  luck_settled: {label: Starting Luck rolled, type: boolean, help: "To roll again, switch it off and set Luck to 0."}
  grade: {formula: "nth(grades, count(each for each in grades if 0 < each.from_level <= level))"}
  ip: {label: IP, help: Inventory Points., type: pool, max: base_ip + floor(resources / resources_per_ip)}
  loadout_cost: {label: IP in the loadout, formula: sum(piece.ip_cost for piece in inventory if piece.loadout)}
  in_town: {label: In a place with shops, type: boolean, default: true}

functions:
  lent_units:
    help: How many of an item the loadout still has, wherever they are kept.
    params: {wanted: text}
    formula: sum(piece.units for piece in inventory if piece.lent and same_name(piece.name, wanted))
  loadout_units:
    help: How many of an item the loadout has when it is full.
    params: {wanted: text}
    formula: sum(piece.full_stack for piece in inventory if piece.loadout and same_name(piece.name, wanted))

routines:
  change_resources:
    help: Adds `difference`, and leaves the old figure in `earlier`.
    steps:
      - let: {earlier: resources}
      - set: {resources: resources + difference}
      - run: limit_ip
  limit_ip:
    steps:
      - if: ip > ip_max
        then:
          - say: Your IP fall from {ip} to their maximum, {ip_max}.
          - set: {ip: ip_max}
  pay_ip:
    help: Pays `ip_price`.
    steps:
      - run: limit_ip
      - if: ip < ip_price
        refuse: That costs {ip_price} IP, and you have {ip}.
      - set: {ip: ip - ip_price}
  check_town:
    steps:
      - run: check_out_of_combat
      - if: not in_town
        refuse: That needs a place with shops.
  check_loadout:
    help: Whether an item of `its_grade` and `its_rarity` that `is_consumable` may join a loadout.
    steps:
      - if: in_combat
        refuse: A loadout cannot be packed in combat. Get the item on the spot instead.
      - if: loadouts_only and not in_town
        refuse: In this game, IP can be spent only in town.
      - if: its_rarity != 'common' or not is_consumable
        refuse: A loadout takes only Common consumables.
      - if: its_grade > grade
        refuse: That is Grade {its_grade}, above your Grade {grade}.
      - if: ip_price < 1
        refuse: That item has no IP cost.
  regroup:
    help: Puts what was split from the loadout stack `home` back on it, from the same place or from `anywhere`.
    steps:
      - for: loose in inventory if loose.borrowed and same_name(loose.name, home.name) and (anywhere or loose.kept == home.kept)
        do:
          - let: {returned: "clamp(home.full_stack - home.units, 0, loose.units)"}
          - set: {home.units: home.units + returned, loose.units: loose.units - returned}
          - {if: loose.units < 1, remove: loose}

actions:
  roll_luck:
    label: Roll starting Luck
    steps:
      - if: luck_settled or luck > 0
        refuse: You have had your starting Luck.
      - roll: {starting_luck: 3d6 * 5}
      - set: {luck: starting_luck, luck_settled: true}
    show: [luck]

  gain_resources:
    form: true
    inputs:
      feat: {label: For, type: feats}
      quest_reward: {label: A quest's worth, type: integer, default: 1, min: 1, max: 10}
    steps:
      - {run: change_resources, with: {difference: "clamp(quest_reward, feat.least, feat.most)"}}
    card: {subtitle: "{feat}"}
    show: &wealth_lines [{value: resources, detail: "{signed(resources - earlier)}"}, ip_max]

  lose_resources:
    form: true
    inputs:
      amount: {label: Amount that the GM gives, type: integer, default: 1, min: 0}
    steps:
      - {run: change_resources, with: {difference: -amount}}
    show: *wealth_lines

  take_loadout:
    label: Add to loadout
    form: true
    inputs: {ware: {label: Item, type: gear_list}}
    steps:
      - run: check_loadout
        with: {its_grade: ware.grade, its_rarity: ware.rarity, is_consumable: ware.consumable, ip_price: ware.ip_cost}
      - run: pay_ip
      - add: inventory
        with: {gear: ware, units: "max(1, ware.stack)", loadout: true}
    card: {subtitle: "{max(1, ware.stack)} × {ware}", colour: ware.rarity.colour}
    show: [{label: IP left, value: ip, detail: "−{ip_price}"}]

  fill_loadout:
    label: Buy as loadout
    help: Pays its IP for a full stack, beside any that you own.
    list: inventory
    steps:
      - if: lent
        refuse: That is already in your loadout.
      - run: check_loadout
        with: {its_grade: gear_grade, its_rarity: rarity, is_consumable: consumable, ip_price: ip_cost}
      - run: pay_ip
      - {add: inventory, from: row, with: {loadout: true, units: full_stack, kept: "'packed'", offered: false}}
      - {if: units < 1, remove: row}
    card: {title: Add to loadout, subtitle: "{full_stack} × {called}", colour: rarity.colour}
    show: [{label: IP left, value: ip, detail: "−{ip_price}"}]

  sell_back:
    list: inventory
    steps:
      - if: not loadout
        refuse: Only loadout items can be sold back for IP.
      - run: check_out_of_combat
      - {run: regroup, with: {home: row, anywhere: true}}
      - if: units < full_stack and not in_town
        refuse: Part of it is used. Its IP comes back when you resupply.
      - run: limit_ip
      - let: {refund: "min(ip_cost, ip_max - ip)"}
      - set: {ip: ip + refund}
      - remove: row
    card: {title: "Sell back {name}", colour: rarity.colour}
    show: [{label: IP, value: ip, detail: "{signed(refund)}"}]

  get_on_the_spot:
    form: true
    help: Say why you would have it with you. For an item not in the list, give its name and IP cost.
    inputs:
      ware: {label: Item, type: gear_list, optional: true}
      other_name: {label: Or its name, type: text}
      other_cost: {label: And its IP, type: integer, default: 1, min: 1}
    steps:
      - if: loadouts_only
        refuse: In this game, IP buys only loadouts.
      - if: not ware and not other_name
        refuse: Choose an item, or type its name.
      - let: {listed: ware or catalogued(other_name)}
      - if: listed and listed.ip_cost < 1
        refuse: "{listed} has no IP cost."
      - {run: pay_ip, with: {ip_price: listed.ip_cost if listed else other_cost}}
      - let: {ware_name: listed.name or other_name}
      - if: in_combat
        then:
          - set: {free_draw: false}
          - say: You get one, and must use it in this same action.
        else:
          - run: receive
            with:
              {number: "max(1, listed.stack)", its_grade: listed.grade, its_rarity: listed.rarity, its_stack: listed.stack,
               is_consumable: true}
          - say: You get {number}.
    card: {subtitle: "{ware_name}", text: "{listed.effect}", colour: listed.rarity.colour}
    show: [{label: Cost, value: "'A complete action'"}, {label: IP left, value: ip, detail: "−{ip_price}"}]

  resupply:
    steps:
      - run: check_town
      - for: kit in inventory if kit.loadout and kit.units < 1
        do:
          - if: not any(loose.borrowed and same_name(loose.name, kit.name) for loose in inventory)
            then:
              - say: "{kit.called} was used up, and its {kit.ip_cost} IP come back."
              - remove: kit
      - if: loadout_cost > ip_max
        refuse: Your loadout costs {loadout_cost} IP, and you have only {ip_max}. Sell some of it back first.
      - for: kit in inventory if kit.loadout
        do:
          - let: {refill: "min(kit.full_stack - kit.units, loadout_units(kit.name) - lent_units(kit.name))"}
          - if: refill > 0
            then:
              # What is in a slot stays there, and a refill that the slot cannot hold is packed.
              - if: kit.units < 1 or kit.kept == 'dropped' or kit.units + refill > per_slot(kit, kit.kept)
                then:
                  - {if: kit.units > 0, add: inventory, from: kit, with: {borrowed: true, loadout: false}}
                  - set: {kit.units: 0, kit.kept: "'packed'"}
              - set: {kit.units: kit.units + refill}
              - {run: regroup, with: {home: kit, anywhere: false}}
              - say: "{kit.called} is topped up by {refill}."
      - set: {ip: ip_max - loadout_cost}
    show: [{label: IP, value: "f'{ip} / {ip_max}'"}, loadout_cost]

  undo:
    help: Takes back what the last button changed.
    steps: [{undo: last}]
