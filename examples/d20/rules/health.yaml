# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# Hit points, damage, healing and dying.
tables:
  damage_types:
    rows:
      {acid: {}, bludgeoning: {}, cold: {}, fire: {}, force: {}, lightning: {}, necrotic: {}, piercing: {}, poison: {},
       psychic: {}, radiant: {}, slashing: {}, thunder: {}}

constants:
  death_marks: {value: 3, label: Death saves that settle it}

attributes:
  hp:
    label: Hit points
    short: HP
    icon: heart
    type: pool
    max: max(1, hp_rolled + level * constitution_mod if character_kind == 'hero' else monster_hp)
  temp_hp: {label: Temporary hit points, short: Temp, type: integer, min: 0}
  resistance: {each: harm in damage_types, formula: false}
  vulnerability: {each: harm in damage_types, formula: false}
  immunity: {each: harm in damage_types, formula: false}

  # -1 while on your feet, so that each fall starts a new count even if hit points are typed or set from a token.
  death_count:
    each: result in ['successes', 'failures']
    id: "death_{result}"
    label: "{result}"
    kinds: [hero]
    type: integer
    min: -1
    max: 3
    follow: 0 if hp == 0 else -1
    keep_edits: false
  dead: {formula: exhaustion >= 6 or hp == 0 and (character_kind == 'monster' or death_failures >= death_marks)}
  stable: {formula: hp == 0 and not dead and death_successes >= death_marks}
  dying: {formula: hp == 0 and not dead and not stable}

functions:
  after_defences:
    params: {amount: integer, harm: damage_types}
    formula: 0 if immunity(harm) else floor(amount / (2 if resistance(harm) else 1)) * (2 if vulnerability(harm) else 1)
  health_note:
    formula: "'Dead' if dead else 'Stable' if stable else 'Dying' if dying else ''"

routines:
  refuse_if_dead:
    steps:
      - {if: dead, refuse: The dead are past that. Only the GM can bring them back.}

  suffer_damage:
    help: Takes `taken`, the damage after defences, and `critical`. Gives `absorbed`.
    steps:
      - run: refuse_if_dead
      - let:
          absorbed: min(temp_hp, taken)
          had: min(hp, hp_max)
          left_over: taken - absorbed - had
      - if: taken > 0
        then:
          - set: {temp_hp: temp_hp - absorbed, hp: had - (taken - absorbed), just_rested: false}
          - {if: stable, set: {death_successes: 0, death_failures: 0}}
          - if: had == 0
            set: {death_failures: death_failures + (2 if critical else 1)}
          - if: left_over >= hp_max
            set: {death_failures: death_marks}
          - if: had > 0 and dying
            run: gain_condition
            with: {condition: conditions.prone}

  regain_hp:
    help: Takes `healing`. Gives `regained`.
    steps:
      - run: refuse_if_dead
      - let: {regained: "clamp(healing, 0, hp_max - hp)"}
      - if: regained > 0
        set: {hp: hp + regained}

  gain_temp_hp:
    help: Takes `amount`. Temporary hit points never add up, so the larger lot stays.
    steps:
      - run: refuse_if_dead
      - set: {temp_hp: "max(temp_hp, amount)"}

  become_stable:
    steps:
      - set: {death_successes: death_marks, death_failures: 0}

actions:
  take_damage:
    label: Damage
    help: Applies resistances and temporary hit points, and rolls to keep your concentration.
    inputs:
      amount: {label: Damage, type: integer, default: 1, min: 0}
      damage_type:
        type: damage_types
        optional: true
        when: any(resistance) or any(vulnerability) or any(immunity)
      critical: {label: From a critical hit, type: boolean, when: dying or stable}
    steps:
      - {run: suffer_damage, with: {taken: "after_defences(amount, damage_type)"}}
      - {if: taken > 0 and concentrating, run: keep_concentration}
    card:
      title: Takes damage
      banner: "{health_note()}"
      tone: {failure: hp == 0}
      dice: {d20_roll: {label: Concentration}, boosted: {label: Bonus dice}}
    show:
      - {label: Damage, value: taken, detail: "{damage_type}{f', from {amount}' if taken != amount else ''}"}
      - {label: Temporary HP, value: temp_hp, detail: "lost {absorbed}", if: absorbed}
      - &hp_line {label: Hit points, value: hp, detail: "of {hp_max}"}
      - {label: Failed death saves, value: death_failures, if: dying and death_failures}

  heal:
    inputs:
      healing: {label: Hit points regained, type: integer, default: 1, min: 0}
    steps: [run: regain_hp]
    card: {title: Heals}
    show: [regained, *hp_line]

  take_temp_hp:
    label: Temp HP
    inputs:
      amount: {label: Temporary hit points, type: integer, default: 1, min: 0}
    steps: [run: gain_temp_hp]
    show: [temp_hp]

  death_save:
    kinds: [hero]
    steps:
      - {if: not dying, refuse: Only the dying make death saves.}
      - {run: weigh_edge, with: {favoured: all(save_advantage), hindered: all(save_disadvantage)}}
      - {run: roll_d20, with: {bonus: save_bonus, boost: save_dice}}
      - let: {passed: d20_roll > 1 and total >= 10}
      - if: d20_roll == 20
        then: [{run: regain_hp, with: {healing: 1}}]
        else:
          - {if: passed, set: {death_successes: death_successes + 1}}
          - {if: not passed, set: {death_failures: death_failures + (2 if d20_roll == 1 else 1)}}
          - {if: stable, run: become_stable}
    card:
      subtitle: "{edge_note(edge)}"
      banner: "{health_note() or 'Awake, with 1 hit point'}"
      tone: {critical: hp > 0, success: passed, failure: true}
      dice: {d20_roll: {label: Roll}, boosted: {label: Bonus dice}}
    show: [total, {label: Successes, value: death_successes, if: dying}, {label: Failures, value: death_failures, if: dying}]

  stabilise:
    kinds: [hero]
    help: For when someone gives you first aid.
    steps:
      - {if: not dying, refuse: Only the dying can be stabilised.}
      - run: become_stable
    card: {banner: "{health_note()}"}
