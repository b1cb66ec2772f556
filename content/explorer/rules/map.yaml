# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  search_reach: {value: 1, origin: project}   # squares in which a search finds a dungeon
  dungeon_map_size: {value: 9, origin: project}
  boss_hp_bonus: 20
  boss_stat_bonus: 1

functions:
  square:
    help: How a square is written in a trail.
    params: {across: integer, down: integer}
    formula: f'({across},{down})'
  square_number:
    help: Squares are numbered along the rows, so that one die can pick any of them.
    params: {across: integer, down: integer}
    formula: (down - 1) * map_size + across
  ground_at:
    params: {across: integer, down: integer}
    formula: first(patch.kind for patch in terrain if patch.patch_x == across and patch.patch_y == down) or grounds.open
  site_at:
    params: {across: integer, down: integer}
    formula: first(site for site in sites if site.site_x == across and site.site_y == down)
  map_mark:
    params: {across: integer, down: integer}
    type: map_marks
    formula: >-
      'party' if started and across == party_x and down == party_y
      else ('looted' if site_at(across, down).claimed or site_at(across, down).looted_lately else 'dungeon') if site_at(across, down)
      else 'impassable' if ground_at(across, down) == 'impassable'
      else 'difficult' if ground_at(across, down) == 'difficult'
      else 'explored' if square(across, down) in trail
      else 'recent' if square(across, down) in recent_trail else none
  dungeon_mark:
    params: {across: integer, down: integer}
    type: map_marks
    formula: >-
      'party' if across == room_x and down == room_y else 'explored' if square(across, down) in dungeon_trail else none

attributes:
  party_x: {label: Column, type: integer, default: 1, min: 1}
  party_y: {label: Row, type: integer, default: 1, min: 1}
  trail: {label: Squares explored, type: text}
  heading: {type: choice, table: headings, default: stay}
  next_x: {formula: party_x + heading.east}
  next_y: {formula: party_y + heading.south}
  square_ahead: {formula: "square(next_x, next_y)"}
  ground: {label: Ground ahead, type: choice, table: grounds, follow: "ground_at(next_x, next_y)", edits_for: square_ahead}
  bypass:
    label: A move gets us past it
    help: Such as Fly or Surf. The ground counts as open.
    type: boolean
    follow: "false"
    edits_for: square_ahead
  explored_lately:
    label: Explored in the last 3 months
    help: The square ahead then earns nothing.
    type: boolean
    follow: square_ahead in recent_trail
    edits_for: square_ahead
  crossed: {label: Rounds spent crossing, type: integer, min: 0}
  crossing: {label: The square being crossed, type: text}

  in_dungeon: {type: boolean}
  room_x: {type: integer, default: 1, min: 1}
  room_y: {type: integer, default: 1, min: 1}
  dungeon_trail: {type: text}

lists:
  terrain:
    label: Known ground
    fields:
      patch_x: {label: Column, type: integer, default: 1, min: 1}
      patch_y: {label: Row, type: integer, default: 1, min: 1}
      kind: {label: Ground, type: choice, table: grounds, default: difficult}

  # On no tab, so the players do not see it.
  hidden_sites:
    secret: true
    label: Dungeons not yet found
    fields:
      hidden_x: {label: Column, type: integer}
      hidden_y: {label: Row, type: integer}

  sites:
    label: Dungeons found
    fields:
      site_name: {label: Dungeon, type: text}
      site_x: {label: Column, type: integer, default: 1, min: 1}
      site_y: {label: Row, type: integer, default: 1, min: 1}
      boss: {type: text}
      usual_hp: {label: Its usual HP, type: integer, default: 100, min: 1}
      boss_hp: {label: Boss HP, formula: usual_hp + boss_hp_bonus}
      beaten: {label: Boss beaten, type: boolean}
      artifact: {type: text}
      claimed: {label: Artifact taken, type: boolean}
      looted_lately: {label: Looted in the last 3 months, type: boolean}
      artifact_wait: {label: Months until the artifact is back, type: integer, min: 0}
      boss_wait: {label: Months until the boss is back, type: integer, min: 0}
      is_here: {label: The party is here, formula: site_x == party_x and site_y == party_y}

