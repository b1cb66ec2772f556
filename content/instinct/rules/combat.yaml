constants:
  weakness: 2
  resistance: 0.5

settings:
  true_immunities: {label: Immunities block all damage, type: boolean}
  defence_first: {label: Defence comes off before multipliers, type: boolean}

functions:
  matchup:
    help: What one attacking type does to one defending type.
    params: {attack: types, defender: types}
    formula: >-
      weakness if attack in defender.weak_to
      else 0 if attack in defender.immune_to and true_immunities
      else resistance if attack in defender.resists + defender.immune_to
      else 1

actions:
  initiative:
    macro: true
    steps:
      - roll: {initiative: 1d20 + ac}
    show: [initiative]
    tracker: initiative

  take_damage:
    form: true
    inputs:
      amount: {type: integer, min: 0}
      type: {type: choice, table: types, optional: true}
      category: {type: choice, options: [physical, special, pure]}
    steps:
      - let:
          multiplier: 1 if category == 'pure' else product(matchup(type, own) for own in own_types)
          blocked: 0 if category == 'pure' else defense if category == 'physical' else special_defense
          taken: >-
            max(0, floor((amount - blocked) * multiplier) if defence_first else floor(amount * multiplier) - blocked)
      - set: {hp: hp - taken}
    card:
      subtitle: "{amount} {join([category.name, type.name], ' ')}"
      colour: type.colour
    show:
      - value: taken
        detail: "{f'({amount} − {blocked}) × {multiplier}' if defence_first else f'{amount} × {multiplier} − {blocked}'}"
      - {label: HP left, value: hp}
