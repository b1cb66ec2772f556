"""Walks Instinct's catalogue: each entry works on the sheet, or says that the GM rules on it."""

import pytest

from rulepress import Character, load_system

INSTINCT = load_system("instinct")
STATE = (
    "f'{hp} {pp} {belly} {ailments} {weather} {defense} {special_defense} {ac} {accuracy} {speed} {hunger}"
    " {gear_resists} {count(moves)} {effective_strength} {effective_intelligence} {effective_wisdom}"
    " {count(thing for thing in items if thing.unknown)}'"
)


def entries(test):
    blank = Character(INSTINCT)
    return [
        entry
        for entry in INSTINCT.tables["catalogue"].rows
        if blank.evaluate(test.replace("it.", f"catalogue.{entry}."))
    ]


def explorer():
    """Hurt, hungry and ailing, so that every item has something to change."""
    character = Character(INSTINCT)
    stats = dict.fromkeys(("strength", "intelligence", "constitution", "wisdom", "dexterity"), 20)
    for name, value in {"level": 10, **stats, "hp": 40, "pp": 1, "belly": 1, "in_dungeon": True}.items():
        character.set(name, value)
    return character


def patient(entry):
    character = explorer()
    for condition in INSTINCT.tables["conditions"].rows:
        if character.evaluate(f"conditions.{condition} in catalogue.{entry}.cures"):
            character.set(condition, True)
    return character


def changed(action, entry, user, target=None, **fields):
    """Whether the press changes its user, and its target."""
    row = user.add_row("items", {"item": entry, **fields})
    sides = [user, target or explorer()]
    before = [side.evaluate(STATE) for side in sides]
    outcome = user.do(action, {"row": row}, dice=[19] if action == "throw" else [], target=target or ())
    assert [effect.refusal for effect in outcome.effects if effect.refusal] == []
    return [side.evaluate(STATE) != state for side, state in zip(sides, before, strict=True)]


SWALLOWED = entries("it.kind.swallowed and not it.gm_rules")
THROWN = entries("it.kind == 'throwable'")
ORBS = entries("it.kind == 'orb' and not it.gm_rules and it.name != 'Blank Orb'")
WORN = entries("it.kind.wearable and not it.gm_rules")
FOR_THE_GM = entries("it.gm_rules")


def test_every_entry_is_walked():
    # Examples identify with the guide and evolve with the shard. A Blank Orb is meant to do nothing.
    others = ["seed_guide", "feral_shard", "blank_orb"]
    assert sorted(SWALLOWED + THROWN + ORBS + WORN + FOR_THE_GM + others) == sorted(entries("true"))


@pytest.mark.parametrize("entry", SWALLOWED)
def test_what_is_swallowed_works_on_its_user_or_a_teammate(entry):
    assert changed("use_item", entry, patient(entry)) == [entry != "blast_seed", False]
    assert changed("use_item", entry, explorer(), patient(entry)) == [False, True]


@pytest.mark.parametrize("entry", SWALLOWED + THROWN)
def test_a_throw_reaches_its_target(entry):
    assert changed("throw", entry, explorer(), patient(entry)) == [False, True]


@pytest.mark.parametrize("variation", [None, "wide", "roomy", "team", "enemies"])
@pytest.mark.parametrize("entry", ORBS)
def test_an_orb_reaches_whom_its_variation_names(entry, variation):
    reaches_user = entry in ("sunny_orb", "rainy_orb") or variation in ("wide", "roomy", "team")
    assert changed("use_item", entry, explorer(), explorer(), variation=variation) == [reaches_user, True]


@pytest.mark.parametrize("entry", WORN)
def test_what_is_worn_changes_its_wearer(entry):
    bare, wearer = explorer(), explorer()
    wearer.add_row("items", {"item": entry, "equipped": True})
    if entry == "weather_band":
        for character in (bare, wearer):
            character.set("weather", "hail")
            character.do("tick")
    assert wearer.evaluate(STATE) != bare.evaluate(STATE)


@pytest.mark.parametrize("entry", sorted(set(FOR_THE_GM) - set(entries("it.kind.wearable"))))
def test_the_card_says_when_the_gm_rules(entry):
    user = explorer()
    card = user.do("use_item", {"row": user.add_row("items", {"item": entry})}).card
    assert "The GM rules on what happens." in card.notes


@pytest.mark.parametrize("entry", entries("it.kind == 'seed'"))
def test_no_card_tells_one_unidentified_seed_from_another(entry):
    def cards(seed):
        giver = explorer()
        row = giver.add_row("items", {"item": seed, "unidentified": True})
        outcome = giver.do("give", {"row": row}, target=explorer())
        return outcome.card, outcome.sent[0].label, outcome.effects[0].outcome.card, giver.do("undo").card

    assert cards(entry) == cards("plain_seed")
