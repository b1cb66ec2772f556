# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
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
    max: hp_per_level * level + hp_per_constitution * constitution_total + hp_bonus
  pp:
    label: PP
    help: Power points, which moves spend.
    type: pool
    max: floor(base_pp + wisdom_total / 2) + pp_bonus
  belly:
    help: How many ticks you can go without food.
    type: pool
    max: base_belly + belly_bonus
  starving: {formula: belly <= 0}

  defense:
    label: Defence
    short: Def
    formula: floor(effective_constitution / 2) + gear_defense + defense_bonus
  special_defense:
    label: Special defence
    short: Sp. Def
    formula: floor(effective_wisdom / 2) + gear_special_defense + special_defense_bonus
  evasion:
    help: The part of AC that dodging doubles.
    formula: floor(effective_dexterity / dexterity_per_point) + gear_ac + ac_bonus
  ac:
    label: AC
    help: A hit roll must reach this.
    formula: base_ac + evasion + (max(0, evasion) if dodging else 0)
  accuracy:
    short: Acc
    formula: with_focus(floor(effective_dexterity / dexterity_per_point) + gear_accuracy + accuracy_bonus)
  physical_accuracy:
    short: Phys. Acc
    formula: >-
      max(accuracy, with_focus(floor(effective_strength / power_per_accuracy) + gear_accuracy + accuracy_bonus))
      + physical_accuracy_bonus
  special_accuracy:
    short: Sp. Acc
    formula: >-
      max(accuracy, with_focus(floor(effective_intelligence / power_per_accuracy) + gear_accuracy + accuracy_bonus))
      + special_accuracy_bonus
  speed:
    help: Squares a round.
    formula: base_speed + floor(effective_dexterity / dexterity_per_square) + gear_speed + speed_bonus

  hp_bonus: {label: HP bonus, short: HP, type: integer}
  pp_bonus: {label: PP bonus, short: PP, type: integer}
  belly_bonus: {short: Belly, type: integer}
  defense_bonus: {label: Defence bonus, short: Def, type: integer}
  special_defense_bonus: {label: Special defence bonus, short: Sp. Def, type: integer}
  ac_bonus: {label: AC bonus, short: AC, type: integer}
  accuracy_bonus: {short: Acc, type: integer}
  physical_accuracy_bonus: {short: Phys. Acc, type: integer}
  special_accuracy_bonus: {short: Sp. Acc, type: integer}
  speed_bonus: {short: Speed, type: integer}

functions:
  with_focus:
    label: Doubled by Focus
    params: {bonus: integer}
    formula: bonus + (max(0, bonus) if focused else 0)
