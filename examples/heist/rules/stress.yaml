# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# Stress, the trauma that it leads to, and the vice that clears it.
constants:
  stress_boxes: 9
  trauma_limit: 4

tables:
  traumas:
    columns: {name: text}
    rows: {cold: {}, haunted: {}, obsessed: {}, paranoid: {}, reckless: {}, soft: {}, unstable: {}, vicious: {}}

routines:
  must_be_in_play:
    steps:
      - {if: retired, refuse: You have taken your last trauma. It is time to retire.}
      - {if: overwhelmed, refuse: Your stress is full. Take a trauma first.}
  mark_stress:
    help: Marks `strain` stress.
    steps:
      - {if: strain != 0, set: {stress: "min(stress + strain, stress_max)"}}
      - if: overwhelmed
        then:
          - say: "**Your stress is full.** You drop out of the scene, and take a trauma."
          - offer: take_trauma

kinds:
  scoundrel:
    attributes:
      stress: {type: pool, default: 0, max: stress_boxes}
      overwhelmed: {formula: stress >= stress_max}
      scarred: {each: scar in traumas, id: "trauma_{scar}", label: "{scar}", type: boolean}
      trauma: {formula: count(scar for scar in traumas if scarred(scar))}
      retired: {formula: trauma >= trauma_limit}
      vice: {type: text}

    actions:
      take_trauma:
        inputs:
          condition: {type: traumas, when: overwhelmed, among: "[scar for scar in traumas if not scarred(scar)]"}
        steps:
          - {if: retired, refuse: You have taken your last trauma. It is time to retire.}
          - {if: not overwhelmed, refuse: Trauma comes only when your stress is full.}
          - set: {scarred(condition): true, stress: 0}
          - {if: retired, say: That was your last trauma. It is time to retire.}
        card: {title: Trauma, banner: "{condition}", tone: {failure: true}}
        show: [trauma, stress]

      indulge:
        label: Indulge vice
        help: Roll your lowest attribute, and clear that much stress.
        steps:
          - run: must_be_in_play
          - {run: throw_pool, with: {pool: min(trait_rating)}}
          - let: {overindulged: die > stress, cleared: "min(die, stress)"}
          - set: {stress: stress - cleared}
          - {if: overindulged, say: "Choose: draw trouble, brag for 2 heat, vanish for weeks, or lose your supplier."}
        card:
          subtitle: "{vice}"
          banner: "{'You overindulge' if overindulged else f'Clear {cleared} stress'}"
          tone: {failure: overindulged, success: true}
          # A high die is not always welcome here.
          good: "false"
          bad: "false"
        show: [{label: Stress, value: "f'{stress} of {stress_max}'"}]
