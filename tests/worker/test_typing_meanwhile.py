"""A player types at each moment of a job in turn. The entry stays, and what depends on it follows."""

import pytest

from authoring import write_system
from properties.stand_in import StandIn
from rulepress import load_system
from rulepress.sheet.build import build_sheet

GAME = """
attributes:
  might: {type: integer, default: 2}
  power: {formula: might * 2}
  hp: {type: pool, max: might * 10}
  lost: {formula: hp_max - hp}
  load: {formula: sum(item.weight * item.amount for item in pack)}
lists:
  pack: {fields: {weight: {type: integer, default: 1}, amount: {type: integer, default: 1}}}
actions:
  bleed: {steps: [{set: {hp: hp - 3}}]}
"""
ROW = "repeating_pack_-New0000000000000001_"


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    return lambda text: build_sheet(load_system(write_system(tmp_path_factory.mktemp("game"), text)))[
        "sheet.html"
    ]


@pytest.fixture(scope="module")
def sheet(build):
    return build(GAME)


def opened(sheet, seed=1):
    roll20 = StandIn(seed=seed)
    roll20.paste(sheet)
    roll20.call("openAs", 0)
    return roll20


def at_each_moment(begin, name, text, shown):
    """`begin` gives a stand-in with a job under way. Gives each different outcome of the names in `shown`."""
    outcomes, moment, is_busy = set(), 0, True
    while is_busy:
        roll20 = begin()
        is_busy = roll20.call("deliver", moment)
        roll20.type(name, text)
        stored = roll20.settle()["stored"]
        outcomes.add(tuple(str(stored[each.lower()]) for each in shown))
        moment += 1
    assert moment > 2, "no job was under way"
    return outcomes


def after_opening(sheet, start_job):
    def begin():
        roll20 = opened(sheet)
        roll20.settle()
        start_job(roll20)
        return roll20

    return begin


def test_during_the_first_opening(sheet):
    assert at_each_moment(lambda: opened(sheet), "might", "5", ["might", "power", "hp"]) == {
        ("5", "10", "50")
    }


def test_during_an_upgrade(sheet, build):
    newer = build(
        GAME.replace("might * 2", "might * 3 + luck").replace("  power:", "  luck: {type: integer}\n  power:")
    )

    def upgrade(roll20):
        roll20.paste(newer)
        roll20.call("openAs", 0)

    assert at_each_moment(after_opening(sheet, upgrade), "luck", "4", ["luck", "power"]) == {("4", "10")}


def test_in_a_row_whose_defaults_are_being_stored(sheet):
    begin = after_opening(sheet, lambda roll20: roll20.type(f"{ROW}weight", "3"))
    assert at_each_moment(begin, f"{ROW}amount", "4", [f"{ROW}amount", "load"]) == {("4", "12")}


def test_in_a_pool_that_is_following_its_maximum(sheet):
    begin = after_opening(sheet, lambda roll20: roll20.type("might", "3"))
    assert at_each_moment(begin, "hp", "7", ["hp", "hp_max", "lost"]) == {("7", "30", "23")}


def test_during_a_press_the_entry_comes_either_before_it_or_after(sheet):
    begin = after_opening(sheet, lambda roll20: roll20.fire("clicked:bleed"))
    assert at_each_moment(begin, "hp", "12", ["hp", "lost"]) == {("9", "11"), ("12", "8")}


def test_a_press_counts_when_it_read_an_entry_whose_event_comes_late(sheet):
    roll20 = after_opening(sheet, lambda roll20: roll20.call("typeIn", "hp", "12"))()
    roll20.fire("clicked:bleed")
    roll20.call("deliver", 2)
    roll20.fire("change:hp", "hp", newValue="12")
    assert roll20.settle()["stored"]["hp"] == 9


def test_the_later_of_two_entries_stays(sheet):
    for first in range(20):

        def begin(first=first):
            roll20 = opened(sheet)
            roll20.call("deliver", first)
            roll20.type("might", "5")
            return roll20

        assert at_each_moment(begin, "might", "2", ["might", "power"]) == {("2", "4")}, first


def test_a_search_in_a_row_empties_the_box_that_was_typed_in(blank_table, build):
    rules = """
    tables: {beasts: {rows: {otter: {}, wolf: {}, CROWD}}}
    lists: {pets: {fields: {beast: {type: choice, table: beasts}}}}
    """.replace("CROWD", ", ".join(f"bug{number}: {{}}" for number in range(60)))
    blank_table.load({"sheet.html": build(rules)})
    row = blank_table.add_row("pets")
    for typed, picked in [("wo", "wolf"), ("ot", "otter")]:
        blank_table.type("rp_row_find_beast", typed, row)
        [shown] = blank_table.screen().sections["pets"]
        assert (shown.fields["beast"], shown.fields["rp_row_find_beast"]) == (picked, "")
