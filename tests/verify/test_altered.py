"""Verify fails, with a small case, when the worker is deliberately altered."""

import pytest

from authoring import write_system
from rulepress import load_system
from rulepress.sheet.build import build_sheet
from rulepress.verify.moves import CreateRow, DeleteRow, Edit, Press
from rulepress.verify.run import verify

SCRIPT = '<script type="text/worker">'


def caught(tabletop, system, worker, cases=100, seed=0):
    files = build_sheet(system)
    page = files["sheet.html"].partition(SCRIPT)[0]
    files["sheet.html"] = f"{page}{SCRIPT}\n{worker}</script>"
    mismatch = verify(system, cases=cases, seed=seed, examples=False, files=files, tabletop=tabletop).mismatch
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
        (UNESCAPES, Press, 2, "into Item (title)"),
    ],
    ids=["deaf to removal", "reads twice", "never finishes", "stores NaN", "unescapes text"],
)
def test_a_broken_runtime(tabletop, tiny_quest, sabotage, last, most, words):
    mismatch = caught(tabletop, tiny_quest, f"{sabotage}\n{build_sheet(tiny_quest)['worker.js']}")
    assert isinstance(mismatch.case.moves[-1], last)
    assert len(mismatch.case.moves) <= most
    assert words in str(mismatch)


def edited(system, old, new):
    worker = build_sheet(system)["worker.js"]
    assert worker.count(old) == 1
    return worker.replace(old, new)


def without(pattern):
    """Drops the writes of each attribute whose name matches."""
    return f"""setAttrs = (real => (values, ...rest) => real(Object.fromEntries(
      Object.entries(values).filter(([name]) => !/{pattern}/.test(name))), ...rest))(setAttrs);"""


def nameless(field):
    """Takes the character's name off each card that has this field."""
    return f"""startRoll = (real => (text, ...rest) =>
      real(text.includes("{{{{{field}=") ? text.replace("who=", "no=") : text, ...rest))(startRoll);"""


GUARDED = """
attributes:
  grit: {type: integer, default: 3}
  hp: {type: pool, max: 90 + grit}
  guard: {formula: 10 + grit}
actions:
  hurt:
    form: true
    inputs: {harm: {type: integer, default: 1, min: 1}}
    steps: [{set: {hp: hp - harm}}, {whisper: Ouch.}]
  take_back: {steps: [{undo: last}]}
"""
DEAF_TO_GUARD = 'on = (real => (events, handler) => events === "change:guard" || real(events, handler))(on);'


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    return load_system(write_system(tmp_path_factory.mktemp("guarded"), GUARDED))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"use strict";', without("flag_grit"), "Whether Grit (grit) is marked"),
        ('"use strict";', without("flag_hurt"), "Whether Harm (hurt_harm) is marked"),
        ('"use strict";', nameless("refused"), "The card's character"),
        ('"use strict";', nameless("secret"), "The character on the GM's card"),
        ('"use strict";', DEAF_TO_GUARD, "from a token bar.\n  Guard (guard)"),
        ("\\u2212", "", '"−2" into Grit'),
        ("if(faults.size)", "if(false)", "Press Hurt.\n  Cards in chat"),
        ("MOST_PRESSES=5", "MOST_PRESSES=4", "Press Take back"),
        ("record.entryText(name)===text||", "true||", "Changed since, and left alone"),
    ],
    ids=[
        *("no mark", "no mark in a form", "a nameless refusal", "a nameless whisper", "trusts a bar"),
        *("no minus sign", "runs on unreadable input", "a short undo", "undo overwrites"),
    ],
)
def test_a_broken_safeguard(tabletop, guarded, old, new, words):
    assert words in str(caught(tabletop, guarded, edited(guarded, old, new)))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("limit", ["min:-50,", "max:5000,"])
def test_a_lost_limit_is_found_whatever_the_seed(tabletop, tmp_path, limit, seed):
    rules = "attributes: {age: {type: integer}, gold: {type: integer, min: -50, max: 5000}}"
    system = load_system(write_system(tmp_path, rules))
    mismatch = caught(tabletop, system, edited(system, limit, ""), cases=3, seed=seed)
    assert mismatch.differences[0].what == "Gold (gold)"
