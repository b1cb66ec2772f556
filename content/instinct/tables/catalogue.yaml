# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# The rows of `catalogue` are in consumables.yaml and equipment.yaml.
tables:
  item_kinds:
    columns:
      name: {label: Kind, type: text}
      up_to: {label: Loot roll up to, type: integer, origin: project}
      wearable: boolean
      swallowed: {type: boolean, help: It works on whoever it is fed to or thrown at.}
      colour: colour
    rows:
      berry: {up_to: 22, swallowed: true, colour: "#4a7fe0"}
      seed: {up_to: 38, swallowed: true, colour: "#d2ae55"}
      food: {up_to: 56, swallowed: true, colour: "#b8322a"}
      orb: {up_to: 68, colour: "#7fd0d4"}
      throwable: {up_to: 82, colour: "#a8923a"}
      synthetic: {up_to: 88, swallowed: true, colour: "#96409a"}
      utility: {up_to: 92, colour: "#9a9a72"}
      scarf: {up_to: 94, wearable: true, colour: "#e892b8"}
      band: {up_to: 96, wearable: true, colour: "#e8682c"}
      accessory: {up_to: 98, wearable: true, colour: "#9c8ce8"}
      weapon: {up_to: 99, wearable: true, colour: "#a2a6bc"}
      armour: {up_to: 100, wearable: true, colour: "#5f4c40"}
      other: {}

  wear_and_tear:
    columns: {name: text, effect: {type: text, formulas: true}}
    rows:
      breaks: {effect: It is gone after one throw.}
      durable: {effect: "It has a {durable_percent}% chance to survive each throw."}
      reusable: {effect: It never breaks.}
      returning: {effect: "It never breaks, and flies back to you."}

  orb_variations:
    columns: {name: {label: Variation, type: text}, effect: text, user: boolean, party: boolean, area: boolean}
    rows:
      wide: {user: true, party: true, area: true, effect: "It reaches everyone on the floor, your team too."}
      roomy: {user: true, area: true, effect: "It reaches everyone in the room, your team too."}
      team: {user: true, party: true, effect: It reaches your whole team.}
      enemies: {area: true, effect: It reaches every enemy in the room.}

  backpacks:
    columns: {name: {label: Backpack, type: text}, slots: integer}
    rows:
      normal: {slots: 4}
      large: {slots: 6}
      big: {slots: 10}
      snorlax: {slots: 20}
      no_backpack: {slots: 0}

  pouches:
    origin: project
    columns: {name: {label: Pouch, type: text}, holds: item_kinds, slots: integer}
    rows:
      berry_pouch: {name: Berry Pouch, holds: berry, slots: 5}
      seed_pouch: {name: Seed Pouch, holds: seed, slots: 6}
      orb_case: {name: Orb Case, holds: orb, slots: 3}
      lunch_box: {name: Lunch Box, holds: food, slots: 3}
      quiver: {holds: throwable, slots: 10}

  catalogue:
    label: Items
    columns:
      name: {label: Item, type: text}
      kind: item_kinds
      effect: {type: text, formulas: true}
      gm_rules: {label: The GM rules on it, type: boolean, help: Its effect is nothing that a sheet holds.}
      aimed: {type: boolean, help: "An orb that is meant for another, and never falls on its user for want of a target."}
      identifies: boolean
      # What one does to whoever it reaches.
      revives: boolean
      belly: number
      hp: {label: HP, type: integer}
      pp: {label: PP, type: integer}
      harm: {type: integer, help: Pure damage from a toxin.}
      cures: {type: conditions, many: true}
      inflicts: conditions
      weather: weathers
      # A buff: for some turns when used, or for as long as it is worn.
      raises: stat_groups
      percent: integer
      turns: {type: integer, default: 4}
      # Thrown.
      dice: dice
      strength_share: {label: Str share, type: number}
      type: types
      accuracy: integer
      arc: {label: Arc throw, type: boolean}
      wear: {type: wear_and_tear, default: breaks}
      # Equipped.
      move: move_book
      defense: {label: Defence, type: integer}
      special_defense: {label: Special defence, type: integer}
      resists: types
      ac: {label: AC, type: integer}
      aim: {label: Accuracy, type: integer}
      speed: integer
      hunger: {type: number, default: 1}
      weatherproof: boolean
