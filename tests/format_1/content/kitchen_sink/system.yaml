# A made-up game that uses every feature of the content format, for `verify` to play.
format: 1
name: Kitchen Sink
version: "1.0"
description: Cooks at war.
authors: [The Rulepress project]
credits: Made up for the tests.
extends: [pantry]
remove: [attributes.clutter]
theme: {primary: "#7a3b1d", accent: "#e0a030"}

constants:
  flourish: {value: 1.5, label: Flourish bonus}
  house: The Copper Pot

tables:
  stations:
    columns:
      name: text
      tint: colour
      die: dice
      pace: {type: integer, default: 6}
      heat: {type: choice, table: heats}
      dishes: {type: choice, table: cookbook, many: true}
    rows:
      grill: {name: Grill, tint: "#C2410C", die: 1d10, heat: high, dishes: [steak, toast]}
      pastry: {name: "Pastry, (cold) | side", tint: "#2563eb", die: 2d4+1, pace: 4, dishes: [toast, tart]}
      sink: {name: Sink, origin: project}
  cookbook:
    columns: {name: text, cost: integer, die: dice}
    rows:
      steak: {name: Steak, cost: 2, die: 2d6}
      toast: {name: Toast, cost: 0, die: 1d4}
      tart: {name: "Tart {{du jour}}", cost: 3, die: 3d6kh2}

functions:
  modifier:
    params: {score: integer}
    formula: floor((score - 10) / 2)
  heft:
    params: {thing: larder}
    formula: thing.weight * thing.amount

attributes:
  level: {type: integer, default: 1, min: 1, max: 20}
  knack: {type: integer, default: 12, short: KN, help: How deft you are.}
  share: {type: number, default: 0.5, min: -1, max: 10}
  station: {type: choice, table: stations}
  second: {type: choice, table: stations, optional: true}
  mood: {type: choice, options: {calm: Calm, cross: Cross, wild: Wild}, default: cross}
  pace: {type: integer, follow: station.pace}
  heat: {type: choice, table: heats, follow: station.heat, keep_edits: false}
  nickname: {type: text, follow: "f'{character_name} of the {station}'"}
  hurried: {type: boolean, follow: pace > 5}
  knife: {type: dice, default: 1d6}
  on_shift: {type: boolean, default: true}
  diary: {type: text, multiline: true}
  secret_luck: {type: integer, default: 7}
  stamina: {type: pool, max: 4 * level + knack}
  tips: {type: pool, max: 10 + level, default: 2}
  bonus: {formula: modifier(knack)}
  cut: {formula: floor(100 * share)}
  third: {formula: knack / 3 + share}
  oddments: {formula: "round(share * 1.15, 2) + knack % -5 + level / (pace - 4) + ceil(sqrt(abs(knack)))"}
  burden: {formula: sum(heft(thing) for thing in larder if thing.packed)}
  things: {formula: count(larder)}
  on_top: {formula: first(larder).thing_name}
  menu: {formula: "join((dish.title for dish in repertoire), ' & ')"}
  extremes:
    formula: >-
      clamp(max(thing.weight for thing in larder) - min(1, share), -3, 50)
      * product(range(1, position(mood))) + nth([10, 20], level)
  cover: {formula: second or station}
  weary: {formula: "stamina < stamina_max / 2 or (any(t.fresh == 0 for t in larder) and not all([on_shift]))"}
  cooks: {formula: "join(unique(station.dishes + second.dishes))"}

settings:
  harsh: {label: Harsh kitchen, type: boolean, help: Burns hurt twice as much.}
  audience: {type: choice, options: [everyone, gm]}

lists:
  larder:
    fields:
      thing_name: {label: Thing, type: text}
      weight: {type: number, default: 1}
      amount: {type: integer, default: 1, min: 0}
      packed: {type: boolean, default: true}
      fresh: {type: pool, max: 2 * amount + level}
      portion: {formula: weight * amount / burden}
      remarks: {type: text, multiline: true}
  repertoire:
    fill: {field: recipe, with: station.dishes + second.dishes}
    fields:
      title: {type: text, follow: recipe.name}
      recipe: {type: choice, table: cookbook, optional: true}
      cost: {type: integer, follow: recipe.cost}
      die: {type: dice, follow: recipe.die}
      effort: {formula: "max(0, cost - bonus)"}
  old_debts:
    fields:
      owed: {type: integer, default: 5}

rulings:
  burns:
    label: How much burns hurt
    gap: The text gives two figures.
    ruling: The lower one holds, unless the kitchen is harsh.
    settings: [harsh]
