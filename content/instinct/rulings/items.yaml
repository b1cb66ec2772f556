# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
rulings:
  throwing:
    gap: The action counts Strength alone, while the table adds dice.
    ruling: A throw deals the dice plus the share of Strength, as physical damage.
  lost_tables:
    gap: Our copy lacks the berries, seeds, orbs, foods, synthetics, weather, pouches, scarves, bands, accessories and utilities.
    ruling: This edition supplies its own, and marks them. Equipped items take no slot.
  helping_hand:
    label: Items for the helpless
    gap: Nothing says how a Pokémon that cannot act takes a cure.
    ruling: A teammate gives it, from either one's bag, and the item works as if the patient had used it. Only a Reviver Seed works on the knocked out, whose HP counts up from 0.
  worn_items:
    label: Armour
    gap: Nothing limits what a Pokémon can wear.
    ruling: One suit of armour counts, and one of each other worn item. Spares take slots.
  thrown_consumables:
    gap: Nothing says what a thrown berry or seed does.
    ruling: A berry, seed, food or synthetic has its effect on whoever it hits, and is lost on a miss. It passes through the intangible. A thrown orb releases no power.
  unidentified_seeds:
    gap: A knowledgeable Pokémon must analyse a seed, but nothing says who that is, or what using an unknown one reveals.
    ruling: The GM says who can, and a Seed Guide always serves. Using or throwing one identifies the rest of its stack.
  orb_reach:
    label: Whom an orb reaches
    gap: Only the variations say whom an orb reaches.
    ruling: A plain orb reaches one Pokémon. Wide, Roomy and Team include the user. Weather covers the floor, whatever the variation.
