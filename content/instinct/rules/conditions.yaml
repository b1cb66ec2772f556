# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  burn_factor: 0.5
  bleed_factor: 2
  thaw_die: 6        # thaws on the highest face
  paralysis_die: 4   # loses a turn on a 1

attributes:
  burn: {type: boolean}
  freeze: {type: boolean}
  paralysis: {type: boolean}
  stun: {type: boolean}
  petrified: {type: boolean}
  poison: {type: boolean}
  bleed: {type: boolean}
  fear: {type: boolean}
  rage: {type: boolean}
  blur: {type: boolean}
  sleep: {type: boolean}
  flinch: {type: boolean}
  prone: {type: boolean, help: "Attacks on you have advantage, and standing up takes all your movement."}
  seized: {label: Loses this turn, type: boolean, help: Paralysis has taken this turn.}

  burn_damage: {label: Burn damage, type: integer, min: 0}
  poison_damage: {label: Poison damage, type: integer, min: 0}
  burn_turns: {type: integer, min: 0, follow: conditions.burn.turns if burn else 0, keep_edits: false}
  paralysis_turns: {type: integer, min: 0, follow: conditions.paralysis.turns if paralysis else 0, keep_edits: false}
  stun_turns: {type: integer, min: 0, follow: conditions.stun.turns if stun else 0, keep_edits: false}
  poison_turns: {type: integer, min: 0, follow: conditions.poison.turns if poison else 0, keep_edits: false}
  bleed_turns: {type: integer, min: 0, follow: conditions.bleed.turns if bleed else 0, keep_edits: false}
  fear_turns: {type: integer, min: 0, follow: conditions.fear.turns if fear else 0, keep_edits: false}
  rage_turns: {type: integer, min: 0, follow: conditions.rage.turns if rage else 0, keep_edits: false}
  blur_turns: {type: integer, min: 0, follow: conditions.blur.turns if blur else 0, keep_edits: false}
  flinch_turns: {type: integer, min: 0, follow: conditions.flinch.turns if flinch else 0, keep_edits: false}

  ailments:
    label: Conditions
    formula: >-
      [each for each in conditions if (each != 'poison' or not has('purple_blood')) and nth(
      [burn, freeze, paralysis, stun, petrified, poison, bleed, fear, rage, blur, sleep, flinch], position(each))]
  helpless:
    label: Why you cannot act
    formula: >-
      'knocked out' if hp <= 0 else 'frozen' if freeze else 'petrified' if petrified else 'asleep' if sleep
      else 'stunned' if stun else 'paralysed this turn' if seized else ''

routines:
  check_able:
    steps:
      - if: helpless
        refuse: You are {helpless}, and cannot act.

  inflict:
    help: Starts or refreshes `condition`.
    steps:
      - {if: condition == 'burn', set: {burn: true, burn_turns: condition.turns}}
      - {if: condition == 'freeze', set: {freeze: true}}
      - {if: condition == 'paralysis', set: {paralysis: true, paralysis_turns: condition.turns}}
      - {if: condition == 'stun', set: {stun: true, stun_turns: condition.turns}}
      - {if: condition == 'petrified', set: {petrified: true}}
      - {if: condition == 'poison', set: {poison: true, poison_turns: condition.turns}}
      - {if: condition == 'bleed', set: {bleed: true, bleed_turns: condition.turns}}
      - {if: condition == 'fear', set: {fear: true, fear_turns: condition.turns}}
      - {if: condition == 'rage', set: {rage: true, rage_turns: condition.turns}}
      - {if: condition == 'blur', set: {blur: true, blur_turns: condition.turns}}
      - {if: condition == 'sleep', set: {sleep: true}}
      - {if: condition == 'flinch', set: {flinch: true, flinch_turns: condition.turns}}

  cure:
    help: Ends each of `cured`.
    steps:
      - set:
          burn: burn and 'burn' not in cured
          freeze: freeze and 'freeze' not in cured
          paralysis: paralysis and 'paralysis' not in cured
          stun: stun and 'stun' not in cured
          petrified: petrified and 'petrified' not in cured
          poison: poison and 'poison' not in cured
          bleed: bleed and 'bleed' not in cured
          fear: fear and 'fear' not in cured
          rage: rage and 'rage' not in cured
          blur: blur and 'blur' not in cured
          sleep: sleep and 'sleep' not in cured
          flinch: flinch and 'flinch' not in cured
          seized: seized and paralysis

  suffer:
    help: Takes `taken` off HP.
    steps:
      - if: taken > 0
        then:
          - if: sleep or petrified
            say: The pain rouses you.
          - set: {hp: hp - taken, sleep: false, petrified: false}

  recover:
    help: Ends everything that lasts only for turns.
    steps:
      - {run: cure, with: {cured: conditions}}
      - set: {prone: false, dodging: false, focused: false, ice_shield_spent: false}
      - {for: buff in buffs, do: [{remove: buff}]}

