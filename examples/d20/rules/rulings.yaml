# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
rulings:
  half_casters:
    label: Two half casters
    gap: A hero adds half their paladin and ranger levels, rounded down. It is not said whether the two are added first.
    ruling: Each is halved and rounded by itself.
  cushioned:
    label: Damage that temporary hit points absorb
    gap: It is not said whether such damage counts as taken.
    ruling: It does. It tests concentration, and at 0 hit points it is a failed death save.
  darts:
    label: Magic missile
    gap: The darts strike together, which could mean one roll for all.
    ruling: Each dart has its own roll.
  hit_dice_back:
    label: Which hit dice come back
    gap: A long rest restores half of a hero's hit dice, and they may be of several sizes.
    ruling: The largest come back first. Click the boxes to choose otherwise.
  late_inspiration:
    label: Inspiration after the roll
    gap: Inspiration gives advantage, which is chosen before the die falls, and players forget it.
    ruling: It may buy a reroll afterwards, and the new roll stands.
  wide_critical:
    label: A critical hit on less than 20
    gap: Only a 20 is said to hit whatever the AC.
    ruling: Any face that is critical for you hits.
