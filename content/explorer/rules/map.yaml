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
      'party' if across == party_x and down == party_y
      else ('looted' if site_at(across, down).claimed else 'dungeon') if site_at(across, down)
      else 'impassable' if ground_at(across, down) == 'impassable'
      else 'difficult' if ground_at(across, down) == 'difficult'
      else 'explored' if square(across, down) in trail else none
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
  ground: {label: Ground ahead, type: choice, table: grounds, follow: "ground_at(next_x, next_y)", keep_edits: false}
  bypass: {label: A move gets us past it, type: boolean, help: Such as Fly or Surf. The ground counts as open.}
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

actions:
  mark_ground:
    label: Mark it on the map
    quiet: true
    steps:
      - if: heading == 'stay'
        refuse: Choose a heading first.
      - let: {seen: ground}
      - for: patch in terrain if patch.patch_x == next_x and patch.patch_y == next_y
        do: [{remove: patch}]
      - {if: seen != 'open', add: terrain, with: {patch_x: next_x, patch_y: next_y, kind: seen}}

  enter_dungeon:
    label: Enter
    list: sites
    steps:
      - if: site_x != party_x or site_y != party_y
        refuse: The party is not at {square(site_x, site_y)}.
      - set:
          in_dungeon: true
          room_x: ceil(dungeon_map_size / 2)
          room_y: dungeon_map_size
          dungeon_trail: square(room_x, room_y)
      - say: Moving in here takes no time and no energy. The boss has {signed(boss_hp_bonus)} HP, {signed(boss_stat_bonus)} to every stat, and better Speed and Accuracy.

  dungeon_step:
    label: Step
    quiet: true
    steps:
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
      - if: claimed
        refuse: That artifact is already taken.
      - if: looted_lately
        refuse: This dungeon was looted in the last {months_to_renew} months, and its artifact has not come back.
      - if: not beaten
        refuse: The boss still guards it.
      - set: {claimed: true, artifacts: artifacts + 1}
    card: {banner: "{artifact or 'Artifact'} found!"}
    show: [artifacts, koc, cc]
