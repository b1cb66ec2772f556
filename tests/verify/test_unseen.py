"""Verify fails, and says what is wrong, when a player could not see or use part of the sheet."""

from pathlib import Path

import pytest

from rulepress import load_system
from rulepress.sheet.build import build_sheet
from rulepress.tabletop.records import Sight
from rulepress.verify.findings import Mismatch
from rulepress.verify.moves import CreateRow, Edit, LookAround, Notify, Press
from rulepress.verify.run import verify
from rulepress.verify.session import side_by_side

ROOT = Path(__file__).parents[2]
LOAD = "[name=attr_load]"
FAINT = "its text is transparent, or in the colour of its background"
CARD = ".sheet-rolltemplate-rulepress"


def caught(tabletop, system, css="", markup=None, cases=0):
    files = build_sheet(system)
    files["sheet.css"] += css.replace(";", " !important;")
    if markup:
        assert markup[0] in files["sheet.html"]
        files["sheet.html"] = files["sheet.html"].replace(*markup)
    mismatch = verify(system, cases=cases, examples=False, files=files, tabletop=tabletop).mismatch
    assert mismatch is not None
    what, _, found = mismatch.differences[0]
    return [type(move) for move in mismatch.case.moves], what, found


@pytest.mark.parametrize(
    ("rule", "reason"),
    [
        ("display: none;", 'hidden by display: none on <input class="rp-figure">'),
        ("visibility: hidden;", "hidden by its visibility"),
        ("opacity: 0.05;", "transparent"),
        ("filter: opacity(0);", "transparent"),
        ("animation: fade 60s forwards; } @keyframes fade { to { opacity: 0 }", "transparent"),
        ("height: 0;", "too small to see"),
        ("transform: scale(0.1);", "too small to see"),
        ("font-size: 0;", "too small to see"),
        ("text-indent: -999px;", "too small to see"),
        ("clip-path: inset(50%);", "clipped"),
        ("position: relative; left: -9999px;", "off screen"),
        ("position: relative; left: 9999px;", "off screen"),
        ("position: relative; top: 9999px;", "off screen"),
        ("color: transparent;", FAINT),
        ("-webkit-text-fill-color: transparent;", FAINT),
        ("color: var(--rp-soft);", FAINT),
        ("background: none; color: var(--rp-panel);", FAINT),
        ("filter: brightness(0);", FAINT),
    ],
)
def test_a_derived_field(tabletop, tiny_quest, rule, reason):
    steps, what, found = caught(tabletop, tiny_quest, f"{LOAD} {{ {rule} }}")
    assert (steps, what.partition(" on the tab")[0], found) == ([], "Load (load)", reason)


COVER = ".rp-section::after { content: ''; position: absolute; inset: 0; %s }"


@pytest.mark.parametrize(
    ("css", "steps", "what", "reason"),
    [
        ("input { opacity: 0; }", [], "The character's name", "transparent"),
        (".rp-caption { display: none; }", [], "The label “", "display: none"),
        (".rp-caption { font-size: 1px; }", [], "The label “", "too small"),
        (".rp-section { height: 30px; overflow: hidden; }", [], "", "clipped"),
        (COVER % "background: white;", [], "", 'covered by <div class="rp-section'),
        (COVER % "", [], "", 'a click on it lands on <div class="rp-section'),
        (COVER % "background: white; pointer-events: none;", [LookAround], "", "covered by"),
        (f".sheet-darkmode {LOAD} {{ color: #222; }}", [LookAround], "Load (load)", ", in dark mode"),
        ("[name=act_strike] { color: transparent; }", [], "The button “Strike”", FAINT),
        ("[name=act_rp-import] { pointer-events: none; }", [], "The button “Import”", "a click on it"),
        (".repcontrol_edit { opacity: 0; }", [], "“Modify” under Bag", "transparent"),
        (".rp-share { display: none; }", [], "The bar of Hit points (hp)", "display: none"),
        (".rp-maximum { opacity: 0; }", [], "The maximum of Hit points (hp)", "transparent"),
        ("[name$=_burden] { opacity: 0; }", [CreateRow], "Burden (burden) in row 1 of Bag", "transparent"),
        (".rp-flag { display: none; }", [Edit], "The mark on Level (level)", "display: none"),
        (".rp-notice { display: none; }", [Notify], "The notice", "display: none"),
    ],
)
def test_each_part_of_the_sheet(tabletop, tiny_quest, css, steps, what, reason):
    found = caught(tabletop, tiny_quest, css)
    assert found[0] == steps
    assert found[1].startswith(what)
    assert reason in found[2]


