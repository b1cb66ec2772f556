"""What changed, as the command, the book and the sheet tell it."""

import json

import pytest

from authoring import write_system
from rulepress import load_system
from rulepress.handbook.build import compose
from rulepress.handbook.document import plain_text
from rulepress.publish import built_files
from rulepress.sheet.build import build_sheet

GAME = """
authors: [Ada]
book: {title: The Trial Book, subtitle: A first game}
attributes:
  level: {label: Level, type: integer, default: 1, max: 10}
  luck: {label: Luck, type: integer}
  guard: {label: Guard, formula: 3 * level}
tables:
  weapons:
    label: Weapons
    columns: {name: text, bonus: {type: integer, label: Bonus}}
    rows:
      club: {name: Club, bonus: 1}
      sling: {name: Sling, bonus: 0}
actions:
  strike: {label: Strike, steps: [{roll: {hit: 1d20 + level}}, {say: Done}], show: [hit]}
examples:
  - {title: A veteran, given: {level: 5}, expect: {guard: 15}}
"""
REBALANCE = {"3 * level": "4 * level", "guard: 15": "guard: 20"}


def edit(folder, changes, version=None):
    path = folder / "system.yaml"
    text = path.read_text("utf-8")
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    if version:
        text = text.rpartition("version:")[0] + f'version: "{version}"\n'
    path.write_text(text, "utf-8")


def said(result):
    return " ".join(result.output.split())


@pytest.fixture
def game(tmp_path, run):
    folder = write_system(tmp_path / "game", GAME)
    run("release", folder)
    return folder


@pytest.fixture
def house(tmp_path, game):
    folder = write_system(
        tmp_path / "house", "extends: [../game]\nauthors: [Bo]\nattributes: {guard: {formula: level + 1}}"
    )
    edit(folder, {"name: Trial": "name: Our Table"})
    return folder


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"3 * level": "4 * level"}, "Guard. Was 3 × Level; now 4 × Level."),
        ({"3 * level": "4 * level"}, "A veteran. Guard: was 15, now 20."),
        (REBALANCE, "A veteran. Guard: was 15, now 20."),
        ({"max: 10": "max: 20"}, "Level. Highest: was 10, now 20."),
        ({"1d20": "2d10"}, "Strike. Hit: was 1d20 + Level; now 2d10 + Level."),
        ({"{say: Done}": "{if: luck > 1, then: [{refuse: No}]}"}, "Actions that changed. Strike."),
        ({"1d20": "1d8", "{say: Done}": "{refuse: No}"}, "now 1d8 + Level. It changes in other ways too."),
        ({"bonus: 1": "bonus: 2"}, "Club (Weapons). Bonus: was 1, now 2."),
        ({"sling: {name: Sling": "bow: {name: Bow"}, "Weapons. New: Bow. Gone: Sling."),
        (
            {"luck: {label: Luck,": "fate: {label: Fate,"},
            "New - On the sheet. Fate. Gone - On the sheet. Luck.",
        ),
        ({"luck: {label: Luck,": "fate: {was: luck, label: Fate,"}, "New names. “Luck” is now “Fate”."),
    ],
)
def test_a_change_is_told(game, run, changes, expected):
    edit(game, changes, "2")
    assert expected in said(run("diff", game))


@pytest.mark.parametrize(
    "changes",
    [
        {"3 * level": "(3*level)"},
        {"1d20 + level": "level + 1d20"},
        {"say: Done": "say: Struck"},
        {"level": "tier", "label: Level": "was: level, label: Level"},
        {"label: Guard": "label: Guard, help: Keeps you safe"},
    ],
)
def test_what_changes_no_rule_is_left_out(game, run, changes):
    edit(game, changes, "2")
    assert said(run("diff", game)).endswith("No rule differs.")


def test_new_wording_by_the_compiler_is_no_change(game, run, monkeypatch):
    monkeypatch.setattr("rulepress.changes.snapshot.describe", lambda *_: "other words")
    edit(game, {}, "2")
    assert said(run("diff", game)).endswith("No rule differs.")


def test_an_article_is_no_change(game, run, monkeypatch):
    monkeypatch.setattr("rulepress.changes.snapshot.describe", lambda *_: "3 × the Level")
    edit(game, {"3 * level": "level * 3"}, "2")
    assert "Guard" not in said(run("diff", game))


def test_a_row_of_an_example_is_called_by_its_name(tmp_path, run):
    rules = """
lists: {pets: {fields: {title: {type: text}, bite: {formula: 2}}}}
examples: [{title: A pet, rows: {pets: [{title: Rex}]}, expect: {first(pets).bite: 2}}]
"""
    game = write_system(tmp_path / "game", rules)
    run("release", game)
    edit(game, {"formula: 2": "formula: 3"}, "2")
    assert "A pet. Rex’s Bite: was 2, now 3." in said(run("diff", game))


