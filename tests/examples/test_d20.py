"""The d20 example is sound, and no more work to play than a hand-written sheet."""

from pathlib import Path

import pytest

from accessibility import faults
from rulepress import load_system
from rulepress.sheet.build import build_sheet
from rulepress.tabletop.driver import open_tabletop
from rulepress.verify.run import verify

FOLDER = Path(__file__).parents[2] / "examples" / "d20"
# The Core page of Roll20's 5th Edition Legacy sheet, with its footer and a like character, at 900 px.
HAND_WRITTEN_HEIGHT = 1126


@pytest.fixture(scope="module")
def system():
    return load_system(FOLDER)


@pytest.fixture(scope="module")
def files(system):
    return build_sheet(system)


@pytest.fixture(scope="module")
def maren(browser, system, files):
    """The book's fighter and wizard, entered as a player would, on her main page in play."""
    example = next(each for each in system.examples if each.id == "maren")
    tabs = {"gear": "hero_gear", "spells": "hero_spellbook"}
    with open_tabletop(browser, files) as table:
        table.set_width(900)
        for name, value in example.given.items():
            table.type(name, str(value))
        for list_id, rows in example.rows.items():
            table.type("rp_tab", tabs.get(list_id, "hero_play"))
            for values in rows:
                row = table.add_row(f"repeating_{list_id}")
                for name, value in values.items():
                    table.type(name, value if isinstance(value, bool) else str(value), row)
                if list_id == "features":
                    table.type("rp_row_open", False, row)
        table.type("rp_tab", "hero_play")
        table.type("rp_edit", "0")
        yield table
        assert table.problems() == []


def clicks(table, button, row=None, dice=(), answers=()):
    """One for the button, which must be in view, and one to confirm each prompt."""
    table.clear()
    table.press(button, row, dice=dice, answers=answers)
    assert table.problems() == []
    return 1 + len(table.prompts())


def card(table):
    return " ".join(word for message in table.chat() for word in message.text.split())


def test_check_finds_no_fault_and_no_warning(run):
    assert run("check", FOLDER).output.splitlines() == [
        f"Torch and Twenty: no faults, {len(load_system(FOLDER).examples)} examples passed"
    ]


def test_a_short_verify_passes(system, files, spare_tabletop):
    report = verify(system, cases=3, seed=20, examples=False, files=files, tabletop=spare_tabletop)
    assert report.mismatch is None, report.mismatch


def test_the_main_page_is_no_taller_than_the_hand_written_one(maren):
    height = maren.sheet.locator(".rp-sheet").bounding_box()["height"]
    assert height <= HAND_WRITTEN_HEIGHT


def test_an_attack_and_its_damage_take_one_click(maren):
    longsword = maren.rows("repeating_attacks")[0]
    assert clicks(maren, "attack", longsword, dice=[12, 5]) == 1
    assert "To hit 18" in card(maren)
    assert "Damage 8 Slashing" in card(maren)


@pytest.mark.parametrize(("button", "total"), [("perception-check", 14), ("constitution-saving-throw", 15)])
def test_a_check_or_save_takes_one_click(maren, button, total):
    assert clicks(maren, button, dice=[10]) == 1
    assert f"Total {total}" in card(maren)


def test_a_spell_and_its_slot_take_two_clicks(maren):
    burning_hands = maren.rows("repeating_spells")[1]
    assert clicks(maren, "cast", burning_hands, dice=[1, 2, 4], answers=[...]) == 2
    assert "Damage 7 Fire" in card(maren)
    assert str(maren.stored()["slots_1"]) == "3"


def test_damage_is_typed_over_hit_points_or_worked_out_in_two_clicks(maren):
    maren.type("hp", 30)
    maren.type("temp_hp", 4)
    assert clicks(maren, "take-damage", answers=[9]) == 2
    assert "Hit points 25" in card(maren)


@pytest.mark.parametrize("with_mod", [False, True])
def test_a_monster_wounds_a_hero_once_and_keeps_its_numbers(browser, files, with_mod):
    with open_tabletop(browser, files) as table:
        table.set_mod(with_mod)
        hero = table.new_character(name="Pim")
        table.type("temp_hp", 2)
        seat = table.add_player("Ann", [hero])
        table.new_character(name="Ogre")
        table.type("character_kind", "monster")
        club = table.add_row("repeating_attacks")
        table.type("dice", "2d8", club)

        table.press("attack--aim", club, dice=[17, 3, 4], targets=[table.token_of(hero)])
        assert "To hit 19" in card(table)
        table.sit(seat)
        if not with_mod:
            table.click_in_chat("Take the damage → Pim", times=2)
        assert card(table).count("Hit points 8 → 3") == 1
        assert not any(secret in card(table) for secret in ("17", "19", "+2", "2d8"))
        assert str(table.stored(hero)["hp"]) == "3"
        assert table.problems() == []


@pytest.mark.parametrize("dark", [False, True])
def test_axe_finds_no_fault_on_the_main_page(maren, dark):
    maren.set_dark(dark)
    assert faults(maren.sheet, ".rp-sheet") == []
