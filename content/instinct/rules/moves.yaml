# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  stab_bonus: 1.5
  critical_bonus: 2
  pressure_factor: 2

settings:
  track_pp: {label: Track PP, type: boolean, default: true, help: Switch it off for tokens that share one sheet.}
  extra_moves:
    label: Offer this edition's extra moves
    type: boolean
    default: true
    origin: project
    help: Switch it off to keep them out of the list of moves, and from wild Pokémon.

attributes:
  advantage: {type: boolean}
  disadvantage: {type: boolean}
  target_marked: {type: boolean, help: The target is painted by Commanding Order.}

lists:
  moves:
    fill:
      field: move
      with: "['melee', type1.move, type2.move] + [gear.move for gear in worn_gear]"
    fields:
      name: {label: Move, type: text, follow: move.name}
      move: {label: From the book, type: choice, table: move_book, optional: true}
      tier: {type: choice, table: tiers, follow: move.tier}
      move_type: {label: Type, type: choice, table: types, optional: true, follow: move.type}
      category: {type: choice, table: categories, follow: move.category}
      pp_cost: {label: PP, type: integer, min: 0, follow: move.pp_cost}
      hp_cost: {label: HP cost, type: integer, min: 0}
      range: {type: text, follow: move.range}
      reach: {type: choice, table: reaches, follow: move.reach}
      inflicts: {type: choice, table: conditions, optional: true, follow: move.inflicts}
      drains: {label: Drains %, type: integer, min: 0, follow: move.drains}
      rolls_to_hit: {type: boolean, follow: move.rolls_to_hit}
      move_accuracy: {label: Accuracy, type: integer, follow: move.accuracy}
      dice: {type: dice, follow: move.dice, help: "Dice such as 2d6, or a fixed number."}
      strength_share: {label: × Str, type: number, follow: move.strength_share}
      intelligence_share: {label: × Int, type: number, follow: move.intelligence_share}
      earns_stab: {label: Earns STAB, type: boolean, follow: move.earns_stab}
      raises: {label: Buffs your, type: choice, table: stat_groups, optional: true, follow: move.raises}
      percent: {label: By %, type: integer, follow: move.percent}
      turns: {label: For turns, type: integer, min: 1, follow: move.turns}
      effect: {type: text, multiline: true, follow: move.effect}
      wild: {label: Learnt in the wild, type: boolean}
      hit_bonus:
        label: To hit
        formula: move_accuracy + (physical_accuracy if category == 'physical' else special_accuracy)
      stat_damage:
        label: Damage from stats
        formula: strength_share * effective_strength + intelligence_share * effective_intelligence
      damaging: {formula: dice != '' or strength_share != 0 or intelligence_share != 0}

  buffs:
    fields:
      name: {label: Source, type: text}
      raises: {label: Stats, type: choice, table: stat_groups}
      percent: {label: "%", type: integer, default: 25, help: Below 0 it lowers the stats.}
      turns: {type: integer, default: 4, min: 0}
      counts:
        help: The same source does not stack.
        formula: name == '' or row == first(other for other in buffs if other.name == name)

functions:
  times:
    help: One multiplier in a card's working, or nothing where it is 1.
    params: {factor: number, why: text}
    formula: "'' if factor == 1 else f' × {factor} {why}'"
  damage_working:
    params: {rolled: number, from_stats: number, multipliers: text}
    formula: >-
      f'{rolled}{multipliers}' if from_stats == 0
      else f'({rolled} + {from_stats}){multipliers}' if multipliers else f'{rolled} + {from_stats}'

