# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
tables:
  grades:
    columns:
      name: {label: Grade, type: text}
      from_level: {type: integer, help: 0 where no character reaches it.}
    rows:
      e: {from_level: 1}
      d: {from_level: 15}
      c: {from_level: 25}
      b: {from_level: 35}
      a: {from_level: 45}
      s: {}
      s_plus: {name: S+}

  rarities:
    columns: {name: {label: Rarity, type: text}, shopping: integer, gathering: integer, colour: colour}
    rows:
      common: {shopping: 20, gathering: 15, colour: "#52667a"}
      uncommon: {shopping: 0, gathering: -10, colour: "#2e7a40"}
      rare: {shopping: -20, gathering: -35, colour: "#3f6fd1"}
      unique: {shopping: -40, gathering: -60, colour: "#a35c0c"}

  gear_categories:
    columns: {name: {label: Category, type: text}}
    rows:
      other: {}
      poke_ball: {name: Poké Ball}
      weapon: {}
      equipment: {}
      restorative: {}
      booster: {}
      food: {}
      evolution_item: {name: Evolution Item}
      ammo: {}
      container: {}
      material: {}

  places:
    label: Where gear is kept
    columns:
      name: {label: Place, type: text}
      is_slot: {type: boolean, default: true}
      use_cost: {label: Simple actions to use, type: integer, default: 1}
      holds: text
    rows:
      packed: {name: In a container, is_slot: false, use_cost: 2, holds: Anything that is not in a slot.}
      held: {holds: One item in the hands.}
      worn: {holds: One piece of clothing or armour.}
      accessory: {holds: One trinket.}
      stash: {holds: "One small consumable, never a stack."}
      belt: {holds: "One kind of item, up to its stack."}
      backpack: {holds: One container.}
      dropped: {name: On the ground, is_slot: false, holds: Whatever was dropped.}

  builds:
    label: Slots by creature
    columns:
      name: {label: Creature, type: text}
      held: integer
      worn: {type: integer, default: 1}
      accessory: {type: integer, default: 1}
      stash: {type: integer, default: 1}
      belt: integer
      backpack: integer
    rows:
      hero: {name: Player character or Ace, held: 1, belt: 3, backpack: 1}
      humanoid: {held: 1, belt: 3}
      pokemon: {name: Pokémon, belt: 1}

  feats:
    label: Resources gained
    columns: {name: {label: For, type: text}, least: integer, most: integer}
    rows:
      battle: {name: A trainer or team battle, least: 1, most: 1}
      rich_opponent: {name: A rich opponent, least: 3, most: 3}
      boss: {name: A boss, least: 5, most: 5}
      quest: {name: A quest, least: 1, most: 10}
