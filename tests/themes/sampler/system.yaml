# One page with every widget, for trying looks on.
format: 1
name: Sampler
version: "1"

attributes:
  calling: {type: choice, options: [warden, thief, seer]}
  health: {type: pool, max: "12", default: 9, icon: heart}
  might: {type: integer, default: 14}
  might_bonus: {formula: floor((might - 10) / 2), signed: true}
  wits: {type: integer, default: 9}
  wits_bonus: {formula: floor((wits - 10) / 2), signed: true}
  guard: {formula: 10 + wits_bonus}
  pace: {type: integer, default: 6}
  stress: {type: integer, default: 3, min: 0, max: 9}
  prowl: {type: integer, default: 2, min: 0, max: 4}
  sway: {type: integer, default: 1, min: 0, max: 4}
  alarm: {type: integer, default: 2, min: 0, max: 6}
  stance: {type: choice, options: [wary, bold]}
  burning: {type: boolean, icon: flame}
  asleep: {type: boolean, icon: moon}
  poisoned: {type: boolean, icon: skull}
  home: {type: text}
  coins: {type: integer}
  notes: {type: text, multiline: true}

lists:
  gear:
    fields:
      title: {type: text, default: Lantern}
      weight: {type: integer, default: 1, icon: stone}
      worn: {type: boolean}
  spells:
    fields:
      title: {type: text, default: Ember}
      cost: {type: integer, default: 2}
      effect: {type: text, multiline: true}

actions:
  dare:
    macro: true
    steps: [roll: {throw: 3d6kh1}]
    show: [{label: Best die, value: throw}, {label: Stress, value: stress, detail: of 9, group: Afterwards}]
    card:
      subtitle: "{stance} stance"
      text: You slip past the **watch**.
      tone: {critical: throw == 6, success: throw == 5, partial: throw >= 4, failure: true}
      dice: {throw: {good: face == 6, bad: face == 1}}
  sneak: {label: Prowl, steps: [roll: {throw: 1d6}], show: [throw]}
  charm: {label: Sway, steps: [roll: {throw: 1d6}], show: [throw]}
  hurt:
    label: Take a hit
    form: true
    inputs: {harm: {type: integer, default: 1}}
    steps: [set: {health: health - harm}]

sheet:
  header: [health, calling]
  tabs:
    play:
      sections:
        scores:
          width: half
          style: tiles
          items:
            - {group: [might_bonus, might], style: score, label: Might}
            - {group: [wits_bonus, wits], style: score, label: Wits}
            - guard
            - pace
        skills:
          width: half
          items:
            - grid:
                "": [{action: sneak, as: name}, {field: prowl, as: dots}, {action: charm, as: name}, {field: sway, as: dots}]
            - {field: stress, as: boxes}
            - {field: alarm, as: clock}
        conditions: {width: half, style: chips, items: [burning, asleep, poisoned]}
        actions: {width: half, items: [{field: stance, as: segments, label: ""}, dare]}
        gear: {width: half, items: [{list: gear, style: table, summary: [title, weight, worn]}]}
        spells:
          width: half
          items: [{list: spells, summary: [title, {text: "{cost} mana", tone: badge}], details: [cost, effect]}]
        wounds:
          width: two_thirds
          items:
            - hurt
            - {text: Rest soon., tone: warning}
            - {text: Well fed., tone: good}
            - {text: Old scars, tone: heading}
            - {text: "A scar *never* heals.", mode: edit}
        purse: {width: third, style: lines, items: [home, coins]}
        story: {folded: true, items: [home]}
    notes:
      sections:
        notes: {items: [notes]}
