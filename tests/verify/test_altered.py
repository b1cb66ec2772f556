"""Verify fails, with a small case, when the worker is deliberately altered."""

import pytest

from rulepress.sheet.build import build_sheet
from rulepress.verify.moves import CreateRow, DeleteRow, Edit, Press
from rulepress.verify.run import verify

SCRIPT = '<script type="text/worker">'


def caught(tabletop, system, worker):
    files = build_sheet(system)
    page = files["sheet.html"].partition(SCRIPT)[0]
    files["sheet.html"] = f"{page}{SCRIPT}\n{worker}</script>"
    mismatch = verify(system, cases=40, examples=False, files=files, tabletop=tabletop).mismatch
    assert mismatch is not None
    return mismatch


def kinds(mismatch):
    return [type(move) for move in mismatch.case.moves]


@pytest.mark.parametrize(
    ("old", "new", "steps", "what"),
    [
        ("3 * level + 3 * might", "3 * level + 4 * might", [], "Hit points (hp)"),
        (
            "formula: weight * count",
            "formula: weight + count",
            [CreateRow],
            "Burden (burden) in row 1 of Bag",
        ),
        ("default: 1, min: 1", "default: 1", [Edit], "Level (level)"),
        ("1d20 + might - penalty", "1d20 + might + penalty", [Press], "The card's lines"),
        ("1d20 + might", "1d100 + might", [Press], "Dice thrown"),
    ],
)
def test_a_wrong_rule(tabletop, tiny_quest, changed_tiny_quest, old, new, steps, what):
    mismatch = caught(tabletop, tiny_quest, build_sheet(changed_tiny_quest(old, new))["worker.js"])
    assert kinds(mismatch) == steps
    assert mismatch.differences[0].what == what
    assert mismatch.case.options == {}


# Each wraps one of Roll20's functions, so it works whatever the worker's own code looks like.
DEAF_TO_REMOVAL = """on = (real => (events, handler) =>
  real(events.replace(/remove:/g, "change:unheard_"), handler))(on);"""
READS_TWICE = "getAttrs = (real => (names, done) => real(names, () => real(names, done)))(getAttrs);"
NEVER_FINISHES = "finishRoll = () => {};"
STORES_NAN = """setAttrs = (real => (values, ...rest) =>
  real("load" in values && Number(values.load) ? {...values, load: NaN} : values, ...rest))(setAttrs);"""
UNESCAPES = """startRoll = (real => (text, ...rest) =>
  real(text.replace(/&#(\\d+);/g, (_, code) => String.fromCharCode(code)), ...rest))(startRoll);"""


@pytest.mark.parametrize(
    ("sabotage", "last", "most", "words"),
    [
        (DEAF_TO_REMOVAL, DeleteRow, 3, "Load (load)"),
        (READS_TWICE, (Edit, CreateRow), 1, "Calls of getAttrs for one edit"),
        (NEVER_FINISHES, Press, 1, "No finishRoll"),
        (STORES_NAN, (Edit, CreateRow), 2, "NaN"),
        (UNESCAPES, Press, 2, "into Motto (motto)"),
    ],
    ids=["deaf to removal", "reads twice", "never finishes", "stores NaN", "unescapes text"],
)
def test_a_broken_runtime(tabletop, tiny_quest, sabotage, last, most, words):
    mismatch = caught(tabletop, tiny_quest, f"{sabotage}\n{build_sheet(tiny_quest)['worker.js']}")
    assert isinstance(mismatch.case.moves[-1], last)
    assert len(mismatch.case.moves) <= most
    assert words in str(mismatch)
