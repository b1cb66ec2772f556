# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# Spells, and casting them.
tables:
  spellbook:
    label: Spells
    file: data/spells.csv
    columns:
      name: text
      rank: {label: Level, type: integer}
      school: text
      classes: {type: classes, many: true}
      time: text
      reach: {label: Range, type: text}
      components: text
      duration: text
      concentration: boolean
      ritual: boolean
      attack: boolean
      save: abilities
      half: boolean
      damage: dice
      damage_type: damage_types
      heals: dice
      upcast: dice
      shots: {type: integer, default: 1}
      more_shots: boolean
      area: boolean
      inflicts: conditions
      escapable: boolean
      drains: boolean
      text: text
      higher: text

attributes:
  spell_attack_bonus: {label: Spell attacks, kinds: [hero], formula: 0}
  spell_dc_bonus: {label: Spell DC, kinds: [hero], formula: 0}
  cantrip_tier: {kinds: [hero], formula: "count(step for step in [1, 5, 11, 17] if level >= step)"}

lists:
  spells:
    kinds: [hero]
    fields:
      title: {label: Spell, type: text, follow: spell.name}
      spell: {label: From the book, type: choice, table: spellbook, optional: true}
      rank: {label: Level, type: integer, min: 0, max: 9, follow: spell.rank}
      prepared: {type: boolean, default: true}
      caster:
        label: Cast as
        type: choice
        table: classes
        optional: true
        follow: >-
          first(each.calling for each in careers if each.calling in spell.classes)
          or first(each.calling for each in careers if each.calling.casting)
      ability: {type: choice, table: abilities, optional: true, follow: caster.casts_with}
      time: {type: text, follow: spell.time}
      reach: {label: Range, type: text, follow: spell.reach}
      components: {type: text, follow: spell.components}
      duration: {type: text, follow: spell.duration}
      sustained: {label: Concentration, type: boolean, follow: spell.concentration}
      ritual: {type: boolean, follow: spell.ritual}
      aimed: {label: Attack roll, type: boolean, follow: spell.attack}
      resisted_by: {label: Save, type: choice, table: abilities, optional: true, follow: spell.save}
      half: {label: Half on a save, type: boolean, follow: spell.half}
      damage: {type: dice, follow: spell.damage}
      damage_type: {label: Type, type: choice, table: damage_types, optional: true, follow: spell.damage_type}
      heals: {type: dice, follow: spell.heals, help: Your casting modifier is added.}
      upcast: {label: Dice per step, type: dice, follow: spell.upcast, help: "A step is a slot level above the spell's, or a cantrip's tier."}
      shots: {type: integer, min: 1, max: 12, follow: spell.shots}
      more_shots: {label: One more shot per step, type: boolean, follow: spell.more_shots}
      area: {label: Area or group, type: boolean, follow: spell.area}
      inflicts: {label: Condition, type: choice, table: conditions, optional: true, follow: spell.inflicts}
      escapable: {label: Save again each turn, type: boolean, follow: spell.escapable}
      drains: {label: Heals you by half, type: boolean, follow: spell.drains}
      text: {label: Description, type: text, multiline: true, follow: spell.text}
      higher: {label: With a higher slot, type: text, follow: spell.higher}
      to_hit: {label: Hit, signed: true, formula: mod(ability) + proficiency + spell_attack_bonus + attack_bonus}
      dc: {label: DC, formula: 8 + mod(ability) + proficiency + spell_dc_bonus}

functions:
  ways_to_cast:
    params: {known: spells}
    formula: >-
      (slots_for(known.rank) if known.prepared else [])
      + ([sources.ritual] if known.ritual and known.caster.rituals and (known.prepared or known.caster == 'wizard') else [])
  spell_dice:
    params: {known: spells, steps: integer}
    type: dice
    formula: (known.damage or known.heals) + repeat(known.upcast, steps) + (0 if known.damage else mod(known.ability))
  picks:
    params: {known: spells}
    formula: not known.area and (known.aimed or known.damage or known.heals or known.inflicts or known.resisted_by)
  growth:
    params: {known: spells}
    formula: cantrip_tier - 1 if known.rank == 0 else 0
  steps_of:
    params: {known: spells, source: sources}
    formula: growth(known) + (level_of(source, known.rank) - known.rank if known.rank else 0)
  shots_of:
    params: {known: spells, steps: integer}
    formula: known.shots + (steps if known.more_shots else 0)

