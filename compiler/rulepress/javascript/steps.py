"""Writes steps as a JavaScript function over the runtime's ActionRun."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import assert_never

from rulepress.formula import nodes
from rulepress.formula.nodes import Expr
from rulepress.formula.types import Type
from rulepress.javascript.emitter import Emitter
from rulepress.javascript.formulas import literal, member, member_name, variable
from rulepress.javascript.syntax import indent, js_object
from rulepress.model import steps


def step_numbers(body: Iterable[steps.Step]) -> dict[int, int]:
    """What the runtime calls each step, by its `id`: two steps may be equal."""
    return {id(step): number for number, step in enumerate(steps.every_step(body))}


def write_steps(
    emitter: Emitter,
    body: tuple[steps.Step, ...],
    results: Mapping[str, Type],
    others: Mapping[str, Type] | None = None,
) -> dict[str, str | None]:
    """The steps as a function, and what their results and some `others` count as until they are made."""
    made_first: dict[str, bool] = {}  # whether a result's first step always runs
    for outer in body:
        for step in steps.every_step([outer]):
            made_first.setdefault(steps.parts_of(step).result, step is outer)
    blanks = {name: literal(of.blank) for name, of in results.items() if not made_first[name]}
    blanks |= {name: literal(of.blank) for name, of in (others or {}).items()}
    for step in steps.every_step(body):
        if isinstance(step, steps.Roll):
            blanks |= {f"{step.name}.natural": "0", f"{step.name}.faces": "[]", f"{step.name}.dropped": "[]"}
    return {
        "blanks": js_object(blanks) if blanks else None,
        "steps": f"(c, v, run) => {_StepWriter(emitter, body).block(body, frozenset())}",
    }


class _StepWriter:
    def __init__(self, emitter: Emitter, body: Iterable[steps.Step]) -> None:
        self.emitter, self.numbers = emitter, step_numbers(body)

    def block(self, body: Iterable[steps.Step], bound: frozenset[str]) -> str:
        lines = "\n".join(self._step(step, bound) for step in body)
        return f"{{\n{indent(lines)}\n}}" if lines else "{}"

    def _step(self, step: steps.Step, bound: frozenset[str]) -> str:
        def code(formula: Expr) -> str:
            return self.emitter.code(formula, bound)

        number = self.numbers[id(step)]
        match step:
            case steps.Let(name, value):
                return f"{member('v', name)} = {code(value)};"
            case steps.Roll(name, value):
                return f"run.roll({literal(name)}, () => {code(value)});"
            case steps.Assign(target, value):
                code(target)  # notes what a lookup's key needs
                first = next(iter(step.targets), None)
                record = code(first.owner) if isinstance(first, nodes.Member) else "c.top"
                if isinstance(target, nodes.Lookup):
                    name = member_name(target, bound)
                else:
                    name = literal(target.id if isinstance(target, nodes.Attribute) else target.name)
                if step.clears:
                    return f"run.clear({record}, {name});"
                return f"run.set({record}, {name}, {code(value)});"
            case steps.Refuse(message):
                return f"run.forbid({code(message)});"
            case steps.Say(message, secret):
                return f"run.whisper({code(message)});" if secret else f"run.say({number}, {code(message)});"
            case steps.Branch(condition, then, otherwise):
                rest = f" else {self.block(otherwise, bound)}" if otherwise else ""
                return f"if ({code(condition)}) {self.block(then, bound)}{rest}"
            case steps.Each(name, source, body):
                return f"for (const {variable(name)} of {code(source)}) {self.block(body, bound | {name})}"
            case steps.AddRow(list_id, values, name):
                given = js_object({key: code(value) for key, value in values.items()})
                if step.source:
                    order = [
                        each for each in step.order if each in values or each in {c.name for c in step.copied}
                    ]
                    given = f"copyOf({code(step.source)}, {literal(list_id)}, {literal(order)}, {given})"
                call = f"run.add({literal(list_id)}, {given});"
                return f"{member('v', name)} = {call}" if name else call
            case steps.RemoveRow(row):
                return f"run.remove({code(row)});"
            case steps.Undo():
                return "undo(run);"
            case steps.Send(action, values, to, label, private):
                given = js_object({key: code(value) for key, value in values.items()})
                arguments = [literal(action), literal(to), code(label), given] + ["true"] * private
                return f"sendAction(run, {', '.join(arguments)});"
            case steps.EachTarget(body):
                return f"eachTarget(run, () => {self.block(body, bound)});"
        assert_never(step)