routines:
  spend_pp:
    help: Pays `price`.
    steps:
      - let: {cost: price * (pressure_factor if pressured else 1) if track_pp else 0}
      - if: cost > 0 and pp < cost
        refuse: "That needs {cost} PP{' under Pressure' if pressured else ''}, and you have {pp}."
      - if: cost > 0
        set: {pp: pp - cost}

  aim:
    help: Rolls to hit with `bonus`.
    steps:
      - roll:
          to_hit: >-
            (1d20 if advantage == disadvantage else 2d20kh1 if advantage else 2d20kl1)
            + bonus + weather.accuracy + (move_book.commanding_order.mark if target_marked else 0)
      - let: {critical: to_hit.natural == 20, fumble: to_hit.natural == 1}
      - if: fumble and biped
        set: {prone: true}

  deal:
    help: Works out damage from `damage_dice`, `share`, `boost` and whether the attack `is_physical`.
    steps:
      - let:
          burn_cut: burn_factor if burn and is_physical else 1
          critical_boost: critical_bonus if critical else 1
          damage: 0 if fumble else max(0, floor((damage_dice + share) * boost * critical_boost * burn_cut * guts_factor))
          factors: "times(critical_boost, 'critical') + times(burn_cut, 'Burn') + times(guts_factor, 'Guts')"

  land:
    help: Says whether the attack hits its target, and sends it `harm`, `element`, `sort`, `ailing` and `leech`.
    steps:
      - let: {hit: sure or critical or (not fumble and to_hit >= target.ac)}
      # A miss matters to a target only by ending its dodge.
      - if: (hit and (harm > 0 or ailing)) or target.dodging
        send: struck
        label: "{'Apply' if hit else 'End the dodge'}"
        with:
          aim: "'hit' if hit else 'miss'"
          amount: harm if hit else 0
          type: element
          category: sort
          condition: ailing
          drain: leech

  learn_wild_moves:
    help: Teaches the extra moves that suit these types and this level, and takes back those that it taught and that do not.
    steps:
      - let:
          suited: >-
            [each for each in move_book if extra_moves and each.extra and each.type in own_types and each.tier.wild_level <= level]
      - for: known in moves if known.wild and known.move not in suited
        do: [{remove: known}]
      - for: lesson in suited if not any(known.move == lesson for known in moves)
        do: [{add: moves, with: {move: lesson, wild: true}}]

  gain_buff:
    help: Starts or refreshes the buff from `source`.
    steps:
      - let: {same: first(buff for buff in buffs if buff.name == source)}
      - {if: not same, add: buffs, with: {name: source}, as: same}
      - set: {same.raises: raised, same.percent: by, same.turns: lasting}
      - say: "{raised} {signed(by)}% for {lasting} turns."

actions:
  use_move:
    label: Use
    list: moves
    macro: true
    target: reach == 'one'
    steps:
      - run: check_able
      - if: flinch
        refuse: You flinched, and cannot use moves this turn.
      - if: blur and category == 'special'
        refuse: Blur stops you using special moves.
      - if: hp_cost > hp
        refuse: That needs {hp_cost} HP, and you have {hp}.
      - {run: spend_pp, with: {price: pp_cost}}
      - if: hp_cost > 0
        set: {hp: hp - hp_cost}
      - {if: rolls_to_hit, run: aim, with: {bonus: hit_bonus}}
      - if: damaging
        then:
          - roll: {damage_dice: dice}
          - run: deal
            with:
              share: stat_damage
              boost: stab_bonus if earns_stab and move_type in own_types else 1
              is_physical: category == 'physical'
          - if: knockback > 0
            say: >-
              Heavy Punches: a smaller target is pushed {knockback} square{'s' if knockback > 1 else ''}.
              A collision deals {effective_strength * ability_book.heavy_punches.collision_share} to both.
      - if: move.side_dice
        roll: {side_damage: move.side_dice}
      - if: move.side_factor > 0
        let: {side_damage: floor(damage * move.side_factor)}
      - if: raises
        run: gain_buff
        with: {source: name or 'Move', raised: raises, by: percent, lasting: turns}
      - if: target
        run: land
        with:
          sure: not rolls_to_hit
          harm: side_damage if move.fools and target.effective_wisdom < effective_wisdom else damage
          element: move_type
          sort: category
          ailing: inflicts
          leech: drains
      - if: reach == 'area' and not fumble and (damage > 0 or inflicts)
        send: struck
        to: area
        label: Apply
        with:
          aim: "'roll' if rolls_to_hit and not critical else 'hit'"
          attack_roll: to_hit
          amount: damage
          type: move_type
          category: category
          condition: inflicts
          drain: drains
    card:
      title: "{name or 'Move'}"
      subtitle: "{join([move_type.name, category.name, f'at {target.character_name}' if target else range], ' · ')}"
      banner: >-
        {'Critical hit!' if critical else ('Fumble! You fall prone' if biped else 'Fumble!') if fumble
        else '' if not target else 'Hit' if hit else 'Miss'}
      tone: {critical: critical, success: hit, failure: fumble or target}
      text: "{effect}"
      colour: move_type.colour
    show:
      - value: to_hit
        detail: >-
          rolled {to_hit.natural}{'' if advantage == disadvantage else ' with advantage' if advantage
          else ' with disadvantage'}, {signed(to_hit - to_hit.natural)}
      - value: damage
        detail: "{'a natural 1 misses' if fumble else damage_working(damage_dice, share, times(boost, 'STAB') + factors)}"
      - {label: Dealt, value: move.dealt, if: move.dealt}
      - {label: Or, value: side_damage, detail: "{move.side}"}
      - {label: PP left, value: pp, if: cost > 0}