routines:
  fire_shot:
    help: One shot of this row's spell, or its whole effect on an area. Takes `harm`, `shot` and `volley`.
    steps:
      - let: {shot: shot + 1}
      - if: aimed
        then: [{run: roll_attack, with: {near: "reach in ['Touch', 'Self']", bonus: to_hit, threat: 20}}]
        else: [{if: damage, roll: {dealt: harm}}]
      - {if: heals and not damage and shot == 1, roll: {healing: "max(0, harm)"}}
      - let: {all_dealt: all_dealt + dealt}
      - if: volley > 1 and aimed
        say: >-
          Shot {shot}{f' at {target.character_name}' if target else ''}:
          {f'{total} to hit, for {dealt}' if hit else 'a miss' if fumble else f'{total}, a miss'}{', critical' if critical else ''}.
      - {if: hit or not aimed, run: deliver_spell}

  deliver_spell:
    help: Each effect goes to the area, or else to the target, if one was picked.
    steps:
      - if: resisted_by
        then:
          - if: area
            send: resist
            to: area
            with: &save
              {threat: title, tested: resisted_by, needed: dc, amount: "max(0, dealt)", damage_type: damage_type, halved: half,
               condition: inflicts, escapable: escapable}
          - {send: resist, with: *save}
        else:
          - if: dealt > 0 and area
            send: wound
            to: area
            with: &wound {amount: dealt, damage_type: damage_type, critical: critical, drained: drains}
          - {if: dealt > 0, send: wound, label: "Take {dealt} damage", with: *wound}
          - {if: inflicts and area, send: take_condition, to: area, label: "{inflicts}", with: {condition: inflicts}}
          - {if: inflicts, send: take_condition, label: "{inflicts}", with: {condition: inflicts}}
      - {if: healing > 0 and area, send: heal, to: area, with: {healing: healing}}
      - {if: healing > 0, send: heal, with: {healing: healing}}

  resolve_spell:
    help: Takes `steps`. Gives `all_dealt` or `healing`, and what an attack roll gives.
    steps:
      - let: {harm: "spell_dice(row, steps)", volley: "shots_of(row, steps)", all_dealt: 0, shot: 0}
      - {if: aimed, run: aim}
      - {for: target in targets, do: [run: fire_shot]}
      # Shots past the last pick go to the first, or to nobody.
      - {for: "spare in range(shot + 1, volley)", do: [run: fire_shot]}
      - if: aimed and sustained
        offer: cast_again
        with: {steps: steps, casting: castings}

actions:
  cast:
    list: spells
    macro: true
    target: shots_of(row, steps_of(row, source)) if picks(row) else 0
    inputs:
      source:
        label: Cast with
        type: sources
        among: ways_to_cast(row)
        default: first(ways_to_cast(row))
        # Otherwise the lowest slot is as good as any.
        when: rank > 0 and (upcast or more_shots or higher or ritual or pact_slots > 0)
    steps:
      - run: refuse_if_incapacitated
      - if: rank > 0
        then:
          - if: not ways_to_cast(row)
            refuse: "{f'You have no slot of level {rank} or higher left' if prepared else f'{title} is not prepared'}."
          - run: spend_slot
      - {if: sustained, run: concentrate}
      - {run: resolve_spell, with: {steps: "steps_of(row, source)"}}
    card:
      title: "{title or 'Spell'}"
      subtitle: "{join([f'{source}' if rank else 'Cantrip', time, f'at {target.character_name}' if target and volley == 1 else reach, duration, edge_note(edge) if volley == 1 or not target else ''], ' · ')}"
      banner: &spell_banner "{verdict(target, hit, critical) if aimed and volley == 1 else ''}"
      text: "{text}{f' {higher}' if higher and rank and steps else ''}"
      tone: &spell_tone
        critical: volley == 1 and critical
        success: volley == 1 and target and hit
        failure: volley == 1 and aimed and not hit
      dice: &spell_dice {d20_roll: {label: Roll}, boosted: {label: Bonus dice}, dealt: {label: Damage}}
    show: &spell_lines
      - {label: To hit, value: total, detail: "d20 {signed(to_hit)}", if: aimed and volley == 1}
      - {label: Save DC, value: dc, detail: "{resisted_by}", if: resisted_by}
      - label: Damage
        value: all_dealt
        detail: "{damage_type}{f', if all {volley} hit' if volley > 1 and not target else ''}"
        if: damage and all_dealt
      - {label: On a save, value: floor(all_dealt / 2), if: half and damage}
      - healing

  cast_again:
    label: Attack again
    help: An attack spell that you concentrate on can be used again, with no slot.
    list: spells
    button: false
    target: shots_of(row, steps) if picks(row) else 0
    inputs: {steps: {type: integer, min: 0}, casting: integer}
    steps:
      - run: refuse_if_ended
      - run: resolve_spell
    card:
      title: "{title or 'Spell'}"
      subtitle: "{join([f'at {target.character_name}' if target else reach, edge_note(edge)], ' · ')}"
      banner: *spell_banner
      tone: *spell_tone
      dice: *spell_dice
    show: *spell_lines
