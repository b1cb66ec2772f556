format: 1
name: Dense
version: "1"
cards: {good: face == sides, bad: face == 1}
tables:
  feats:
    columns: {text: text}
    rows:
      cleave: {text: "Strike **twice**, *once* a round."}
      parry: {text: "Choose:\n- block\n- **dodge**\n\n| Roll | Gain |\n| --- | --- |\n| 1 | none |\n| 6 | a riposte |\n\nThen rest."}
      tough: {text: "Gain 2*3*4 health."}
  beasts: {file: beasts.csv}
attributes:
  grit: {type: integer, default: 2, min: 0, max: 4}
  nerve: {type: integer, default: 3, min: 0, max: 8}
  stress: {type: pool, default: 0, max: nerve + 2}
  doom: {type: pool, default: 1, max: 6}
  stash: {type: integer, min: 0, max: 40}
  edge: {formula: grit - 2, signed: true}
  bonus: {type: integer, signed: true}
  scars: {formula: "min(grit, 3)"}
  beast: {type: choice, table: beasts, optional: true}
  beast_name: {formula: "f'{beast}'"}
  cursed: {type: boolean}
  motto: {type: text}
lists:
  spells:
    fields:
      title: {type: text}
      level: {type: integer, default: 1}
      uses: {type: pool, default: 0, max: 3}
      feat: {type: choice, table: feats, optional: true}
      effect: {type: text, multiline: true, follow: feat.text}
      secret: {type: text, default: hush}
  diary:
    fields: {entry: {type: text}, words: {type: text, multiline: true}}
  omens:
    fields: {omen: {type: text}, seen: {type: boolean}, known: {type: boolean, default: true}}
actions:
  test:
    steps:
      - roll: {skill: 3d6kh2, wild: 1d4}
    show:
      - {value: skill, group: Dice}
      - {value: wild, group: Dice}
      - {value: edge, group: Character}
    card:
      tone: {critical: skill == 12, success: skill >= 10, partial: skill >= 7, failure: true}
      dice: {wild: {label: Wild die, colour: "'#aa0000'", good: face == 1, bad: face == 4}}
  burst:
    steps:
      - roll: {hits: "successes(2d6!, 5)"}
      - say: "*{motto}* is said, and {motto}"
    show: [hits]
    card: {good: false, bad: false, tone: {success: hits > 0, failure: true}}
  cast:
    list: spells
    steps: [{roll: {power: 1d6}}]
    show: [power]
    card: {text: "{effect}"}
sheet:
  tabs:
    main:
      sections:
        tracks:
          column: left
          width: half
          items:
            - {field: grit, as: dots}
            - {field: stress, as: boxes}
            - {field: doom, as: clock}
            - {field: scars, as: dots, of: 3}
            - {field: stash, as: boxes}
        rolls:
          column: left
          items:
            - {group: [{action: test, as: name}, edge, nerve], style: score}
            - burst
            - grid:
                Bonus: [bonus, cursed]
                Motto: [{field: motto, span: 2}]
        tamed: {width: half, items: [beast, {text: "A **{beast_name}** follows you."}, {field: grit, as: dots, mode: edit}]}
        curse: {items: [{text: Doomed, when: cursed}]}
        first:
          items:
            - list: spells
              label: First level
              style: table
              only: level == 1
              summary: [{field: title, mode: edit}, {action: cast, as: name, mode: play}, {field: uses, as: boxes}, feat]
              details: [level, {field: effect, as: plain}, {field: effect, mode: edit}]
            - {list: spells, label: Second level, style: table, only: level == 2, summary: [title, level], chat: false}
        notes: {width: half, items: [{list: diary, summary: [entry], details: [words]}]}
        signs:
          width: half
          items:
            - {list: omens, fixed: true, summary: [{field: omen, when: known}], details: [{field: seen, when: known and cursed}]}
    hexes:
      when: cursed
      sections: {hex: {items: [nerve]}}
