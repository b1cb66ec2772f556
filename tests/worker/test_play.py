"""The generated worker in the tabletop: its costs, and faults that real sheets have had."""

from pathlib import Path

import pytest

from rulepress import load_system
from rulepress.sheet.build import build_sheet
from rulepress.tabletop.driver import open_tabletop

TINY_QUEST = Path(__file__).parents[1] / "systems" / "tiny_quest"


@pytest.fixture(scope="module")
def tabletop(browser):
    with open_tabletop(browser, build_sheet(load_system(TINY_QUEST))) as table:
        yield table


@pytest.fixture
def table(tabletop):
    tabletop.configure(reply_delay=0)
    tabletop.new_character()
    tabletop.clear()
    yield tabletop
    assert tabletop.problems() == []


def add_item(table, weight):
    row = table.add_row("bag")
    table.type("weight", weight, row)
    return row


def shown(table, *names):
    attributes = table.screen().attributes
    return [attributes[name] for name in names]


def test_a_new_character_stores_its_pool_and_version_for_token_bars(table):
    stored = table.stored()
    assert (stored["hp"], stored["hp_max"], stored["rp_version"]) == (9, 9, "1.0")


def test_an_edit_is_one_read_and_one_silent_write_of_what_changed(table):
    add_item(table, 2)
    table.calls(clear=True)
    table.type("might", 3)
    read, write = table.calls()
    assert read.function == "getAttrs"
    assert not any("repeating" in name for name in read.arguments[0])
    assert (write.function, write.arguments[1]) == ("setAttrs", {"silent": True})
    assert {name: value for name, value in write.arguments[0].items() if not name.startswith("rp_")} == {
        "hp": 12,
        "hp_max": 12,
    }


def test_a_blank_counts_as_the_default_and_a_zero_as_zero(table):
    table.type("might", 0)
    assert shown(table, "hp_max") == ["3"]
    table.type("might", "")
    assert shown(table, "hp_max") == ["9"]
    table.new_character({"might": "abc"})
    assert shown(table, "hp_max") == ["9"]


def test_a_pool_stops_following_once_it_is_edited_on_its_token(table):
    table.link_bar(1, "hp")
    table.set_bar(1, "-2")
    table.type("level", 5)
    assert shown(table, "hp", "hp_max") == ["7", "21"]


def test_totals_fall_as_rows_are_deleted(table):
    first, second = add_item(table, 2), add_item(table, 3)
    table.reorder("bag", [second, first])
    table.delete_row("bag", second)
    assert shown(table, "load") == ["2"]
    table.delete_row("bag", first)
    assert shown(table, "load") == ["0"]


def test_a_negative_penalty_is_added_to_an_open_roll(table):
    table.type("might", 0)
    table.press("strike", dice=[10], answers=[-2])
    (card,) = table.chat()
    assert (card.computed["cv1"], card.dice) == ("12", [10])
    assert "1d20" in card.expressions


def test_a_players_text_stays_text(table):
    motto = 'Mud "Pie" (2) | }} [[9d9]] @{x} ?{y} <b>*'
    table.type("motto", motto)
    table.press("strike", dice=[15], answers=[0])
    (card,) = table.chat()
    assert motto in card.text
    assert (card.dice, len(table.prompts())) == ([15], 1)


def test_two_quick_clicks_both_count(table):
    table.configure(reply_delay=15)
    table.press("strike", dice=[1, 1], answers=[0, 0], times=2)
    assert shown(table, "hp") == ["5"]


def test_a_cancelled_prompt_does_not_block_the_sheet(table):
    table.press("strike", answers=[None])
    table.type("might", 4)
    assert (shown(table, "hp"), table.chat()) == (["15"], [])


def test_open_dice_are_rolled_in_the_order_of_the_steps(tabletop, tmp_path):
    (tmp_path / "system.yaml").write_text(
        'format: 1\nname: ActionCall\nversion: "1"\n'
        "actions: {try: {steps: [{roll: {early: 1d4, late: 1d100}}], show: [late]}}",
        encoding="utf-8",
    )
    tabletop.load(build_sheet(load_system(tmp_path)))
    tabletop.new_character()
    tabletop.clear()
    tabletop.press("try", dice=[3, 77])
    assert tabletop.chat()[0].computed["cv1"] == "77"
    tabletop.load(build_sheet(load_system(TINY_QUEST)))
