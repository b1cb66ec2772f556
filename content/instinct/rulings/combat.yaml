# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
rulings:
  accuracy:
    gap: Dexterity gives one accuracy bonus and Strength or Intelligence another, and the player may choose. One sentence about Strength breaks off.
    ruling: A move takes the better of the Dexterity bonus and the bonus of its own stat, and adds its own accuracy.
  hitting:
    gap: The sentence on evasion breaks off.
    ruling: A total that equals the target's AC hits. A natural 20 always hits. A natural 1 misses, and a two-legged attacker falls prone. Advantage and disadvantage cancel.
    assumes: [{holds: critical, example: critical_ember}, {holds: fumble and prone, example: fumble}]
    otherwise: A total that equals the target's AC hits. Advantage and disadvantage cancel.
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
    assumes: resistance == 0.5
    otherwise: Use the chart of the current video games, counting an immunity as a resistance. Two types multiply.
    settings: true_immunities
  pure_damage:
    gap: Pure damage ignores defences and types; Bleed is not mentioned.
    ruling: It ignores Bleed too.
  dodge_and_focus:
    label: Dodge and Focus
    gap: They double an AC bonus and accuracy, neither of which is defined.
    ruling: Dodge doubles the part of AC above its base, for one attack. Focus doubles your own accuracy, not the move's, until your next turn ends. Neither doubles a penalty.
    assumes: [{holds: ac == base_ac + 2 * evasion, example: dodge}, {holds: to_hit == 9 + 2 * floor(dexterity / dexterity_per_point), example: focus}]
  conditions:
    gap: Conditions last 4 turns, with no word on when they are counted or how much Burn and Poison deal.
    ruling: Count down as the bearer's turn ends; applying a condition again restarts it. Stun and Flinch last one turn. Freeze, Sleep and Petrified last until their own event. Burn and Poison deal what their source gave, as pure damage. Flinch blocks every move, and Blur the special ones.
    assumes: [conditions.stun.turns == 1, conditions.flinch.turns == 1]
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
  least_damage:
    gap: Defence grows as fast as damage does, so many hits deal nothing, and no least damage is given.
    ruling: A hit can deal nothing. If the GM sets a least share, defence cannot cut a hit below that share of its damage after the matchup and Bleed, rounded up. Abilities that stop a hit still do.
    settings: least_damage_percent
  intimidated:
    gap: Being intimidated is not defined, and Courage names no effect besides Intimidate.
    ruling: It is Fear, of the tier of its source. A move's condition has the move's tier, and any other is Normal. Courage blocks Fear up to its own tier.
  intangible:
    gap: An intangible Ghost cannot touch anything, but nothing says whether it can attack.
    ruling: It cannot use physical moves or throw until it is tangible. A physical move gives it no condition either.
  knocked_out:
    gap: Nothing says what a Pokémon at 0 HP can do, or how it gets up.
    ruling: It cannot act or travel. A rest or a Reviver Seed ends this, and a healing move does not. HP never falls below 0, so healing starts from there.
  ice:
    label: The ice of Freeze
    gap: The ice is said to have HP, but not how much or how it is lost.
    ruling: Its HP grows with the level of the Pokémon inside, unless the GM types another amount. It has no type or defence, and takes physical and special damage first. When it breaks, Freeze ends and the rest of the blow reaches the Pokémon.
  marked:
    label: Commanding Order
    gap: Its mark has no duration.
    ruling: It is a condition, Marked, and lasts as long as the others.
  several_hits:
    label: Moves that hit several times
    gap: Steel Skin speaks of them, but none is given.
    ruling: Roll once to hit and once for damage. That damage falls once for each hit, and meets defence each time.
  bonus_actions_and_reactions:
    gap: Nothing says how many there are, or when they come back.
    ruling: One of each in a round. Both come back as your turn ends, except that a full action costs the reaction that follows it.
  extra_moves:
    label: Moves to learn
    gap: Moves can be learnt without limit, but only one is given for each type.
    ruling: This edition adds three for each type, and a wild Pokémon knows those that suit its level.
    settings: extra_moves
