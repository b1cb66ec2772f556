# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# Abilities, skills, checks and saving throws.
tables:
  abilities:
    columns: {name: text, abbr: text, covers: text}
    rows:
      strength: {abbr: Str, covers: "Lifting, shoving and hitting hard"}
      dexterity: {abbr: Dex, covers: "Balance, aim and quick hands"}
      constitution: {abbr: Con, covers: Health and staying power}
      intelligence: {abbr: Int, covers: Recall and reasoning}
      wisdom: {abbr: Wis, covers: Noticing things and reading people}
      charisma: {abbr: Cha, covers: Presence and force of will}
  skills:
    columns: {name: text, ability: abilities}
    rows:
      acrobatics: {ability: dexterity}
      animal_handling: {ability: wisdom}
      arcana: {ability: intelligence}
      athletics: {ability: strength}
      deception: {ability: charisma}
      history: {ability: intelligence}
      insight: {ability: wisdom}
      intimidation: {ability: charisma}
      investigation: {ability: intelligence}
      medicine: {ability: wisdom}
      nature: {ability: intelligence}
      perception: {ability: wisdom}
      performance: {ability: charisma}
      persuasion: {ability: charisma}
      religion: {ability: intelligence}
      sleight_of_hand: {ability: dexterity}
      stealth: {ability: dexterity}
      survival: {ability: wisdom}

attributes:
  base: {each: ability in abilities, label: Base score, type: integer, default: 10, min: 1, max: 30}
  score: {each: ability in abilities, id: "{ability}", formula: base}
  mod: {each: ability in abilities, label: Modifier, signed: true, formula: floor((score - 10) / 2)}
  proficiency:
    label: Proficiency bonus
    short: Proficiency
    signed: true
    formula: 2 + floor((max(1, level if character_kind == 'hero' else challenge.rating) - 1) / 4)

  training: {each: skill in skills, type: integer, min: 0, max: 2, help: "One dot is proficiency, and two are expertise."}
  untrained_bonus: {formula: 0, help: Added to each check that gets no proficiency bonus.}
  check_bonus: {label: Checks, formula: 0}
  check_dice: {type: dice, formula: none}
  skill_bonus:
    each: skill in skills
    id: "{skill}"
    label: Skill
    signed: true
    formula: check_total(skill.ability, training)
  initiative: {signed: true, formula: "check_total(abilities.dexterity, 0)"}
  passive_perception:
    label: Passive Perception
    formula: >-
      10 + perception + (5 if perception_advantage or wisdom_check_advantage else 0)
      - (5 if perception_disadvantage or wisdom_check_disadvantage else 0)
  check_advantage: {each: ability in abilities, formula: false}
  check_disadvantage: {each: ability in abilities, formula: false}
  skill_advantage: {each: skill in skills, id: "{skill}_advantage", label: "{skill} advantage", formula: false}
  skill_disadvantage: {each: skill in skills, id: "{skill}_disadvantage", label: "{skill} disadvantage", formula: false}

  save_trained: {each: ability in abilities, label: Save proficiency, type: boolean, follow: ability in first_class.saves}
  save_bonus: {label: Saves, formula: 0, help: "Added to every saving throw, death saves too."}
  save_dice: {type: dice, formula: none}
  save: {each: ability in abilities, signed: true, formula: mod + (proficiency if save_trained else 0) + save_bonus}
  save_advantage: {each: ability in abilities, formula: false}
  save_disadvantage: {each: ability in abilities, formula: false}
  save_failure: {each: ability in abilities, formula: false}

functions:
  check_total:
    params: {ability: abilities, dots: integer}
    formula: mod(ability) + (dots * proficiency if dots else untrained_bonus) + check_bonus

routines:
  make_check:
    help: Takes `tested`, an ability; `bonus`; and a skill's own `favoured` and `hindered`.
    steps:
      - run: weigh_edge
        with:
          favoured: favoured or check_advantage(tested)
          hindered: hindered or check_disadvantage(tested)
      - {run: roll_d20, with: {boost: check_dice}}

  make_save:
    help: Takes `tested`, an ability. Gives `total`, unless the save fails without a roll.
    steps:
      - run: weigh_edge
        with: {favoured: save_advantage(tested), hindered: save_disadvantage(tested)}
      - if: save_failure(tested)
        then: [say: "In this condition, a {tested} save fails without a roll."]
        else: [{run: roll_d20, with: {bonus: save(tested), boost: save_dice}}]

  save_against:
    help: Takes `tested` and `needed`, the DC. Gives `saved`.
    steps:
      - run: make_save
      - let: {saved: not save_failure(tested) and total >= needed}

actions:
  check:
    each: ability in abilities
    steps:
      - {run: make_check, with: {tested: ability, favoured: false, hindered: false, bonus: "check_total(ability, 0)"}}
      - run: offer_reroll
    card: &d20_card
      subtitle: "{edge_note(edge)}"
      dice: {d20_roll: {label: Roll}, boosted: {label: Bonus dice}}
    show: &d20_lines [{label: Total, value: total, detail: "d20 {signed(bonus)}"}]

  skill_check:
    each: skill in skills
    id: "{skill}_check"
    label: "{skill}"
    steps:
      - run: make_check
        with: {tested: skill.ability, favoured: skill_advantage, hindered: skill_disadvantage, bonus: skill_bonus}
      - run: offer_reroll
    card: *d20_card
    show: *d20_lines

  roll_initiative:
    label: Initiative
    steps:
      - {run: make_check, with: {tested: abilities.dexterity, favoured: false, hindered: false, bonus: initiative}}
    card: *d20_card
    show: *d20_lines
    tracker: total

  saving_throw:
    each: ability in abilities
    steps:
      - {run: make_save, with: {tested: ability}}
      - run: offer_reroll
    card: *d20_card
    show: *d20_lines
