# Uses every item, widget and style that a layout has.
format: 1
name: Emberfall
version: "2.3"
authors: [The Rulepress project]
theme: {primary: "#5b2a86", accent: "#f2a541", paper: "#f8f4ec"}

tables:
  schools:
    columns: {name: text, tint: colour, pace: integer}
    rows:
      flame: {name: Flame, tint: "#e8590c", pace: 6}
      tide: {name: Tide, tint: "#1c7ed6", pace: 5}
      storm: {name: Storm, tint: "#fcd12a", pace: 8}

attributes:
  level: {type: integer, default: 1, min: 1}
  school: {type: choice, table: schools}
  patron: {type: choice, table: schools, optional: true}
  rival: {type: choice, table: schools, follow: school}
  stance: {type: choice, options: [guarded, steady, reckless], default: steady}
  might: {type: integer, default: 2}
  wits: {type: integer, default: 3}
  might_bonus: {type: integer}
  wits_bonus: {type: integer}
  might_total: {formula: might + might_bonus}
  wits_total: {formula: wits + wits_bonus}
  health: {type: pool, max: 8 + 2 * level}
  mana: {type: pool, max: 2 * wits_total}
  pace: {type: integer, follow: school.pace}
  guard: {formula: 10 + might_total, help: What a foe must roll to hit you.}
  focus: {formula: wits_total + level}
  favoured: {label: Favoured school, formula: patron if patron else school}
  fallen: {formula: health <= 0}
  hidden_away: {label: Hidden, type: boolean}
  mounted: {type: boolean}
  burning: {type: integer, min: 0}
  mount_name: {type: text}
  secret_luck: {type: integer, default: 7}
  story: {type: text, multiline: true}

settings:
  gritty: {label: Gritty wounds, type: boolean, default: true, help: Resting heals only half.}
  tempo: {type: choice, options: [slow, brisk]}

lists:
  spell_book:
    label: Spells
    fields:
      title: {label: Spell, type: text}
      spell_school: {label: School, type: choice, table: schools}
      cost: {type: integer, default: 1}
      power: {formula: cost + wits_total}
      ritual: {type: boolean}
      effect: {type: text, multiline: true}
  pack:
    fields:
      item_name: {label: Item, type: text}
      amount: {type: integer, default: 1}
      charges: {type: pool, max: 3 * amount}
      worn: {type: boolean}
      remarks: {type: text, multiline: true}
  debts:
    fields:
      owed: {type: integer, default: 5}

actions:
  initiative:
    macro: true
    steps:
      - roll: {order: 1d20 + wits_total}
    show: [order]
  rest:
    steps:
      - set: {health: health_max, mana: mana_max}
  take_hit:
    label: Take a hit
    form: true
    inputs:
      harm: {type: integer, default: 1}
      source: {type: choice, table: schools}
    steps:
      - set: {health: health - harm}
    show: [health]
  cast:
    list: spell_book
    macro: true
    steps:
      - roll: {check: 1d20 + power}
      - set: {mana: mana - cost}
    show: [check, mana]
    card: {colour: spell_school.tint}

sheet:
  header:
    - {field: health, colour: "'#2f9e44' if 2 * health > health_max else '#e03131'"}
    - mana
    - level
    - {field: school, colour: school.tint}
  tabs:
    play:
      label: Play
      sections:
        stats:
          label: Stats
          width: half
          items:
            - grid: {Might: [might, might_bonus, might_total], Wits: [wits, wits_bonus, wits_total]}
              columns: [Base, Bonus, Total]
        derived: {label: In a fight, width: half, style: tiles, items: [guard, focus, pace]}
        state:
          label: Conditions
          style: chips
          items:
            - hidden_away
            - mounted
            - burning
            - fallen
            - {text: "You lose {burning} health each turn.", tone: warning, when: burning > 0}
        acts:
          label: Actions
          width: two_thirds
          items: [{field: stance, as: segments}, initiative, rest, take_hit]
        ties:
          label: Ties
          width: third
          style: lines
          items: [patron, rival, favoured]
        spells:
          label: Spells
          items:
            - list: spell_book
              colour: spell_school.tint
              summary: [{field: title, as: plain}, {text: "{spell_school}", tone: badge}, power, cast]
              details: [title, spell_school, cost, ritual, effect]
    gear:
      label: Gear
      sections:
        pack: {label: Pack, items: [pack]}
        story:
          label: Story
          folded: true
          items:
            - story
            - {text: "Sworn to {patron}", tone: good, when: patron}
            - {group: [{field: stance, as: segments}, initiative], label: Again, style: inline}
    mount:
      label: Mount
      when: mounted
      sections:
        mount: {label: Mount, items: [{field: mount_name, as: wide}, {text: A mount doubles your pace.}]}
