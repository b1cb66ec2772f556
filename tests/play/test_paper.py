"""What the printer gets."""

import json
from pathlib import Path

import pytest

from authoring import TINY_QUEST
from phones import Phone
from rulepress import Character, DiceCup, character_data, load_system
from rulepress.sheet.build import build_sheet


@pytest.fixture
def hero(device, built):
    device.add_init_script("window.print = () => {}")
    phone = Phone(device, built(TINY_QUEST))
    bag = [{"title": "Rope", "weight": 2.5, "count": 2}, {"title": "Lamp", "weight": 1}]
    phone.paste(json.dumps({"attributes": {"character_name": "Ash", "level": 5}, "lists": {"bag": bag}}))
    return phone


@pytest.mark.parametrize("paper", ["Letter", "A4"])
def test_a_level_5_pokemon_fits_two_pages_with_every_tab_and_no_buttons(device, built, paper):
    character = Character(load_system("instinct"))
    for name, value in {"character_name": "Cinder", "species": "charmander", "level": 5}.items():
        character.set(name, value)
    character.do("make_wild", dice=DiceCup(seed=1))
    character.set("npc", False)
    phone = Phone(device, built("instinct"))
    phone.paste(json.dumps(character_data(character)))
    pages = phone.printed(paper)
    text = " ".join(pages).casefold()
    assert len(pages) == 2
    assert [
        each for each in ("cinder", "ember", "battle", "bag and travel", "notes") if each not in text
    ] == []
    assert [each for each in ("undo", "look up", "modify", "export or import") if each in text] == []


def test_the_blank_sheet_has_formulas_and_no_values(hero):
    hero.tap("More", "A blank sheet")
    [text] = hero.printed()
    assert "= 3 × Level + 3 × Might" in text
    assert "= Weight × Count" in text
    assert not {"Ash", "Rope", "21"} & set(text.split())
    assert (hero["character_name"], hero.names()) == ("Ash", ["No name", "Ash"])


def test_rows_print_as_cards(hero):
    hero.tap("More", "Cards", "OK")
    cards = hero.page.locator("#paper article")
    assert cards.locator("h2").all_text_contents() == ["Rope", "Lamp"]
    [text] = hero.printed()
    assert "Burden 5" in text
    assert "Might" not in text


def test_foes_print_as_stat_blocks(hero):
    hero.new_character("Goblin", might=1)
    hero.tap("More", "Stat blocks")
    hero.pick("Ash")
    hero.pick("Goblin")
    hero.tap("OK")
    [text] = hero.printed()
    ash, goblin = text.split("Goblin")
    assert ("Hit points 21/21" in ash, "Rope" in ash, "Hit points 6/6" in goblin) == (True, True, True)
    hero.field("might").tap()
    assert "Ash" not in hero.printed()[0]


def test_the_roll20_sheet_prints_every_tab_and_no_buttons(blank_table):
    blank_table.load(build_sheet(load_system(Path(__file__).parents[2] / "examples" / "d20")))
    blank_table.new_character()
    tabs, buttons = (blank_table.sheet.locator(f"{each}:visible") for each in (".rp-page", "[name=act_undo]"))
    assert (tabs.count(), buttons.count()) == (1, 1)
    blank_table.page.emulate_media(media="print")
    found = tabs.count(), buttons.count()
    blank_table.page.emulate_media(media="null")
    assert found == (4, 0)