actions:
  afflict:
    label: Apply condition
    help: Applying one again restarts its count. Burn and Poison need their damage.
    form: true
    inputs:
      condition: conditions
      amount: {label: Damage a turn, type: integer, min: 0}
    steps:
      - if: condition == 'poison' and has('purple_blood')
        refuse: Purple Blood makes you immune to Poison.
      - run: inflict
      - {if: condition == 'burn', set: {burn_damage: amount}}
      - {if: condition == 'poison', set: {poison_damage: amount}}
    card: {title: "{condition}", text: "{condition.effect}", colour: condition.colour}
    show:
      - {label: Turns, value: condition.turns, if: condition.turns > 0}
      - {value: amount, if: "condition in ['burn', 'poison']"}

  end_turn:
    macro: true
    steps:
      - let:
          before: ailments
          burning: burn_damage if burn else 0
          poisoning: poison_damage if 'poison' in ailments else 0
      - {run: suffer, with: {taken: burning + poisoning}}
      - set:
          burn_turns: burn_turns - 1
          burn: burn and burn_turns > 0
          paralysis_turns: paralysis_turns - 1
          paralysis: paralysis and paralysis_turns > 0
          stun_turns: stun_turns - 1
          stun: stun and stun_turns > 0
          poison_turns: poison_turns - 1
          poison: poison and poison_turns > 0
          bleed_turns: bleed_turns - 1
          bleed: bleed and bleed_turns > 0
          fear_turns: fear_turns - 1
          fear: fear and fear_turns > 0
          rage_turns: rage_turns - 1
          rage: rage and rage_turns > 0
          blur_turns: blur_turns - 1
          blur: blur and blur_turns > 0
          flinch_turns: flinch_turns - 1
          flinch: flinch and flinch_turns > 0
          focus_turns: focus_turns - 1
          focused: focused and focus_turns > 0
          seized: false
      - for: buff in buffs
        do:
          - set: {buff.turns: buff.turns - 1}
          - if: buff.turns <= 0
            then:
              - say: "{buff.name or 'A buff'} wears off."
              - remove: buff
      - for: ended in before if ended not in ailments
        do: [{say: "{ended} ends."}]
      - if: freeze
        then:
          - roll: {thaw_roll: 1d(thaw_die)}
          - set: {freeze: thaw_roll < thaw_die}
          - say: "{'You stay frozen.' if freeze else 'You thaw.'}"
      - if: paralysis
        then:
          - roll: {paralysis_roll: 1d(paralysis_die)}
          - set: {seized: paralysis_roll == 1}
          - say: "{'Paralysis takes your next turn.' if seized else 'You can act next turn.'}"
    card: {banner: "{'Knocked out!' if hp <= 0 else ''}"}
    show:
      - {label: Burn, value: burning, if: burning > 0}
      - {label: Poison, value: poisoning, if: poisoning > 0}
      - thaw_roll
      - paralysis_roll
      - {label: HP, value: "f'{hp} / {hp_max}'"}
