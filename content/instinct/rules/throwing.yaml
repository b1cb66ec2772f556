# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
functions:
  attack_banner:
    help: How a hit roll went, for its card. `aimed` says whether there was a target to compare it with.
    params: {critical: boolean, fumble: boolean, aimed: boolean, hit: boolean}
    formula: >-
      'Critical hit!' if critical else ('Fumble! You fall prone' if biped else 'Fumble!') if fumble
      else '' if not aimed else 'Hit' if hit else 'Miss'
  hit_working:
    params: {total: integer, face: integer, edge: text}
    formula: f'rolled {face}{edge}, {signed(total - face)}'

actions:
  throw:
    list: items
    target: true
    steps:
      - run: full_action
      - run: take_in_hand
      - let: {portion: belly_left}
      # A thrown seed bursts, hit or miss, so all can see what it was.
      - set: {unidentified: false}
      - {run: aim, with: {bonus: physical_accuracy + throw_accuracy}}
      - roll: {damage_dice: dice}
      - {run: deal, with: {share: strength_share * effective_strength, boost: throw_factor, is_physical: true}}
      - if: target
        run: land
        with: {sure: false, harm: damage, element: throw_type, sort: categories.physical, leech: 0,
               ailing: item.inflicts if kind == 'throwable' else none}
      - if: item.gm_rules and kind.swallowed and (hit or not target)
        say: The GM rules on what a hit does.
      - if: hit and kind.swallowed and not item.gm_rules and not item.dice
        send: affected
        label: Apply {called}
        with: {used: item, hp_gain: heals_hp, pp_gain: heals_pp, portion: portion}
      - if: wear == 'durable'
        roll: {durability: 1d100}
      - if: wear == 'breaks' or durability > durable_percent
        then:
          - run: spend_item
          - say: It is gone; you have {count} left.
        else:
          - say: "{'It returns to you.' if wear == 'returning' else 'It is still whole: pick it up afterwards.'}"
    card:
      title: Throw {called}
      subtitle: "{join([throw_type.name, 'Physical', f'at {target.character_name}' if target else f'{throw_range} squares', 'Arc' if item.arc else ''], ' · ')}"
      banner: "{attack_banner(critical, fumble, target, hit)}"
      tone: {critical: critical, success: hit, failure: fumble or target}
      text: "{effect}"
      colour: throw_type.colour
    show:
      - value: to_hit
        detail: "{hit_working(to_hit, to_hit.natural, edge)}"
      - value: damage
        if: dice != '' or strength_share != 0
        detail: "{'a natural 1 misses' if fumble else damage_working(damage_dice, share, times(boost, 'Throw Master') + factors)}"