def test_many_changes_are_summed_up_unless_all_are_asked_for(tmp_path, run):
    rows = "".join(f"      w{n}: {{name: W{n}, bonus: 0}}\n" for n in range(30))
    folder = write_system(tmp_path / "game", GAME)
    run("release", folder)
    edit(folder, {"      club:": f"{rows}      club:"}, "2")
    assert "New: W0, W1, W2, W3, W4, W5, W6, W7 and 22 more." in said(run("diff", folder))
    assert "W28 and W29." in said(run("diff", folder, "--all"))


def test_a_table_too_large_to_keep_still_names_its_changed_entries(tmp_path, run, monkeypatch):
    monkeypatch.setattr("rulepress.changes.snapshot._MOST_CELLS", 1)
    folder = write_system(tmp_path / "game", GAME)
    run("release", folder)
    edit(folder, {"bonus: 1": "bonus: 2", "{name: text,": "{name: text, weight: integer,"}, "2")
    assert said(run("diff", folder)).endswith("Weapons. Changed: Club.")


def test_releasing_changes_no_built_file(game, run):
    for version, changes, words in [
        ("2", REBALANCE, "Was 3 × Level; now 4 × Level."),
        ("3", {"bonus: 1": "bonus: 2"}, "Bonus: was 1, now 2."),
        ("4", {"1d20": "2d10"}, "now 2d10 + Level."),
    ]:
        edit(game, changes, version)
        before, told = built_files(load_system(game)), run("diff", game).output
        run("release", game)
        assert built_files(load_system(game)) == before
        assert run("diff", game).output == told
        last = compose(load_system(game)).chapters[-1]
        assert last.title == "What is new"
        assert words in plain_text(last.blocks)
    assert "Guard" not in told


def test_an_edit_after_a_release_is_told_with_advice(game, run):
    edit(game, REBALANCE)
    told = said(run("diff", game))
    assert "raise `version`" in told
    assert "since version 1 was released" in told


def test_a_release_without_its_rules_is_owned_up_to_and_can_be_added(game, run, tmp_path):
    (game / "released_rules.json").unlink()
    edit(game, REBALANCE, "2")
    assert "version 1 was released without a record" in said(run("diff", game, status=1))
    assert "What is new" not in [each.title for each in compose(load_system(game)).chapters]
    copy = write_system(tmp_path / "copy", GAME)
    assert "now 4 × Level" in said(run("diff", game, "--from", copy))
    assert "give one of version 1" in said(run("release", game, "--earlier", game, status=1))
    run("release", game, "--earlier", copy)
    assert "now 4 × Level" in said(run("diff", game))
    assert json.loads((game / "released.json").read_text("utf-8"))["versions"] == ["1"]


def test_a_record_may_be_saved_on_windows_but_not_damaged(game, run):
    record = game / "released_rules.json"
    record.write_bytes(b"\xef\xbb\xbf" + record.read_bytes().replace(b"\n", b"\r\n"))
    assert "No rule differs" in run("diff", game).output
    record.write_bytes(record.read_bytes().replace(b'"Club","1"', b""))
    for command in ("diff", "check", "release"):
        assert "the record of released rules is damaged" in run(command, game, status=1).output


def test_house_rules_are_compared_with_their_game(house, run):
    told = said(run("diff", house))
    assert told.startswith("What we change Where Our Table 1 differs from Trial 1.")
    assert "Guard. Was 3 × Level; now Level + 1." in told
    assert "A veteran. Guard: was 15, now 6." in told


def test_house_rules_have_their_own_cover_and_say_what_they_change(house, run):
    run("release", house)
    book = compose(load_system(house))
    assert list(book.cover_lines.values()) == [
        "Our Table",
        "House rules for Trial 1 by Ada",
        "Bo",
        "Version 1",
    ]
    assert book.chapters[0].title == "What we change"
    assert "now Level + 1." in plain_text(book.chapters[0].blocks)


def test_the_sheet_tells_a_character_of_an_earlier_version_once(game, blank_table):
    def notice():
        return blank_table.screen().attributes.get("rp_notice", "")

    blank_table.load(build_sheet(load_system(game)))
    blank_table.new_character()
    stored = blank_table.stored()
    edit(game, REBALANCE, "2")
    blank_table.load(build_sheet(load_system(game)))
    blank_table.new_character()
    assert notice() == ""
    blank_table.new_character(stored)
    assert notice() == "Trial is now at version 2. Changed: Guard. See “What is new” in the handbook."
    dismissed = {**blank_table.stored(), "rp_notice": ""}
    edit(game, {"bonus: 1": "bonus: 2", "max: 10": "max: 20"})
    blank_table.load(build_sheet(load_system(game)))
    blank_table.new_character(dismissed)
    assert notice() == ""
