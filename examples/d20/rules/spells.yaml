# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# Spells, casting them, and concentration.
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
      text: text
      higher: text

attributes:
  spell_attack_bonus: {label: Spell attacks, kinds: [hero], formula: 0}
  spell_dc_bonus: {label: Spell DC, kinds: [hero], formula: 0}
  cantrip_tier: {kinds: [hero], formula: "count(step for step in [1, 5, 11, 17] if level >= step)"}
  # Following `cannot_act` ends the spell however the hero is laid low, by a button or by hand.
  concentration: {label: Concentrating on, type: text, follow: "'Nothing' if cannot_act else ''", keep_edits: false}
  concentrating: {formula: concentration != '' and not cannot_act}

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
  growth:
    params: {known: spells}
    formula: cantrip_tier - 1 if known.rank == 0 else 0
  shots_of:
    params: {known: spells, steps: integer}
    formula: known.shots + (steps if known.more_shots else 0)

routines:
  keep_concentration:
    help: Takes `taken`, the damage.
    steps:
      - let: {needed: "max(10, floor(taken / 2))"}
      - {run: make_save, with: {tested: abilities.constitution}}
      - say: "{'Keeps' if total >= needed else 'Loses'} concentration on {concentration}: {total} against DC {needed}."
      - {if: total < needed, set: {concentration: "''"}}

  resolve_spell:
    help: Takes `known`, a row of spells, and `steps`. Gives `dealt` or `healing`, and what an attack roll gives.
    steps:
      - let: {harm: "spell_dice(known, steps)", volley: "shots_of(known, steps)", all_dealt: 0}
      - {if: known.aimed, run: aim}
      - if: known.aimed or known.damage
        for: shot in range(1, volley)
        do:
          - if: known.aimed
            then: [{run: roll_attack, with: {bonus: known.to_hit, threat: 20}}]
            else: [roll: {dealt: harm}]
          - let: {all_dealt: all_dealt + dealt}
          - if: volley > 1 and known.aimed
            say: "Shot {shot}: {'a miss' if fumble else f'{total} to hit, for {dealt}'}{', critical' if critical else ''}."
      - if: known.heals and not known.damage
        roll: {healing: "max(0, harm)"}

actions:
  cast:
    list: spells
    macro: true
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
      - if: sustained
        then:
          - {if: concentrating, say: "Your earlier {concentration} ends."}
          - set: {concentration: title or 'a spell'}
      - run: resolve_spell
        with: {known: row, steps: growth(row) + cast_at - rank}
    card:
      title: "{title or 'Spell'}"
      subtitle: "{join([f'{source}' if rank else 'Cantrip', time, reach, duration, edge_note(edge)], ' · ')}"
      banner: "{'' if volley > 1 else 'Critical hit' if critical else 'Miss' if fumble else ''}"
      text: "{text}{f' {higher}' if higher and cast_at > rank else ''}"
      tone: {critical: critical and volley == 1, failure: fumble and volley == 1}
      dice: {d20_roll: {label: Roll}, boosted: {label: Bonus dice}, dealt: {label: Damage}}
    show:
      - {label: To hit, value: total, detail: "d20 {signed(to_hit)}", if: aimed and volley == 1}
      - {label: Save DC, value: dc, detail: "{resisted_by}", if: resisted_by}
      - label: Damage
        value: all_dealt
        detail: "{damage_type}{f', if all {volley} hit' if volley > 1 else ''}"
        if: damage and all_dealt
      - {label: On a save, value: floor(all_dealt / 2), if: half and damage}
      - healing

  end_concentration:
    label: End
    steps:
      - {if: not concentrating, refuse: You are not concentrating.}
      - say: "{concentration} ends."
      - set: {concentration: "''"}
    card: {title: Concentration}
