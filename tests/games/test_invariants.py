from pathlib import Path

import pytest

from rulepress import load_system
from rulepress.playtest.run import playtest

EXAMPLES = sorted(each.parent for each in (Path(__file__).parents[2] / "examples").glob("*/system.yaml"))


@pytest.mark.parametrize(
    "name", ["instinct", "explorer", "ptr-gear", *EXAMPLES], ids=lambda each: Path(each).name
)
def test_random_play_breaks_no_invariant(name):
    system = load_system(name)
    assert system.invariants
    assert not playtest(system, cases=40, seed=1).breaks
