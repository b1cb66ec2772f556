# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
sheet:
  tabs:
    explore:
      kinds: [pokemon]
      label: Bag and travel
      sections:
        bag:
          items:
            - group: [backpack, pouch, money]
            - {text: "{slots_used} of {slots} slots used{f'; {pouch_used} of {pouch.slots} in the pouch' if pouch else ''}.", when: slots_used <= slots}
            - {text: "Overfull: {slots_used} of {slots} slots used.", tone: warning, when: slots_used > slots}
            - {text: "{pack_warning}", tone: warning}
            - list: items
              label: ""
              colour: kind.colour
              summary:
                - {field: item, label: "", when: not unknown}
                - {text: "{called}", tone: badge, when: unknown}
                - {field: name, when: not unknown and (not item or name != item.name)}
                - {field: count, label: "×"}
                - {field: equipped, when: kind.wearable}
                - {action: use_item, when: not kind.wearable and kind != 'throwable'}
                - {action: eat, when: not unknown and (filling > 1 or belly_left < filling)}
                - {action: throw, when: "kind.swallowed or kind in ['throwable', 'other'] or dice != ''"}
                - {action: identify, when: unknown}
                - text: "Does not count: you wear {'another suit' if kind == 'armour' else 'one already'}."
                  tone: warning
                  when: put_on and not worn
                - when: not unknown
                  text: >-
                    {f'{belly_left} Belly left in one.' if belly_left < filling else join([
                    join([f'{signed(physical_accuracy + throw_accuracy)} to hit',
                    join([join([f'{dice}', f'{strength_share * effective_strength}' if strength_share != 0 else ''], ' + '),
                    throw_type.name], ' '), wear.name], ' · ') if kind == 'throwable' else '', effect, form.effect], ' ')}
              details:
                - group:
                    - {field: name, when: not unknown}
                    - {field: kind, when: not unknown}
                    - size
                    - {field: variation, when: kind == 'orb'}
                    - {field: unidentified, when: kind == 'seed'}
                    - {action: give, when: item}
                    - {action: spread_dust, when: "has('fae_dust') and not unknown and kind in ['berry', 'seed', 'food']"}
                - group: [filling, {field: eaten, when: same_food}, heals_hp, heals_pp]
                  when: not unknown and not kind.wearable and kind != 'throwable'
                - {group: [dice, strength_share, throw_type, throw_accuracy, wear], when: not unknown and not kind.wearable}
                - {group: [armour, special_armour, resists], when: kind.wearable}
                - {field: effect, when: not unknown}
        surroundings:
          width: half
          items:
            - {field: weather, colour: weather.colour}
            - group: [in_dungeon, pressure, sunlight]
            - text: "{weather.effect}"
        time:
          width: half
          items:
            - group: [tick, travel, short_rest, long_rest]
            - {group: [hunger, hours_since_rest, hours_today], style: lines}
