"""A program that uses every name in the release's docs/python-api.md."""

import json
from fractions import Fraction

import pytest

from rulepress import (
    BadValue,
    Character,
    ContentError,
    DiceCup,
    FormulaError,
    Outcome,
    Refused,
    Row,
    System,
    UnknownSystem,
    character_data,
    explain,
    load_character,
    load_system,
    save_character,
)


def test_a_system(lantern, lantern_folder):
    assert isinstance(lantern, System)
    assert (lantern.name, lantern.version) == ("Lantern", "1.1")
    assert all(warning.place and warning.message for warning in lantern.warnings)
    assert {"level", "vigour", "vigour_max"} <= lantern.attributes.keys()
    assert (list(lantern.lists), list(lantern.actions)) == (["pack"], ["climb", "drop", "undo"])
    assert {"gear", "callings"} <= lantern.tables.keys()
    assert load_system(str(lantern_folder)).name == "Lantern"
    assert load_system("explorer").version


def test_editing_a_character(lantern):
    hero = Character(lantern)
    hero.set("level", 3)
    assert (hero["vigour_max"], hero["calling"], hero["weapon"]) == (14, "warden", "1d10")
    anvil = hero.add_row("pack", {"item_name": "Anvil", "weight": 4})
    anvil.set("weight", "4.5")
    assert isinstance(anvil, Row)
    assert hero["burden"] == Fraction(13, 2)
    assert [row["item_name"] for row in hero.rows("pack")] == ["Rope", "Anvil"]
    assert hero.find_row("pack", "anvil") is hero.find_row("pack", "#2") is anvil
    assert hero.evaluate("[item.weight for item in pack]") == (2, Fraction(9, 2))
    hero.remove_row(anvil)
    assert hero["burden"] == 2
    assert explain(hero, "vigour_max").startswith("Maximum Vigour = 14: 4 × Level [3] + Grit [2]\n")


@pytest.mark.parametrize(("given", "level"), [(None, 1), ("", 1), ("abc", 1), (-4, 1), (2.9, 2), ("010", 10)])
def test_what_a_number_counts_as(lantern, given, level):
    hero = Character(lantern)
    hero.set("level", 7)
    hero.set("level", given)
    assert hero["level"] == level
    assert hero.do("climb", dice=[10]).values == {"check": 10}


def test_an_outcome(lantern):
    hero = Character(lantern)
    outcome = hero.do("climb", {"height": 12}, dice=[5])
    assert isinstance(outcome, Outcome)
    assert (outcome.action, outcome.values, outcome.secrets) == ("climb", {"check": 5}, ())
    card = outcome.card
    assert (card.title, card.subtitle, card.banner, card.text) == ("Climb", "12 feet", "", "")
    assert (card.notes, card.colour, card.whispered) == (("You slip.",), "", False)
    lines = [(line.label, line.value, line.detail) for line in card.lines]
    assert lines == [("Check", "5", ""), ("Vigour", "4", "")]
    assert [(each.name, str(each.handful), each.faces) for each in outcome.throws] == [
        ("check", "1d20", (5,))
    ]
    assert hero.do("undo").card.notes == ("Took back: Climb.",)
    assert hero["vigour"] == 6


def test_a_row_action_takes_a_row_or_its_name(lantern):
    hero = Character(lantern)
    anvil = hero.add_row("pack", {"item_name": "Anvil"})
    assert hero.do("drop", {"row": anvil}).secrets == ("Anvil lies here.",)
    assert hero.do("drop", {"row": "Rope"}).secrets == ("Rope lies here.",)
    assert hero.rows("pack") == ()


def test_a_cup_is_shared_between_actions(lantern):
    def three_checks():
        hero, cup = Character(lantern), DiceCup([20, 11], 7)
        return [hero.do("climb", {"height": 1}, dice=cup).values["check"] for _ in range(3)], cup.improvised

    checks, improvised = three_checks()
    assert (checks[:2], improvised) == ([20, 11], 1)
    assert three_checks() == (checks, 1)
    assert DiceCup(faces=[1], seed=1).improvised == 0


@pytest.mark.parametrize("name", ["hero.yaml", "hero.json"])
def test_saving_and_loading(lantern, tmp_path, name):
    hero = Character(lantern)
    hero.set("grit", 5)
    save_character(hero, tmp_path / name)
    again = load_character(lantern, str(tmp_path / name))
    again.set("level", 2)
    data = json.loads(json.dumps(character_data(again)))
    assert (data["attributes"]["vigour"], data["attributes"]["harsh"]) == (13, False)
    assert data["lists"] == {"pack": [{"item_name": "Rope", "kind": "rope", "weight": 2, "worn": False}]}


def test_exceptions(lantern, tmp_path):
    hero = Character(lantern)
    with pytest.raises(UnknownSystem):
        load_system("no-such-game")
    with pytest.raises(FormulaError):
        hero.evaluate("1 +")
    for slip in (
        lambda: hero.set("luck", 1),
        lambda: hero.set("burden", 1),
        lambda: hero.set("calling", "cook"),
        lambda: hero.find_row("pack", "Sword"),
        lambda: hero.do("climb", dice=[21]),
    ):
        with pytest.raises(BadValue):
            slip()
    hero.set("vigour", 0)
    with pytest.raises(Refused, match="You are spent"):
        hero.do("climb")
    (tmp_path / "hero.yaml").write_text("attributes: {grti: 1}", encoding="utf-8")
    with pytest.raises(ContentError) as caught:
        load_character(lantern, tmp_path / "hero.yaml")
    [problem] = caught.value.problems
    assert str(problem.place).endswith("hero.yaml:1:14")
    assert ("grti" in problem.message, problem.hint) == (True, "did you mean `grit`?")
