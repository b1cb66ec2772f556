# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
sheet:
  header:
    - when: character_kind == 'pokemon'
      group:
        - species
        - level
        - {field: type1, colour: type1.colour}
        - {field: type2, colour: type2.colour}
        - {action: make_wild, when: npc}
        - undo
    - when: character_kind == 'pokemon'
      group:
        - {field: hp, as: bar, colour: "'#d63b3b' if hp <= hp_max / 4 else '#5cab3c'"}
        - {field: pp, as: bar, colour: "'#4a7fe0'"}
        - {field: belly, as: bar, when: not npc}
    - {text: "Choose a species or a type, and the sheet fills in your stats, abilities and moves.",
       when: character_kind == 'pokemon' and not own_types}
    - {text: "You are {helpless}.", tone: warning, when: helpless}
    - {text: "You are starving: every stat is multiplied by {starving_factor}.", tone: warning, when: starving}

  tabs:
    battle:
      kinds: [pokemon]
      sections:
        review: {label: "", when: review, items: [{text: "{review}", tone: warning}]}
        stats:
          label: ""
          when: not npc
          style: tiles
          items:
            - {group: [effective_stat], style: tiles, width: half}
            - {group: [ac, defense, special_defense, accuracy, speed], style: tiles, width: half}
            - {text: "Free points on the Build tab: {free_points}.", when: own_types and free_points != 0}
        npc_stats:
          label: ""
          when: npc
          style: inline
          items: [ac, defense, special_defense, speed, {field: swim_speed, when: swim_speed},
                  {field: fly_speed, when: fly_speed}, effective_wisdom, {text: "{known_abilities}", label: Abilities}]
        moves:
          items:
            - group:
                - advantage
                - disadvantage
                - target_marked
                - {field: facing_fear, when: fear}
                - {field: bonus_used, when: bonus_used}
                - {field: reaction_used, when: reaction_used}
                - {field: full_action_used, when: full_action_used}
                - {action: stand_up, when: prone}
                - {action: initiative}
                - end_turn
              style: chips
            - list: moves
              label: ""
              colour: move_type.colour
              summary:
                - {action: use_move, as: name}
                - {text: "{join([move_type.name, category.name, timing.name if timing != 'action' else ''], ' · ')}", tone: badge}
                - text: >-
                    {join([f'{signed(hit_bonus)} to hit' if rolls_to_hit and not heals else '',
                    ('heals ' if heals else '') + join([f'{dice}', f'{stat_damage}' if stat_damage != 0 else ''], ' + '),
                    f'{hits} hits' if hits > 1 else '', f'{inflicts} {chance}%' if inflicts and chance < 100 else inflicts.name,
                    range, f'{pp_cost} PP', f'{hp_cost} HP' if hp_cost else ''], ' · ')}
              details:
                - group: [name, move, move_type, category, tier, timing, {field: wild, when: wild}]
                - group: [pp_cost, hp_cost, range, reach, rolls_to_hit, move_accuracy]
                - group: [dice, strength_share, intelligence_share, constitution_share, wisdom_share, dexterity_share, hits, earns_stab]
                - group: [heals, drains, inflicts, {field: chance, when: inflicts},
                          {field: lingers, when: "inflicts in ['burn', 'poison']"}, raises,
                          {field: percent, when: raises}, {field: turns, when: raises}]
                - effect
        take_a_hit:
          width: half
          items:
            - take_damage
            - group:
                - {text: "{matchup_badge(kind, true)}", each: kind in types, tone: badge, colour: kind.colour}
              label: Weak to
              style: chips
              when: any(damage_factor(kind) > 1 for kind in types)
            - group:
                - {text: "{matchup_badge(kind, false)}", each: kind in types, tone: badge, colour: kind.colour}
              label: Resists
              style: chips
              when: any(damage_factor(kind) < 1 for kind in types)
            - {field: ice_shield_spent, when: has('ice_shield')}
            - {field: tangible, when: has('immaterial')}
            - {action: change_form, when: has('immaterial')}
        conditions:
          width: half
          items:
            - style: chips
              group:
                - {field: has_condition, colour: ailment.colour}
                - {field: prone, when: biped or prone}
                - dodging
                - focused
                - {field: seized, when: paralysis}
            - style: inline
              when: ailments or burn_damage or poison_damage
              group:
                - {field: condition_turns, when: has_condition}
                - {field: burn_damage, when: burn or burn_damage}
                - {field: poison_damage, when: poison or poison_damage}
                - {field: ice_hp, when: freeze}
                - {field: feared, when: fear}
            - {text: "Type the damage that {join(lacks_amount, ' and ')} should deal each turn.", tone: warning, when: lacks_amount}
            - text: "{join([f'{each}: {each.effect}' for each in ailments], ' ')}"
            - {group: [afflict], label: Apply or refresh a condition, folded: true}
        buffs:
          width: half
          when: not npc or buffs
          items:
            - {list: buffs, chat: false, summary: [name, raises, percent, turns, {text: Does not stack, tone: warning, when: not counts}]}
        special_actions:
          width: half
          when: not npc
          items:
            - dash
            - dodge
            - focus
            - wait
            - {text: "Wield and throw items on the Bag and travel tab. You throw {throw_range} squares."}
