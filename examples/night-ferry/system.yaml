# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
# A dice pool that counts successes, a stress track, and a skills list from a spreadsheet.
format: 1
name: Night Ferry
version: "1.0"
description: You crew the last boat across a haunted river.

constants:
  success_face: 5
  push_dice: 2
  push_cost: 2

attributes:
  hands: {type: integer, default: 2, min: 1, max: 4}
  eyes: {type: integer, default: 2, min: 1, max: 4}
  heart: {type: integer, default: 2, min: 1, max: 4}
  # With a default, a pool starts there instead of full.
  stress: {type: pool, default: 0, max: 4 + heart}
  shaken: {formula: stress >= stress_max, help: You roll one die fewer and cannot push.}

tables:
  traits:
    columns: {name: text}
    rows: {hands: {}, eyes: {}, heart: {}}
  trades:
    label: Skills
    file: skills.csv
    columns: {name: text, trait: traits, use: text}

functions:
  score:
    params: {trait: traits}
    formula: hands if trait == 'hands' else eyes if trait == 'eyes' else heart

lists:
  skills:
    fill: {field: trade, with: trades}
    fields:
      title: {label: Skill, type: text, follow: trade.name}
      trade: {label: Kind, type: choice, table: trades, optional: true}
      rank: {type: integer, min: 0, max: 3}
      pool: {label: Dice, formula: "max(1, score(trade.trait) + rank - (1 if shaken else 0))"}

actions:
  attempt:
    list: skills
    macro: true
    inputs:
      needed: {label: Successes needed, type: integer, default: 1, min: 1}
      push: {type: boolean}
    steps:
      - if: push and shaken
        refuse: You are too shaken to push.
      - roll: {throw: (pool + (push_dice if push else 0))d6}
      - let:
          successes: count(face for face in throw.faces if face >= success_face)
          strain: (push_cost if push else 0) + (1 if successes < needed else 0)
      - set: {stress: stress + strain}
    card:
      title: "{title}"
      banner: "{'Success' if successes >= needed else 'Failure'}"
    show: [{label: Dice, value: join(throw.faces)}, successes, stress]

  go_ashore:
    steps:
      - set: {stress: stress - heart}
    show: [stress]

# What must hold in any game. `rulepress playtest` tries to break it.
always:
  stress_in_range: 0 <= stress <= stress_max
  a_push_costs_stress: {after: attempt, holds: not push or stress > before(stress)}
  a_plain_success_is_free: {after: attempt, holds: push or successes < needed or stress == before(stress)}
  the_shore_calms: {after: go_ashore, holds: stress == 0 or stress < before(stress)}

sheet:
  tabs:
    crew:
      sections:
        traits: {style: tiles, width: half, items: [hands, eyes, heart]}
        nerves: {width: half, items: [{field: stress, as: pips}, shaken, go_ashore]}
        skills:
          items:
            - list: skills
              summary: [{field: title, as: plain}, rank, pool, attempt]
              details: [title, trade]

theme: {primary: "#1f3a4d", accent: "#e0a030"}

book:
  chapters:
    rules: {label: Crossing the river, file: rules.md}