@pytest.mark.parametrize(
    ("old", "new", "what", "reason"),
    [
        ('name="attr_might"', 'name="attr_might" readonly', "Might (might)", "read-only"),
        ('name="act_strike"', 'name="act_strike" disabled', "The button “Strike”", "disabled"),
        ('type="text" class="rp-figure" name', 'type="hidden" name', "Load (load)", "not on the sheet"),
        (">Might<", "><", "The label “Might”", "not on the sheet"),
    ],
)
def test_wrong_markup(tabletop, tiny_quest, old, new, what, reason):
    _, named, found = caught(tabletop, tiny_quest, markup=(old, new))
    assert named.startswith(what)
    assert found == reason


@pytest.mark.parametrize(
    ("css", "what", "reason"),
    [
        (f"{CARD} .sheet-rp-card {{ display: none; }}", "“Hero” on the card", "display: none"),
        (f"{CARD} .sheet-rp-line {{ visibility: hidden; }}", "“Hit” on the card", "visibility"),
        (f"{CARD} .sheet-rp-card {{ height: 45px; }}", "“Hit 1d20” on the card", "clipped"),
        (f"{CARD} .sheet-rp-title {{ color: transparent; }}", "“Strike” on the card", FAINT),
        (f"{CARD} .sheet-rp-label {{ color: #222; }}", "“Hit” on the card", "in dark mode"),
    ],
)
def test_a_card(tabletop, tiny_quest, css, what, reason):
    steps, named, found = caught(tabletop, tiny_quest, css, cases=1)
    assert (steps, named) == ([Press], what)
    assert reason in found


@pytest.mark.parametrize(
    ("css", "what"),
    [
        ("[name=attr_menu] { opacity: 0; }", "Menu (menu) on the tab Stores"),
        ("[name$=_effort] { opacity: 0; }", "Effort (effort) in row 1 of Repertoire on the tab Play"),
        (".rp-tab-name { opacity: 0; }", "The label “Play” among the tabs"),
    ],
    ids=["folded on another tab", "in a folded row", "a tab's name"],
)
def test_what_takes_clicks_to_reach(tabletop, kitchen_sink, css, what):
    files = build_sheet(kitchen_sink)
    files["sheet.css"] += css
    with (
        pytest.raises(Mismatch) as raised,
        side_by_side(kitchen_sink, files=files, tabletop=tabletop) as game,
    ):
        game.look_around()
    assert raised.value.differences[0] == (what, "in view", "transparent")


@pytest.mark.parametrize(
    "folder",
    ["examples/house-rules", "examples/night-ferry", "tests/systems/caravan", "tests/sheet/systems/rich"],
)
def test_a_sound_sheet_passes(tabletop, folder):
    report = verify(load_system(ROOT / folder), cases=1, examples=False, tabletop=tabletop)
    assert report.mismatch is None, report.mismatch


def test_looking_leaves_the_mode_as_it_was(tabletop, kitchen_sink):
    tabletop.set_dark(True)
    try:
        with side_by_side(kitchen_sink, tabletop=tabletop) as game:
            game.press("clock_in")
            game.look_around()
        assert tabletop.look([Sight(selector=".sheet-darkmode .rp-sheet")]) == [[""]]
    finally:
        tabletop.set_dark(False)
