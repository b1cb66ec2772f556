# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# Classes and levels, and the features that follow from a level alone.
tables:
  classes:
    columns:
      name: text
      hit_die: integer
      saves: {type: abilities, many: true}
      casting: {type: choice, options: [full, half, pact], optional: true}
      casts_with: abilities
      rituals: boolean
    rows:
      barbarian: {hit_die: 12, saves: [strength, constitution]}
      bard: {hit_die: 8, saves: [dexterity, charisma], casting: full, casts_with: charisma, rituals: true}
      cleric: {hit_die: 8, saves: [wisdom, charisma], casting: full, casts_with: wisdom, rituals: true}
      druid: {hit_die: 8, saves: [intelligence, wisdom], casting: full, casts_with: wisdom, rituals: true}
      fighter: {hit_die: 10, saves: [strength, constitution]}
      monk: {hit_die: 8, saves: [strength, dexterity]}
      paladin: {hit_die: 10, saves: [wisdom, charisma], casting: half, casts_with: charisma}
      ranger: {hit_die: 10, saves: [strength, dexterity], casting: half, casts_with: wisdom}
      rogue: {hit_die: 8, saves: [dexterity, intelligence]}
      sorcerer: {hit_die: 6, saves: [constitution, charisma], casting: full, casts_with: charisma}
      warlock: {hit_die: 8, saves: [wisdom, charisma], casting: pact, casts_with: charisma}
      wizard: {hit_die: 6, saves: [intelligence, wisdom], casting: full, casts_with: intelligence, rituals: true}

lists:
  careers:
    label: Classes
    kinds: [hero]
    help: The class that you started in comes first.
    fields:
      calling: {label: Class, type: choice, table: classes, optional: true}
      levels: {type: integer, default: 1, min: 1, max: 20}
      subclass: {type: text}

attributes:
  class_level:
    each: calling in classes
    id: "{calling}_level"
    label: "{calling} level"
    kinds: [hero]
    formula: sum(career.levels for career in careers if career.calling == calling)
  level: {kinds: [hero], formula: "clamp(sum(class_level), 1, 20)"}
  first_class: {kinds: [hero], formula: first(career.calling for career in careers if career.calling)}
  hp_rolled:
    label: Hit points from dice
    kinds: [hero]
    type: integer
    min: 0
    follow: >-
      sum(class_level(each) * (each.hit_die / 2 + 1) for each in classes)
      + (first_class.hit_die / 2 - 1 if first_class else 8)
    help: A full die at level 1, then the average, rounded up. If you roll, type your own total.
  hit_dice:
    each: sides in [6, 8, 10, 12]
    id: "hit_dice_d{sides}"
    label: "Hit dice d{sides}"
    short: "d{sides}"
    kinds: [hero]
    type: pool
    max: sum(class_level(each) for each in classes if each.hit_die == sides)
  sneak_dice: {label: Sneak attack dice, kinds: [hero], formula: ceil(rogue_level / 2)}

  ancestry: {kinds: [hero], type: text}
  background: {kinds: [hero], type: text}
  alignment: {type: text}
  experience: {short: XP, kinds: [hero], type: integer, min: 0}
  languages: {label: Languages and other training, type: text, multiline: true}
  personality: {label: "Traits, ideals, bonds and flaws", kinds: [hero], type: text, multiline: true}
  notes: {type: text, multiline: true}

modifiers:
  jack_of_all_trades: {when: bard_level >= 2, add: {untrained_bonus: floor(proficiency / 2)}}
  barbarian_defence:
    label: Unarmoured defence
    when: barbarian_level and not armoured
    set: {ac: 10 + dexterity_mod + constitution_mod}
  monk_defence:
    label: Unarmoured defence
    when: monk_level and not armoured and not shielded
    set: {ac: 10 + dexterity_mod + wisdom_mod}
