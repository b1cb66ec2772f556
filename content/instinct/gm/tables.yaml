# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  second_stage_level: {value: 16, origin: project}
  third_stage_level: {value: 32, origin: project}
  surprise_die: {value: 10, origin: project}   # the lowest face is a monster house, and the highest a boss
  house_factor: {value: 2, origin: project}    # foes in a monster house, for each explorer
  money_per_level: {value: 5, origin: project}
  money_dice: {value: 3, origin: project}      # d6s
  most_finds: {value: 4, origin: project}
  most_traps: {value: 2, origin: project}
  measured_party: 4   # the party that the encounters were simulated with

tables:
  dangers:
    origin: project
    columns:
      name: {label: Danger, type: text}
      wins: {type: integer, help: The party wins at least this many fights in 100.}
    rows:
      fair: {wins: 90}
      hard: {wins: 60}
      deadly: {wins: 30}

  # scripts/make_encounters.py writes the file. Run it again after changing a rule of combat.
  encounters:
    origin: project
    file: gm/encounters.csv
    columns:
      level: integer
      fair: integer
      hard: integer
      deadly: integer
      fair_boss: integer
      hard_boss: integer
      deadly_boss: integer

  roles:
    columns: {name: {label: Role, type: text}, colour: colour}
    rows:
      roaming: {colour: "#9a9a72"}
      house: {name: Monster house, colour: "#e8682c"}
      boss: {colour: "#b8322a"}

  trap_book:
    label: Traps
    origin: project
    columns:
      name: {label: Trap, type: text}
      per_level: {type: integer, help: Pure damage for each of the party's levels.}
      inflicts: conditions
      effect: text
    rows:
      chestnut_trap: {per_level: 1, effect: Spiny husks rain down.}
      blast_trap: {per_level: 3, effect: The floor explodes under everyone within a square.}
      pitfall: {per_level: 2, effect: "The floor gives way, and climbing out takes a turn."}
      poison_trap: {per_level: 1, inflicts: poison, effect: Spikes leave a toxin that hurts each turn.}
      slumber_trap: {inflicts: sleep, effect: A puff of spores.}
      shock_trap: {inflicts: paralysis, effect: A buried wire bites.}
      grimy_trap: {effect: Sludge spoils one food in the victim's bag.}
      warp_trap: {effect: The victim appears in a room of the GM's choice.}

functions:
  encounter_level:
    help: The level of wild Pokémon, or of a lone boss, that is so dangerous to a party. Between two rows it scales the nearer.
    params: {party: integer, risk: dangers, alone: boolean}
    formula: >-
      max(1, first(round(party / each.level * nth([each.fair_boss, each.hard_boss, each.deadly_boss] if alone
      else [each.fair, each.hard, each.deadly], position(risk)))
      for each in encounters if abs(each.level - party) == min(abs(other.level - party) for other in encounters)))
  stage_at:
    help: The latest stage of evolution that a wild Pokémon of a level has reached.
    params: {age: integer}
    formula: 3 if age >= third_stage_level else 2 if age >= second_stage_level else 1
