"""Characters are kept, upgraded, moved and backed up, and none is lost."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from authoring import write_system
from phones import PHONE, SKIRMISH, Phone, publish
from rulepress import load_system
from rulepress.sheet.build import build_sheet
from rulepress.tabletop.browser import find_chromium

RELEASED = sorted((Path(__file__).parents[1] / "upgrades" / "released").glob("*.json"))
FIRST = """
attributes: {coins: {type: integer}, squares: {type: integer, default: 6}, grit: {type: integer, default: 1}}
"""
SECOND = """
attributes: {gold: {type: integer, was: coins}, pace: {type: integer}, grit: {type: integer, default: 3}}
migrations:
  in_feet: {old: {squares: {type: integer, default: 6}}, steps: [{set: {pace: old_squares * 5}}]}
"""


def test_a_character_outlasts_the_browser_and_opens_in_a_later_build(browser, tmp_path):
    def start(rules):
        page = publish(load_system(write_system(tmp_path / "game", rules)), tmp_path)
        context = browser.browser_type.launch_persistent_context(
            tmp_path / "profile", executable_path=find_chromium(), **PHONE
        )
        return context, Phone(context, page)

    context, phone = start(FIRST)
    with context:
        phone.type(character_name="Ash", coins=12, squares=7)
    context, phone = start(SECOND)
    with context:
        assert [phone[name] for name in ("character_name", "gold", "pace", "grit")] == [
            "Ash",
            "12",
            "35",
            "1",
        ]


def test_what_is_being_typed_when_the_page_closes_is_kept(phone):
    phone.field("character_name").fill("Half a na")
    phone.page.reload()
    assert phone["character_name"] == "Half a na"


def test_two_tabs_do_not_overwrite_each_other(phone, device, built):
    phone.type(character_name="Ash")
    other = Phone(device, built(SKIRMISH))
    phone.type(might=7)
    other.type(hp=1)
    other.new_character("Birch")
    phone.new_character("Cedar")
    for tab in (phone, other):
        expect(tab.page.locator("#strip bdi")).to_have_text(["Ash", "Birch", "Cedar"])
    later = Phone(device, built(SKIRMISH))
    later.open("Ash")
    assert [later[name] for name in ("might", "hp", "armour")] == ["7", "1", "15"]


def test_a_tab_that_heard_nothing_still_keeps_the_others_change(device, built):
    device.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    first, second = (Phone(device, built(SKIRMISH)) for _ in range(2))
    first.type(might=7)
    second.page.wait_for_function("JSON.stringify({...localStorage}).includes('might\\\\\":\\\\\"7')")
    second.type(hp=1)
    second.page.reload()
    assert [second["might"], second["hp"]] == ["7", "1"]


def test_refused_storage_is_said_at_once_and_play_goes_on(device, built):
    device.add_init_script(
        "Object.defineProperty(window, 'localStorage',"
        " {get() { throw new DOMException('', 'SecurityError') }})"
    )
    phone = Phone(device, built(SKIRMISH))
    expect(phone.page.get_by_role("alert")).to_contain_text("does not let the page save")
    phone.type(character_name="Ash", might=5)
    [saved] = json.loads(phone.download("Back up all"))["characters"].values()
    assert (saved["character_name"], phone["armour"]) == ("Ash", "13")


def test_full_storage_is_said_at_once_and_saving_resumes(phone):
    phone.page.evaluate("""() => {
      for (let size = 2 ** 23, count = 0; size >= 1; size /= 2) {
        try { localStorage.setItem(`x${count++}`, "x".repeat(size)); } catch {}
      }
    }""")
    phone.type(character_name="A name that is longer than the room that is left")
    expect(phone.page.get_by_role("alert")).to_contain_text("storage is full")
    assert "the room that is left" in phone.download("Back up all")
    phone.page.evaluate(
        "Object.keys(localStorage).forEach((key) => key[0] === 'x' && localStorage.removeItem(key))"
    )
    phone.type(might=3)
    expect(phone.page.get_by_role("alert")).to_be_hidden()
    phone.page.reload()
    assert phone["character_name"].endswith("is left")


def test_an_unreadable_entry_is_left_alone(phone):
    key = "rulepress/skirmish/character/broken"
    phone.page.evaluate("key => localStorage.setItem(key, '{\"hp\":')", key)
    phone.page.reload()
    expect(phone.page.get_by_role("alert")).to_contain_text("could not be read")
    assert phone.page.evaluate("key => localStorage.getItem(key)", key) == '{"hp":'


def test_deleting_can_be_undone_even_another_day(phone):
    phone.type(character_name="Ash", might=9)
    phone.new_character("Birch")
    phone.tap("Characters")
    phone.in_list("Ash", "Delete")
    assert phone.names() == ["Birch"]
    phone.page.reload()
    phone.tap("Characters")
    phone.in_list("Ash", "Restore")
    assert (phone["character_name"], phone["might"]) == ("Ash", "9")
    phone.tap("Characters")
    phone.in_list("Birch", "Delete")
    phone.in_list("Birch", "Erase")
    phone.tap("OK")
    phone.page.reload()
    assert phone.page.locator("#characters bdi").all_text_contents() == ["Ash"]


def test_a_character_goes_to_calc_and_roll20_and_back(phone, run, blank_table):
    phone.type(character_name="Zoë", might=5, hp=9)
    phone.tap("Characters")
    phone.in_list("Zoë", "Export")
    Path("zoe.json").write_text(phone.download("Save as a file"), encoding="utf-8")
    phone.tap("OK", "Close")
    run("calc", SKIRMISH, "zoe.json", "--do", "mend amount=3", "--save", "zoe.json")

    blank_table.load(build_sheet(load_system(SKIRMISH)))
    blank_table.new_character()
    blank_table.sheet.locator(".rp-transfer summary").click()
    blank_table.type("rp_transfer", Path("zoe.json").read_text("utf-8"))
    blank_table.press("rp-import")
    blank_table.type("might", "6")
    blank_table.press("rp-export")

    assert phone.paste(blank_table.stored()["rp_transfer"]).startswith("Imported")
    assert [phone[name] for name in ("character_name", "might", "hp")] == ["Zoë", "6", "12"]
    assert phone.names() == ["Zoë", "Zoë"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_opens_however_it_was_saved(phone, encoding):
    text = json.dumps({"attributes": {"character_name": "Zoë", "might": 6}}, ensure_ascii=False, indent=1)
    file = {"name": "zoe.json", "mimeType": "", "buffer": text.replace("\n", "\r\n").encode(encoding)}
    phone.tap("Characters")
    phone.page.get_by_label("Open a file").set_input_files(file)
    expect(phone.page.locator("#import-report")).to_contain_text("zoe.json: Imported Zoë")
    assert phone["armour"] == "14"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Paste an exported character"),
        ('{"attributes": {"might"', "not a whole exported character"),
        ('{"rulepress_backup": 2}', "newer page"),
        (
            '{"rulepress_backup": 1, "game": "other", "system": "Other", "characters": {}}',
            "another game, Other",
        ),
        ('{"rulepress_backup": 1, "game": "skirmish", "characters": {"a": [1]}}', "damaged"),
    ],
)
def test_a_bad_import_says_why_and_adds_nothing(phone, text, cause):
    assert cause in phone.paste(text)
    assert phone.names() == ["No name"]


def test_a_backup_restores_everyone_once(phone, browser, built):
    phone.type(character_name="Ash", might=9)
    phone.new_character("Birch", hp=3)
    phone.tap("Characters")
    backup = phone.download("Back up all")
    with browser.new_context(**PHONE) as context:
        other = Phone(context, built(SKIRMISH))
        assert other.paste(backup) == "Restored: 2. Here already: 0."
        assert other.paste(backup) == "Restored: 0. Here already: 2."
        other.open("Ash")
        assert other["might"] == "9"
        other.type(might=1)
        assert other.paste(backup) == "Restored: 1. Here already: 1."
        assert other["might"] == "1"


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
def test_every_released_character_opens_as_it_does_in_roll20(device, built, path, blank_table):
    game, stored = path.stem.rpartition("-")[0], json.loads(path.read_text("utf-8"))["stored"]
    stored["character_name"] = "Veteran"
    blank_table.load(build_sheet(load_system(game)))
    blank_table.new_character(stored, name="Veteran")
    blank_table.sheet.locator(".rp-transfer summary").click()
    blank_table.press("rp-export")

    phone = Phone(device, built(game))
    phone.paste(json.dumps({"rulepress_backup": 1, "game": game, "characters": {"old": stored}}))
    phone.tap("Characters")
    phone.in_list("Veteran", "Export")
    exported = json.loads(phone.download("Save as a file"))
    assert any(exported["lists"].values())
    assert exported == json.loads(blank_table.stored()["rp_transfer"])
