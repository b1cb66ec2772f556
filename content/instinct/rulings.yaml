rulings:
  hp_per_constitution:
    label: HP per Constitution
    gap: The formula gives 3 HP a point; the entry on Constitution gives 2.
    ruling: The formula stands.
    settings: hp_per_constitution
  rounding:
    gap: Nothing is said about fractions.
    ruling: Every derived stat rounds down.
  defences:
    gap: Each point of Constitution or Wisdom is worth half a point of defence.
    ruling: Halve the stat, round down, then add armour.
  accuracy:
    gap: Dexterity gives one accuracy bonus and Strength or Intelligence another, and the player may choose. One sentence about Strength breaks off.
    ruling: A move takes the better of the Dexterity bonus and the bonus of its own stat, and adds its own accuracy.
  hitting:
    gap: The sentence on evasion breaks off.
    ruling: A total that equals the target's AC hits. A natural 20 always hits. A natural 1 misses, and a two-legged attacker falls prone. Advantage and disadvantage cancel.
  move_limit:
    gap: Wisdom is said to raise a limit on moves, which another passage denies.
    ruling: There is no limit.
  damage_dealt:
    gap: The multipliers come in no stated order.
    ruling: Add the dice and the share of the stat, multiply by STAB, a critical, Burn and Guts, and round down once. Melee is a Normal move and earns STAB. A weapon's fixed damage and thrown items earn none.
  damage_taken:
    gap: Defence and multipliers come in no stated order.
    ruling: Multiply by the matchup and Bleed, round down, then take off defence, to no less than 0.
    settings: defence_first
  type_chart:
    gap: The chart is missing from our copy, and only half and double damage are described.
    ruling: Use the chart of the current video games, counting an immunity as a resistance. Two types multiply. Armour that resists a type halves it, unless your types already resist it.
    settings: true_immunities
