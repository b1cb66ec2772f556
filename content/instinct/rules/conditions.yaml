# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  burn_factor: 0.5
  bleed_factor: 2
  thaw_die: 6        # thaws on the highest face
  paralysis_die: 4   # loses a turn on a 1
  marked_accuracy: 4
  ice_per_level: {value: 3, origin: project}

attributes:
  has_condition: {each: ailment in conditions, id: "{ailment}", type: boolean, icon: "{ailment.icon}"}
  prone: {type: boolean, icon: down, help: "Attacks on you have advantage, and standing up takes all your movement."}
  seized: {label: Loses this turn, type: boolean, icon: ban, help: Paralysis has taken this turn.}

  burn_damage: {label: Burn damage, type: integer, min: 0}
  poison_damage: {label: Poison damage, type: integer, min: 0}
  lacks_amount:
    label: Conditions with no damage given
    formula: "[each for each in ailments if (each == 'burn' and burn_damage == 0) or (each == 'poison' and poison_damage == 0)]"
  ice_hp: {label: Ice HP, type: integer, min: 0, follow: ice_per_level * level if freeze else 0, keep_edits: false}
  feared: {label: Afraid of, type: text, help: "With a name here, aiming at anyone else has no disadvantage."}
  facing_fear:
    label: Attacking what you fear
    type: boolean
    icon: ghost
    follow: fear
    keep_edits: false
    help: Gives disadvantage. Untick it to attack someone else without the crosshair.
  condition_turns:
    each: ailment in conditions if ailment.turns > 0
    id: "{ailment}_turns"
    label: Turns
    type: integer
    min: 0
    follow: ailment.turns if has_condition else 0
    keep_edits: false

  ailments:
    label: Conditions
    formula: "[each for each in conditions if has_condition(each) and (each != 'poison' or not has('purple_blood'))]"
  helpless:
    label: Why you cannot act
    formula: >-
      'knocked out' if hp <= 0 else 'frozen' if freeze else 'petrified' if petrified else 'asleep' if sleep
      else 'stunned' if stun else 'paralysed this turn' if seized and paralysis else ''

functions:
  shrug:
    help: Why a condition of this tier cannot take hold, or blank if it can. No tier counts as Normal.
    params: {ailment: conditions, rank: tiers}
    formula: >-
      'Purple Blood makes you immune to Poison.' if ailment == 'poison' and has('purple_blood')
      else f'Courage makes you immune to {rank or tiers.normal} Fear.'
      if ailment == 'fear' and position(rank or tiers.normal) <= courage_tier else ''

routines:
  check_able:
    steps:
      - if: helpless
        refuse: You are {helpless}, and cannot act.

  inflict:
    help: Starts or refreshes `condition`.
    steps:
      - {if: condition == 'burn' and not burn, set: {burn_damage: 0}}
      - {if: condition == 'poison' and not poison, set: {poison_damage: 0}}
      - set: {has_condition(condition): true, condition_turns(condition): condition.turns}
      - {if: condition == 'freeze', set: {ice_hp: ice_per_level * level}}
      - {if: condition == 'fear', set: {feared: "''", facing_fear: true}}

  catch_condition:
    help: Suffers `condition` of a `tier`, unless an ability stops it. Burn and Poison deal `dose` each turn.
    steps:
      - let: {shrugged: "shrug(condition, tier)"}
      - if: shrugged
        say: "{shrugged}"
        else:
          - run: inflict
          - {if: condition == 'burn' and dose > 0, set: {burn_damage: dose}}
          - {if: condition == 'poison' and dose > 0, set: {poison_damage: dose}}
          - say: "{condition}: {condition.effect}"

  cure:
    help: Ends each of `cured`.
    steps:
      - {for: mended in cured, do: [{set: {has_condition(mended): false}}]}
      - run: forget_ended

  forget_ended:
    help: Drops what is left of conditions that have ended, so that ticking one by hand starts afresh.
    steps:
      - set:
          seized: seized and paralysis
          feared: feared if fear else ''
          burn_damage: burn_damage if burn else 0
          poison_damage: poison_damage if poison else 0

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
      - run: free_actions
      - {for: buff in buffs, do: [{remove: buff}]}

actions:
  afflict:
    label: Apply condition
    help: Applying one again restarts its count. Burn and Poison need their damage.
    form: true
    inputs:
      condition: conditions
      amount: {label: Damage a turn, type: integer, min: 0}
      tier: {type: tiers, default: normal}
    steps:
      - if: shrug(condition, tier)
        refuse: "{shrug(condition, tier)}"
      - run: inflict
      - {if: condition == 'burn' and amount > 0, set: {burn_damage: amount}}
      - {if: condition == 'poison' and amount > 0, set: {poison_damage: amount}}
      - if: condition in lacks_amount
        say: It deals nothing until you type its damage under Conditions.
    card: {title: "{condition}", text: "{condition.effect}", colour: condition.colour}
    show:
      - {label: Turns, value: condition.turns, if: condition.turns > 0}
      - {label: Damage a turn, value: burn_damage if condition == 'burn' else poison_damage, if: "condition in ['burn', 'poison']"}
      - {value: ice_hp, if: condition == 'freeze'}

  stand_up:
    steps:
      - run: check_able
      - if: not prone
        refuse: You are not prone.
      - set: {prone: false}
    card: {text: Getting up takes all of this turn's movement.}

  end_turn:
    macro: true
    steps:
      - let:
          before: ailments
          burning: min(hp, burn_damage) if burn else 0
          poisoning: min(hp - burning, poison_damage) if 'poison' in ailments else 0
      - for: blank in lacks_amount
        do: [{say: "{blank} deals nothing: type its damage under Conditions."}]
      - {run: suffer, with: {taken: burning + poisoning}}
      - for: timed in conditions if timed.turns > 0
        do:
          - set:
              condition_turns(timed): condition_turns(timed) - 1
              has_condition(timed): has_condition(timed) and condition_turns(timed) > 0
      - set: {focus_turns: focus_turns - 1, focused: focused and focus_turns > 0, seized: false}
      # Tokens that share a wild Pokémon's sheet share its amounts, so one that has no condition leaves them alone.
      - {if: not npc or ailments != before, run: forget_ended}
      # The reaction comes after the turn, so a full action costs the one that is about to begin.
      - set: {reaction_used: full_action_used, bonus_used: false, full_action_used: false}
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
