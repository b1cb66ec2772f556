# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  assist_cost: 1

routines:
  must_be_teammate:
    steps:
      - run: must_be_in_play
      - if: target and (target.character_kind != 'scoundrel' or character_name and target.character_name == character_name)
        refuse: Pick another scoundrel.

kinds:
  scoundrel:
    actions:
      assist:
        help: Mark stress to give a teammate a die.
        target: true
        steps:
          - run: must_be_teammate
          - {if: target.assisted, refuse: Only one teammate can assist a roll.}
          - {run: mark_stress, with: {strain: assist_cost}}
          - send: take_help
        card: {subtitle: &teammate "{target.character_name}", text: Your teammate takes a die.}
        show: [{label: Stress, value: signed(strain), detail: "now {stress} of {stress_max}"}]

      take_help:
        label: Take the die
        button: false
        steps:
          - {if: assisted, refuse: Only one teammate can assist a roll.}
          - set: {assisted: true}
        card: {title: Assisted}

      protect:
        help: Suffer a consequence in a teammate's place.
        target: true
        steps: [run: must_be_teammate, run: offer_consequences]
        card: {subtitle: *teammate, text: You suffer the consequence in their place.}
