# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  expedition_days: 7
  hours_per_round: 6
  months_to_renew: 3
  koc_per_area: 1
  koc_per_battle: 1
  koc_per_artifact: 3
  cc_per_area: 1
  cc_per_artifact: 5
  uc_per_round: 1
  uc_per_fighter: 0.5

attributes:
  difficulty: {type: choice, table: difficulties}
  map_size: {formula: difficulty.map_size}
  dungeons: {formula: difficulty.dungeons}
  started: {type: boolean}
  ended: {label: The trainer has quit, type: boolean}
  rounds_played: {type: integer, min: 0}
  last_round: {label: Rounds in all, formula: expedition_days * count(times_of_day)}
  day: {formula: "min(expedition_days, 1 + floor(rounds_played / count(times_of_day)))"}
  time_of_day: {formula: "nth(times_of_day, 1 + rounds_played % count(times_of_day))"}
  over: {formula: ended or rounds_played >= last_round}
  journal: {type: text, multiline: true}

  recent_trail: {label: Squares explored on recent expeditions, type: text}
  explored_lately:
    label: Explored in the last 3 months
    help: The square ahead then earns nothing.
    type: boolean
    follow: square(next_x, next_y) in recent_trail
    keep_edits: false
  areas: {label: Areas explored, type: integer, min: 0, help: Only those that earn a reward.}
  battles_won: {type: integer, min: 0}
  artifacts: {type: integer, min: 0}
  fighter_rounds: {label: "Pokémon in combat, over all its rounds", type: integer, min: 0}
  koc:
    label: KOC for each Pokémon
    formula: (koc_per_area * areas + koc_per_battle * battles_won + koc_per_artifact * artifacts) * difficulty.reward_factor
  cc:
    label: CC for the trainer
    formula: (cc_per_area * areas + cc_per_artifact * artifacts) * difficulty.reward_factor
  uc:
    label: UC for the referee
    formula: (uc_per_round * rounds_played + uc_per_fighter * fighter_rounds) * difficulty.reward_factor

actions:
  start:
    label: Start expedition
    help: Clears the last expedition's map and tallies, and keeps the party and the bag.
    form: true
    inputs:
      months_away: {label: Months since this map was last explored, type: integer, default: 3, min: 0}
    steps:
      - if: started and not over
        refuse: An expedition is under way. End it first.
      - if: count(party) > party_limit
        refuse: A trainer brings at most {party_limit} Pokémon.
      - if: bag_used > bag_capacity
        refuse: The {difficulty.bag} holds {bag_capacity} CC, and {bag_used} are packed.
      - roll: {landing: 1d(count(starting_places))}
      - let: {place: "nth(starting_places, landing)"}
      - set:
          recent_trail: recent_trail + trail if months_away < months_to_renew else ''
          party_x: ceil(place.across * map_size)
          party_y: ceil(place.down * map_size)
          trail: square(party_x, party_y)
          started: true
          ended: false
          in_dungeon: false
          heading: "'stay'"
          crossed: 0
          rounds_played: 0
          areas: 0
          battles_won: 0
          artifacts: 0
          fighter_rounds: 0
      - {for: old in hidden_sites, do: [{remove: old}]}
      - {for: old in sites, do: [{remove: old}]}
      - {for: old in terrain, do: [{remove: old}]}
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
      # Squares are numbered along the rows, so that one die picks any free square.
      - let: {used: "[(party_y - 1) * map_size + party_x]"}
      - for: each in range(1, dungeons)
        do:
          - roll: {draw: 1d(map_size * map_size - count(used))}
          - let:
              spot: nth([free for free in range(1, map_size * map_size) if free not in used], draw)
              used: used + [spot]
          - {add: hidden_sites, with: {hidden_x: 1 + (spot - 1) % map_size, hidden_y: ceil(spot / map_size)}, as: secret}
          - whisper: A dungeon lies at column {secret.hidden_x}, row {secret.hidden_y}.
    card: {title: The expedition begins, subtitle: "{difficulty}", text: "{difficulty.land}"}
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
      - set:
          battles_won: battles_won + (1 if won else 0)
          fighter_rounds: fighter_rounds + combat_rounds * fighters
    card: {title: "Battle {'won' if won else 'not won'}", subtitle: "Day {day}, {time_of_day}"}
    show: [battles_won, koc, uc]

  finish:
    label: End and pay out
    help: A trainer may quit at any time, and keeps all rewards.
    steps: [{set: {ended: true}}]
    card: {title: Rewards, subtitle: "{difficulty}: × {difficulty.reward_factor}"}
    show: [areas, battles_won, artifacts, koc, cc, uc]

  undo:
    help: Takes back what the last button changed.
    steps: [{undo: last}]
