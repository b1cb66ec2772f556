"""Reads actions."""

from __future__ import annotations

from rulepress.loader.readers.cards import CardDefaults, read_card
from rulepress.loader.readers.fields import FieldReader, check_id, entry_words
from rulepress.loader.readers.inputs import read_inputs
from rulepress.loader.readers.steps import StepReader
from rulepress.loader.resolver import Resolver, Scope
from rulepress.loader.source.yaml_tree import Map, Text
from rulepress.model import steps
from rulepress.model.system import KIND, Action


def read_actions(
    tree: Map, resolver: Resolver, fields: FieldReader, defaults: CardDefaults
) -> dict[str, Action]:
    routines = tree.get("routines", {})
    actions = {}
    for key, spec in tree.entries("actions"):
        check_id(key, resolver.report)
        if "list" in spec and not fields.known(spec["list"], resolver.lists, "list"):
            resolver.report.excused.add(key)
            continue
        reader = StepReader(resolver, fields, routines, Scope.of_row(spec.words("list"), spec.bound))
        actions[str(key)] = _action(key, spec, reader, defaults)
    return actions


def _action(key: Text, spec: Map, reader: StepReader, defaults: CardDefaults) -> Action:
    words = entry_words(key, spec)
    if not words["kinds"] and "list" in spec:
        words["kinds"] = reader.resolver.lists[spec["list"]].kinds
    inputs = read_inputs(spec, reader)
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
    )
