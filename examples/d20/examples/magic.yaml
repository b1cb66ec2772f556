# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
examples:
  - id: mixed_slots
    title: A ranger 4 and wizard 3
    rows: {careers: [{calling: ranger, levels: 4}, {calling: wizard, levels: 3}]}
    expect: {caster_level: 5, slots_1: 4, slots_2: 3, slots_3: 2}

  - title: A lone half caster rounds up
    rows: {careers: [{calling: paladin, levels: 5}, {calling: fighter}]}
    expect: {slots_1: 4, slots_2: 2}

  - title: Beside another caster it rounds down
    rows: {careers: [{calling: paladin, levels: 5}, {calling: sorcerer}]}
    expect: {slots_1: 4, slots_2: 2, caster_level: 3}

  - title: A paladin has no slots at level 1
    rows: {careers: [{calling: paladin}]}
    expect: {slots_1: 0}

  - title: A wizard of level 20
    rows: {careers: [{calling: wizard, levels: 20}]}
    expect: {slots: [4, 3, 3, 3, 3, 2, 2, 1, 1], proficiency: 6, hp_max: 82}

  - id: upcast
    title: Burning hands with a level 2 slot
    like: maren
    do: cast row="Burning hands" source=slot_2
    dice: [6, 3, 4, 2]
    expect: {all_dealt: 15, slots_2: 1, slots_1: 4}

  - title: A cantrip grows with the hero's whole level
    like: maren
    do: cast row="Fire bolt"
    dice: [12, 7, 4]
    expect: {total: 18, all_dealt: 11, slots_1: 4}

  - title: A fourth dart
    like: maren
    do: cast row="Magic missile" source=slot_2
    dice: [1, 2, 3, 4]
    expect: {all_dealt: 14}

  - title: Each ray hits, misses or is critical by itself
    like: maren
    do: cast row="Scorching ray"
    dice: [14, 2, 3, 1, 20, 1, 2, 3, 4]
    expect: {all_dealt: 15, slots_2: 1}

  - title: A spell that gains nothing takes the lowest slot left
    like: maren
    given: {slots_1: 1}
    do: [cast row=Shield, cast row=Shield]
    expect: {slots_1: 0, slots_2: 1}

  - title: No slot is high enough
    like: maren
    given: {slots_2: 0}
    do: cast row="Hold person"
    refused: no slot of level 2

  - title: Each class casts with its own ability
    given: {wisdom_base: 16, intelligence_base: 12}
    rows: {careers: [{calling: wizard}, {calling: cleric, levels: 2}], spells: [{spell: cure_wounds}, {spell: burning_hands}]}
    do: cast row="Cure wounds" source=slot_2
    dice: [5, 2]
    expect: {healing: 10, "[each.dc for each in spells]": [13, 11]}

  - title: A pact slot casts at its own level, and a short rest brings it back
    rows: {careers: [{calling: warlock, levels: 5}], spells: [{spell: shatter}]}
    do: [cast row=Shatter, short_rest]
    dice: [1, 2, 3, 4]
    expect: {all_dealt: 10, pact_slots: 2, slots_1: 0}

  - title: A wizard's ritual needs no slot and no preparing
    rows: {careers: [{calling: wizard}], spells: [{spell: detect_magic, prepared: false}]}
    do: cast row="Detect magic"
    expect: {slots_1: 2, concentration: Detect magic}

  - title: An unprepared spell
    rows: {careers: [{calling: wizard}], spells: [{spell: shield, prepared: false}]}
    do: cast row=Shield
    refused: not prepared

  - id: shaken
    title: A hard blow breaks a spell
    like: maren
    do: [cast row="Hold person", take_damage amount=27]
    dice: [7]
    expect: {needed: 13, total: 12, concentrating: false}

  - title: A light blow still needs 10
    like: maren
    do: [cast row="Hold person", take_damage amount=2]
    dice: [5]
    expect: {needed: 10, concentration: Hold person}

  - title: A spell does not return with its caster
    like: maren
    do: [cast row="Hold person", take_damage amount=40, heal healing=5]
    expect: {hp: 5, concentrating: false}

  - title: Undo gives back the slot
    like: maren
    do: [cast row="Hold person", undo]
    expect: {slots_2: 2, concentrating: false}

  - title: A spell can be ended only once
    like: maren
    do: [cast row="Hold person", end_concentration, end_concentration]
    refused: not concentrating
