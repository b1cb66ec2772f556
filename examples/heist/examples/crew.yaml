# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
examples:
  - id: big_score
    title: Robbing the harbourmaster
    given: {character_kind: crew, heat: 7}
    do: payoff target=2 takings=6 exposure=loud
    expect: {rep: 4, vault: 4, heat: 2, wanted: 1}
  - title: A bad plan starts desperate
    given: {character_kind: crew}
    do: engagement advantages=-1
    dice: [6, 2]
    expect: {start: desperate}
  - id: rising
    title: Moving up
    given: {character_kind: crew, turf: 3, rep: 9, vaults: 1, vault: 8}
    do: develop
    expect: {tier: 1, hold: weak, rep: 0, vault: 0}
  - title: One full rep track is one step
    like: rising
    do: [develop, develop]
    refused: not full
  - title: The scoundrels make up the price
    given: {character_kind: crew, rep: 12, vault: 3}
    do: develop chipped_in=6
    expect: {tier: 1, vault: 1}
  - title: A weak hold is mended for nothing
    given: {character_kind: crew, hold: weak, rep: 12}
    do: develop
    expect: {tier: 0, hold: strong, vault: 2}
  - title: Lying low
    given: {character_kind: crew, heat: 5}
    do: lie_low pool=2
    dice: [4, 1]
    expect: {heat: 3}
  - title: Heat filled by hand is one wanted level
    given: {character_kind: crew, heat: 9}
    do: raise_wanted
    expect: {heat: 0, wanted: 1}
  - title: An expert rolls one die above the crew's Tier
    given: {character_kind: crew, tier: 1}
    rows: {cohorts: [{title: Pilot, sort: expert}]}
    do: send row=Pilot
    dice: [3, 6]
    expect: {result: full}
  - title: A payoff takes nothing from tracks that have shrunk
    given: {character_kind: crew, rep: 12, vaults: 1, vault: 8}
    do: [{set: {turf: 2, vaults: 0}}, payoff]
    expect: {earned: 0, banked: 0, rep: 12, vault: 8}
  - title: No crew rises past Tier 4
    given: {character_kind: crew, tier: 4, rep: 12}
    do: develop
    refused: No crew rises
