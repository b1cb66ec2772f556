# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# What heroes and monsters both keep in view.
sheet:
  header:
    - {field: hp, as: bar}
    - temp_hp
    - take_damage
    - heal
    - {action: take_temp_hp, label: Add temp}
    - ac
    - speed
    - {action: roll_initiative, label: "Initiative {signed(initiative)}"}
    - style: inline
      group:
        - {field: next_roll, as: segments, label: ""}
        - {field: inspiration, when: character_kind == 'hero'}
        - {field: exhaustion, as: boxes}
        - undo
        - text: "{join([f'{each.calling} {each.levels}' for each in careers if each.calling], ' · ')}"
    - {field: marked, when: marked(condition)}
    - {text: "{health_note()}", tone: warning}
