"""Plays a worked example on the sheet."""

from __future__ import annotations

from rulepress.engine.dice_cup import DiceCup
from rulepress.engine.examples import agrees, run_example
from rulepress.engine.outcome import Refused
from rulepress.formula.types import Value
from rulepress.model.system import Example
from rulepress.model.wording import show_value
from rulepress.verify.comparator import Comparator
from rulepress.verify.findings import Comparison, Difference, Mismatch
from rulepress.verify.session import SideBySide


class ExampleFailed(Mismatch):
    """The sheet and the engine agree, but not with the example. Fewer moves would not show that."""


def set_up(game: SideBySide, example: Example) -> None:
    """Enters the example's character."""
    for name, value in example.given.items():
        game.type(name, value)
    for list_id, rows in example.rows.items():
        for values in rows:
            game.add_row(list_id, values)


def play_example(comparator: Comparator, example: Example) -> None:
    """Compares the sheet with the engine after each move, then the engine with the example's results."""
    system = comparator.system
    comparator.start(f"Example “{example.title}”")
    if problems := run_example(system, example).problems:
        faults = [Difference("On the engine alone", "that it passes", each.message) for each in problems]
        raise ExampleFailed(system, comparator.case, faults)
    game, cup = SideBySide(comparator), DiceCup(example.dice, seed=0)
    set_up(game, example)
    results: dict[str, Value] = {}
    refusal = None
    try:
        for call in example.calls:
            outcome = game.press(call.action, call.inputs, dice=cup)
            results |= {**outcome.values, **outcome.dice_values}
    except Refused as refused:
        refusal = str(refused)
    check = Comparison(comparator.coverage)
    as_expected = refusal is None if example.refused is None else example.refused in (refusal or "")
    check.require(as_expected, "The refusal", example.refused or "none", refusal or "none")
    for expectation in example.expectations:
        actual = game.character.evaluate(expectation.formula, results)
        wanted, found = (show_value(system, expectation.formula.type, v) for v in (expectation.value, actual))
        check.require(agrees(expectation, actual), f"`{expectation.written}`", wanted, found)
    if check.differences:
        raise ExampleFailed(system, comparator.case, check.differences)
