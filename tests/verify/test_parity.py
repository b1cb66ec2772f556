"""The sheet agrees with the engine on every worked example and on 200 seeded cases."""

import json

import pytest

from authoring import write_system
from rulepress import load_system
from rulepress.verify.comparator import comparator_for
from rulepress.verify.random_player import RandomPlayer
from rulepress.verify.run import verify
from rulepress.verify.session import side_by_side

RUNS = [
    ("tiny_quest", 1, 65),
    ("tiny_quest", 2, 65),
    ("kitchen_sink", 1, 22),
    ("kitchen_sink", 2, 22),
    ("guild", 1, 40),
    ("instinct", 1, 13),
    ("instinct", 2, 13),
]


@pytest.mark.parametrize(("name", "seed", "cases"), RUNS)
def test_seeded_cases(request, tabletop, name, seed, cases):
    report = verify(request.getfixturevalue(name), cases=cases, seed=seed, examples=False, tabletop=tabletop)
    assert report.mismatch is None, report.mismatch
    assert report.cases == cases
    assert report.coverage.moves >= 3 * cases
    if name != "instinct":
        assert report.actions_never_performed == []


@pytest.mark.parametrize("name", ["tiny_quest", "kitchen_sink", "guild", "instinct"])
def test_worked_examples(request, tabletop, name):
    system = request.getfixturevalue(name)
    report = verify(system, cases=0, tabletop=tabletop)
    assert report.mismatch is None, report.mismatch
    # A few of Instinct's press what has no button, or one that the sheet hides when it would be refused.
    assert len(report.engine_only) == (4 if name == "instinct" else 0), report.engine_only
    assert report.examples == len(system.examples) - len(report.engine_only) > 0
    if name == "instinct":
        assert report.actions_never_performed == []


def test_a_rows_pool_that_follows_nothing_costs_one_read(tabletop, tmp_path):
    wands = "lists: {wands: {fields: {title: {type: text}, charge: {type: pool, max: 5, default: 3}}}}"
    report = verify(load_system(write_system(tmp_path, wands)), cases=6, tabletop=tabletop)
    assert report.mismatch is None, report.mismatch
    assert report.coverage.typed["wands.charge"]


def test_a_seed_fixes_the_cases(tabletop, tiny_quest):
    first, again, other = (verify(tiny_quest, cases=2, seed=seed, tabletop=tabletop) for seed in (5, 5, 6))
    assert first.coverage == again.coverage != other.coverage


def test_a_rows_box_that_follows_a_formula(tabletop, tmp_path):
    packs = "lists: {packs: {fields: {title: {type: text}, worn: {type: boolean, follow: title != 'Tent'}}}}"
    system = load_system(write_system(tmp_path, packs))
    with side_by_side(system, tabletop=tabletop) as game:
        assert game.add_row("packs", {"worn": False})["worn"] is False
    report = verify(system, cases=12, tabletop=tabletop)
    assert report.mismatch is None, report.mismatch


def test_a_default_that_starts_with_a_line_break(tabletop, tmp_path):
    notes = r'{type: text, multiline: true, default: "\n\n  Dear diary"}'
    rules = f"attributes: {{notes: {notes}}}\nlists: {{days: {{fields: {{entry: {notes}}}}}}}"
    with side_by_side(load_system(write_system(tmp_path, rules)), tabletop=tabletop) as game:
        game.add_row("days")
        assert json.loads(game.export())["lists"]["days"] == [{"entry": "\n\n  Dear diary"}]
        assert tabletop.screen().attributes["notes"] == "\n\n  Dear diary"


@pytest.mark.parametrize("roll", ["1d20 + huge * 100", "1d20 * huge * 100 + 1", "huge * 100 + 1d20 / 4"])
def test_a_tracked_roll_that_a_double_cannot_hold(tabletop, tmp_path, roll):
    rules = f"""
    attributes: {{huge: {{type: integer, default: 999999999999999}}}}
    actions: {{hurry: {{tracker: order, steps: [{{roll: {{order: {roll}}}}}], show: [order]}}}}
    """
    with side_by_side(load_system(write_system(tmp_path, rules)), tabletop=tabletop) as game:
        order = game.press("hurry", dice=[3]).values["order"]
    assert order != float(order)


def test_unreadable_entries_do_not_stop_a_button_for_good(tabletop, tmp_path):
    rules = """
    attributes: {blade: {type: dice, default: 1d6}}
    actions: {cut: {steps: [{roll: {harm: blade}}], show: [harm]}}
    """
    with comparator_for(load_system(write_system(tmp_path, rules)), None, tabletop) as comparator:
        for number in range(12):
            before = comparator.coverage.performed["cut"]
            RandomPlayer(comparator, 0, number).play()
            assert comparator.coverage.performed["cut"] > before
    assert comparator.coverage.refused["cut"]
