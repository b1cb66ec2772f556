# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
sheet:
  tabs:
    explore:
      label: Bag and travel
      sections:
        bag:
          items:
            - group: [backpack, pouch, money]
            - {text: "{slots_used} of {slots} slots used{f'; {pouch_used} of {pouch.slots} in the pouch' if pouch else ''}.", when: slots_used <= slots}
            - {text: "Overfull: {slots_used} of {slots} slots used.", tone: warning, when: slots_used > slots}
            - list: items
              label: ""
              colour: kind.colour
              summary:
                - {field: item, label: ""}
                - {field: name, when: not item or name != item.name}
                - {field: count, label: "×"}
                - {field: equipped, when: kind.wearable}
                - {action: use_item, when: not kind.wearable and kind != 'throwable'}
                - {action: eat, when: filling > 1 or eaten > 0}
                - {action: throw, when: not kind.wearable}
                - text: "{f'{filling - eaten} Belly left in one.' if eaten > 0 else effect}"
              details:
                - group: [name, kind, size, {field: variation, when: kind == 'orb'}, {action: give, when: item}]
                - {group: [filling, eaten, heals_hp, heals_pp], when: not kind.wearable and kind != 'throwable'}
                - {group: [dice, strength_share, throw_type, throw_accuracy, wear], when: not kind.wearable}
                - {group: [armour, special_armour, resists], when: kind.wearable}
                - effect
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
