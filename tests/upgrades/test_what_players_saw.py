"""A new build changes nothing that a player entered or saw, and says what it could not help."""

import json

import pytest

from properties.stand_in import StandIn
from rulepress import Character, load_character, load_system, save_character
from rulepress.sheet.build import build_sheet

SQUARES = "attributes: {squares: {type: integer, default: 6}}"
PACE = """attributes: {pace: {type: integer, default: 25}}
migrations:
  pace_in_feet: {old: {squares: {type: integer, default: 6}}, steps: [{set: {pace: old_squares * 5}}]}"""
FOLK = """tables: {folks: {file: folks.csv, columns: {name: text}}}
attributes: {folk: {type: choice, table: folks}}"""


@pytest.fixture
def write(tmp_path):
    def write_game(text, version="1", name="Trial", folder="game", **files):
        (tmp_path / folder).mkdir(exist_ok=True)
        files = {"system.yaml": f'format: 1\nname: {name}\nversion: "{version}"\n{text}'} | {
            key.replace("_", "."): value for key, value in files.items()
        }
        for key, value in files.items():
            (tmp_path / folder / key).write_text(value, encoding="utf-8")
        return tmp_path / folder

    return write_game


@pytest.fixture
def paste(blank_table, write):
    """Pastes a build over the last one, and gives what the character then shows."""

    def paste_game(*args, **more):
        blank_table.load(build_sheet(load_system(write(*args, **more))))
        return blank_table.screen().attributes

    return paste_game


def test_sorting_a_csv_or_changing_a_default_changes_nobody(paste, blank_table):
    rest = """
lists: {pack: {fields: {title: {type: text}, count: {type: integer, default: ONE}}}}
settings: {rate: {type: integer, default: ONE}}"""
    paste(FOLK + rest.replace("ONE", "1"), folks_csv="Name\nHuman\nDwarf\nElf")
    blank_table.type("title", "Rope", blank_table.add_row("pack"))
    shown = paste(FOLK + rest.replace("ONE", "2"), folks_csv="Name\nDwarf\nElf\nHuman")
    assert (shown["folk"], shown["rate"], shown["rp_notice"]) == ("human", "2", "")
    blank_table.type("title", "Lamp", blank_table.add_row("pack"))
    assert [row.fields["count"] for row in blank_table.screen().sections["pack"]] == ["1", "2"]
    blank_table.new_character()
    assert blank_table.screen().attributes["folk"] == "dwarf"


def test_a_cleared_number_keeps_the_default_that_it_showed(paste, blank_table):
    paste(SQUARES)
    blank_table.type("squares", "")
    assert paste(SQUARES.replace("6", "9"))["squares"] == "6"


FORMAT_1_RECORD = json.dumps(
    {
        "versions": ["1"],
        "fields": {"folk": "choice from folks"},
        "options": {"folks": "human dwarf elf"},
        **{section: [] for section in ("lists", "actions", "migrations")},
    }
)


@pytest.mark.parametrize(("stored", "folk"), [({}, "human"), ({"folk": "dwarf"}, "dwarf")])
def test_a_character_of_format_1_keeps_the_first_option_that_it_saw(
    paste, blank_table, tmp_path, stored, folk
):
    sorted_csv = {"folks_csv": "Name\nDwarf\nElf\nHuman", "released_json": FORMAT_1_RECORD}
    assert paste(FOLK, **sorted_csv)["folk"] == "dwarf"
    blank_table.new_character({"rp_version": "1", "rp_system": "Trial", **stored})
    assert blank_table.screen().attributes["folk"] == folk
    saved = {"system": "Trial", "version": "1", "migrated": [], "attributes": stored}
    (tmp_path / "hero.json").write_text(json.dumps(saved), encoding="utf-8")
    assert load_character(load_system(tmp_path / "game"), tmp_path / "hero.json")["folk"] == folk


GOLD = "attributes: {gold: {type: integer LIMIT}, half: {formula: gold / 2}}"


def test_a_mistyped_limit_costs_nothing(paste, blank_table):
    paste(GOLD.replace("LIMIT", ""))
    blank_table.type("gold", 25000)
    shown = paste(GOLD.replace("LIMIT", ", max: 9999"), "2")
    assert (shown["gold"], shown["half"], shown["rp_flag_gold"]) == ("25000", "4999.5", "Counts as 9999")
    assert shown["rp_notice"] == 'Gold holds "25000", which counts as 9999 under these rules.'
    assert json.loads(blank_table.stored()["rp_before"]) == {"2 gold": "25000"}
    blank_table.reopen()
    shown = paste(GOLD.replace("LIMIT", ""), "3")
    assert (shown["gold"], shown["half"], shown["rp_flag_gold"]) == ("25000", "12500", "")


def test_nor_does_it_in_a_file(write, tmp_path):
    hero = Character(load_system(write(GOLD.replace("LIMIT", ""))))
    hero.set("gold", 25000)
    for limit, gold, notices in ((", max: 9999", 9999, 1), ("", 25000, 0)):
        save_character(hero, tmp_path / "hero.yaml")
        hero = load_character(load_system(write(GOLD.replace("LIMIT", limit))), tmp_path / "hero.yaml")
        assert (hero["gold"], len(hero.notices)) == (gold, notices)


