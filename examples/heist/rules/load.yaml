# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  pocket: {label: Most coin carried, value: 4}
  stash_boxes: 40

tables:
  loads:
    columns: {name: text, limit: integer, look: {label: You look, type: text}}
    rows:
      light: {limit: 3, look: Like anyone else}
      normal: {limit: 5, look: Ready for trouble}
      heavy: {limit: 6, look: "Like a raider, and you are slow"}
  equipment:
    file: tables/equipment.csv
    columns: {name: text, load: integer, playbook: {type: playbooks, optional: true}}

kinds:
  scoundrel:
    attributes:
      loadout: {label: Load, type: choice, table: loads, default: normal}
      load_limit: {formula: loadout.limit}
      carrying: {formula: sum(item.load for item in gear if item.carried)}
      armour_used: {type: boolean, icon: shield}
      heavy_used: {label: Plates used, type: boolean, icon: shield}
      special_used: {type: boolean, icon: star}
      coin: {type: pool, default: 0, max: pocket}
      stash: {type: pool, default: 0, max: stash_boxes}

    lists:
      gear:
        fill: {field: ware, with: "[ware for ware in equipment if not ware.playbook or ware.playbook == playbook]"}
        fields:
          title: {label: Item, type: text, follow: ware.name}
          ware: {label: Kind, type: choice, table: equipment, optional: true}
          load: {type: integer, min: 0, max: 6, follow: ware.load if ware else 1}
          carried: {type: boolean}
          caption: {label: Item and load, formula: "title if load == 1 else f'{title} ({load})'"}

    actions:
      new_score:
        help: Unticks your items and restores your armour.
        steps:
          - for: item in gear if item.carried
            do: [set: {item.carried: false}]
          - set: {armour_used: false, heavy_used: false, special_used: false}
        card: {text: Your items are put away and your armour is restored.}
