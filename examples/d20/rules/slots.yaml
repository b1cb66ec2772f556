# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# Spell slots, for one class or several.
tables:
  slot_table:
    label: Spell slots
    columns: {name: {label: Caster level, type: text}, counts: {type: integer, many: true}}
    rows:
      level_1: {name: 1, counts: [2]}
      level_2: {name: 2, counts: [3]}
      level_3: {name: 3, counts: [4, 2]}
      level_4: {name: 4, counts: [4, 3]}
      level_5: {name: 5, counts: [4, 3, 2]}
      level_6: {name: 6, counts: [4, 3, 3]}
      level_7: {name: 7, counts: [4, 3, 3, 1]}
      level_8: {name: 8, counts: [4, 3, 3, 2]}
      level_9: {name: 9, counts: [4, 3, 3, 3, 1]}
      level_10: {name: 10, counts: [4, 3, 3, 3, 2]}
      level_11: {name: 11, counts: [4, 3, 3, 3, 2, 1]}
      level_12: {name: 12, counts: [4, 3, 3, 3, 2, 1]}
      level_13: {name: 13, counts: [4, 3, 3, 3, 2, 1, 1]}
      level_14: {name: 14, counts: [4, 3, 3, 3, 2, 1, 1]}
      level_15: {name: 15, counts: [4, 3, 3, 3, 2, 1, 1, 1]}
      level_16: {name: 16, counts: [4, 3, 3, 3, 2, 1, 1, 1]}
      level_17: {name: 17, counts: [4, 3, 3, 3, 2, 1, 1, 1, 1]}
      level_18: {name: 18, counts: [4, 3, 3, 3, 3, 1, 1, 1, 1]}
      level_19: {name: 19, counts: [4, 3, 3, 3, 3, 2, 1, 1, 1]}
      level_20: {name: 20, counts: [4, 3, 3, 3, 3, 2, 2, 1, 1]}
  sources:
    label: Ways to cast
    columns: {name: text, rank: integer}
    rows:
      slot_1: {name: Level 1 slot, rank: 1}
      slot_2: {name: Level 2 slot, rank: 2}
      slot_3: {name: Level 3 slot, rank: 3}
      slot_4: {name: Level 4 slot, rank: 4}
      slot_5: {name: Level 5 slot, rank: 5}
      slot_6: {name: Level 6 slot, rank: 6}
      slot_7: {name: Level 7 slot, rank: 7}
      slot_8: {name: Level 8 slot, rank: 8}
      slot_9: {name: Level 9 slot, rank: 9}
      pact: {name: Pact slot}
      ritual: {name: As a ritual}

attributes:
  caster_level:
    kinds: [hero]
    formula: >-
      sum(class_level(each) if each.casting == 'full'
      else ceil(class_level(each) / 2) if count(other for other in classes if has_slots(other)) == 1
      else floor(class_level(each) / 2)
      for each in classes if has_slots(each))
  slots:
    each: n in range(1, 9)
    label: "Level {n} slots"
    short: "Level {n}"
    kinds: [hero]
    type: pool
    max: nth(nth(slot_table, min(caster_level, 20)).counts, n)
  pact_slots:
    kinds: [hero]
    type: pool
    max: count(step for step in [1, 2, 11, 17] if warlock_level >= step)
  pact_level: {kinds: [hero], formula: "min(5, ceil(warlock_level / 2))"}

functions:
  has_slots:
    params: {calling: classes}
    formula: calling.casting == 'full' and class_level(calling) >= 1 or calling.casting == 'half' and class_level(calling) >= 2
  level_of:
    help: The level at which a spell is cast.
    params: {source: sources, rank: integer}
    formula: pact_level if source == 'pact' else max(rank, source.rank)
  slots_for:
    params: {rank: integer}
    formula: >-
      [each for each in sources if each.rank >= rank and slots(each.rank) > 0
      or each == 'pact' and pact_level >= rank and pact_slots > 0]

routines:
  spend_slot:
    help: Takes `source`.
    steps:
      - {if: source == 'pact', set: {pact_slots: pact_slots - 1}}
      - {if: source.rank, set: {slots(source.rank): slots(source.rank) - 1}}