def test_a_retired_option_stays_and_is_marked(paste, blank_table):
    game = "attributes: {mood: {type: choice, options: [calm, OTHER]}}"
    paste(game.replace("OTHER", "cross"))
    blank_table.type("mood", "cross")
    shown = paste(game.replace("OTHER", "glad"))
    assert (shown["rp_flag_mood"], blank_table.stored()["mood"]) == ("No longer offered", "cross")


def bag_game(gold, bag, title):
    return f"attributes: {{{gold}, type: integer}}}}\nlists: {{{bag}, fields: {{{title}, type: text}}}}}}}}"


def test_renaming_and_renaming_back(paste, blank_table):
    def titles(section, name):
        return [row.fields[name] for row in blank_table.screen().sections[section]]

    paste(bag_game("gold: {was: []", "pack: {was: []", "what: {was: []"))
    blank_table.type("gold", 5)
    for title in ("Rope", "Lamp", "Map"):
        blank_table.type("what", title, blank_table.add_row("pack"))
    paste(bag_game("gold: {was: []", "pack: {was: []", "title: {was: what"), "2")
    blank_table.type("title", "Chain", blank_table.rows("pack")[0])
    paste(bag_game("coins: {was: gold", "bag: {was: pack", "title: {was: what"), "3")
    assert titles("bag", "title") == ["Chain", "Lamp", "Map"]
    blank_table.type("coins", 0)
    first, second, third = blank_table.rows("bag")
    blank_table.delete_row("bag", second)
    blank_table.reorder("bag", [third, first])
    shown = paste(bag_game("gold: {was: coins", "pack: {was: bag", "what: {was: title"), "4")
    assert (shown["gold"], titles("pack", "what")) == ("0", ["Map", "Chain"])


def test_pasting_an_earlier_build_of_the_same_version_back(paste, blank_table):
    for number, entry in enumerate(["gold: {was: []", "coins: {was: gold"] * 2):
        name = entry.partition(":")[0]
        assert paste(bag_game(entry, "pack: {was: []", "what: {was: []"))[name] == str(number)
        blank_table.type(name, number + 1)


@pytest.mark.parametrize("later", [{"version": "1"}, {"version": "2", "name": "Other"}])
@pytest.mark.parametrize(
    "stored", [None, {"rp_version": "1", "rp_system": "Trial"}], ids=["today", "format 1"]
)
def test_a_migration_needs_neither_the_name_nor_a_new_version(paste, blank_table, later, stored):
    paste(SQUARES)
    shown = paste(PACE, **later)
    if stored:
        blank_table.new_character(stored)
        shown = blank_table.screen().attributes
    assert shown["pace"] == "30"


def test_upgrading_the_base_under_house_rules(paste, write):
    write(SQUARES, folder="base", name="Base")
    paste("extends: ../base")
    write(PACE, "2", folder="base", name="Base")
    assert paste("extends: ../base")["pace"] == "30"
    write(SQUARES, folder="base", name="Base")
    assert "newer version" in paste("extends: ../base")["rp_notice"]


def test_a_base_takes_up_the_id_of_a_house_migration(run, paste, write):
    def adding(name, number, more=""):
        return f"migrations: {{{name}: {{{more}steps: [{{set: {{squares: squares + {number}}}}}]}}}}"

    write(SQUARES, folder="base", name="Base")
    paste("extends: ../base")
    assert paste(f"extends: ../base\n{adding('fix', 1)}")["squares"] == "7"
    run("release", "game")
    write(f"{SQUARES}\n{adding('fix', 10)}", "2", folder="base", name="Base")
    assert "give yours another id, and add `was: fix`" in run("check", "game", status=1).stderr
    assert paste(f"extends: ../base\n{adding('ours', 1, 'was: fix, ')}", name="Retitled")["squares"] == "17"
    run("check", "game")


@pytest.mark.parametrize("seed", range(1, 13))
def test_two_players_open_at_once(write, seed):
    fill = """tables: {kinds: {rows: {rope: {}}}}
lists: {NAME, fill: {field: kind, with: kinds}, fields: {kind: {type: choice, table: kinds}}}}"""
    roll20 = StandIn(seed=seed)
    for entry in ("pack: {was: []", "bag: {was: pack"):
        roll20.paste(build_sheet(load_system(write(fill.replace("NAME", entry))))["sheet.html"], players=2)
        roll20.call("openAs", 0)
        roll20.call("deliver", seed - 1)
        roll20.call("openAs", 1)
        assert len(roll20.settle()["rows"][f"repeating_{entry.partition(':')[0]}"]) == 1


