# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  fullness_per_size_class: 2

functions:
  food_space:
    label: Bag space of a food
    params: {filling: integer}
    formula: floor(sqrt(filling))

attributes:
  bag_capacity: {label: Bag CC, type: integer, min: 0, follow: (country if under_way else difficulty).bag_capacity, keep_edits: false}
  bag_used: {label: CC used, formula: sum(thing.space * thing.count for thing in bag)}

lists:
  bag:
    fields:
      title: {label: Item, type: text, follow: food.name}
      food: {type: choice, table: foods, optional: true}
      fills: {label: Fullness, type: integer, min: 0, follow: food.fullness}
      space: {label: CC each, type: integer, min: 0, follow: food_space(fills) if fills > 0 else 1}
      count: {type: integer, default: 1, min: 0}

routines:
  stow:
    help: Puts `number` of `thing_name`, each worth `worth` fullness, in the bag.
    steps:
      - let: {pile: first(thing for thing in bag if thing.title == thing_name and thing.fills == worth)}
      - if: pile
        set: {pile.count: pile.count + number}
        else:
          - add: bag
            with: {food: first(each for each in foods if each.name == thing_name), title: thing_name, fills: worth, count: number}
  feed:
    help: Gives `eater` `worth` fullness.
    steps:
      - if: not eater
        refuse: Add a Pokémon to the party first.
      - if: eater.inorganic
        refuse: "{eater.called} is inorganic, and does not eat."
      - if: eater.fullness >= eater.fullness_max
        refuse: "{eater.called} is full."
      - let: {gained: "min(worth, eater.fullness_max - eater.fullness)"}
      - set: {eater.fullness: eater.fullness + gained}

actions:
  pack:
    label: Pack food
    form: true
    inputs:
      food: foods
      number: {type: integer, default: 1, min: 1}
    steps:
      - let: {needed: "number * max(1, food_space(food.fullness))"}
      - if: bag_used + needed > bag_capacity
        refuse: The bag is too full. That takes {needed} CC, and {max(0, bag_capacity - bag_used)} are free.
      - {run: stow, with: {thing_name: food.name, worth: food.fullness}}
    card: {subtitle: "{number} × {food}"}
    show: [{label: Bag, value: "f'{bag_used} / {bag_capacity} CC'"}]

  eat:
    list: bag
    inputs: {eater: {label: Who eats, type: party}}
    steps:
      - if: count < 1
        refuse: There is none left.
      - if: fills < 1
        refuse: "{title or 'That'} restores no fullness."
      - {run: feed, with: {worth: fills}}
      - set: {count: count - 1}
      - {if: count < 1, remove: row}
    card: {title: "{eater.called} eats", subtitle: "{title}"}
    show: [{value: eater.fullness, detail: "{signed(gained)}"}, {label: Left, value: count}]

  eat_prey:
    label: Eat a Pokémon
    inputs:
      eater: {label: Who eats, type: party}
      prey_size: {label: Size class of the prey, type: integer, default: 1, min: 0}
    steps:
      - {run: feed, with: {worth: fullness_per_size_class * prey_size}}
    card: {subtitle: "{eater.called}"}
    show: [{value: eater.fullness, detail: "{signed(gained)}"}]

  pack_prey:
    label: Pack a Pokémon as food
    inputs:
      prey_size: {label: Size class of the prey, type: integer, default: 1, min: 1}
    steps:
      - let: {worth: fullness_per_size_class * prey_size, needed: food_space(worth)}
      - if: bag_used + needed > bag_capacity
        refuse: The bag is too full. That takes {needed} CC, and {max(0, bag_capacity - bag_used)} are free.
      - {run: stow, with: {thing_name: "f'Prey of size {prey_size}'", number: 1}}
    show: [{label: Bag, value: "f'{bag_used} / {bag_capacity} CC'"}]
