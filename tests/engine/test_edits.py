from fractions import Fraction

import pytest

from authoring import character_of
from rulepress import BadValue, explain


def knacks(hero):
    return [row["title"] for row in hero.rows("knacks")]


@pytest.mark.parametrize(
    ("typed", "value"),
    [("", 10), ("abc", 10), ("NaN", 10), (float("inf"), 10), (None, 10), ("0", 0), (0.1, Fraction(1, 10))],
)
def test_a_blank_or_unreadable_number_is_the_default_and_zero_is_zero(hero, typed, value):
    hero.set("coins", 3)
    hero.set("coins", typed)
    assert hero["coins"] == value


@pytest.mark.parametrize(("typed", "value"), [("2.9", 2), ("-4", 1), ("1e9", 20)])
def test_an_integer_rounds_down_and_keeps_its_limits(hero, typed, value):
    hero.set("rank", typed)
    assert hero["rank"] == value


def test_typed_numbers_add_as_numbers(tmp_path):
    sums = character_of(tmp_path, "attributes: {a: {type: integer}, b: {type: integer}, c: {formula: a + b}}")
    sums.set("a", "2")
    sums.set("b", "3")
    assert sums["c"] == 5


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("rnak", 1, "unknown attribute `rnak`; did you mean `rank`?"),
        ("cargo", 1, "`cargo` is worked out by a formula, so it cannot be set"),
        ("trade", "scuot", "`scuot` is not in trades; did you mean `scout`?"),
        ("harsh", "maybe", "`maybe` is neither true nor false"),
    ],
)
def test_a_wrong_edit(hero, name, value, message):
    with pytest.raises(BadValue) as caught:
        hero.set(name, value)
    assert str(caught.value) == message


def test_a_pool_follows_its_maximum_until_it_is_spent(hero):
    hero.set("rank", 3)
    hero.do("march", {"leagues": 0})
    hero.set("rank", 2)
    assert (hero["stamina"], hero["stamina_max"]) == (10, 10)
    hero.do("march")
    hero.set("rank", 4)
    assert (hero["stamina"], hero["stamina_max"]) == (8, 20)
    hero.set("rank", 1)
    assert (hero["stamina"], hero["stamina_max"]) == (8, 5)


def test_an_edited_pool_stops_following_and_one_with_a_default_never_did(hero):
    hero.set("stamina", 5)
    hero.set("rank", 2)
    assert (hero["stamina"], hero["renown"]) == (5, 0)


def test_a_field_follows_until_edited_and_again_once_cleared(hero):
    hero.set("trade", "pedlar")
    assert hero["pace"] == 4
    hero.set("pace", 0)
    hero.set("trade", "scout")
    assert hero["pace"] == 0
    hero.set("pace", "")
    assert hero["pace"] == 9


def test_an_edit_that_is_not_kept_goes_for_good_when_its_formula_changes(hero):
    hero.set("trade", "pedlar")
    hero.set("mount", "Camel")
    hero.set("rank", 2)
    assert hero["mount"] == "Camel"
    hero.set("trade", "scout")
    hero.set("trade", "pedlar")
    assert hero["mount"] == "Mule"


def test_a_total_drops_as_rows_go(hero):
    two, three = (hero.add_row("crates", {"weight": weight}) for weight in (2, 3))
    assert (hero["cargo"], three["price"]) == (5, 7)
    hero.remove_row(three)
    assert hero["cargo"] == 2
    hero.remove_row(two)
    assert hero["cargo"] == 0


def test_a_bad_row_is_not_half_added(hero):
    with pytest.raises(BadValue):
        hero.add_row("crates", {"goods": "Salt", "wieght": 2})
    assert hero.rows("crates") == ()


def test_fill_swaps_untouched_rows(hero):
    hero.set("trade", "pedlar")
    assert knacks(hero) == ["Haggle", "Mend Wheels"]
    hero.set("trade", "scout")
    assert knacks(hero) == ["Mend Wheels", "Track"]


def test_fill_keeps_rows_that_the_player_made_or_changed(hero):
    hero.add_row("knacks", {"skill": "mend"})
    hero.set("trade", "pedlar")
    hero.find_row("knacks", "haggle").set("cost", 0)
    hero.set("trade", "")
    assert knacks(hero) == ["Mend Wheels", "Haggle"]


def test_a_deleted_row_stays_deleted(hero):
    hero.set("trade", "pedlar")
    hero.remove_row(hero.find_row("knacks", "#2"))
    hero.set("trade", "scout")
    assert knacks(hero) == ["Track"]


def test_an_explanation_goes_down_to_the_inputs(hero):
    hero.set("rank", 3)
    assert explain(hero, "stamina").splitlines() == [
        "Stamina = 15: follows Maximum Stamina [15]",
        "  Maximum Stamina = 15: 5 × Rank [3]",
        "    Rank = 3 (entered)",
    ]
