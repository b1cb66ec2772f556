# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  healing_segments: 4

routines:
  empty_healing_clock:
    help: Each time that `progress` fills the clock, all harm drops a level. The rest stays on the clock.
    steps:
      - for: filling in range(1, progress // healing_segments)
        do:
          - set: {lesser_1: moderate_1, lesser_2: moderate_2, moderate_1: severe, moderate_2: "''", severe: "''"}
          - say: All your harm drops one level.
      - set: {healing: progress % healing_segments if hurt else 0}

kinds:
  scoundrel:
    attributes:
      severe: {label: Severe harm, type: text}
      moderate: {each: "n in range(1, 2)", label: "Moderate harm {n}", type: text}
      lesser: {each: "n in range(1, 2)", label: "Lesser harm {n}", type: text}
      hurt: {formula: "any(wound != '' for wound in [severe] + moderate + lesser)"}
      # A penalty comes on with its harm. The player turns it off while the harm has no bearing.
      helpless:
        label: Need help
        help: Unless you are assisted, each action costs a push.
        type: boolean
        follow: severe != ''
        keep_edits: false
      impaired: {label: "−1 die", type: boolean, follow: "any(wound != '' for wound in moderate)", keep_edits: false}
      hindered: {label: Less effect, type: boolean, follow: "any(wound != '' for wound in lesser)", keep_edits: false}
      healing: {type: pool, default: 0, max: healing_segments}
      recovery: {label: Recovery dice, formula: 0}

    actions:
      take_harm:
        help: Writes harm in the first free box at its level or above, and empties the healing clock.
        inputs:
          level: {type: integer, among: "range(1, 3)"}
          injury: {type: text, default: Hurt}
        steps:
          - let:
              wound: injury or 'Hurt'
              landed: >-
                1 if level == 1 and '' in lesser else 2 if level <= 2 and '' in moderate else 3 if not severe else 4
          - {if: landed == 1, set: {lesser(2 if lesser_1 else 1): wound, hindered: true}}
          - {if: landed == 2, set: {moderate(2 if moderate_1 else 1): wound, impaired: true}}
          - {if: landed == 3, set: {severe: wound}}
          - {if: landed == 4, say: "No box is free. The harm is **fatal**, or maims you for good."}
          - set: {healing: 0}
        card: {title: Harm, subtitle: "{wound}", banner: "Level {landed}", tone: {failure: true}}

      recover:
        help: A healer's roll ticks your healing clock.
        inputs:
          quality: {label: Healer's dice, type: integer, default: 1, min: 0, max: 6, when: hurt}
        steps:
          - {if: not hurt, refuse: You have no harm to heal.}
          - {run: throw_pool, with: {pool: quality + recovery}}
          - {run: empty_healing_clock, with: {progress: healing + result.ticks}}
        card:
          banner: "Tick {result.ticks}"
          tone: {critical: result == 'critical', success: result == 'full', partial: true}
        show: [{label: Healing clock, value: "f'{healing} of {healing_max}'"}]

      heal:
        help: For a clock that you filled by hand.
        steps:
          - {if: healing < healing_max, refuse: Your healing clock is not full.}
          - {run: empty_healing_clock, with: {progress: healing}}
