"""What a character holds besides its typed values also comes through an upgrade."""

import json

import pytest

from authoring import write_system
from rulepress import Character, load_character, load_system, save_character
from rulepress.sheet.build import build_sheet
from rulepress.tabletop.driver import open_tabletop

SHARED = """
tables: {kinds: {rows: {climb: {}, swim: {}}}}
actions:
  cast: {steps: [{set: {POOL: POOL - 3}}]}
  undo: {steps: [{undo: last}]}
"""
SKILLS = "fields: {kind: {type: choice, table: kinds, optional: true}}, fill: {field: kind, with: kinds}"
OLD = f"""{SHARED.replace("POOL", "mana")}
attributes: {{squares: {{type: integer, default: 6}}, mana: {{type: pool, max: 12}}}}
lists: {{skills: {{{SKILLS}}}}}
"""
NEW = f"""{SHARED.replace("POOL", "power")}
attributes: {{pace: {{type: integer}}, power: {{type: pool, max: 12, was: mana}}}}
lists: {{talents: {{was: skills, {SKILLS}}}}}
migrations:
  pace_in_feet:
    old: {{squares: {{type: integer, default: 6}}}}
    steps: [{{set: {{pace: old_squares * 5}}}}, {{say: Pace is now in feet.}}]
"""


@pytest.fixture(scope="module")
def systems(tmp_path_factory):
    old, new = (write_system(tmp_path_factory.mktemp("game"), text) for text in (OLD, NEW))
    manifest = new / "system.yaml"
    manifest.write_text(manifest.read_text("utf-8").replace('version: "1"', 'version: "2"'), "utf-8")
    return load_system(old), load_system(new)


def test_in_a_file(systems, tmp_path):
    hero = Character(systems[0])
    hero.remove_row(hero.rows("skills")[0])
    save_character(hero, tmp_path / "hero.yaml")
    hero = load_character(systems[1], tmp_path / "hero.yaml")
    assert (hero["pace"], [row["kind"] for row in hero.rows("talents")]) == (30, ["swim"])


HAND_WRITTEN = [
    json.dumps({**head, "attributes": {"pace": 45}})
    for head in ({}, {"system": "Trial", "migrated": []}, {"system": "Trial", "version": "1"})
]


@pytest.mark.parametrize("text", HAND_WRITTEN)
def test_a_hand_written_file_is_not_taken_for_an_old_character(systems, tmp_path, text):
    (tmp_path / "hero.yaml").write_text(text, encoding="utf-8")
    assert load_character(systems[1], tmp_path / "hero.yaml")["pace"] == 45


def test_on_the_sheet(browser, systems):
    def shown():
        screen = table.screen()
        kinds = [row.fields["kind"] for row in screen.sections["talents"]]
        return screen.attributes["pace"], screen.attributes["power"], kinds

    def paste(text):
        table.new_character()
        table.type("rp_transfer", text)
        table.press("rp-import")

    with open_tabletop(browser, build_sheet(systems[0])) as table:
        table.delete_row("skills", table.rows("skills")[0])
        table.press("cast")
        table.press("rp-export")
        exported = table.stored()["rp_transfer"]

        table.load(build_sheet(systems[1]))
        table.press("undo")
        assert "nothing to undo" in table.chat()[-1].text
        assert shown() == ("30", "9", ["swim"])

        paste(exported)
        assert shown() == ("30", "9", ["swim"])
        assert table.stored()["rp_report"].startswith("Imported ")
        assert table.stored()["rp_report"].endswith("Pace is now in feet.")

        # A game under another title has the same fields, and its version says nothing about ours.
        paste(
            json.dumps(
                {"system": "Base", "version": "7", "attributes": {"pace": 45, "character_name": "Ash"}}
            )
        )
        assert shown() == ("45", "12", ["climb", "swim"])
        assert (table.stored()["rp_system"], table.stored()["rp_version"]) == ("Trial", "2")

        for text in HAND_WRITTEN:
            paste(text)
            assert shown()[0] == "45"

        table.new_character()
        assert shown() == ("0", "12", ["climb", "swim"])
