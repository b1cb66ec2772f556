"""Maps, clocks, pips and pads, as the browser draws them."""

import pytest

from rulepress import ContentError, load_system
from rulepress.sheet.build import build_sheet
from rulepress.tabletop.driver import open_tabletop

GAME = """
format: 1
name: Widgets
version: "1"
tables:
  marks:
    columns: {colour: colour, symbol: text}
    rows: {hero: {colour: "#aa0000", symbol: H}, trap: {colour: "#0000aa", symbol: "<"}}
attributes:
  across: {type: integer, default: 2}
  extent: {type: integer, default: 3}
  doom: {type: pool, default: 1, max: 6}
  facing: {type: choice, options: [a, b, c, d]}
sheet:
  header: [across, extent, {field: doom, as: clock},
           {field: across, as: pips, of: extent}, {field: facing, as: pad}]
  tabs: {main: {sections: {land: {items: [ITEM]}}}}
"""
MARK = "marks.hero if x == across and y == 2 else marks.trap if x == y else none"
MAP = f"{{map: {MARK}, size: extent, largest: 12}}"
SQUARES = """rows => rows.filter(row => row.offsetHeight).map(row => [...row.querySelectorAll("i")]
    .filter(square => square.offsetHeight)
    .map(square => getComputedStyle(square).backgroundColor)
    .map(colour => ({"rgb(170, 0, 0)": "H", "rgb(0, 0, 170)": "t"})[colour] || ".")
    .join("")).filter(Boolean)"""
METER = (
    "meter => ['--rp-filled', '--rp-segments'].map(name => getComputedStyle(meter).getPropertyValue(name))"
)


def load(folder, item):
    (folder / "system.yaml").write_text(GAME.replace("ITEM", item), encoding="utf-8")
    return load_system(folder)


def test_widgets_follow_their_values(browser, tmp_path):
    with open_tabletop(browser, build_sheet(load(tmp_path, MAP))) as table:
        squares = table.sheet.locator(".rp-squares")
        assert squares.evaluate_all(SQUARES) == ["t..", ".H.", "..t"]
        for name, value in {"extent": 11, "across": 11, "doom": 4, "facing": "d"}.items():
            table.type(name, value)
        assert squares.evaluate_all(SQUARES)[:2] == ["t..........", ".t........H"]
        assert table.sheet.locator(".rp-clock").evaluate(METER) == ["4", "6"]
        assert table.sheet.locator(".rp-boxes > label > i:visible").count() == 1
        assert (table.stored()["facing"], table.problems()) == ("d", [])


@pytest.mark.parametrize(
    ("item", "message"),
    [
        ("{map: x + y, size: 4}", "a map's formula must give an entry of a table"),
        ("{map: marks.hero, size: extent}", "where `size` is a formula, give its `largest`"),
        ("{map: marks.hero, size: 31}", "a map is 1 to 30 squares wide"),
        ("{field: doom, as: name}", "only a button can be drawn as a name"),
        ("{field: across, as: search}", "only a choice can be drawn as search"),
        ("{field: doom, as: dots, largest: 41}", "`largest` is from 1 to 40"),
        ("{group: [doom], style: table}", "a group cannot have the style table"),
        ("{grid: {A: [{field: doom, span: 2}]}, columns: [B]}", "this row has 2 cells"),
        ("{field: across, as: clock}", "give a number its maximum with `of`"),
        ("{field: doom, as: pips, of: 3}", "`of` is the maximum of a bar or a track that shows no pool"),
    ],
)
def test_a_misused_widget_is_explained(tmp_path, item, message):
    with pytest.raises(ContentError) as raised:
        load(tmp_path, item)
    assert message in str(raised.value)
