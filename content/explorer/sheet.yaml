# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
sheet:
  header:
    - style: inline
      group:
        - {text: "Day {day}, {time_of_day}", tone: badge, colour: time_of_day.colour, when: under_way}
        - {field: rounds_played, label: Round, as: boxes, of: last_round, when: started and not ended}
        - next_round
        - undo
    - {text: "Choose a difficulty, add up to {party_limit} Pokémon, pack the bag, then press Start expedition.", when: not started and not over}
    - {text: "The expedition is over: {koc} KOC for each Pokémon, {cc} CC and {uc} UC.", tone: good, when: over}
    - {text: "The party is off the map. Correct its column and row on the Discoveries tab.", tone: warning, when: "under_way and max(party_x, party_y) > map_size"}
  tabs:
    expedition:
      sections:
        setting_out:
          when: not under_way
          items:
            - difficulty
            - {field: new_map, when: started and difficulty == country}
            - {text: "{difficulty.land}"}
            - {text: "Starting will replace this {country} map, and all that is known of it.", tone: warning, when: started and not same_map}
            - start
        map:
          width: half
          when: started
          items:
            - {map: "map_mark(x, y)", size: map_size, largest: 20, when: not in_dungeon}
            - {map: "dungeon_mark(x, y)", size: dungeon_map_size, largest: 9, when: in_dungeon}
        orders:
          width: half
          when: under_way
          items:
            - {field: heading, as: pad}
            - group: [{field: weather, colour: weather.colour}, {field: weather_ahead, when: heading != 'stay' and not in_dungeon}, roll_weather]
            - {group: [ground, mark_ground, bypass, explored_lately], when: heading != 'stay' and not in_dungeon}
            - {group: [dungeon_step, leave_dungeon], when: in_dungeon}
            - text: >-
                {'Each Pokémon does its activity this round.' if heading == 'stay'
                else 'Step moves at once, for free.' if in_dungeon
                else f'Everyone moves to column {next_x}, row {next_y}, for {move_energy} energy a round.'}
        here:
          label: A dungeon is here
          when: under_way and any(site.is_here for site in sites)
          items:
            - list: sites
              label: ""
              only: is_here
              fixed: true
              chat: false
              summary:
                - {field: site_name, as: plain}
                - {action: enter_dungeon, when: not in_dungeon}
                - {field: beaten, when: in_dungeon}
                - {action: claim_artifact, when: in_dungeon and not claimed and not looted_lately}
                - &taken {text: Artifact taken, tone: badge, when: claimed}
                - &empty {text: "Empty for {months(still_to_wait(artifact_wait, 0))}", tone: badge, when: looted_lately}
        party:
          items:
            - {text: "A trainer brings at most {party_limit} Pokémon.", tone: warning, when: count(party) > party_limit}
            - list: party
              colour: species.type1.colour
              summary:
                - {field: nickname, as: plain}
                - {text: "Fainted from {collapse}", tone: badge, colour: "'#b8322a'", when: fainted}
                - {text: Above its maximum, tone: badge, colour: "'#b8322a'", when: overfull}
                - {text: Sluggish, tone: badge, colour: "'#665292'", when: sluggish}
                - {text: "Charge lasts {(rounds_per_charge - uncharged) * hours_per_round} h", tone: badge, colour: "'#f2c623'", when: inorganic and not fainted}
                - {text: Burned, tone: badge, colour: "'#e8682c'", when: burned}
                - {text: "{poison}", tone: badge, colour: "'#a040a0'", when: poison}
                - {text: "Can sleep in {sleep_wait * hours_per_round} h", tone: badge, when: sleep_wait > 0 and not fainted}
                - activity
                - group:
                    - {field: hp, as: bar, colour: "'#5cab3c'"}
                    - {field: energy, as: bar, colour: "'#f2c623'"}
                    - {field: fullness, as: bar, colour: "'#e8682c'", when: not inorganic}
                    - {field: hydration, as: bar, colour: "'#4a7fe0'", when: not inorganic}
              details:
                - group: [species, nickname, ability, second_ability, held]
                - {text: "{species.game_abilities}", label: Its abilities}
                - {text: "{join((f'{trait}: {trait.effect}' for trait in properties if not trait.is_sense), ' ')}", label: Special}
                - {text: "{join((f'{trait}: {trait.effect}' for trait in senses), ' ')}", label: Senses}
                - group: [burned, poison, inorganic, {field: has_food, when: "'food_maker' in properties"}, full_hp, full_energy, size_class, awake, recoveries]
                - group:
                    - recover
                    - {action: drink, when: not inorganic}
                    - {action: water_move, when: not inorganic}
                    - {action: give_water, when: not inorganic}
                    - {action: freeze_dry, when: not inorganic}
                    - {action: drain, when: "'life_drain' in properties"}
                    - {action: share_food, when: has_food}
                    - {action: recharge, when: inorganic}
    bag:
      sections:
        bag:
          items:
            - {group: [{field: bag_used, as: boxes, of: bag_capacity}, bag_capacity], style: inline}
            - {text: The bag is overfull., tone: warning, when: bag_used > bag_capacity}
            - {list: bag, style: table, summary: [title, count, space, {action: eat, when: fills > 0}], details: [food, fills]}
            - pack
            - eat_prey
            - pack_prey
    discoveries:
      sections:
        sites:
          label: Dungeons found
          items:
            - list: sites
              summary: [site_name, site_x, site_y, beaten, *taken, *empty, enter_dungeon, claim_artifact]
              details: [boss, usual_hp, boss_hp, artifact, claimed, looted_lately]
        terrain: {label: Known ground, width: half, items: [terrain]}
        journal: {width: half, items: [{field: journal, label: ""}, {field: party_x, label: Party's column, when: under_way}, {field: party_y, label: Party's row, when: under_way}]}
    rewards:
      sections:
        rewards: {style: tiles, items: [koc, cc, uc]}
        tally:
          width: half
          style: lines
          items:
            - {group: [areas, battles_won, artifacts, fighter_rounds], style: lines, when: not over}
            - style: lines
              when: over
              group: [{field: areas, as: plain}, {field: battles_won, as: plain}, {field: artifacts, as: plain}, {field: fighter_rounds, as: plain}]
            - {text: "{country} multiplies the rewards by {country.reward_factor}."}
        battles: {label: Battles and the end, width: half, items: [record_battle, finish]}
    referee:
      sections:
        wild: {label: Wild Pokémon, width: half, items: [roll_encounter]}
        secrets:
          label: Dungeons and weather
          width: half
          items:
            - whisper_dungeons
            - {text: "Whoever presses a button on this tab sees its whisper, so leave them to the GM."}
            - weather_each_round
