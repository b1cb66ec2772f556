# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  expedition_days: 7
  hours_per_round: 6
  koc_per_area: 1
  koc_per_battle: 1
  koc_per_artifact: 3
  cc_per_area: 1
  cc_per_artifact: 5
  uc_per_round: 1
  uc_per_fighter: 0.5

attributes:
  difficulty: {type: choice, table: difficulties, help: It takes effect when an expedition starts.}
  map_difficulty: {label: Difficulty at the start, type: choice, table: difficulties, optional: true}
  country: {label: Difficulty, help: The one in force., formula: map_difficulty or difficulty}
  map_size: {formula: country.map_size}
  dungeons: {formula: country.dungeons}
  started: {type: boolean}
  ended: {label: Rewards paid, type: boolean}
  rounds_played: {type: integer, min: 0}
  last_round: {label: Rounds in all, formula: expedition_days * count(times_of_day)}
  day: {formula: "min(expedition_days, 1 + floor(rounds_played / count(times_of_day)))"}
  time_of_day: {formula: "nth(times_of_day, 1 + rounds_played % count(times_of_day))"}
  over: {formula: ended or rounds_played >= last_round}
  under_way: {formula: started and not over}
  journal: {type: text, multiline: true}

  areas: {label: Areas explored, type: integer, min: 0, help: Only those that earn a reward.}
  battles_won: {type: integer, min: 0}
  artifacts: {type: integer, min: 0}
  fighter_rounds: {label: "Pokémon in combat, over all its rounds", type: integer, min: 0}
  koc:
    label: KOC for each Pokémon
    formula: (koc_per_area * areas + koc_per_battle * battles_won + koc_per_artifact * artifacts) * country.reward_factor
  cc:
    label: CC for the trainer
    formula: (cc_per_area * areas + cc_per_artifact * artifacts) * country.reward_factor
  uc:
    label: UC for the referee
    formula: (uc_per_round * rounds_played + uc_per_fighter * fighter_rounds) * country.reward_factor

routines:
  check_under_way:
    steps:
      - if: over
        refuse: The expedition is over, and its rewards are paid.
      - if: not started
        refuse: Press Start expedition first.
  check_party_size:
    steps:
      - if: count(party) > party_limit
        refuse: A trainer brings at most {party_limit} Pokémon.

actions:
  start:
    label: Start expedition
    help: Rests the party, clears the tallies and keeps the bag. The map stays, unless the difficulty is another or you ask for a new one.
    form: true
    inputs:
      months_away: {label: Months since the last expedition, type: integer, default: 3, min: 0}
    steps:
      - if: under_way
        refuse: An expedition is under way. End it first.
      - run: check_party_size
      - if: bag_used > bag_capacity
        refuse: The {difficulty.bag} holds {bag_capacity} CC, and {bag_used} are packed.
      - roll: {landing: 1d(count(starting_places))}
      - let: {place: "nth(starting_places, landing)", returning: same_map}
      - if: returning
        run: age_map
        else: [{run: forget_map}]
      - set:
          map_difficulty: difficulty
          new_map: false
          party_x: ceil(place.across * map_size)
          party_y: ceil(place.down * map_size)
          trail: square(party_x, party_y)
          fresh_trail: "'' if trail in recent_trail else trail"
          started: true
          ended: false
          in_dungeon: false
          heading: "'stay'"
          weather: first(weathers)
          rounds_played: 0
          areas: 0
          battles_won: 0
          artifacts: 0
          fighter_rounds: 0
      - run: face_afresh
      - for: member in party
        do:
          - set:
              member.hp: member.hp_max
              member.energy: member.energy_max
              member.fullness: member.fullness_max
              member.hydration: member.hydration_max
              member.burned: false
              member.poison: none
              member.awake: 0
              member.has_slept: false
              member.uncharged: 0
              member.charge: 0
              member.nibbled: 0
              member.recoveries: 0
              member.has_food: "'food_maker' in member.properties"
      - run: tell_dungeons
      - {if: weather_each_round, run: change_weather}
    card: {title: "{'Back to the same map' if returning else 'The expedition begins'}", subtitle: "{difficulty}", text: "{difficulty.land}"}
    show:
      - {label: Map, value: "f'{map_size} × {map_size}'"}
      - dungeons
      - {label: Bag, value: "f'{bag_capacity} CC'", detail: "{difficulty.bag}"}
      - {label: Start, value: place, detail: "column {party_x}, row {party_y}"}

  record_battle:
    form: true
    help: Afterwards, enter each Pokémon's HP and energy, and any burn or poison. Other effects end with the battle.
    inputs:
      combat_rounds: {type: integer, default: 1, min: 1}
      fighters: {label: Pokémon in it, type: integer, default: 2, min: 1}
      won: {type: boolean, default: true}
    steps:
      - run: check_under_way
      - set:
          battles_won: battles_won + (1 if won else 0)
          fighter_rounds: fighter_rounds + combat_rounds * fighters
    card: {title: "Battle {'won' if won else 'not won'}", subtitle: "Day {day}, {time_of_day}"}
    show: [battles_won, koc, uc]

  finish:
    label: End and pay out
    help: A trainer may quit at any time, and keeps all rewards.
    steps: [{run: check_under_way}, {set: {ended: true, in_dungeon: false, heading: "'stay'"}}]
    card: {title: Rewards, subtitle: "{country}: × {country.reward_factor}"}
    show: [areas, battles_won, artifacts, koc, cc, uc]

  undo:
    help: Takes back what the last button changed.
    steps: [{undo: last}]
