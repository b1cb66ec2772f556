"""Characters of Instinct 1.1, which kept base stats but not how they came about."""

import json
from pathlib import Path

import pytest

from rulepress import load_system
from rulepress.sheet.build import build_sheet
from rulepress.tabletop.driver import open_tabletop

RELEASED = json.loads((Path(__file__).parent / "released" / "instinct-1.1.json").read_text(encoding="utf-8"))
STATS = ("strength", "intelligence", "constitution", "wisdom", "dexterity")


@pytest.fixture(scope="module")
def table(browser):
    with open_tabletop(browser, build_sheet(load_system("instinct"))) as opened:
        yield opened
        assert opened.problems() == []


def open_level_5(table, species, types, stats, evolution=0):
    kept = {name: value for name, value in RELEASED["stored"].items() if not name.startswith("repeating_")}
    marks = json.loads(kept["rp_follow"]) | types
    changes = {"species": species, **types, **dict(zip(STATS, stats, strict=True))}
    changes |= {f"{stat}_evolution": evolution for stat in STATS}
    table.new_character(kept | changes | {"rp_follow": json.dumps(marks), "rp_tab": "build"})


def shown(table):
    values = table.screen().attributes
    return [int(values[stat]) for stat in STATS], int(values["free_points"]), table.stored().get("review", "")


def test_a_sound_character_is_unchanged_and_keeps_its_spent_points(table):
    open_level_5(table, "charmander", {"type1": "fire"}, [5, 20, 10, 5, 20])
    assert shown(table) == ([5, 20, 10, 5, 20], 0, "")
    table.press("level-up")
    assert shown(table) == ([6, 23, 11, 6, 23], 3, "")


def test_stored_stats_follow_a_typed_level_and_another_species(table):
    open_level_5(table, "charmander", {"type1": "fire"}, [5, 20, 10, 5, 20])
    table.type("level", 6)
    assert shown(table) == ([6, 23, 11, 6, 23], 3, "")
    table.type("level", 5)
    table.type("species", "squirtle")
    assert shown(table) == ([5, 10, 20, 15, 10], 0, "")


def test_too_many_points_are_kept_and_can_be_taken_back(table):
    open_level_5(table, "squirtle", {"type1": "water"}, [5, 20, 15, 15, 15])
    assert shown(table) == ([5, 20, 15, 15, 15], -10, "10 too many points are spent.")
    table.press("lower-intelligence")
    assert shown(table) == ([5, 19, 15, 15, 15], -9, "9 too many points are spent.")


def test_stats_that_missed_their_growth_are_kept_and_named(table):
    open_level_5(table, "charmander", {"type1": "fire"}, [5, 4, 2, 5, 4])
    warning = "Below what growth alone gives at level 5: Intelligence, Constitution, Dexterity."
    assert shown(table) == ([5, 4, 2, 5, 4], 40, warning)
    assert table.sheet.get_by_text("please review them on the Build tab").first.is_visible()


def test_growth_that_was_lost_by_evolving_can_be_restored(table):
    open_level_5(table, "charizard", {"type1": "fire", "type2": "flying"}, [10, 10, 10, 10, 15], evolution=2)
    assert shown(table) == (
        [10, 10, 10, 10, 15],
        5,
        "Below what growth alone gives at level 5: Intelligence.",
    )
    table.press("restore-growth")
    assert shown(table) == ([10, 15, 10, 10, 15], 0, "")


def test_a_soundly_evolved_character_gets_no_warning(table):
    open_level_5(table, "charizard", {"type1": "fire", "type2": "flying"}, [5, 20, 10, 10, 15], evolution=2)
    assert shown(table) == ([5, 20, 10, 10, 15], 0, "")
