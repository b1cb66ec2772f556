from authoring import faults_of, write_system
from rulepress import load_system
from rulepress.sheet.build import build_sheet
from rulepress.tabletop.driver import open_tabletop
from rulepress.verify.session import side_by_side

ROAD = """
attributes:
  heading: {type: choice, options: [east, south]}
  depth: {type: integer}
  mud: {type: integer, follow: depth, edits_for: heading}
"""


def test_an_edit_lasts_only_for_what_it_was_made_for(tmp_path, browser):
    system = load_system(write_system(tmp_path, ROAD))
    with open_tabletop(browser, build_sheet(system)) as table, side_by_side(system, tabletop=table) as game:
        game.type("mud", 5)
        game.reopen()
        game.export()
        game.import_copied()
        assert game["mud"] == 5
        game.type("heading", "south")
        assert game["mud"] == 0
        game.type("heading", "east")
        assert game["mud"] == 0
        game.type("depth", 2)
        assert game["mud"] == 2
        game.type("mud", 7)
        game.type("depth", 3)
        assert game["mud"] == 3


def test_it_needs_a_formula_to_follow(tmp_path):
    assert "needs a `follow`" in str(faults_of(tmp_path, ROAD.replace("follow: depth, ", "")))


def test_a_step_sends_a_field_back_to_its_formula(tmp_path, browser):
    rules = (
        ROAD.replace(", edits_for: heading", "")
        + """
  pace: {type: integer, default: 3}
actions:
  dry: {steps: [{clear: mud}, {clear: pace}], show: [mud]}
  undo: {steps: [{undo: last}]}
"""
    )
    system = load_system(write_system(tmp_path, rules))
    with open_tabletop(browser, build_sheet(system)) as table, side_by_side(system, tabletop=table) as game:
        game.type("mud", 5)
        game.type("pace", 1)
        game.press("dry")
        game.press("undo")
        game.type("depth", 1)
        assert (game["mud"], game["pace"]) == (5, 1)
        game.press("dry")
        game.type("depth", 2)
        game.reopen()
        assert (game["mud"], game["pace"]) == (2, 3)
