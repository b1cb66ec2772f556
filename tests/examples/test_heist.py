"""The heist example is sound, quick to play and short."""

from pathlib import Path

import pytest

from rulepress import load_system
from rulepress.sheet.build import build_sheet
from rulepress.verify.run import verify

HEIST = Path(__file__).parents[2] / "examples" / "heist"
TALLEST = 1050  # px in a 900 px window, which leaves some room for other fonts


@pytest.fixture(scope="module")
def files():
    return build_sheet(load_system(HEIST))


@pytest.fixture
def table(blank_table, files):
    """A Breaker in play, with two abilities, two contacts and a clock."""
    blank_table.load(files)
    blank_table.new_character(name="Marl")
    blank_table.type("playbook", "breaker")
    for row in blank_table.rows("abilities")[:2]:
        blank_table.type("taken", True, row)
    for section, title in [("contacts", "Pim"), ("contacts", "Voss"), ("clocks", "The watch")]:
        blank_table.type("title", title, blank_table.add_row(section))
    blank_table.type("rp_edit", 0)
    return blank_table


def test_check_finds_nothing(run):
    output = run("check", HEIST).output
    assert "no faults" in output
    assert "warning" not in output


def test_the_sheet_agrees_with_the_engine(blank_table):
    report = verify(load_system(HEIST), cases=4, seed=1, tabletop=blank_table)
    assert report.mismatch is None, report.mismatch


def button(action):
    return f"button[name=act_{action}]"


def option(field, value):
    return f"label:has(> [name=attr_{field}][value='{value}'])"


@pytest.mark.parametrize(
    ("clicks", "dice", "changes", "card"),
    [
        pytest.param([button("roll-skirmish")], [2, 5], {}, "Partial success", id="an action roll"),
        pytest.param(
            [option("stance", "desperate"), option("edge", "push"), button("roll-skirmish")],
            [6, 1, 6],
            {"stress": "2", "prowess_xp": "1"},
            "Critical",
            id="a desperate push, with its stress and xp",
        ),
        pytest.param(
            [button("resist-prowess")], [1, 2, 3], {"stress": "3"}, "Take 3", id="resisting, with its stress"
        ),
        pytest.param([option("stress", 1)], [], {"stress": "1"}, "", id="marking stress"),
        pytest.param([".rp-id-carried input"], [], {"carrying": "1"}, "", id="ticking an item"),
    ],
)
def test_common_things_take_few_clicks_and_no_prompt(table, clicks, dice, changes, card):
    table.page.get_by_label("Next dice").fill(", ".join(map(str, dice)))
    for selector in clicks:
        table.sheet.locator(selector).locator("visible=true").first.click()
        table.settle()
    shown = table.screen().attributes
    assert {name: shown[name] for name in changes} == changes
    assert [card.lower() in message.text.lower() for message in table.chat()[:1]] == [True] * bool(card)
    assert table.prompts() == []


def test_a_consequence_is_resisted_from_its_card_once(table):
    table.press("roll-skirmish", dice=[2, 5])
    table.click_in_chat("Resist", answers=["Prowess"], dice=[4, 1])
    table.click_in_chat("Resist", answers=["Prowess"], dice=[1, 1])
    assert "done already" in table.chat()[-1].text
    assert table.screen().attributes["stress"] == "2"


def test_the_page_is_short(table):
    table.set_width(900)
    assert table.sheet.locator(".charsheet").bounding_box()["height"] <= TALLEST
