from fractions import Fraction

import pytest

from rulepress import BadValue, Refused
from rulepress.sheet.build import build_sheet
from rulepress.verify.findings import Mismatch, Unplayable
from rulepress.verify.session import side_by_side


@pytest.fixture
def game(tabletop, kitchen_sink):
    with side_by_side(kitchen_sink, tabletop=tabletop) as opened:
        yield opened


def test_rows_are_added_edited_dragged_and_deleted(game):
    eggs = game.add_row("larder", {"thing_name": "Eggs", "weight": 0.1})
    salt = game.add_row("larder", {"weight": 2, "thing_name": "Salt"})
    game.type("amount", 3, eggs)
    assert game["burden"] == Fraction("2.3")
    game.drag_row(salt, 0)
    assert game.tabletop.screen().attributes["on_top"] == "Salt"
    game.delete_row(salt)
    game.reopen()
    assert game.tabletop.screen().attributes["burden"] == "0.3"
    with pytest.raises(BadValue, match="not in this character's larder"):
        game.type("amount", 1, salt)


def test_a_press_gives_the_outcome_or_the_refusal(game):
    assert game.press("cook", {"row": "Steak"}, dice=[4, 6]).values["taste"] == 11
    game.type("stamina", 1)
    with pytest.raises(Refused, match="Steak needs 2 stamina"):
        game.press("cook", {"row": "Steak"})


def test_a_form_goes_back_to_its_defaults_for_inputs_not_given(game):
    game.press("burn", {"harm": 8})
    game.press("burn")
    assert game["stamina"] == 16 - 8 / 2 - 3 / 2


def test_entering_what_a_pool_shows_stops_it_following(game):
    game.type("stamina", 16)
    game.type("level", 2)
    assert (game["stamina"], game["stamina_max"]) == (16, 20)
    game.new_character(equal_writes_fire=True)
    game.type("level", 2)
    assert game["stamina"] == 20


def test_a_rows_pool_costs_one_read(game):
    eggs = game.add_row("larder", {"thing_name": "Eggs"})
    game.type("fresh", 1, eggs)
    assert (eggs["fresh"], eggs["fresh_max"]) == (1, 3)


def test_a_hidden_button_cannot_be_pressed(game):
    game.type("on_shift", False)
    with pytest.raises(Unplayable, match="`gamble` is hidden"):
        game.press("gamble")


def test_a_mismatch_gives_steps_that_a_person_can_repeat(tabletop, tiny_quest, changed_tiny_quest):
    files = build_sheet(changed_tiny_quest("hp - strain", "hp - 2 * strain"))
    with side_by_side(tiny_quest, files=files, tabletop=tabletop) as game, pytest.raises(Mismatch) as raised:
        game.add_row("bag", {"title": "Rope", "count": 2})
        game.press("strike", {"penalty": 1}, dice=[3])
    assert str(raised.value).splitlines()[1:8] == [
        "  1. Open a new character.",
        '  2. Add a row to Bag and type "Rope" into Item (title).',
        '  3. In row 1 of Bag, type "2" into Count (count).',
        '  4. Press Strike; answer Penalty with "1"; the dice show 3.',
        "  Hit points (hp)",
        "    expected  '7'",
        "    found     '5'",
    ]


def test_an_unreadable_number_stops_the_buttons_that_need_it(game):
    game.type("knack", "12 or so")
    with pytest.raises(Refused, match='Knack holds "12 or so", which is not a number'):
        game.press("clock_in")
    game.press("shop")
    game.type("knack", "–4")
    assert game.press("clock_in", dice=[10]).values["order"] == 10 - 7 + Fraction(1, 2)
    with pytest.raises(Refused, match="Harm must be at least 0"):
        game.press("burn", {"harm": "−3"})
    with pytest.raises(Refused, match='Penalty: "some" is not a number'):
        game.press("chop", {"penalty": "some"})


def test_a_negative_pool_counts_as_0(game):
    game.type("stamina", -40)
    game.type("knack", -30)
    assert (game["stamina"], game["stamina_max"]) == (0, 0)
