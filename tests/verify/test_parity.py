"""The sheet agrees with the engine on every worked example and on 200 seeded cases."""

import pytest

from authoring import write_system
from rulepress import load_system
from rulepress.verify.run import verify

RUNS = [
    ("tiny_quest", 1, 65),
    ("tiny_quest", 2, 65),
    ("kitchen_sink", 1, 22),
    ("kitchen_sink", 2, 22),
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


@pytest.mark.parametrize("name", ["tiny_quest", "kitchen_sink", "instinct"])
def test_worked_examples(request, tabletop, name):
    system = request.getfixturevalue(name)
    report = verify(system, cases=0, tabletop=tabletop)
    assert report.mismatch is None, report.mismatch
    assert report.examples == len(system.examples) > 0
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
