"""Reads actions."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from fractions import Fraction

from rulepress.formula import nodes
from rulepress.formula.checker import Checker
from rulepress.formula.nodes import Expr, Literal
from rulepress.formula.types import BOOLEAN, INTEGER
from rulepress.loader.readers.cards import CardDefaults, read_card
from rulepress.loader.readers.fields import FieldReader, check_id, entry_words
from rulepress.loader.readers.inputs import read_inputs
from rulepress.loader.readers.sending import Signature
from rulepress.loader.readers.steps import StepReader
from rulepress.loader.resolver import Resolver, Scope
from rulepress.loader.source.yaml_tree import Map, Text
from rulepress.model import steps
from rulepress.model.system import CHARACTER_NAME, KIND, Action


def read_actions(
    tree: Map, resolver: Resolver, fields: FieldReader, defaults: CardDefaults, removed: Collection[str]
) -> dict[str, Action]:
    routines = tree.get("routines", {})
    started = []
    signatures: dict[str, Signature] = {}
    for key, spec in tree.entries("actions"):
        check_id(key, resolver.report)
        if "list" in spec and not fields.known(spec["list"], resolver.lists, "list"):
            resolver.report.excused.add(key)
            continue
        reader = StepReader(resolver, fields, routines, Scope.of_row(spec.words("list"), spec.bound))
        reader.actions, reader.removed = signatures, removed
        signatures[str(key)] = Signature(
            entry_words(key, spec)["label"], spec.words("list"), read_inputs(spec, reader)
        )
        started.append((key, spec, reader))
    actions = {str(key): _action(key, spec, reader, defaults) for key, spec, reader in started}
    for key, spec, _ in started:
        _check_reach(actions[key], spec, actions, resolver)
    return actions


def _target(spec: Map, reader: StepReader) -> Expr | None:
    """How many to pick. A form's inputs are not read until after the picking."""
    if "target" not in spec:
        return None

    def check(checker: Checker, tree: Expr) -> Expr:
        found = checker.infer(tree)
        if found.type.is_number:
            return checker.convert(found, INTEGER)
        one, none = (Literal(Fraction(each), type=INTEGER) for each in (1, 0))
        return nodes.Conditional(checker.convert(found, BOOLEAN), one, none, type=INTEGER)

    scope = Scope.of_row(spec.words("list"), spec.bound) if spec.flag("form") else reader.scope
    count = reader.resolver.compile(spec["target"], scope, check)
    if nodes.TARGET in reader.scope.types:
        reader.report.error(spec.key("target").place, "an input is called `target` too", "rename the input")
    reader.scope.types |= {nodes.TARGET: BOOLEAN, nodes.HAS_TARGET: BOOLEAN}
    return count


def _check_reach(action: Action, spec: Map, actions: Mapping[str, Action], resolver: Resolver) -> None:
    for name in action.target_reads:
        # Roll20 reads a target through a macro, in which free text would be code (R30).
        of = resolver.attributes[name].type
        if name != CHARACTER_NAME and of.kind in ("text", "dice", "list"):
            message = f"`target.{name}` is {of}, which cannot be read from another character"
            resolver.report.error(spec.key("target").place, message, "read a number, a boolean or a choice")
    for step in action.sends:
        if actions[step.action].is_undo or (step.to != "self" and actions[step.action].tracker):
            resolver.report.error(
                spec["steps"].place, f"`{step.action}` is for its own character's button alone"
            )


def _action(key: Text, spec: Map, reader: StepReader, defaults: CardDefaults) -> Action:
    words = entry_words(key, spec)
    if not words["kinds"] and "list" in spec:
        words["kinds"] = reader.resolver.lists[spec["list"]].kinds
    inputs = dict(reader.actions[key].inputs)
    target = _target(spec, reader)
    body = reader.read(spec.get("steps", ()))
    if body != (steps.Undo(),) and any(isinstance(step, steps.Undo) for step in steps.every_step(body)):
        reader.report.error(spec["steps"].place, "`undo` must be its action's only step")
    if reader.fields.has_kinds and any(
        ("", KIND) in steps.parts_of(each).sets for each in steps.every_step(body)
    ):
        reader.report.error(spec["steps"].place, "an action cannot change a character's kind")
    card = read_card(spec, words["label"], reader, inputs, defaults)
    if "tracker" in spec:
        shown = [line.result for line in card.lines if line.result and reader.results[line.result].is_number]
        reader.fields.known(spec["tracker"], shown, "shown number")
        if spec.flag("quiet"):
            reader.report.error(spec["tracker"].place, "a quiet action cannot reach the tracker")
    return Action(
        **words,
        list=spec.words("list"),
        inputs=inputs,
        form=spec.flag("form"),
        steps=body,
        results=reader.results,
        card=card,
        quiet=spec.flag("quiet"),
        tracker=spec.words("tracker"),
        macro=spec.flag("macro"),
        undoable=body != (steps.Undo(),),
        target=target,
        has_button=spec.flag("button", True),
    )
