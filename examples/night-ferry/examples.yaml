# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
examples:
  - id: current
    title: Against the current
    given: {hands: 3}
    do: attempt row=Rowing needed=2
    dice: [5, 2, 6]
    expect: {successes: 2, stress: 0}

  - id: fog
    title: Pushing through fog
    do: attempt row=Lookout needed=2 push=true
    dice: [1, 4, 6, 3]
    expect: {successes: 1, stress: 3}   # 2 for the push, 1 for failing

  - title: Too shaken to push
    given: {stress: 6}
    do: attempt row=Rowing push=true
    refused: too shaken

  - title: A night ashore
    given: {heart: 3, stress: 5}
    do: go_ashore
    expect: {stress: 2, stress_max: 7}
