"""What the worked examples give, under one set of rules and under another."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from msgspec import Struct

from rulepress.changes.meaning import meaning_of
from rulepress.changes.snapshot import kept_cell, result_label, shown
from rulepress.engine.examples import ExampleRun, run_example
from rulepress.engine.scene import Scene
from rulepress.formula import nodes
from rulepress.model.system import Example, Expectation, System
from rulepress.model.wording import describe, row_title
from rulepress.problems import ContentError

Results = dict[str, str]  # by the formula, as the example writes it


class Shift(Struct, frozen=True):
    """An example that comes out differently. With no results, it can no longer be played to its end."""

    title: str
    results: tuple[tuple[str, str, str], ...]  # what it is, before and after


def _key(system: System, example: Example) -> str:
    """Two examples can be compared only if they do the same, whatever they are called."""
    start = (example.given, example.rows, example.target)
    return meaning_of(system, start, example.calls, example.last_edits, example.dice)


def _played(system: System, example: Example) -> ExampleRun | None:
    try:
        run = run_example(system, example)
    except ContentError:  # a result is past the limits
        return None
    return None if run.is_derailed else run


def example_results(system: System) -> dict[str, Results]:
    """Its own examples are taken at their word, since `check` holds them to it."""
    found: dict[str, Results] = {}
    for example in system.examples:
        checks = [(each, each.value) for each in example.expectations]
        if example.inherited:
            if not (run := _played(system, example)):
                continue
            checks = run.checks
        results = {each.written: kept_cell(shown(system, each.formula.type, value)) for each, value in checks}
        found.setdefault(_key(system, example), {}).update(results)
    return found


def shifts(system: System, earlier: Mapping[str, Results]) -> Iterator[Shift]:
    # One that has an id is likely to be in the book, so readers know it.
    for example in sorted(system.examples, key=lambda each: " " in each.id):
        before = earlier.get(_key(system, example))
        if before is None:
            continue
        if not (run := _played(system, example)):
            yield Shift(example.title, ())
            continue
        now = ((each, shown(system, each.formula.type, value)) for each, value in run.checks)
        results = tuple(
            (_label(system, example, each, run), before[each.written], words)
            for each, words in now
            if before.get(each.written, kept_cell(words)) != kept_cell(words)
            and each.formula.type.kind != "text"
        )
        if results:
            yield Shift(example.title, results)


def _label(system: System, example: Example, expectation: Expectation, run: ExampleRun) -> str:
    actions = [system.actions[call.action] for call in reversed(example.calls)]

    def instead(node: nodes.Expr) -> str | None:
        if isinstance(node, nodes.Member) and (title := _row_named(system, node.owner, run)):
            return f"{title}’s {system.fields(node.owner.type.of)[node.name].label}"
        name = node.id if isinstance(node, nodes.Name) else ""
        return next((result_label(each, name) for each in actions if name in each.results), None)

    return describe(system, expectation.formula, instead)


def _row_named(system: System, formula: nodes.Expr, run: ExampleRun) -> str:
    """Players know a row as Eevee, not as the first entry in Party."""
    if formula.type.kind != "row" or nodes.free_names(formula):
        return ""
    row = Scene(run.character, [run.target] if run.target else []).evaluate(formula)
    if not row:
        return ""
    return row_title(system, row.list_id, {name: row[name] for name in system.fields(row.list_id)})[1]