routines:
  check_ahead:
    steps:
      - if: min(next_x, next_y) < 1 or max(next_x, next_y) > map_size
        refuse: That is off the edge of the map.
  note_ground:
    help: Puts the ground ahead on the map.
    steps:
      - let: {seen: ground}
      - if: seen != ground_at(next_x, next_y)
        then:
          - for: patch in terrain if patch.patch_x == next_x and patch.patch_y == next_y
            do: [{remove: patch}]
          - {if: seen != 'open', add: terrain, with: {patch_x: next_x, patch_y: next_y, kind: seen}}
  face_afresh:
    help: Stops the party, and drops what was entered for the square ahead.
    steps:
      - set:
          heading: "'stay'"
          crossed: 0
          bypass: false
          ground: ground_at(party_x, party_y)
          weather_ahead: weather
          explored_lately: square(party_x, party_y) in recent_trail
  tell_dungeons:
    help: Hides as many dungeons as the map lacks, then whispers all that are not yet found.
    steps:
      - let:
          used: >-
            unique([square_number(party_x, party_y)] + [square_number(site.site_x, site.site_y) for site in sites]
            + [square_number(secret.hidden_x, secret.hidden_y) for secret in hidden_sites])
          lacking: dungeons - count(sites) - count(hidden_sites)
      - for: each in range(1, lacking)
        do:
          - let: {free_squares: "[free for free in range(1, map_size * map_size) if free not in used]"}
          - roll: {draw: 1d(count(free_squares))}
          - let: {spot: "nth(free_squares, draw)", used: "used + [spot]"}
          - {add: hidden_sites, with: {hidden_x: 1 + (spot - 1) % map_size, hidden_y: ceil(spot / map_size)}}
      - for: secret in hidden_sites
        do:
          - whisper: A dungeon lies at column {secret.hidden_x}, row {secret.hidden_y}.

actions:
  whisper_dungeons:
    label: Whisper the dungeons
    help: Tells the GM where the dungeons not yet found are. Whoever presses it sees the whisper too, and the table sees that it was pressed.
    steps:
      - if: not started
        refuse: There is no map yet. Press Start expedition first.
      - run: tell_dungeons
      - say: "{'The dungeons not yet found are whispered to the GM.' if hidden_sites else 'Every dungeon has been found.'}"

  mark_ground:
    label: Mark it on the map
    quiet: true
    steps:
      - run: check_under_way
      - if: heading == 'stay'
        refuse: Choose a heading first.
      - if: in_dungeon
        refuse: Leave the dungeon first.
      - run: check_ahead
      - run: note_ground

  enter_dungeon:
    label: Enter
    list: sites
    steps:
      - run: check_under_way
      - if: not is_here
        refuse: The party is not at column {site_x}, row {site_y}.
      - if: in_dungeon
        refuse: The party is already inside.
      - run: check_anyone_standing
      - run: face_afresh
      - set:
          in_dungeon: true
          room_x: ceil(dungeon_map_size / 2)
          room_y: dungeon_map_size
          dungeon_trail: square(room_x, room_y)
      - say: Moving in here takes no time and no energy.
      - if: looted_lately
        say: It was looted too lately for its artifact, loot or Pokémon to be back.
      - if: not beaten and not looted_lately
        say: The boss has {signed(boss_hp_bonus)} HP, {signed(boss_stat_bonus)} to every stat, and better Speed and Accuracy.

  dungeon_step:
    label: Step
    quiet: true
    steps:
      - run: check_under_way
      - if: not in_dungeon
        refuse: The party is not in a dungeon.
      - if: heading == 'stay'
        refuse: Choose a heading first.
      - let: {to_x: room_x + heading.east, to_y: room_y + heading.south}
      - if: min(to_x, to_y) < 1 or max(to_x, to_y) > dungeon_map_size
        refuse: That is off the dungeon's map.
      - set: {room_x: to_x, room_y: to_y}
      - if: square(room_x, room_y) not in dungeon_trail
        set: {dungeon_trail: "dungeon_trail + square(room_x, room_y)"}

  leave_dungeon:
    quiet: true
    steps:
      - if: not in_dungeon
        refuse: The party is not in a dungeon.
      - set: {in_dungeon: false, heading: "'stay'"}

  claim_artifact:
    label: Take artifact
    list: sites
    steps:
      - run: check_under_way
      - if: claimed
        refuse: That artifact is already taken.
      - if: looted_lately
        refuse: This dungeon was looted in the last {months_to_renew} months, and its artifact has not come back.
      - if: not (in_dungeon and is_here)
        refuse: The party must be inside this dungeon.
      - if: not beaten
        refuse: The boss still guards it.
      - set: {claimed: true, artifact_wait: 0, artifacts: artifacts + 1}
    card: {banner: "{artifact or 'Artifact'} found!"}
    show: [artifacts, koc, cc]
