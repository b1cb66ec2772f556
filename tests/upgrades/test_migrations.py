"""One character through two versions of a game, on the sheet and in the engine."""

import json

import pytest
import yaml

from authoring import write_system
from rulepress import ContentError, character_data, load_character, load_system, save_character
from rulepress.sheet.build import build_sheet
from rulepress.tabletop.driver import open_tabletop

OLD = """
attributes:
  chp: {type: integer}
  pace: {type: integer, default: 6}
  mood: {type: choice, options: [calm, cross]}
  luck: {type: integer}
lists:
  sack: {fields: {what: {type: text}, pounds: {type: number}}}
actions:
  nap: {steps: [{set: {chp: chp + 1}}]}
"""
NEW = """
attributes:
  hp: {type: pool, max: 20, was: chp}
  pace: {type: text}
  mood: {type: choice, options: [calm, angry], renamed: {cross: angry}}
  load: {formula: sum(item.kilos for item in bag)}
lists:
  bag: {was: sack, fields: {title: {type: text, was: what}, kilos: {type: number}}}
  deeds: {fields: {deed: {type: text}}}
actions:
  rest: {was: nap, steps: [{set: {hp: hp + 1}}]}
retired: [luck]
migrations:
  pace_in_words:
    old: {pace: integer}
    steps:
      - set: {pace: "f'{old_pace * 5} ft'"}
      - {add: deeds, with: {deed: "'Measured'"}}
      - say: Pace is now in feet.
  metric:
    list: bag
    old: {pounds: number}
    steps: [{set: {kilos: old_pounds / 2}}]
"""
ROWS = [{"what": "Rope", "pounds": 4}, {"what": "Lamp", "pounds": 1}]
OLD_FILE = {
    "version": "1",
    "attributes": {"chp": 7, "pace": 4, "mood": "cross", "luck": 2},
    "lists": {"sack": ROWS},
}
UPGRADED = {"hp": "7", "pace": "20 ft", "mood": "angry", "load": "2.5"}


def system_of(folder, text, version):
    manifest = write_system(folder, text) / "system.yaml"
    manifest.write_text(manifest.read_text("utf-8").replace('version: "1"', f'version: "{version}"'), "utf-8")
    return load_system(folder)


@pytest.fixture(scope="module")
def systems(tmp_path_factory):
    return system_of(tmp_path_factory.mktemp("old"), OLD, "1"), system_of(
        tmp_path_factory.mktemp("new"), NEW, "1.10"
    )


@pytest.fixture(scope="module")
def tabletop(browser, systems):
    """The new sheet, and what a character made on the old one stores."""
    with open_tabletop(browser, build_sheet(systems[0])) as table:
        for name, value in OLD_FILE["attributes"].items():
            table.type(name, value)
        for values in ROWS:
            row = table.add_row("sack")
            for name, value in values.items():
                table.type(name, value, row)
        stored = table.stored()
        table.load(build_sheet(systems[1]))
        yield table, stored


@pytest.fixture
def table(tabletop):
    table, stored = tabletop
    table.clear()
    table.new_character(stored)
    yield table
    assert table.problems() == []


def assert_upgraded(table):
    screen = table.screen()
    assert {name: screen.attributes[name] for name in UPGRADED} == UPGRADED
    assert [(row.fields["title"], row.fields["kilos"]) for row in screen.sections["bag"]] == [
        ("Rope", "2"),
        ("Lamp", "0.5"),
    ]
    assert [row.fields["deed"] for row in screen.sections["deeds"]] == ["Measured"]


def test_opening_migrates_once_and_erases_nothing(table, tabletop):
    assert_upgraded(table)
    stored = table.stored()
    assert {name for name, value in tabletop[1].items() if stored[name] != value and "rp_" not in name} == {
        "pace",
        "mood",
    }
    assert json.loads(stored["rp_before"]) == {"1.10 pace": "4"}
    assert table.sheet.locator(".rp-notice").inner_text().startswith("Pace is now in feet.")
    table.press("rp-dismiss")
    table.type("hp", 3)
    table.reopen()
    assert [table.stored()[name] for name in ("hp", "pace", "rp_notice")] == ["3", "20 ft", ""]


