"""PTR 2e gear in the browser, compared with the engine at every step. Values come from the rules."""

import json
from pathlib import Path

import pytest

from rulepress import load_system
from rulepress.engine.outcome import Refused
from rulepress.sheet.build import build_sheet
from rulepress.tabletop.driver import open_tabletop
from rulepress.verify.run import verify
from rulepress.verify.session import side_by_side

RELEASED = Path(__file__).parents[1] / "upgrades" / "released" / "ptr-gear-1.0.json"


@pytest.fixture(scope="module")
def gear():
    return load_system("ptr-gear")


@pytest.fixture(scope="module")
def stage(browser, gear):
    with open_tabletop(browser, {"sheet.html": ""}) as tabletop:
        yield {"files": build_sheet(gear), "tabletop": tabletop}


def owned(play, name):
    return sum(row["units"] for row in play.character.rows("inventory") if row["name"] == name)


def check(outcome):
    return outcome.values["dc"], outcome.values["degrees"]


def go_shopping(play):
    play.type("resources", 40)
    play.press("roll_luck", dice=[3, 4, 5])
    assert (play["ip_max"], play["luck"]) == (16, 60)

    assert check(play.press("shop", {"ware": "great_ball"}, dice=[5])) == (20, 2)
    assert owned(play, "Great Ball") == 6
    assert check(play.press("shop", {"ware": "basic_ball"}, dice=[60])) == (40, -3)
    assert owned(play, "Basic Ball") == 2

    # Neither refusals nor moving the goods may change what spending adds.
    with pytest.raises(Refused, match="closed until the restock"):
        play.press("shop", {"ware": "basic_ball"})
    with pytest.raises(Refused, match="DC is -40"):
        play.press("shop", {"item_grade": "a", "item_rarity": "unique"})
    play.press("store", {"row": "Basic Ball", "destination": "belt"})
    play.press("spend", {"resource_points": 20})
    assert (owned(play, "Basic Ball"), play["resources"]) == (5, 20)
    assert not play.character.rows("closed")

    play.press("pawn_gear", {"row": "Great Ball"})
    assert (owned(play, "Great Ball"), play["resources"]) == (1, 25)  # floor(1 + (4 + 9) / 3)


def craft_focus_bands(play):
    recipe = play.add_row("recipes", {"gear": "focus_band", "skill": 70})
    project = {"row": recipe}
    assert check(play.press("learn_recipe", project, dice=[15])) == (10, -1)  # Grade A and Rare
    play.press("spend", {"luck_points": 5})
    assert (recipe["learned"], play["luck"]) == (True, 55)
    play.press("finish_shopping")

    with pytest.raises(Refused, match="3 Scrap"):
        play.press("begin_project", project)
    assert check(play.press("gather", {"ware": "focus_band"}, dice=[20])) == (40, 3)
    assert owned(play, "Scrap") == 10
    play.type("at_station", True)
    play.press("begin_project", project)

    assert check(play.press("craft", project, dice=[30])) == (50, 3)
    assert (recipe["progress"], recipe["progress_max"]) == (2, 3)
    assert check(play.press("craft", project, dice=[70])) == (50, -3)
    assert (recipe["progress"], recipe["progress_max"]) == (1, 4)
    play.press("craft", project, dice=[50])
    assert check(play.press("craft", project, dice=[10])) == (50, 5)
    assert (owned(play, "Focus Band"), owned(play, "Scrap"), recipe["underway"]) == (2, 7, False)


def test_a_shopping_trip_and_a_crafting_project(gear, stage):
    with side_by_side(gear, **stage) as play:
        go_shopping(play)
        craft_focus_bands(play)


def closed(table, character):
    table.reopen(character)
    return [row.fields["name"] for row in table.screen().sections["closed"]]


def show_tab(table, label):
    table.sheet.get_by_text(label, exact=True).locator("visible=true").first.click()
    table.settle()


@pytest.mark.parametrize("modded", [False, True], ids=["by buttons", "by the Mod"])
def test_the_party_shares_closed_items_and_restocks(browser, stage, modded):
    with open_tabletop(browser, stage["files"]) as table:
        dawn, barry = (table.new_character({"resources": "40"}, name) for name in ("Dawn", "Barry"))
        seats = {each: table.add_player(name, [each]) for name, each in (("Ann", dawn), ("Ben", barry))}
        if modded:
            table.set_mod(True)
            table.say("!rulepress trust on")

        def barry_hears(label):
            table.sit(seats[barry])
            if not modded:
                table.select_token(barry)
                table.click_in_chat(f"{label} → selected token")
            found = closed(table, barry)
            table.sit(seats[dawn])
            return found

        table.sit(seats[dawn])
        show_tab(table, "Shopping")
        table.type("shop_ware", "basic_ball")
        table.press("shop", dice=[60])
        assert barry_hears("Close Basic Ball") == closed(table, dawn) == ["Basic Ball"]
        table.type("spend_resource_points", 20)
        table.press("spend")
        assert barry_hears("Reopen Basic Ball") == closed(table, dawn) == []
        table.press("shop", dice=[100])
        assert barry_hears("Close Basic Ball") == ["Basic Ball"]
        table.press("restock")
        assert barry_hears("Restock") == closed(table, dawn) == []
        assert table.problems() == []


def test_ip_that_version_1_0_left_above_the_maximum_are_brought_down(browser, stage):
    stored = json.loads(RELEASED.read_text(encoding="utf-8"))["stored"]
    with open_tabletop(browser, stage["files"]) as table:
        table.new_character({**stored, "resources": "10", "ip": "19"})
        assert table.screen().attributes["ip"] == "13"
        assert "fall from 19" in table.sheet.locator(".charsheet").inner_text()
        assert table.problems() == []


def test_every_example_and_action_agrees_with_the_engine(gear, stage):
    report = verify(gear, cases=2, seed=1, **stage)
    assert report.mismatch is None, report.mismatch
    assert list(report.engine_only) == ["A Bow has no place on the Belt"]  # its Store button is hidden
    assert (report.examples, report.cases) == (len(gear.examples) - 1, 2)
    assert report.actions_never_performed == []
