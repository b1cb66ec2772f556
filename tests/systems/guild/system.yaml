# Families, modifiers, dice, prompts, kinds and copies, all in one game.
format: 1
name: Guild
version: "1.0"

tables:
  abilities:
    columns: {name: text, abbr: text}
    rows:
      might: {name: Might, abbr: MIG}
      grace: {name: Grace, abbr: GRA}
      wits: {name: Wits, abbr: WIT}
  skills:
    columns: {ability: abilities}
    rows:
      climb: {ability: might}
      sleight-of-hand: {ability: grace}
      lore: {ability: wits}
  wares:
    columns:
      name: text
      armour: integer
      adds: abilities
      effects: {type: modifiers, to: [defence, speed, lucky]}
    rows:
      mail: {name: Mail, armour: 16, effects: "speed -5"}
      belt: {name: Monk's belt, adds: wits}
      charm: {name: Charm, effects: "Defence +1 (magic), lucky"}

attributes:
  score: {each: ability in abilities, id: "{ability}", short: "{ability.abbr}", type: integer, default: 10, min: 1, max: 30}
  mod: {each: ability in abilities, label: Modifier, formula: floor((score - 10) / 2)}
  save: {each: ability in abilities, formula: mod}
  hp: {label: HP, type: pool, max: 10 + might_mod}
  defence: {formula: 10 + grace_mod}
  speed: {formula: 30}
  lucky: {formula: false}
  boost: {type: dice, formula: none}
  blessed: {type: boolean}
  held: {type: boolean}

modifiers:
  blessing: {when: blessed, add: {save: 1, boost: 1d4, hp_max: 5}}
  held: {when: held, at_most: {speed: 0}, deny: lucky}

actions:
  check:
    each: ability in abilities
    steps:
      - roll: {total: (2d20kh1 if lucky else 1d20) + mod + boost}
    show: [total]
  train:
    inputs:
      ability: abilities
      points: {type: integer, default: 1}
    steps:
      - set: {score(ability): score(ability) + points}
    show: [score(ability)]
  undo: {steps: [undo: last]}

sheet:
  header: [hp, defence, speed, lucky]
  tabs:
    body:
      sections:
        abilities:
          width: two_thirds
          items:
            - grid: [score, mod, save, check, {action: train, label: Train, with: {ability: ability}}]
        state: {width: third, items: [blessed, held, boost, train, undo]}

kinds:
  hero:
    attributes:
      trained: {each: skill in skills, type: boolean}
      bonus:
        each: skill in skills
        id: "{skill}"
        formula: mod(skill.ability) + (2 if trained else 0)
      slots: {each: "n in range(1, 3)", type: pool, max: 4 - n}
      favourite: {type: choice, table: skills, optional: true, among: "[each for each in skills if trained(each)]"}
      pool: {label: Last pool, type: faces}
    lists:
      gear:
        fields:
          title: {type: text, follow: ware.name}
          ware: {type: choice, table: wares, optional: true}
          worn: {type: boolean, default: true}
          damage: {type: dice}
          effects: {type: modifiers, to: [defence, speed, save, lucky], follow: ware.effects}
          charges: {type: pool, max: 3}
      spells:
        fields:
          spell: {label: Spell, type: text}
          rank: {type: integer, default: 1, min: 0, max: 3}
          harm: {type: dice, default: 2d6}
          per_rank: {type: dice, default: 1d6}
    modifiers:
      armour:
        for: item in gear if item.worn and item.ware.armour
        set: {defence: item.ware.armour}
      gear:
        for: item in gear if item.worn
        add: {defence: mod(item.ware.adds)}
        apply: item.effects
    actions:
      strike:
        list: gear
        inputs: {critical: boolean}
        steps:
          - roll: {dealt: "scale_dice(damage, 2) if critical else damage"}
        show: [dealt]
      duplicate:
        list: gear
        steps:
          - {add: gear, from: row, with: {worn: false}}
      cast:
        list: spells
        inputs:
          slot:
            type: integer
            when: rank > 0
            among: "[n for n in range(rank, 3) if slots(n) > 0]"
          spare: {type: integer, default: slots(slot) - 1, when: slot == 1}
        steps:
          - set: {slots(slot): slots(slot) - 1}
          - roll: {dealt: "harm + repeat(per_rank, slot - rank)"}
        show: [slot, spare, dealt]
      gamble:
        steps:
          - roll: {throw: 4d6}
          - set: {pool: throw.faces}
          - let: {sixes: count(face for face in throw.faces if face == 6)}
        show: [sixes]
      push:
        steps:
          - let: {kept: "[face for face in pool if face == 6]"}
          - roll: {again: (count(pool) - count(kept))d6}
          - set: {pool: kept + again.faces}
        show: [pool]
      wild:
        steps:
          - roll: {best: "max(1d8!, 1d6!)", fate: 4dF, stat: 4d6r1dl1, hits: "successes(3d6!!, 5)"}
        show: [best, fate, stat, stat.dropped, hits]
    sheet:
      tabs:
        skills:
          sections:
            skills: {width: half, items: [{grid: [trained, bonus]}, favourite]}
            dice: {width: half, items: [pool, gamble, push, wild]}
        things:
          sections:
            gear: {items: [gear]}
            spells:
              items:
                - slots
                - list: spells
                  summary: [spell, rank, harm, per_rank, {action: cast, label: "Cast {spell}"}]
  beast:
    attributes:
      threat: {type: integer, default: 1}
      bite: {formula: might_mod + threat}
    modifiers:
      hide: {add: {defence: threat}}
    actions:
      maul:
        steps: [roll: {dealt: 1d6 + bite}]
        show: [dealt]
    sheet:
      header: [threat, bite, maul]

examples:
  - title: A skill rests on its ability
    given: {grace: 15, sleight_of_hand_trained: true}
    expect: {grace_mod: 2, sleight_of_hand: 4, climb: 0, defence: 12}
  - title: Armour, a belt and two charms
    given: {grace: 14, wits: 16}
    rows: {gear: [{ware: mail}, {ware: belt}, {ware: charm}, {ware: charm}]}
    expect: {defence: 20, speed: 25, lucky: true}
  - title: Homebrew
    given: {held: true}
    rows: {gear: [{title: Boots, effects: "speed x2; +1 to Save, lucky"}]}
    expect: {speed: 0, wits_save: 1, lucky: false}
  - title: A blessed check
    given: {blessed: true, wits: 14}
    do: wits_check
    dice: [11, 3]
    expect: {total: 16, total.natural: 14, hp_max: 15, wits_save: 3}
  - title: A spell cast two ranks up
    rows: {spells: [{spell: Blast}]}
    do: cast row=Blast slot=3
    dice: [1, 2, 3, 4]
    expect: {dealt: 10, slots_3: 0, slots_1: 3}
  - title: A cantrip takes no slot
    rows: {spells: [{spell: Spark, rank: 0}]}
    do: cast row=Spark
    dice: [5, 5]
    expect: {dealt: 10, slots_1: 3}
  - title: A critical hit doubles the dice alone
    given: {might: 16}
    rows: {gear: [{title: Brand, damage: "1d8 + 1d4 [fire] + might_mod"}]}
    do: strike row=Brand critical=true
    dice: [8, 1, 4, 2]
    expect: {dealt: 18}
  - title: Pushing keeps the sixes
    do: [gamble, push]
    dice: [2, 6, 1, 6, 6, 3]
    expect: {pool: [6, 6, 6, 3]}
  - title: Every sort of dice
    do: wild
    dice: [8, 3, 5, -1, 0, 1, 1, 1, 4, 2, 6, 5, 6, 4, 5, 1]
    expect: {best: 11, fate: 1, stat: 15, stat.dropped: [2], hits: 2}
  - title: A beast has a hide, and no gear
    given: {character_kind: beast, threat: 3}
    do: maul
    dice: [4]
    expect: {defence: 13, dealt: 7}
