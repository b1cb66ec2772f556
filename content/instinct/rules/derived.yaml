constants:
  hp_per_level: 3
  base_pp: 2
  base_belly: 12
  base_ac: 4
  base_speed: 4
  dexterity_per_point: 5   # of AC, and of accuracy
  power_per_accuracy: 7    # Strength or Intelligence
  dexterity_per_square: 50

settings:
  hp_per_constitution: {label: HP per Constitution, type: integer, default: 3, min: 0}

attributes:
  hp:
    label: HP
    help: Health points. At 0 you are knocked out.
    type: pool
    max: hp_per_level * level + hp_per_constitution * constitution
  pp:
    label: PP
    help: Power points, which moves spend.
    type: pool
    max: floor(base_pp + wisdom / 2)
  belly:
    help: How many ticks you can go without food.
    type: pool
    max: base_belly

  defense: {label: Defence, short: Def, formula: floor(constitution / 2)}
  special_defense: {label: Special defence, short: Sp. Def, formula: floor(wisdom / 2)}
  ac: {label: AC, help: A hit roll must reach this., formula: base_ac + floor(dexterity / dexterity_per_point)}
  accuracy: {formula: floor(dexterity / dexterity_per_point)}
  physical_accuracy:
    short: Phys. Acc
    formula: max(accuracy, floor(strength / power_per_accuracy))
  special_accuracy:
    short: Sp. Acc
    formula: max(accuracy, floor(intelligence / power_per_accuracy))
  speed: {help: Squares a round., formula: base_speed + floor(dexterity / dexterity_per_square)}
