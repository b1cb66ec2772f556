"""The recipes work, together and apart, and docs/writing/cookbook.md tells the truth about them."""

import re
from pathlib import Path
from textwrap import indent

import pytest

from authoring import DOCS, character_of, write_system
from rulepress import Character, Refused, load_system
from rulepress.sheet.build import build_sheet
from rulepress.verify.run import verify

COOKBOOK = Path(__file__).parents[2] / "examples" / "dice"
PAGE = (DOCS / "writing/cookbook.md").read_text("utf-8")
RECIPES = sorted({path.name for path in COOKBOOK.glob("*.yaml")} - {"system.yaml", "sheet.yaml"})
SNIPPETS = dict(re.findall(r"^\[(\w+\.yaml)\].*?```yaml\n(.*?)```", PAGE, re.M | re.S))
SPELLINGS = [line.strip("| ").split(" | ") for line in PAGE.splitlines() if re.match(r"\| `.*\d \|$", line)]


def test_check_finds_nothing(run):
    output = run("check", COOKBOOK).output
    assert "no faults" in output
    assert "warning" not in output


def test_the_sheet_agrees_with_the_engine(blank_table):
    report = verify(load_system(COOKBOOK), cases=6, seed=1, tabletop=blank_table)
    assert report.mismatch is None, report.mismatch


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_stands_alone(name, run, tmp_path):
    folder = write_system(tmp_path / "game", "", {name: (COOKBOOK / name).read_text("utf-8")})
    assert re.search(r"no faults, \d+ examples passed", run("check", folder).output)


@pytest.mark.parametrize("name", RECIPES)
def test_the_page_quotes_the_recipe(name):
    recipe = (COOKBOOK / name).read_text("utf-8")
    assert any(indent(SNIPPETS[name], " " * depth) in recipe for depth in range(10))


def test_only_the_latest_pool_is_pushed_and_its_button_carries_the_dice(blank_table):
    blank_table.load(build_sheet(load_system(COOKBOOK)))
    blank_table.new_character()
    blank_table.press("attempt", dice=[2, 2, 2, 2, 2])
    blank_table.press("attempt", dice=[1, 3, 4, 6, 2])
    blank_table.click_in_chat("Push", message=0)
    assert "Only a fresh roll" in blank_table.chat()[-1].text

    blank_table.type("body_dice", 6)
    blank_table.click_in_chat("Push", dice=[6, 1, 1])
    shown = blank_table.screen().attributes
    assert (shown["strain"], shown["tool_dice"]) == ("2", "1")


def test_the_deck_deals_each_card_once():
    dealer = Character(load_system(COOKBOOK))
    assert len({dealer.do("draw").card.banner for _ in range(52)}) == 52
    with pytest.raises(Refused, match="empty"):
        dealer.do("draw")


@pytest.mark.parametrize(("theirs", "ours", "faces", "gives"), SPELLINGS, ids=[row[0] for row in SPELLINGS])
def test_both_spellings_give_what_the_table_says(theirs, ours, faces, gives, blank_table, tmp_path):
    dice = [int(face) for face in faces.split()]
    roll, then, *_ = [*re.findall(r"`(.+?)`", ours), "r"]
    hero = character_of(
        tmp_path,
        f"""
        attributes: {{level: {{type: integer, default: 2}}}}
        actions: {{go: {{steps: [roll: {{r: "{roll}"}}, let: {{total: "{then}"}}], show: [total]}}}}
        """,
    )
    outcome = hero.do("go", dice=dice)
    assert outcome.values["total"] == int(gives)
    assert sorted(face for throw in outcome.throws for face in throw.faces) == sorted(dice)

    blank_table.say(f"[[ {theirs.strip('`').replace('@{level}', '2')} ]]", dice=dice)
    [message] = blank_table.chat()
    assert (message.text.split()[-1], message.dice) == (gives, dice)
