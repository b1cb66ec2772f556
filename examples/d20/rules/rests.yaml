# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# Short and long rests.
attributes:
  # Rolling or taking damage clears it, so only a second long rest in a row is questioned.
  just_rested: {kinds: [hero], type: boolean}

routines:
  refresh:
    help: Takes `long`.
    steps:
      - set: {pact_slots: pact_slots_max}
      - for: feature in features if long or feature.refresh == 'short'
        do: [set: {feature.uses: feature.uses_max}]

actions:
  spend_hit_die:
    label: Hit die
    kinds: [hero]
    help: Spend one during a short rest, to heal.
    inputs:
      die_size: {label: Sides, type: integer, among: "[n for n in [12, 10, 8, 6] if hit_dice(n) > 0]", when: sum(hit_dice) > 0}
    steps:
      - {if: dying, refuse: You cannot rest while you are dying.}
      - {if: sum(hit_dice) == 0, refuse: You have no hit dice left.}
      - {if: hp >= hp_max, refuse: You are unhurt.}
      - roll: {healing: 1d(die_size) + constitution_mod}
      - run: regain_hp
      - set: {hit_dice(die_size): hit_dice(die_size) - 1}
    show: [regained, &hp_line {label: Hit points, value: hp, detail: "of {hp_max}"}, &dice_line {label: Hit dice left, value: sum(hit_dice)}]

  short_rest:
    kinds: [hero]
    steps:
      - run: refuse_if_dead
      - {if: dying, refuse: You cannot rest while you are dying.}
      - {run: refresh, with: {long: false}}
    show: [*hp_line, *dice_line]

  long_rest:
    kinds: [hero]
    inputs:
      new_day: {label: You have just rested. Has another day passed, type: boolean, when: just_rested}
      fed: {label: With food and drink, type: boolean, default: true, when: exhaustion > 0}
    steps:
      - run: refuse_if_dead
      - {if: hp == 0, refuse: You need at least 1 hit point to gain from a long rest.}
      - {if: just_rested and not new_day, refuse: You can gain from only one long rest a day.}
      # Exhaustion goes first, since it may be halving the maximum.
      - {if: fed and exhaustion > 0, set: {exhaustion: exhaustion - 1}}
      - {run: regain_hp, with: {healing: hp_max}}
      - set: {temp_hp: 0, just_rested: true}
      - {run: refresh, with: {long: true}}
      - for: n in range(1, 9)
        do: [set: {slots(n): slots_max(n)}]
      - let: {due: "max(1, floor(level / 2))"}
      - for: n in [12, 10, 8, 6]
        do:
          - let: {back: "clamp(hit_dice_max(n) - hit_dice(n), 0, due)", due: due - back}
          - {if: back, set: {hit_dice(n): hit_dice(n) + back}}
    show: [*hp_line, *dice_line, {label: Exhaustion, value: exhaustion, if: exhaustion}]

  call_rest:
    label: Party
    help: Offers every hero a short or a long rest.
    kinds: [hero]
    inputs: {length: {label: Rest, type: choice, options: [short, long]}}
    steps:
      - {if: length == 'short', send: short_rest, to: party}
      - {if: length == 'long', send: long_rest, to: party}
    card: {title: The party rests, subtitle: "{length} rest"}
