# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# Conditions and exhaustion.
tables:
  conditions:
    columns:
      name: text
      icon: text
      incapacitates: boolean
      exposes: {type: boolean, help: Attackers have advantage.}
      helpless: {type: boolean, help: A hit from within 5 feet is critical.}
      effects:
        type: modifiers
        to: [speed, attack_advantage, attack_disadvantage, check_disadvantage, save_disadvantage, save_failure, resistance, immunity]
      text: {label: Effect, type: text}
    rows:
      blinded:
        icon: eye
        exposes: true
        effects: attack disadvantage
        text: You fail checks that need sight. You attack with disadvantage, and are attacked with advantage.
      charmed:
        icon: heart
        text: You cannot harm your charmer, who has advantage on social checks with you.
      deafened:
        icon: waves
        text: You fail checks that need hearing.
      frightened:
        icon: alert
        effects: attack disadvantage, check disadvantage
        text: You cannot approach what you fear. While you see it, your checks and attacks have disadvantage.
      grappled:
        icon: lock
        effects: speed at most 0
        text: Your speed is 0 until the grip is broken.
      incapacitated:
        icon: ban
        incapacitates: true
        text: You take no actions or reactions, and lose your concentration.
      invisible:
        icon: ghost
        effects: attack advantage
        text: You attack with advantage, and are attacked with disadvantage.
      paralysed:
        icon: bolt
        exposes: true
        helpless: true
        incapacitates: true
        effects: speed at most 0, strength save failure, dexterity save failure
        text: As stunned, and you cannot speak. A hit from within 5 feet is critical.
      petrified:
        icon: stone
        exposes: true
        incapacitates: true
        effects: speed at most 0, strength save failure, dexterity save failure, resistance, poison immunity
        text: As stunned, and you are unaware stone. You resist all damage, and poison and disease cannot touch you.
      poisoned:
        icon: drop
        effects: attack disadvantage, check disadvantage
        text: Your checks and attacks have disadvantage.
      prone:
        icon: down
        effects: attack disadvantage
        text: You crawl, and attack with disadvantage. Attacks on you have advantage from within 5 feet, and otherwise disadvantage.
      restrained:
        icon: cross
        exposes: true
        effects: speed at most 0, attack disadvantage, dexterity save disadvantage
        text: Your speed is 0. Your attacks and Dexterity saves have disadvantage, and you are attacked with advantage.
      stunned:
        icon: star
        exposes: true
        incapacitates: true
        effects: speed at most 0, strength save failure, dexterity save failure
        text: You are incapacitated, cannot move, and fail Strength and Dexterity saves. You are attacked with advantage.
      unconscious:
        icon: moon
        exposes: true
        helpless: true
        incapacitates: true
        effects: speed at most 0, strength save failure, dexterity save failure
        text: As paralysed, and you are unaware. You fall prone and drop what you hold.

  exhaustion_levels:
    columns:
      name: text
      effects: {type: modifiers, to: [speed, hp_max, attack_disadvantage, check_disadvantage, save_disadvantage]}
      text: {label: Effect, type: text}
    rows:
      first: {name: Exhaustion 1, effects: check disadvantage, text: Checks have disadvantage.}
      second: {name: Exhaustion 2, effects: speed x0.5, text: Speed is halved.}
      third: {name: Exhaustion 3, effects: "attack disadvantage, save disadvantage", text: Attacks and saves have disadvantage.}
      fourth: {name: Exhaustion 4, effects: hp_max x0.5, text: The hit point maximum is halved.}
      fifth: {name: Exhaustion 5, effects: speed at most 0, text: Speed is 0.}
      sixth: {name: Exhaustion 6, text: You die.}

attributes:
  marked:
    each: condition in conditions
    id: "{condition}"
    label: "{condition}"
    type: boolean
    icon: "{condition.icon}"
    help: "{condition.text}"
  condition_immunity: {each: condition in conditions, id: "{condition}_immunity", label: "{condition} immunity", formula: false}
  exhaustion: {type: integer, min: 0, max: 6}
  cannot_act: {formula: dead or any(each.incapacitates for each in conditions if suffers(each))}
  # What an attacker reads.
  exposed: {formula: any(each.exposes for each in conditions if suffers(each))}
  helpless: {formula: any(each.helpless for each in conditions if suffers(each))}
  unseen: {formula: suffers(conditions.invisible)}
  floored: {formula: suffers(conditions.prone)}

functions:
  suffers:
    params: {condition: conditions}
    formula: marked(condition) and not condition_immunity(condition) or condition == 'unconscious' and hp == 0

modifiers:
  conditions: {for: condition in conditions if suffers(condition), label: "{condition}", apply: condition.effects}
  stone: {label: Petrified, when: petrified, grant: poisoned_immunity}
  exhaustion: {for: step in exhaustion_levels if position(step) <= exhaustion, label: "{step}", apply: step.effects}

routines:
  gain_condition:
    help: Takes `condition`.
    steps:
      - if: condition_immunity(condition)
        then: [say: "Immune: cannot be {condition}."]
        else:
          - set: {marked(condition): true}
          - {if: condition == 'unconscious' and not prone_immunity, set: {prone: true}}

  refuse_if_incapacitated:
    steps:
      - run: refuse_if_dead
      - {if: cannot_act, refuse: "You are incapacitated, and cannot act."}

actions:
  take_condition:
    label: Add and announce
    help: Marks a condition, and shows the table what it does.
    inputs: {condition: conditions}
    steps: [run: gain_condition]
    card: {title: "{condition}", text: "{condition.text if marked(condition) else ''}"}
