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
  target_marked: {type: boolean, help: "For an attack with no crosshair, which cannot see that its target is Marked."}

lists:
  moves:
    fill:
      field: move
      with: "['melee', type1.move, type2.move] + [gear.move for gear in worn_gear]"
    fields:
      name: {label: Move, type: text, follow: move.name}
      move:
        label: From the book
        type: choice
        table: move_book
        optional: true
        among: "[each for each in move_book if extra_moves or not each.extra]"
      tier: {type: choice, table: tiers, follow: move.tier}
      move_type: {label: Type, type: choice, table: types, optional: true, follow: move.type}
      category: {type: choice, table: categories, follow: move.category}
      pp_cost: {label: PP, type: integer, min: 0, follow: move.pp_cost}
      hp_cost: {label: HP cost, type: integer, min: 0, follow: move.hp_cost}
      timing: {label: Used as, type: choice, table: timings, follow: move.timing}
      range: {type: text, follow: move.range}
      reach: {type: choice, table: reaches, follow: move.reach}
      inflicts: {type: choice, table: conditions, optional: true, follow: move.inflicts}
      chance: {label: Chance %, type: integer, min: 0, max: 100, follow: move.chance}
      lingers:
        label: Each turn %
        type: integer
        min: 0
        follow: move.lingers
        help: The share of the damage that Burn or Poison deals each turn. At 0 it deals all of it, and the hit deals none.
      hits: {type: integer, min: 1, max: 10, follow: move.hits}
      heals: {type: boolean, follow: move.heals, help: The dice and stats restore HP instead of dealing damage.}
      drains: {label: Drains %, type: integer, min: 0, follow: move.drains}
      rolls_to_hit: {type: boolean, follow: move.rolls_to_hit}
      move_accuracy: {label: Accuracy, type: integer, follow: move.accuracy}
      dice: {type: dice, follow: move.dice, help: "Dice such as 2d6, or a fixed number."}
      strength_share: {label: × Str, type: number, follow: move.strength_share}
      intelligence_share: {label: × Int, type: number, follow: move.intelligence_share}
      constitution_share: {label: × Con, type: number, follow: move.constitution_share}
      wisdom_share: {label: × Wis, type: number, follow: move.wisdom_share}
      dexterity_share: {label: × Dex, type: number, follow: move.dexterity_share}
      earns_stab: {label: Earns STAB, type: boolean, follow: move.earns_stab}
      raises: {label: Buffs, type: choice, table: stat_groups, optional: true, follow: move.raises}
      percent: {label: By %, type: integer, follow: move.percent}
      turns: {label: For turns, type: integer, min: 1, follow: move.turns}
      effect: {type: text, multiline: true, follow: move.effect}
      wild: {label: Given by level, type: boolean, help: Untick it to keep the move when you make another wild Pokémon here.}
      hit_bonus:
        label: To hit
        formula: move_accuracy + (physical_accuracy if category == 'physical' else special_accuracy)
      stat_damage:
        label: Damage from stats
        formula: >-
          strength_share * effective_strength + intelligence_share * effective_intelligence
          + constitution_share * effective_constitution + wisdom_share * effective_wisdom + dexterity_share * effective_dexterity
      damaging:
        formula: >-
          not heals and (dice != '' or strength_share != 0 or intelligence_share != 0
          or constitution_share != 0 or wisdom_share != 0 or dexterity_share != 0)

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

  pp_price:
    params: {price: integer}
    formula: price * (pressure_factor if pressured else 1) if track_pp else 0
  obstacle:
    help: Why a move cannot be used, in words that follow its name. Blank if it can.
    params: {known: moves}
    formula: >-
      f'cannot be used while you are {helpless}' if helpless
      else 'cannot be used this turn, since you flinched' if flinch
      else 'is special, and Blur stops you using it' if blur and known.category == 'special'
      else 'is physical, and you are intangible. Turn solid first' if intangible and known.category == 'physical'
      else 'needs your bonus action, which is used until you end your turn'
      if known.timing == 'bonus' and (bonus_used or full_action_used)
      else 'needs your reaction, which is used until you end a turn' if known.timing == 'reaction' and (reaction_used or full_action_used)
      else f'needs {known.hp_cost} HP, and you have {hp}' if known.hp_cost > hp
      else f'needs {pp_price(known.pp_cost)} PP' + (' under Pressure' if pressured else '') + f', and you have {pp}'
      if pp_price(known.pp_cost) > pp else ''

