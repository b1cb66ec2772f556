"""Plays a worked example on the sheet."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress

from rulepress.engine.dice_cup import DiceCup
from rulepress.engine.examples import agrees, run_example
from rulepress.engine.outcome import Outcome, Refused
from rulepress.engine.scene import Scene
from rulepress.model.system import LONGEST_RELAY, ActionCall, Edit, Example, Setup
from rulepress.model.wording import show_value
from rulepress.verify.comparator import Comparator
from rulepress.verify.findings import Comparison, Difference, Mismatch
from rulepress.verify.session import SideBySide


class ExampleFailed(Mismatch):
    """The sheet and the engine agree, but not with the example. Fewer moves would not show that."""


def set_up(game: SideBySide, example: Example | Setup) -> None:
    """Enters the example's character, after its target if it has one."""
    if isinstance(example, Example) and example.target:
        set_up(game, example.target)
        game.switch()
    for name, value in example.given.items():
        game.type(name, value)
    for list_id, rows in example.rows.items():
        for values in rows:
            game.add_row(list_id, values)


def play_edits(game: SideBySide, edits: Iterable[Edit]) -> None:
    for edit in edits:
        row = game.character.find_row(edit.list, edit.row) if edit.row else None
        if edit.how == "add":
            game.add_row(edit.list, edit.values)
        elif row and edit.how == "remove":
            game.delete_row(row)
        else:
            for name, value in edit.values.items():
                game.type(name, value, row)


def play_call(comparator: Comparator, call: ActionCall, cup: DiceCup) -> list[Outcome]:
    """As `Scene.do` does, it presses all that is sent. The call's own outcome comes last."""
    game, presses, other = SideBySide(comparator), comparator.presses, comparator.other
    play_edits(game, call.edits)
    offers = [
        each for each in presses.waiting if each.sending.to == "self" and each.sending.action == call.action
    ]
    if offers:
        presses.waiting = [each for each in presses.waiting if each not in offers[:-1]]
        outcomes = [game.press_in_chat(call.action, call.inputs, dice=cup)]
    else:
        aimed = bool(other and comparator.system.actions[call.action].target)
        outcomes = [game.press(call.action, call.inputs, dice=cup, aimed=aimed)]
    for _ in range(LONGEST_RELAY if other else 0):
        for button in [each for each in presses.waiting if each.sending.to != "self"]:
            with suppress(Refused):
                outcomes.insert(-1, game.press_in_chat(button.sending.action, dice=cup))
    return outcomes


def play_example(comparator: Comparator, example: Example) -> None:
    """Compares the sheet with the engine after each move, then the engine with the example's results."""
    system = comparator.system
    comparator.start(f"Example “{example.title}”")
    if problems := run_example(system, example).problems:
        faults = [Difference("On the engine alone", "that it passes", each.message) for each in problems]
        raise ExampleFailed(system, comparator.case, faults)
    game, cup = SideBySide(comparator), DiceCup(example.dice, seed=0)
    set_up(game, example)
    other = comparator.other.character if comparator.other else None
    scene, refusal = Scene(game.character, [other] if other else []), None
    try:
        for call in example.calls:
            for outcome in play_call(comparator, call, cup):
                scene.results |= {**outcome.values, **outcome.dice_values}
    except Refused as refused:
        refusal = str(refused)
    play_edits(game, example.last_edits)
    check = Comparison(comparator.coverage)
    as_expected = refusal is None if example.refused is None else example.refused in (refusal or "")
    check.require(as_expected, "The refusal", example.refused or "none", refusal or "none")
    for expectation in example.expectations:
        actual = scene.evaluate(expectation.formula)
        wanted, found = (show_value(system, expectation.formula.type, v) for v in (expectation.value, actual))
        check.require(agrees(expectation, actual), f"`{expectation.written}`", wanted, found)
    if check.differences:
        raise ExampleFailed(system, comparator.case, check.differences)
    if other:
        game.switch()
