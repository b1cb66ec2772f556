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
    ruling: A teammate gives it, and the item works as if the patient had used it.
