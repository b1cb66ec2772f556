"""What users stored with the release opens whole."""

import json
import re
from pathlib import Path

import pytest

from rulepress import character_data, load_character
from rulepress.tabletop.driver import open_tabletop

HERE = Path(__file__).parent
ATTRIBUTES = {
    "level": 3,
    "grit": 2,
    "calling": "warden",
    "weapon": "2d4",
    "pace": 30,
    "motto": "",
    "vigour": 12,
}
PACK = [
    {"item_name": "Rope", "kind": "rope", "weight": 2, "worn": False},
    {"item_name": "Anvil", "kind": "", "weight": 4.5, "worn": True},
]


def character_file(name):
    return (HERE / "characters" / name).read_text("utf-8")


def as_shown(values):
    return {
        name: str(int(value) if isinstance(value, bool) else value) for name, value in values.items()
    }.items()


@pytest.mark.parametrize("folder", ["lantern", "kitchen_sink", "house_rules"])
def test_content_checks_and_its_examples_pass(run, folder):
    assert re.search(r"no faults, [1-9]\d* examples? passed", run("check", HERE / "content" / folder).stdout)


@pytest.mark.parametrize("name", ["saved.yaml", "saved.json", "exported.json"])
def test_character_files(lantern, name):
    data = character_data(load_character(lantern, HERE / "characters" / name))
    assert ATTRIBUTES.items() <= data["attributes"].items()
    assert data["lists"] == {"pack": PACK}


@pytest.mark.parametrize("name", ["stored.json", "exported.json", "saved.json"])
def test_characters_on_the_sheet(run, browser, lantern_folder, name):
    run("build", lantern_folder)
    files = {each: Path("dist/lantern", each).read_text("utf-8") for each in ("sheet.html", "sheet.css")}
    with open_tabletop(browser, files) as table:
        if name == "stored.json":
            table.new_character(json.loads(character_file(name)))
        else:
            table.type("rp_transfer", character_file(name))
            table.press("rp-import")
        screen = table.screen()
        assert as_shown(ATTRIBUTES) <= screen.attributes.items()
        for row, found in zip(PACK, screen.sections["pack"], strict=True):
            assert as_shown(row) <= found.fields.items()
        # What was typed stays, and what followed the calling still does.
        table.type("calling", "tinker")
        screen = table.screen()
        assert [row.fields["item_name"] for row in screen.sections["pack"]] == ["Anvil", "Lamp Oil"]
        assert (screen.attributes["weapon"], table.problems()) == ("2d4", [])


@pytest.mark.parametrize("game", ["instinct", "explorer", "ptr-gear"])
def test_the_names_that_macros_use_are_still_on_the_sheet(game):
    sheet = (HERE.parents[1] / "dist" / game / "sheet.html").read_text("utf-8")
    present = set(re.findall(r'(?:name|class)="([\w-]+)"', sheet))
    assert set(json.loads(character_file("sheet_names.json"))[game].split()) <= present
