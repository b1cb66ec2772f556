# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# What another creature's attack, spell or power does to this one. No card shows the other's bonus or DC.
routines:
  take_harm:
    help: Takes `taken` and `critical`. The GM may be the one who presses, so the concentration save is left to its owner.
    steps:
      - run: suffer_damage
      - if: taken > 0 and concentrating
        offer: concentration_save
        with: {taken: taken, casting: castings}

  offer_escape:
    help: Takes `tested`, `needed` and `condition`.
    steps:
      - {offer: shake_off, with: {tested: tested, needed: needed, condition: condition}}

actions:
  wound:
    label: Take the damage
    button: false
    inputs:
      amount: {type: integer, min: 0}
      damage_type: {type: damage_types, optional: true}
      extra: {type: integer, min: 0}
      extra_type: {type: damage_types, optional: true}
      critical: boolean
      drained: boolean
    steps:
      - run: take_harm
        with:
          taken: >-
            after_defences(amount + extra, damage_type) if extra_type == damage_type
            else after_defences(amount, damage_type) + after_defences(extra, extra_type)
      - if: drained and taken >= 2
        send: heal
        to: sender
        label: Take the stolen life
        with: {healing: floor(taken / 2)}
    card:
      title: Takes damage
      banner: "{health_note()}"
      tone: {failure: hp == 0}
    show:
      - label: Damage
        value: taken
        detail: "{join(unique([damage_type.name, extra_type.name if extra else '']), ' and ')}"

  resist:
    label: Roll the save
    button: false
    inputs:
      threat: text
      tested: abilities
      needed: integer
      amount: {type: integer, min: 0}
      damage_type: {type: damage_types, optional: true}
      halved: boolean
      condition: {type: conditions, optional: true}
      escapable: boolean
    steps:
      - run: refuse_if_dead
      - run: save_against
      - if: condition and not saved
        then:
          - run: gain_condition
          - {if: escapable and suffers(condition), run: offer_escape}
      - if: amount > 0
        run: take_harm
        with:
          taken: after_defences(amount if not saved else floor(amount / 2) if halved else 0, damage_type)
          critical: false
    card:
      title: "{tested} save"
      subtitle: "{join([threat, edge_note(edge)], ' · ')}"
      banner: "{join(['Saved' if saved else 'Failed', health_note()], ' · ')}"
      tone: &save_tone {success: saved, failure: true}
      dice: &save_dice {d20_roll: {label: Roll}, boosted: {label: Bonus dice}}
    show:
      - &save_line {label: Total, value: total, detail: "d20 {signed(bonus)}"}
      - {label: Damage, value: taken, detail: "{damage_type}"}

  shake_off:
    label: Save again
    button: false
    inputs: {tested: abilities, needed: integer, condition: conditions}
    steps:
      - run: refuse_if_dead
      - {if: not marked(condition), refuse: That condition has already ended.}
      - run: save_against
      - if: saved
        set: {marked(condition): false}
        else: [run: offer_escape]
    card:
      title: "{tested} save"
      subtitle: "{join([condition.name, edge_note(edge)], ' · ')}"
      banner: "{'It ends' if saved else 'It holds'}"
      tone: *save_tone
      dice: *save_dice
    show: [*save_line]