routines:
  spend_pp:
    help: Pays `price`.
    steps:
      - let: {cost: pp_price(price)}
      - if: cost > 0 and pp < cost
        refuse: "That needs {cost} PP{' under Pressure' if pressured else ''}, and you have {pp}."
      - if: cost > 0
        set: {pp: pp - cost}

  aim:
    help: Rolls to hit with `bonus`.
    steps:
      - let:
          afraid: fear and (target.character_name == feared if target and feared else facing_fear)
          favoured: advantage or target.prone
          hindered: disadvantage or afraid
          edge: >-
            '' if favoured == hindered else ' with advantage' if favoured
            else ' with disadvantage from Fear' if afraid else ' with disadvantage'
          scent: marked_accuracy if target_marked or target.marked else 0
      - roll: {to_hit: (1d20 if favoured == hindered else 2d20kh1 if favoured else 2d20kl1) + bonus + weather.accuracy + scent}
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
      - {run: deliver, with: {potency: tiers.normal, blows: 1, each_turn: 0}}

  deliver:
    help: As `land`, with the condition's `potency`, the number of `blows`, and what Burn or Poison deals `each_turn`.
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
          tier: potency
          hits: blows
          per_turn: each_turn
          attacker: character_name if ailing == 'fear' else ''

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

  help_with_move:
    help: Gives a move's healing and buff to its allies, or else to its user.
    steps:
      - if: heals
        then:
          - roll: {healing_dice: dice}
          - let: {healing: "max(0, floor(healing_dice + stat_damage))"}
      - let: {source: name or 'Move', raised: raises, by: percent, lasting: turns}
      - if: reach in ['area', 'allies']
        then:
          - send: aided
            to: area
            label: Apply
            with: &aid {source: source, amount: healing, raised: raised, by: by, lasting: lasting}
        else:
          - if: target
            then: [{send: aided, label: Apply, with: *aid}]
            else:
              - {if: heals and hp > 0, run: mend, with: {amount: healing}}
              - {if: raises, run: gain_buff}

  strike_with_move:
    steps:
      - if: damaging
        then:
          - roll: {damage_dice: dice}
          - run: deal
            with:
              share: stat_damage
              boost: stab_bonus if earns_stab and move_type in own_types else 1
              is_physical: category == 'physical'
      - if: move.side_dice and not fumble
        roll: {side_damage: move.side_dice}
      - if: move.side_factor > 0
        let: {side_damage: floor(damage * move.side_factor)}
      - if: raises
        run: gain_buff
        with: {source: name or 'Move', raised: raises, by: percent, lasting: turns}
      - let:
          festers: inflicts in ['burn', 'poison']
          harm: >-
            0 if festers and lingers == 0 and not ailing
            else side_damage if target and move.fools and target.effective_wisdom < effective_wisdom else damage
          each_turn: max(1, floor(harm * lingers / 100)) if festers and lingers > 0 else 0
      - if: target
        run: deliver
        with: {sure: not rolls_to_hit, element: move_type, sort: category, leech: drains, potency: tier, blows: hits}
      - if: reach == 'area' and not fumble and (harm > 0 or ailing)
        send: struck
        to: area
        label: Apply
        with:
          aim: "'roll' if rolls_to_hit and not critical else 'hit'"
          attack_roll: to_hit - scent   # each one caught counts its own mark
          amount: harm
          type: move_type
          category: category
          condition: ailing
          drain: drains
          tier: tier
          hits: hits
          per_turn: each_turn
          attacker: character_name if ailing == 'fear' else ''
      - let: {connects: hit if target else not fumble}
      - if: connects and side_damage > 0 and not move.fools and not (move.side_dice and target.steadfast)
        offer: spill
        label: "{'Collision' if move.side_dice else 'Leap'}"
        with: {cause: "'Collision' if move.side_dice else 'Leap'", amount: side_damage, type: move_type, category: category}
      - if: connects and damaging and knockback > 0 and not (target and (target.steadfast or target.body_size >= body_size))
        then:
          - let: {pushed: knockback, collision: floor(effective_strength * ability_book.heavy_punches.collision_share)}
          - say: >-
              Heavy Punches: {'the target' if target else f'a target smaller than {body_size}'} is pushed {pushed}
              square{'s' if pushed > 1 else ''}. A collision deals {collision} to both.
          - {offer: spill, label: Heavy Punches collision, with: {cause: "'Collision'", amount: collision}}

