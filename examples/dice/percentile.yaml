# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
# Roll under a skill on d100. Bonus and penalty dice are more tens dice, which share one units die.
tables:
  advantages:
    columns: {name: text, dice: integer}
    rows:
      two_penalty: {name: "−2", dice: -2}
      penalty: {name: "−1", dice: -1}
      even: {name: "0", dice: 0}
      bonus: {name: "+1", dice: 1}
      two_bonus: {name: "+2", dice: 2}

attributes:
  chance: {label: Skill, type: integer, default: 50, min: 1, max: 99}
  advantage: {label: Bonus dice, type: choice, table: advantages, default: even}

functions:
  percentile:
    help: A ten reads as 0, and two of them as 100.
    params: {tens: integer, units: integer}
    formula: (tens % 10 * 10 + units % 10) or 100

actions:
  skill_check:
    steps:
      - roll:
          tens: (1 + abs(advantage.dice))d10
          units: 1d10
      # Whole readings are compared, since a ten is the best tens die unless it makes 100.
      - let:
          readings: "[percentile(face, units) for face in tens.faces]"
          rolled: min(readings) if advantage.dice > 0 else max(readings)
          grade: >-
            'Extreme success' if rolled <= chance // 5 else 'Hard success' if rolled <= chance // 2
            else 'Success' if rolled <= chance else 'Fumble' if rolled == 100 else 'Failure'
    card:
      banner: "{grade}"
      tone: {critical: rolled <= chance // 5, success: rolled <= chance, failure: true}
      dice:
        tens:
          label: Tens
          good: percentile(face, units) <= chance
          bad: percentile(face, units) > chance
        units: {label: Units}
    show: [{value: rolled, detail: "needs {chance} or less"}]

examples:
  - id: bonus_die
    title: A bonus die
    given: {advantage: bonus}
    do: skill_check
    dice: [7, 2, 4]
    expect: {rolled: 24, grade: Hard success}
  - title: A penalty die
    given: {advantage: penalty}
    do: skill_check
    dice: [7, 2, 4]
    expect: {rolled: 74, grade: Failure}
  - title: Two tens are 100
    do: skill_check
    dice: [10, 10]
    expect: {rolled: 100, grade: Fumble}
  - title: A bonus die escapes the 100
    given: {advantage: bonus}
    do: skill_check
    dice: [10, 5, 10]
    expect: {rolled: 50, grade: Success}
  - title: A ten and a three are 3
    do: skill_check
    dice: [10, 3]
    expect: {rolled: 3, grade: Extreme success}
