examples:
  - id: veteran
    title: A veteran
    given: {level: 5, knack: 15, share: 0.29, second: pastry}
    rows:
      larder: [{thing_name: Eggs, weight: 0.1, amount: 3}, {thing_name: Salt, weight: 2, packed: false}]
    expect: {stamina_max: 35, bonus: 2, cut: 29, burden: 0.3, menu: "Steak & Toast & Tart {{du jour}}"}
  - title: A perfect cut
    like: veteran
    do: chop penalty=-2
    dice: [4, 20, 3, 6]
    expect: {check: 24, pieces: 13}
  - title: A steak on high heat
    given: {knack: 10}
    do: cook row=Steak
    dice: [4, 6]
    expect: {score: 12, stamina: 12}
  - title: Too tired to cook
    given: {stamina: 1}
    do: cook row=Steak
    refused: needs 2 stamina
  - title: A burn, taken back
    given: {harsh: true}
    do: [burn harm=50 source=high, take_back]
    expect: {strain: 115, stamina: 16}
  - title: The last egg
    rows:
      larder: [{thing_name: Egg}]
    do: [season target=Egg, eat row=Egg]
    expect: {things: 0}
  - title: A swap
    given: {second: pastry}
    do: swap
    expect: {pace: 4, heat: low, on_shift: false}
  - title: What the layout leaves out
    given: {secret_luck: -3}
    rows:
      old_debts: [{owed: 2}, {}]
    expect: {secret_luck + sum(debt.owed for debt in old_debts): 4}