actions:
  use_move:
    label: Use
    list: moves
    macro: true
    target: reach in ['one', 'ally']
    steps:
      - if: obstacle(row)
        refuse: "{name or 'This move'} {obstacle(row)}."
      - {run: spend_pp, with: {price: pp_cost}}
      - if: hp_cost > 0
        set: {hp: hp - hp_cost}
      - {if: timing == 'bonus', set: {bonus_used: true}}
      - {if: timing == 'reaction', set: {reaction_used: true}}
      - let: {helpful: "heals or reach in ['ally', 'allies']"}
      - {if: rolls_to_hit and not helpful, run: aim, with: {bonus: hit_bonus}}
      - {if: helpful, run: help_with_move}
      - if: inflicts and chance < 100 and not fumble and (reach == 'self' or not helpful)
        roll: {chance_roll: 1d100}
      - let: {ailing: inflicts if chance_roll <= chance else none}
      - {if: not helpful, run: strike_with_move}
      - if: reach == 'self' and ailing
        run: catch_condition
        with: {condition: ailing, dose: each_turn or damage}
    card:
      title: "{name or 'Move'}"
      subtitle: >-
        {join([move_type.name, category.name, timing.name if timing != 'action' else '',
        f'at {target.character_name}' if target else range], ' · ')}
      banner: >-
        {'Critical hit!' if critical else ('Fumble! You fall prone' if biped else 'Fumble!') if fumble
        else '' if helpful or not target else 'Hit' if hit else 'Miss'}
      tone: {critical: critical, success: hit, failure: fumble or (target and not helpful)}
      text: "{effect}"
      colour: move_type.colour
    show:
      - {value: to_hit, detail: "rolled {to_hit.natural}{edge}, {signed(to_hit - to_hit.natural)}"}
      - value: damage
        detail: "{'a natural 1 misses' if fumble else damage_working(damage_dice, share, times(boost, 'STAB') + factors)}"
      - {label: Hits, value: hits, if: damaging and hits > 1, detail: each for this damage}
      - {label: Dealt, value: move.dealt, if: move.dealt}
      - {label: Collision, value: side_damage, if: move.side_dice and not fumble, detail: "{move.side}"}
      - {label: If fooled, value: side_damage, if: move.fools, detail: "{move.side}"}
      - {label: Leap, value: side_damage, if: move.side_factor > 0 and not move.fools, detail: "{move.side}"}
      - {label: Condition, value: chance_roll, detail: "{inflicts} on {chance} or less: {'yes' if ailing else 'no'}"}
      - {label: Each turn, value: each_turn, if: each_turn > 0 and ailing and not fumble, detail: "from {inflicts}"}
      - {value: healing, detail: "{damage_working(healing_dice, stat_damage, '')}"}
      - regained
      - {label: HP left, value: hp, if: hp_cost > 0}
      - {label: PP left, value: pp, if: cost > 0}
