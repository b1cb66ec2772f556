# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
rulings:
  hp_per_constitution:
    label: HP per Constitution
    gap: The formula gives 3 HP a point; the entry on Constitution gives 2.
    ruling: The formula stands.
    assumes: {holds: hp_max == hp_per_level * level + 3 * constitution, example: cinder}
    otherwise: The formula under Health points stands.
    settings: hp_per_constitution
  rounding:
    gap: Nothing is said about fractions.
    ruling: Every derived stat rounds down.
  defences:
    gap: Each point of Constitution or Wisdom is worth half a point of defence.
    ruling: Halve the stat, round down, then add armour.
    assumes: {holds: defense == floor(constitution / 2) and special_defense == floor(wisdom / 2), example: cinder}
    otherwise: Follow the formulas under Derived stats. Armour is added last.
  move_limit:
    gap: Wisdom is said to raise a limit on moves, which another passage denies.
    ruling: There is no limit.
  temporary_changes:
    gap: Paralysis, starving, Harden and Dragon Pride each change a stat, with no word on how they combine.
    ruling: Multiply them all, then round down once. That effective stat feeds everything except maximum HP and PP. A source does not stack with itself.
  growth:
    gap: A level gives 12 points, of which 5 are base growth and 3 are free. The tables for the types are missing.
    ruling: Each type favours two stats, and a pure type counts its pair twice. The pairs are ours, and each character's growth can be edited. Free points may be saved. Bonuses from evolving and training do not count towards the cap.
    assumes: [points_per_level == 12, base_growth == 5 / count(each for each in stats), free_points_per_level == 3]
  growth_after_a_change:
    gap: Nothing says what becomes of past growth when a Pokémon's types change.
    ruling: Evolving leaves it alone, and the new types count from the next level. Choosing another species or type is a correction, so growth is worked out again while spent points stay where they are. Typing a level is the same as levelling up or down to it.
  bipeds:
    gap: Only a biped falls prone, but no species is named as one.
    ruling: A species is a biped if its Pokédex body shape is upright, humanoid, or a head with legs. The sheet lets you change it.
  size:
    gap: Heavy Punches and backpacks depend on size, which is never defined.
    ruling: Size goes by the species' height, and can be changed. The sizes, and the backpack that each can carry, are ours.
  learning_abilities:
    gap: Nothing says whether a specific ability outlasts evolving, or whether another type's innate ability can be learnt.
    ruling: A specific ability stays open to what the species evolves into. An innate one belongs to its types alone. The GM may allow an exception.
  antidote:
    gap: It makes the antidote of a move, with no word on what that does.
    ruling: As an action, it ends one condition that a move of yours can cause.
  hunger_while_resting:
    gap: An hour is a tick, but rests do not mention hunger.
    ruling: A rest costs no Belly. With the setting, each of its hours is a tick, and the healing comes after them.
    settings: rest_hunger
  two_types:
    gap: Nothing says what a Pokémon of two types starts with.
    ruling: It gets the innate abilities and the starting move of both.
  short_rest:
    gap: The sentence breaks off after half of your HP.
    ruling: A short rest restores half of maximum HP and half of maximum PP, rounded down.
    assumes: {holds: hp == 10 + floor(hp_max / 2) and pp == floor(pp_max / 2), example: short_rest}
    otherwise: A short rest restores the same share of maximum HP and of maximum PP, rounded down.
  long_rest:
    gap: Nothing says whether conditions outlast a night.
    ruling: A long rest ends every condition and buff.
  hunger:
    gap: Pressure doubles hunger and Photosynthesis halves it, with no word on halves or on when starving starts to hurt.
    ruling: Keep the halves. You are starving at 0 Belly, and each tick after that deals its damage as pure. Courage ignores Pressure.
    assumes: [pressure_factor == 2, {holds: starving, example: starving}, {holds: not starving, example: last_bite}]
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
