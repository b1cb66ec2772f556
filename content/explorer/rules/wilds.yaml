# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# The source leaves weather and wild Pokémon to the referee. These rolls are for one who wants them.
constants:
  encounter_on: {value: 13, origin: project}

settings:
  weather_each_round:
    label: Roll the weather after every round
    type: boolean
    origin: project

routines:
  draw_weather:
    help: Gives `drawn`. Where several kinds share a total, a second die chooses.
    steps:
      - roll: {sky_roll: 1d20 + country.danger}
      - let:
          reached: max(each.rolled_on for each in weathers if each.rolled_on <= sky_roll)
          skies: "[each for each in weathers if each.rolled_on == reached]"
      - {if: count(skies) > 1, roll: {which_sky: 1d(count(skies))}}
      - let: {drawn: "nth(skies, max(1, which_sky))"}
  change_weather:
    steps:
      - run: draw_weather
      - set: {weather: drawn}
      - say: "Weather for the coming round: {weather}."

actions:
  roll_weather:
    help: For the square ahead if the party has a heading, and otherwise for its own.
    origin: project
    steps:
      - run: check_under_way
      - run: draw_weather
      - let: {ahead: heading != 'stay' and not in_dungeon}
      - if: ahead
        set: {weather_ahead: drawn}
        else: [{set: {weather: drawn}}]
      - if: drawn.damage > 0
        say: It deals {drawn.damage} damage a round, but spares {join(drawn.spares)} types.
    card:
      title: "{'Weather ahead' if ahead else 'Weather'}"
      subtitle: "Day {day}, {time_of_day}"
      banner: "{drawn}"
      colour: drawn.colour
      dice: {sky_roll: {label: Weather}, which_sky: {label: Which kind}}
    show: [{label: Total, value: sky_roll}]

  roll_encounter:
    label: Roll an encounter
    help: Whispers to the GM whether a wild Pokémon is near, and its mood.
    origin: project
    form: true
    inputs:
      habitat: {label: Only of this type, type: choice, table: types, optional: true}
      certain: {label: One is sure to appear, type: boolean}
    steps:
      - run: check_under_way
      - if: in_dungeon and site_at(party_x, party_y).looted_lately
        refuse: This dungeon was looted too lately for its Pokémon to be back.
      - {if: not certain, roll: {chance: 1d20 + country.danger}}
      - let: {met: certain or chance >= encounter_on}
      - if: met
        then:
          - let:
              locals: >-
                [each for each in pokedex if each.standing == 'ordinary' and (not habitat or habitat in [each.type1, each.type2])
                and (country.wildlife == 'any' or (count(each.evolves_to) > 0) == (country.wildlife == 'young'))]
          - roll: {which: 1d(count(locals)), temper: 1d20 + country.danger}
          - let:
              wild: nth(locals, which)
              worst: max(each.rolled_on for each in moods if each.rolled_on <= temper)
              mood: first(each for each in moods if each.rolled_on == worst)
          - say: "{mood.manner}"
          - for: member in party if member.senses and not member.fainted
            do: [{say: "{member.called} may notice it first: {join(member.senses)}."}]
    card:
      title: "{f'Wild {wild}' if met else 'Nothing stirs'}"
      subtitle: "Day {day}, {time_of_day}"
      banner: "{'Hostile' if mood.attacks else ''}"
      colour: wild.type1.colour
      whisper: true
      dice: {chance: {label: Encounter}, which: {label: Species}, temper: {label: Mood}}
    show:
      - {label: Encounter, value: chance, detail: "needs {encounter_on}"}
      - {label: Type, value: "join([wild.type1.name, wild.type2.name], '/')", if: met}
      - mood