def test_a_migration_cut_off_after_any_write_ends_the_same(table, tabletop):
    writes = [
        each for call in table.calls() if call.function == "setAttrs" for each in call.arguments[0].items()
    ]
    assert len(writes) > 15
    for done in range(1, len(writes), 2):
        table.new_character(tabletop[1] | dict(writes[:done]))
        assert_upgraded(table)


def test_a_new_character_needs_no_migration(table):
    table.new_character()
    table.reopen()
    screen = table.screen()
    assert (screen.attributes["hp"], screen.attributes["pace"], screen.sections["deeds"]) == ("20", "", [])


def test_a_macro_for_a_renamed_action_still_works(table, tabletop):
    character = table.new_character(tabletop[1])
    table.say(f"%{{{character}|nap}}")
    assert table.stored()["hp"] == 8


def test_a_newer_character_is_left_alone(table):
    newer = {"rp_version": "1.11", "rp_system": "Trial", "hp": 5, "chp": 9}
    table.new_character(newer)
    table.type("pace", "slow")
    table.press("rest")
    stored = table.stored()
    assert "newer version" in stored.pop("rp_notice")
    assert (stored, "newer version" in table.chat()[-1].text) == (newer | {"pace": "slow"}, True)


def test_the_engine_migrates_a_file_and_keeps_its_old_values(systems, tmp_path):
    path = tmp_path / "hero.yaml"
    path.write_text(yaml.safe_dump(OLD_FILE), encoding="utf-8")
    for notices in (["Pace is now in feet."], []):
        hero = load_character(systems[1], path)
        data = character_data(hero)
        assert ({name: str(data["attributes"][name]) for name in UPGRADED}, hero.notices) == (
            UPGRADED,
            notices,
        )
        assert data["lists"]["deeds"] == [{"deed": "Measured"}]
        save_character(hero, path)
    saved = yaml.safe_load(path.read_text(encoding="utf-8"))
    assert (saved["attributes"]["luck"], saved["lists"]["bag"][0]["pounds"]) == ("2", "4")
    with pytest.raises(ContentError, match=r"from version 1\.10"):
        load_character(systems[0], path)


def test_an_export_opens_in_the_engine_and_on_another_sheet(table, systems, tmp_path):
    table.press("rp-export")
    text = table.stored()["rp_transfer"]
    (tmp_path / "hero.json").write_text(text, encoding="utf-8")
    hero = load_character(systems[1], tmp_path / "hero.json")
    assert (hero["hp"], hero["pace"], hero["load"], len(hero.rows("deeds"))) == (7, "20 ft", 2.5, 1)
    table.new_character()
    table.type("title", "Anvil", table.add_row("bag"))
    table.type("rp_transfer", text)
    table.press("rp-import")
    assert_upgraded(table)
    assert json.loads(table.stored()["rp_replaced"])["lists"]["bag"] == [{"title": "Anvil", "kilos": 0}]


def test_an_older_export_is_migrated_as_it_is_imported(table):
    table.type("hp", 1)
    table.type("rp_transfer", json.dumps(OLD_FILE))
    table.press("rp-import")
    assert_upgraded(table)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('{"attributes": {"hp": 3', "not a whole exported character"),
        ("[1]", "no attributes and no lists"),
        ('{"attributes": {"hp": 3, "mana": 1}}', 'no "mana"'),
        ('{"attributes": {"hp": "lots"}}', '"hp" in the attributes cannot be "lots"'),
        ('{"lists": {"bag": [{"title": "a"}, {"kilos": {}}]}}', '"kilos" in row 2 of bag must be one value'),
        ('{"lists": {"pets": []}}', 'no list "pets"'),
        ('{"version": "2", "attributes": {}}', "newer than this sheet"),
    ],
)
def test_a_bad_import_changes_nothing_and_says_why(table, text, reason):
    table.type("rp_transfer", text)
    before = table.stored()
    table.press("rp-import")
    after = table.stored()
    assert reason in after["rp_report"]
    assert after | {"rp_report": ""} == before | {"rp_report": ""}
