"""Runs a system's worked examples."""

from __future__ import annotations

from msgspec import Struct, field

from rulepress.engine.auditor import Auditor
from rulepress.engine.character import Character
from rulepress.engine.dice_cup import DiceCup
from rulepress.engine.outcome import Outcome, Refused
from rulepress.engine.prompts import NotOffered
from rulepress.engine.scene import Scene
from rulepress.formula.limits import PastLimit
from rulepress.formula.numbers import show_number
from rulepress.formula.types import Value
from rulepress.model.system import Example, Expectation, Setup, System
from rulepress.model.values import BadValue
from rulepress.model.wording import show_value
from rulepress.problems import ContentError, Problem


class ExampleRun(Struct):
    character: Character
    target: Character | None = None
    outcomes: list[Outcome] = field(default_factory=list)
    results: dict[str, Value] = field(default_factory=dict)  # of all the actions; the last has its way
    checks: list[tuple[Expectation, Value]] = field(default_factory=list)
    refusal: str | None = None
    is_derailed: bool = False  # it did not go as written, so its results mean nothing
    problems: list[Problem] = field(default_factory=list)


def example_character(system: System, example: Example | Setup) -> Character:
    """The example's character, or its target, before any action."""
    character = Character(system)
    for name, value in example.given.items():
        character.set(name, value)
    for list_id, rows in example.rows.items():
        for values in rows:
            character.add_row(list_id, values)
    return character


def run_example(system: System, example: Example) -> ExampleRun:
    try:
        run = ExampleRun(example_character(system, example))
        run.target = example_character(system, example.target) if example.target else None
    except BadValue as error:  # it gives what its kind of character lacks
        problem = Problem(example.place, f"example “{example.title}”: {error.message}", error.hint)
        return ExampleRun(Character(system), is_derailed=True, problems=[problem])
    cup, scene = DiceCup(example.dice, seed=0), Scene(run.character, [run.target] if run.target else [])
    run.results = scene.results

    def fault(message: str, hint: str = "", at: Expectation | None = None) -> None:
        run.problems.append(
            Problem(at.place if at else example.place, f"example “{example.title}”: {message}", hint)
        )

    # House rules may break what they inherit, on purpose.
    own = [each for each in system.invariants if not each.inherited]
    for each in filter(None, (run.character, run.target)) if own else ():
        each.auditor = Auditor(each.state, own)
    for number, call in enumerate(example.calls, 1):
        try:
            for edit in call.edits:
                run.character.edit(edit)
            run.outcomes.append(scene.do(call.action, call.inputs, cup))
        except (Refused, NotOffered) as refusal:
            run.refusal = refusal.refusal if isinstance(refusal, NotOffered) else str(refusal)
            if example.refused is None or example.refused not in run.refusal or number < len(example.calls):
                fault(f"`{call.action}` was refused: {refusal}")
            break
        except BadValue as error:
            fault(error.message, error.hint)
            break
    else:
        if example.refused is not None:
            fault("nothing was refused")
    try:
        for edit in example.last_edits:
            run.character.edit(edit)
    except BadValue as error:
        fault(error.message, error.hint)
    if cup.improvised:
        fault(f"it rolls {cup.improvised} more dice than it lists", "add their faces to `dice`")
    run.is_derailed = bool(run.problems)
    for expectation in example.expectations:
        try:
            actual = scene.evaluate(expectation.formula)
        except PastLimit as error:
            message = f"`{expectation.written}` cannot be worked out: {error}"
            raise ContentError([Problem(expectation.place, message)]) from None
        run.checks.append((expectation, actual))
        if not run.is_derailed and not agrees(expectation, actual):
            found, wanted = (
                show_value(system, expectation.formula.type, v) for v in (actual, expectation.value)
            )
            fault(f"`{expectation.written}` is {found or 'blank'}, not {wanted or 'blank'}", at=expectation)
    for each in filter(None, (run.character, run.target)):
        auditor, each.auditor = each.auditor, None
        for name in dict.fromkeys(broken.id for broken in (auditor.broken if auditor else ())):
            fault(f"it breaks `{name}`, which must always hold")
    return run


def agrees(expectation: Expectation, actual: Value) -> bool:
    """A recurring decimal is expected as the sheet shows it."""
    if expectation.formula.type.is_number:
        return show_number(actual) == show_number(expectation.value)
    return bool(actual == expectation.value)


def check_examples(system: System) -> list[Problem]:
    own = (example for example in system.examples if not example.inherited)
    return [problem for example in own for problem in run_example(system, example).problems]
