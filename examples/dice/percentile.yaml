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
  luck: {type: integer, default: 40, min: 0, max: 99}
  checks: {help: Counts the cards so that a failure gets one second chance., type: integer}

functions:
  percentile:
    help: A ten reads as 0, and two of them as 100.
    params: {tens: integer, units: integer}
    formula: (tens % 10 * 10 + units % 10) or 100

routines:
  throw_percentile:
    help: Takes `skill` and `extra`, the bonus dice.
    steps:
      - roll:
          tens: (1 + abs(extra))d10
          units: 1d10
      # Whole readings are compared, since a ten is the best tens die unless it makes 100.
      - let:
          readings: "[percentile(face, units) for face in tens.faces]"
          rolled: min(readings) if extra > 0 else max(readings)
          grade: >-
            'Extreme success' if rolled <= skill // 5 else 'Hard success' if rolled <= skill // 2
            else 'Success' if rolled <= skill else 'Fumble' if rolled == 100 else 'Failure'
  take_second_chance:
    steps:
      - {if: check != checks, refuse: That roll is settled.}
      - set: {checks: checks + 1}

actions:
  skill_check:
    steps:
      - {run: throw_percentile, with: {skill: chance, extra: advantage.dice}}
      - set: {checks: checks + 1}
      - if: grade == 'Failure'
        then:
          - {offer: push_check, with: {check: checks, skill: skill, extra: extra}}
          - if: rolled - skill <= luck
            offer: spend_luck
            label: Spend {rolled - skill} luck
            with: {check: checks, cost: rolled - skill}
    card: &check_card
      banner: "{grade}"
      tone: {critical: rolled <= skill // 5, success: rolled <= skill, failure: true}
      dice:
        tens:
          label: Tens
          good: percentile(face, units) <= skill
          bad: percentile(face, units) > skill
        units: {label: Units}
    show: &reading [{value: rolled, detail: "needs {skill} or less"}]
  push_check:
    label: Push the roll
    button: false
    inputs: {check: integer, skill: integer, extra: integer}
    steps:
      - run: take_second_chance
      - run: throw_percentile
      - {if: rolled > skill, say: The GM makes it worse.}
    card: *check_card
    show: *reading
  spend_luck:
    button: false
    inputs: {check: integer, cost: {type: integer, min: 0}}
    steps:
      - run: take_second_chance
      - {if: cost > luck, refuse: You have too little luck.}
      - set: {luck: luck - cost}
    card: {tone: {success: true}}
    show: [{label: Spent, value: cost}, luck]

always:
  a_reading_is_a_percentage: {after: [skill_check, push_check], holds: 1 <= rolled <= 100}
  luck_is_paid_in_full: {after: spend_luck, holds: luck == before(luck) - cost}
  one_second_chance: {after: [push_check, spend_luck], holds: check == before(checks) and check != checks}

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
  - title: Luck makes up the difference
    do: [skill_check, spend_luck]
    dice: [6, 2]
    expect: {luck: 28}
  - title: A push rolls again with the same bonus die
    given: {advantage: bonus}
    do: [skill_check, push_check]
    dice: [7, 8, 4, 9, 3, 1]
    expect: {rolled: 31, grade: Success}
  - title: Luck cannot follow a push
    do: [skill_check, push_check, spend_luck]
    dice: [6, 2, 7, 2]
    refused: settled