def test_an_edit_after_an_upgrade_was_cut_off_is_kept(write):
    for served in range(1, 24):
        roll20 = StandIn(seed=served)
        roll20.paste(build_sheet(load_system(write(SQUARES)))["sheet.html"])
        roll20.call("openAs", 0)
        roll20.call("deliver", served)
        roll20.call("cutOff")
        roll20.paste(build_sheet(load_system(write(SQUARES)))["sheet.html"])
        roll20.type("squares", "9")
        assert roll20.settle()["stored"]["squares"] == "9"


def test_the_gm_is_told_to_relink_a_bar(paste):
    paste("attributes: {chp: {type: pool, max: 9}}")
    notice = paste("attributes: {hp: {label: HP, type: pool, max: 9, was: chp}}")["rp_notice"]
    assert notice == "HP is now stored as hp. Relink any token bar or macro that uses chp."


def test_what_was_cleared_or_unticked_stays_so(paste, blank_table):
    paste("attributes: {cry: {type: text, default: Onward}, ready: {type: boolean, default: true}}")
    blank_table.type("cry", "")
    blank_table.type("ready", False)
    renamed = (
        "attributes: {motto: {type: text, default: Onward, was: cry}, ready: {type: boolean, follow: 1 < 2}}"
    )
    shown = paste(renamed)
    assert (shown["motto"], shown["ready"]) == ("", "0")
    blank_table.new_character({"rp_version": "1", "rp_system": "Trial", "cry": ""})
    assert blank_table.screen().attributes["motto"] == ""


def test_a_fleeting_edit_outlasts_a_change_of_formula(paste, blank_table):
    game = (
        "attributes: {size: {type: integer}, reach: {type: integer, follow: size + MORE, keep_edits: false}}"
    )
    paste(game.replace("MORE", "1"))
    blank_table.type("reach", 7)
    assert paste(game.replace("MORE", "2"))["reach"] == "7"
    blank_table.type("size", 1)
    assert blank_table.screen().attributes["reach"] == "3"


def test_an_entry_that_a_formula_replaces_is_named(paste, blank_table):
    paste(SQUARES)
    blank_table.type("squares", 8)
    assert 'squares held "8"' in paste("attributes: {squares: {formula: 5}}")["rp_notice"]


@pytest.mark.parametrize(
    ("first", "second", "opens"),
    [
        ("1.0-beta2", "1.0", True),
        ("1.0rc3", "1.0", True),
        ("v1.9", "v1.10", True),
        ("1.0.0", "1", True),
        ("2026-05-01", "2026-04-30", False),
        ("1.1", "1.0-beta2", False),
    ],
)
def test_which_version_is_later(run, paste, write, first, second, opens):
    paste(SQUARES, first)
    run("release", "game")
    assert ("newer version" not in paste(SQUARES, second)["rp_notice"]) == opens
    assert ("raise `version`" not in run("check", "game", status=int(not opens)).stderr) == opens


def test_a_base_takes_up_an_id_of_the_house_rules(run, write):
    house = "extends: ../base\nattributes: {luck: {type: integer}}"
    write(SQUARES, folder="base")
    write(house)
    run("release", "game")
    write("attributes: {squares: {type: integer}, luck: {type: integer, max: 3}}", "2", folder="base")
    assert "takes its `max` from there" in load_system("game").warnings[0].message
    assert "add `remove: [attributes.luck]`" in run("check", "game", status=1).stderr
    write(f"{house}\nremove: [attributes.luck]")
    assert run("check", "game").stderr == ""


def test_an_option_that_is_renamed_and_used_again_is_refused(run, write):
    run("release", write("attributes: {mood: {type: choice, options: [calm, cross]}}"))
    write("attributes: {mood: {type: choice, options: [calm, cross, angry], renamed: {cross: angry}}}")
    assert "give the new one another id" in run("check", "game", status=1).stderr


def test_a_record_of_format_1_gains_its_defaults(run, write):
    files = {"folks_csv": "Name\nHuman\nDwarf\nElf", "released_json": FORMAT_1_RECORD}
    assert run("check", write(FOLK, **files)).stderr == ""
    assert "lacks the defaults that players saw" in run("check", write(FOLK, "2", **files)).stderr
    run("release", "game")
    assert run("check", "game").stderr == ""


@pytest.mark.parametrize("cut_off", [False, True])
def test_a_character_that_format_1_renamed(paste, blank_table, cut_off):
    """It holds the stale value too, and its upgrade may have been cut off."""
    paste(bag_game("gold: {was: coins", "pack: {was: bag", "what: {was: []"), "3")
    stale = {"rp_version": "2", "rp_system": "Trial", "gold": "5", "repeating_pack_-Old_what": "Rope"}
    moved = {"coins": "8", "repeating_bag_-New_what": "Lamp"}
    ids = "was:pack,was:gold"
    pending = {"rp_pending": json.dumps({"writes": moved, "ids": ids})}
    blank_table.new_character(stale | (pending if cut_off else moved | {"rp_migrated": ids}))
    screen = blank_table.screen()
    assert (screen.attributes["gold"], [row.fields["what"] for row in screen.sections["pack"]]) == (
        "8",
        ["Lamp"],
    )
