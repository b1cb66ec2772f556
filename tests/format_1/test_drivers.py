"""Programs that use every name in the release's docs/tabletop.md and docs/verify.md."""

import urllib.request

import pytest

from rulepress import Refused
from rulepress.tabletop.browser import BrowserMissing, launch_chromium
from rulepress.tabletop.driver import TabletopError, open_tabletop
from rulepress.tabletop.server import serve
from rulepress.verify.findings import Mismatch, Unplayable
from rulepress.verify.run import verify
from rulepress.verify.session import side_by_side

SHEET = """<input type="number" name="attr_might" value="2"><input type="number" name="attr_twice" value="4">
<button type="roll" name="roll_strike" value="[[1d20+@{might}+(?{Bonus|0}) &{tracker}]]">Strike</button>
<fieldset class="repeating_bag"><input type="text" name="attr_title"></fieldset>
<script type="text/worker">
on("change:might", () => getAttrs(["might"], (v) => setAttrs({ twice: 2 * v.might })));
</script>"""
OPTIONS = {
    "stringify_numbers": True,
    "equal_writes_fire": True,
    "list_dropped_dice": False,
    "reply_delay": 1,
    "roll_timeout": 4000,
    "settle_timeout": 15000,
    "scripted_answers": True,
}


@pytest.fixture(scope="module")
def table(browser):
    with open_tabletop(browser, {"sheet.html": SHEET}, **OPTIONS) as opened:
        yield opened


def test_playing(table):
    table.new_character(name="Ash")
    table.clear()
    table.type("might", 4)
    screen, calls, problems = table.review()
    assert (screen.attributes["twice"], problems, table.calls()) == ("8", [], [])
    assert (calls[0].function, calls[0].arguments[0]) == ("getAttrs", ["might"])
    table.press("strike", row=None, dice=[10, 3], answers=[1, ...], times=2)
    table.press("strike", answers=[None])
    table.say("[[1d6+?{Bonus|0}]]", dice=[6], answers=["2"])
    assert [message.text for message in table.chat(clear=True)] == ["15", "7", "8"]
    assert [(each.label, each.default) for each in table.prompts(clear=True)] == [("Bonus", "0")] * 4
    assert [(turn.name, turn.value) for turn in table.tracker()] == [("Ash", 7)]
    table.say("@{Ash|nothing}")
    assert [problem.kind for problem in table.problems(clear=True)] == ["attribute"]
    with pytest.raises(TabletopError):
        table.press("missing")


def test_characters_rows_and_tokens(table):
    first = table.new_character(stored={"might": 5}, name="Birch")
    rows = []
    for title in ("Rope", "Lamp", "Map"):
        rows.append(table.add_row("bag"))
        table.type("title", title, row=rows[-1])
    table.delete_row("bag", rows[1])
    table.reorder("bag", [rows[2], rows[0]])
    table.rename("Cedar")
    table.new_character()
    table.reopen(first)
    table.select_token(first)
    table.link_bar(1, "might")
    table.set_bar(1, "-2")
    assert (table.bars()[0].attribute, table.bars()[0].value) == ("might", "3")
    table.configure(reply_delay=0)
    table.load({"sheet.html": SHEET.replace("Strike", "Hit")})
    assert table.rows("bag") == [rows[2], rows[0]]
    assert [row.fields["title"] for row in table.screen().sections["bag"]] == ["Map", "Rope"]
    assert str(table.stored()["twice"]) == "6"
    table.set_dark(True)
    table.set_width(500)
    assert table.sheet.locator("body.sheet-darkmode button[type=roll]").inner_text() == "Hit"
    assert table.page.url.startswith("http://127.0.0.1:")


def test_serving_with_no_browser():
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with serve({"sheet.html": SHEET}, port=0) as site, direct.open(site.url) as page:
        assert b"Rulepress" in page.read()


def test_a_missing_browser(monkeypatch):
    monkeypatch.setenv("RULEPRESS_CHROMIUM", "no-such-browser")
    with pytest.raises(BrowserMissing), launch_chromium():
        pass


def test_verify(lantern, browser):
    steps = []
    with open_tabletop(browser, {"sheet.html": ""}) as own:
        report = verify(
            lantern, cases=2, seed=3, examples=False, tabletop=own, progress=lambda *step: steps.append(step)
        )
        assert (report.mismatch, steps) == (None, [(1, 2), (2, 2)])
        assert "2 cases" in report.summary()
        assert isinstance(verify(lantern, files={"sheet.html": SHEET}, tabletop=own).mismatch, Mismatch)


def test_side_by_side(lantern, browser):
    with (
        open_tabletop(browser, {"sheet.html": ""}) as own,
        side_by_side(lantern, files=None, tabletop=own, stringify_numbers=True) as game,
    ):
        game.type("grit", 4)
        anvil = game.add_row("pack", {"item_name": "Anvil"})
        game.type("weight", 3, anvil)
        game.drag_row(anvil, 0)
        assert game.press("climb", {"height": 12}, dice=[5]).values["check"] == 4
        game.delete_row(anvil)
        game.press("drop", {"row": "Rope"})
        game.reopen()
        assert (game["vigour"], game.character.rows("pack"), game.tabletop) == (6, (), own)
        game.new_character(equal_writes_fire=True)
        game.type("vigour", 0)
        with pytest.raises(Refused):
            game.press("climb")
    assert issubclass(Unplayable, Exception)
