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
  grade: {formula: "nth(grades, count(each for each in grades if 0 < each.from_level <= level))"}
  ip: {label: IP, help: Inventory Points., type: pool, max: base_ip + floor(resources / resources_per_ip)}
  loadout_cost: {label: IP in the loadout, formula: sum(piece.ip_cost for piece in inventory if piece.loadout)}
  in_town: {label: In a place with shops, type: boolean, default: true}

routines:
  pay_ip:
    help: Pays `ip_price`.
    steps:
      - if: ip < ip_price
        refuse: That costs {ip_price} IP, and you have {ip}.
      - set: {ip: ip - ip_price}
  check_town:
    steps:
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
    help: Puts what was split from loadout stacks of `stack_name` back, so that it is not refunded and kept too.
    steps:
      - for: loose in inventory if loose.borrowed and loose.name == stack_name
        do:
          - let: {home: first(piece for piece in inventory if piece.loadout and piece.name == stack_name and piece.units < piece.full_stack)}
          - if: home
            then:
              - set: {home.units: home.units + loose.units}
              - set: {home.kept: "'packed' if home.units > per_slot(home, home.kept) else home.kept"}
              - remove: loose

actions:
  roll_luck:
    label: Roll starting Luck
    steps:
      - roll: {starting_luck: 3d6 * 5}
      - set: {luck: starting_luck}
    show: [luck]

  gain_resources:
    form: true
    inputs:
      feat: {label: For, type: feats}
      quest_reward: {label: A quest's worth, type: integer, default: 1, min: 1, max: 10}
    steps:
      - let: {earlier: resources}
      - set: {resources: "resources + clamp(quest_reward, feat.least, feat.most)"}
    card: {subtitle: "{feat}"}
    show: &wealth_lines [{value: resources, detail: "{signed(resources - earlier)}"}, ip_max]

  lose_resources:
    form: true
    inputs:
      amount: {label: Amount that the GM gives, type: integer, default: 1, min: 0}
    steps:
      - let: {earlier: resources}
      - set: {resources: resources - amount}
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
    help: For an item that you typed in. Pays its IP, and gives you a full stack.
    list: inventory
    steps:
      - if: lent
        refuse: That is already in your loadout.
      - if: units > 1
        refuse: These are your own, and selling back would lose them. Add a new row for the loadout.
      - run: check_loadout
        with: {its_grade: gear_grade, its_rarity: rarity, is_consumable: consumable, ip_price: ip_cost}
      - run: pay_ip
      - set: {loadout: true, units: full_stack}
    show: [{label: IP left, value: ip, detail: "−{ip_price}"}]

  sell_back:
    list: inventory
    steps:
      - if: not loadout
        refuse: Only loadout items can be sold back for IP.
      - {run: regroup, with: {stack_name: name}}
      - if: units < full_stack and not in_town
        refuse: Part of it is used. Its IP comes back when you resupply.
      - set: {ip: ip + ip_cost}
      - remove: row
    show: [{label: IP, value: ip, detail: "+{ip_cost}"}]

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
      - if: ware and ware.ip_cost < 1
        refuse: "{ware} has no IP cost."
      - {run: pay_ip, with: {ip_price: ware.ip_cost if ware else other_cost}}
      - let: {ware_name: ware.name or other_name}
      - if: in_combat
        say: You get one, and must use it in this same action.
        else:
          - run: receive
            with: {number: "max(1, ware.stack)", its_grade: ware.grade, its_rarity: ware.rarity, its_stack: ware.stack}
          - say: You get {number}.
    card: {subtitle: "{ware_name}", text: "{ware.effect}", colour: ware.rarity.colour}
    show: [{label: Cost, value: "'A complete action'"}, {label: IP left, value: ip, detail: "−{ip_price}"}]

  resupply:
    steps:
      - run: check_town
      - for: kit in inventory if kit.loadout
        do: [{run: regroup, with: {stack_name: kit.name}}]
      - for: piece in inventory if piece.loadout and piece.units < 1
        do:
          - say: "{piece.called} was used up, and its {piece.ip_cost} IP come back."
          - remove: piece
      - if: loadout_cost > ip_max
        refuse: Your loadout costs {loadout_cost} IP, and you now have {ip_max}. Sell some of it back first.
      - for: piece in inventory if piece.loadout and piece.units < piece.full_stack
        do:
          - set: {piece.units: piece.full_stack, piece.kept: "'packed' if piece.units > per_slot(piece, piece.kept) else piece.kept"}
          - say: "{piece.called} is topped up to {piece.units}."
      - set: {ip: ip_max - loadout_cost}
    show: [{label: IP, value: "f'{ip} / {ip_max}'"}, loadout_cost]

  undo:
    help: Takes back what the last button changed.
    steps: [{undo: last}]
