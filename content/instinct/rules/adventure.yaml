# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  belly_per_tick: 1
  starving_damage: 10
  hours_between_rests: 6
  hours_a_day: 14
  short_rest_hours: 1
  long_rest_hours: 8
  long_rest_activity_hours: 2
  short_rest_share: 0.5

settings:
  rest_hunger: {label: Resting makes you hungry, type: boolean, help: Each hour of a rest is a tick.}

attributes:
  in_dungeon: {label: In a dungeon, type: boolean}
  pressure: {type: boolean, help: Doubles PP costs and hunger.}
  pressured: {label: Feels Pressure, formula: pressure and not any(each.ignores_pressure for each in known_abilities)}
  weather: {type: choice, table: weathers}
  sunlight: {type: boolean, follow: weather.sunlit, keep_edits: false}
  hunger:
    label: Belly lost a tick
    formula: >-
      belly_per_tick * (pressure_factor if pressured else 1)
      * (product(each.sunlit_hunger for each in known_abilities) if sunlight else 1)
      * product(gear.hunger for gear in worn_gear)
  hours_since_rest: {label: Hours since a rest, type: integer, min: 0}
  hours_today: {label: Hours since a long rest, type: integer, min: 0}

routines:
  pass_tick:
    steps:
      - let:
          starved: starving_damage if starving else 0
          sheltered: >-
            any(own in weather.spares for own in own_types) or has(weather.spared_by)
            or any(gear.weatherproof for gear in worn_gear)
          weathered: 0 if sheltered else weather.damage
          lost: min(hunger, max(0, belly))
      - set: {belly: belly - lost}
      - {run: suffer, with: {taken: starved + weathered}}

  pass_rest:
    help: Lets `hours` of rest go by. They come before the healing, so that a rest always ends a knock-out.
    steps:
      - let: {hp_before: hp, pp_before: pp, belly_before: belly}
      - if: rest_hunger
        then: [{for: "hour in range(1, hours)", do: [{run: pass_tick}]}]
      - set: {hours_since_rest: 0, ice_shield_spent: false}

actions:
  tick:
    label: Let a tick pass
    help: An hour in the overworld; usually a floor in a dungeon.
    steps: [{run: pass_tick}]
    card: &tick_card
      banner: "{'Knocked out!' if hp <= 0 else 'Starving!' if starving else ''}"
    show: &tick_lines
      - {label: Belly, value: "f'{belly} / {belly_max}'", detail: "−{lost}"}
      - {label: Starving, value: starved, if: starved > 0}
      - {label: Weather, value: weathered, detail: "{weather}", if: weathered > 0}
      - {label: HP, value: "f'{hp} / {hp_max}'", if: taken > 0}

  travel:
    label: Travel an hour
    steps:
      - if: hp <= 0
        refuse: You are knocked out, and cannot travel. Rest first.
      - if: hours_today >= hours_a_day
        refuse: After {hours_a_day} hours of travel you need a long rest.
      - if: hours_since_rest >= hours_between_rests
        refuse: After {hours_between_rests} hours of travel you need a rest.
      - set: {hours_since_rest: hours_since_rest + 1, hours_today: hours_today + 1}
      - run: pass_tick
      - say: Hour {hours_since_rest} of {hours_between_rests} before a rest.
    card: *tick_card
    show: *tick_lines

  short_rest:
    steps:
      - {run: pass_rest, with: {hours: short_rest_hours}}
      - set:
          hp: max(0, hp) + floor(hp_max * short_rest_share)
          pp: max(0, pp) + floor(pp_max * short_rest_share)
      - let: &gains {hp_gain: hp - hp_before, pp_gain: pp - pp_before}
    card: &rest_card
      banner: "{'Starving!' if starving else 'Back on your feet!' if hp_before <= 0 else ''}"
    show: &rested
      - {label: HP, value: "f'{hp} / {hp_max}'", detail: "{signed(hp_gain)}"}
      - {label: PP, value: "f'{pp} / {pp_max}'", detail: "{signed(pp_gain)}"}
      - {label: Belly, value: "f'{belly} / {belly_max}'", detail: "{signed(belly - belly_before)}", if: rest_hunger}

  long_rest:
    steps:
      - {run: pass_rest, with: {hours: long_rest_hours}}
      - run: recover
      - set: {hp: hp_max, pp: pp_max, hours_today: 0}
      - let: *gains
    card: *rest_card
    show: *rested
