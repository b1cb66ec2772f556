# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  move_energy: 15
  fullness_loss: 1
  hydration_loss: 1
  sleep_healing: 20
  burn_damage: 30
  leftovers_fullness: 1

attributes:
  weather: {type: choice, table: weathers}
  weather_ahead:
    help: In the square that the party moves to. Each square's weather counts for half the round.
    type: choice
    table: weathers
    follow: weather
    edits_for: square_ahead

functions:
  weather_damage:
    params: {member: party, sky: weathers}
    formula: >-
      0 if 'magic_guard' in member.properties or member.species.type1 in sky.spares or member.species.type2 in sky.spares
      else sky.damage
  lingering:
    label: Damage from a burn or poison
    params: {member: party, damage: integer}
    formula: 0 if 'magic_guard' in member.properties else floor(damage * member.held.lingering_factor)
  cause:
    help: One reason in the summary, or nothing where it changed nothing.
    params: {amount: number, why: text}
    formula: f'{why} {signed(amount)}' if amount != 0 else ''
  change:
    help: One value in the summary.
    params: {what: text, before: number, after: number, causes: {type: text, many: true}}
    formula: f'{what} {before} → {after} ({join(causes)})' if before != after else ''

routines:
  check_orders:
    steps:
      - run: check_under_way
      - if: not party
        refuse: Add a Pokémon to the party first.
      - run: check_party_size
      - run: trim_party
      - let:
          moving: heading != 'stay'
          rounds_needed: 1 if bypass else ground.rounds
          rounds_done: crossed if crossing == square_ahead else 0
          energy_needed: move_energy * max(1, rounds_needed - rounds_done)
          arriving: moving and rounds_done + 1 >= rounds_needed
      - if: moving
        then:
          - if: in_dungeon
            refuse: In a dungeon, use Step to move. To pass a round there, set the heading to Stay.
          - run: check_ahead
          - if: rounds_needed < 1
            refuse: That ground is impassable without a move that gets past it.
          - run: check_anyone_standing
      - for: member in party if not member.fainted
        do:
          - if: moving and member.energy < energy_needed
            refuse: "{member.called} has {member.energy} energy, and this move takes {energy_needed}."
          - if: not moving and member.energy + member.activity.energy < 0
            refuse: "{member.called} has {member.energy} energy, and that takes {-member.activity.energy}."
          - if: not moving and member.activity == 'sleep' and member.sleep_wait > 0
            refuse: "{member.called} cannot sleep for another {member.sleep_wait * hours_per_round} hours."

  live_round:
    help: Everything that one round does to `member`.
    steps:
      - let:
          doing: activities.busy if moving else member.activity
          was_sluggish: member.sluggish
          old_hp: member.hp
          old_energy: member.energy
          old_fullness: member.fullness
          old_hydration: member.hydration
          effort: -move_energy if moving else member.energy_max - member.energy if doing == 'sleep' else doing.energy
          healing: >-
            max(sleep_healing, max(trait.sleep_healing for trait in member.properties)) if doing == 'sleep'
            else sum(trait.idle_healing for trait in member.properties) if doing == 'idle' else 0
          exposure: floor((weather_damage(member, weather) + weather_damage(member, weather_ahead if arriving else weather)) / 2)
          burning: lingering(member, burn_damage) if member.burned else 0
          poisoning: 0 if 'immunity' in member.properties else lingering(member, member.poison.damage)
          basking: weather.synthesis if doing == 'synthesis' else 0
          snack: leftovers_fullness if member.held.feeds_every > 0 and member.nibbled + 1 >= member.held.feeds_every else 0
          soaking: >-
            sum(trait.rain_hydration if weather == 'rain' else trait.sun_hydration if weather == 'sun' else 0
            for trait in member.properties)
          cured: "[('burn' if member.burned else ''), ('poison' if member.poison else '')]"
      - set:
          member.hp: member.hp + healing - exposure - burning - poisoning
          member.energy: member.energy + effort
          member.burned: false
          member.poison: none
          member.awake: 0 if doing == 'sleep' else member.awake + 1
          member.has_slept: member.has_slept or doing == 'sleep'
          member.activity: "'idle' if doing == 'sleep' else member.activity"
          member.nibbled: member.nibbled + 1 if member.held.feeds_every > 0 and snack == 0 else 0
          member.recoveries: recovery_actions
      - if: member.inorganic
        set: {member.uncharged: member.uncharged + 1}
        else:
          - set:
              member.fullness: member.fullness - fullness_loss + basking + snack
              member.hydration: member.hydration - hydration_loss + soaking
      - let:
          changes: >-
            [change('HP', old_hp, member.hp,
            [cause(healing, 'rest'), cause(-exposure, 'weather'), cause(-burning, 'burn'), cause(-poisoning, 'poison')]),
            change('energy', old_energy, member.energy, [cause(effort, 'moving' if moving else doing.name)]),
            '' if member.inorganic else change('fullness', old_fullness, member.fullness,
            [cause(-fullness_loss, 'time'), cause(basking, 'Synthesis'), cause(snack, 'Leftovers')]),
            '' if member.inorganic else change('hydration', old_hydration, member.hydration,
            [cause(-hydration_loss, 'time'), cause(soaking, weather.name)]),
            f"its {join(cured, ' and ')} wore off" if any(cured) else '',
            'needs a charge' if member.inorganic and not member.fainted else '',
            '' if member.sluggish == was_sluggish else 'turns sluggish' if member.sluggish else 'wakes refreshed']
      - say: "{member.called}: {join(changes, '; ') or 'no change'}."
      - if: member.fainted
        say: "{member.called} faints from {member.collapse}!"
      - if: doing == 'search' and not member.fainted
        run: search

  search:
    steps:
      - roll: {forage: 1d20 + country.forage}
      - let:
          best: max(each.found_on for each in foods if each.found_on <= forage)
          find: first(each for each in foods if each.found_on == best and best > 0)
      - if: not find
        say: "{member.called} finds no food (search {forage})."
        else:
          - if: bag_used + food_space(find.fullness) > bag_capacity
            say: "{member.called} finds food ({find}), but the bag is full."
            else:
              - {run: stow, with: {thing_name: find.name, worth: find.fullness, number: 1}}
              - say: "{member.called} finds food: {find} (search {forage})."
      - for: secret in hidden_sites if max(abs(secret.hidden_x - party_x), abs(secret.hidden_y - party_y)) <= search_reach
        do:
          - {add: sites, with: {site_name: "f'Dungeon {count(sites) + 1}'", site_x: secret.hidden_x, site_y: secret.hidden_y}}
          - say: "{member.called} finds a dungeon at column {secret.hidden_x}, row {secret.hidden_y}!"
          - remove: secret

  arrive:
    steps:
      - let: {is_new: "square_ahead not in trail", rewarded: is_new and not explored_lately}
      - if: is_new
        set: {trail: "trail + square_ahead"}
      - if: is_new and square_ahead not in recent_trail
        set: {fresh_trail: "fresh_trail + square_ahead"}
      - say: >-
          The party moves {heading} to column {next_x}, row {next_y}{', a new area' if rewarded
          else ', which was explored too lately to count' if is_new else ''}.
      - let: {to_x: next_x, to_y: next_y}
      - set:
          areas: areas + (1 if rewarded else 0)
          weather: weather_ahead
          party_x: to_x
          party_y: to_y
      - run: face_afresh
      - if: site_at(party_x, party_y)
        say: "{site_at(party_x, party_y).site_name or 'A dungeon'} is here."

actions:
  next_round:
    macro: true
    steps:
      - run: check_orders
      - let: {heading_line: "f'Day {day}, {time_of_day}'", sky: weather}
      - for: member in party if not member.fainted
        do: [{run: live_round}]
      - {if: moving, run: note_ground}
      - if: arriving
        run: arrive
        else:
          - set: {crossed: rounds_done + 1 if moving else 0, crossing: square_ahead}
          - {if: moving, say: The party is partway across difficult ground. Keep the heading to finish.}
      - set: {rounds_played: rounds_played + 1, ended: rounds_played >= last_round}
      - {if: over, set: {in_dungeon: false}}
      - {if: weather_each_round and not over, run: change_weather}
      - if: time_of_day == first(times_of_day) and not over
        for: member in party if 'food_maker' in member.properties and not member.has_food and not member.fainted
        do:
          - set: {member.has_food: true}
          - say: "{member.called} has a new food ready."
    card:
      title: "{heading_line}"
      subtitle: "Round {rounds_played} of {last_round} · {sky}"
      banner: "{'The expedition is over' if over else ''}"
      colour: sky.colour
    show:
      - {value: koc, if: over}
      - {value: cc, if: over}
      - {value: uc, if: over}
