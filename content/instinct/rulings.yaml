# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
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
  temporary_changes:
    gap: Paralysis, starving, Harden and Dragon Pride each change a stat, with no word on how they combine.
    ruling: Multiply them all, then round down once. That effective stat feeds everything except maximum HP and PP. A source does not stack with itself.
  pure_damage:
    gap: Pure damage ignores defences and types; Bleed is not mentioned.
    ruling: It ignores Bleed too.
  growth:
    gap: A level gives 12 points, of which 5 are base growth and 3 are free. The tables for the types are missing.
    ruling: Each type favours two stats, and a pure type counts its pair twice. The pairs are ours, and each character's growth can be edited. Free points may be saved. Bonuses from evolving and training do not count towards the cap.
  two_types:
    gap: Nothing says what a Pokémon of two types starts with.
    ruling: It gets the innate abilities and the starting move of both.
  short_rest:
    gap: The sentence breaks off after half of your HP.
    ruling: A short rest restores half of maximum HP and half of maximum PP, rounded down.
  long_rest:
    gap: Nothing says whether conditions outlast a night.
    ruling: A long rest ends every condition and buff.
  dodge_and_focus:
    label: Dodge and Focus
    gap: They double an AC bonus and accuracy, neither of which is defined.
    ruling: Dodge doubles the part of AC above its base, for one attack. Focus doubles your own accuracy, not the move's, until your next turn ends. Neither doubles a penalty.
  throwing:
    gap: The action counts Strength alone, while the table adds dice.
    ruling: A throw deals the dice plus the share of Strength, as physical damage.
  conditions:
    gap: Conditions last 4 turns, with no word on when they are counted or how much Burn and Poison deal.
    ruling: Count down as the bearer's turn ends; applying a condition again restarts it. Stun and Flinch last one turn. Freeze, Sleep and Petrified last until their own event. Burn and Poison deal what their source gave, as pure damage. Flinch blocks every move, and Blur the special ones.
  hunger:
    gap: Pressure doubles hunger and Photosynthesis halves it, with no word on halves or on when starving starts to hurt.
    ruling: Keep the halves. You are starving at 0 Belly, and each tick after that deals its damage as pure. Courage ignores Pressure.
  too_little_pp:
    label: Too little PP
    gap: Nothing says what happens.
    ruling: The move cannot be used.
    settings: track_pp
  no_accuracy:
    label: Moves with no accuracy
    gap: Some moves have no accuracy line.
    ruling: They need no hit roll.
  ice_shield_and_steel_skin:
    label: Ice Shield and Steel Skin
    gap: One excepts psychological attacks, and the other ignores small hits, without saying when damage is measured.
    ruling: Psychological means the Psychic type. Both are judged for each hit, after defence. Neither stops damage from conditions, hunger or weather.
  swim_and_fly:
    label: Swim and Fly
    gap: Their speeds are given for a second.
    ruling: They are for a round, and rise as your walking speed does.
  tiers:
    gap: The middle tier is called both Normal and Standard.
    ruling: The tiers are Lesser, Minor, Normal, Major and Greater, with Unique beside them.
  ghost_intimidate:
    label: The Ghost's Intimidate
    gap: Its text speaks of Dragons.
    ruling: That is a slip; the ability is the Ghost's.
  evolution:
    gap: Evolving gives flat boosts to stats, but no amount.
    ruling: The sheet adds the same small boost to every stat, in a column that the GM can edit.
  lost_tables:
    gap: Our copy lacks the berries, seeds, orbs, foods, synthetics, weather, pouches, scarves, bands, accessories and utilities.
    ruling: This edition supplies its own, and marks them. Equipped items take no slot.
  helping_hand:
    label: Items for the helpless
    gap: Nothing says how a Pokémon that cannot act takes a cure.
    ruling: A teammate gives it, and the item works as if the patient had used it.
