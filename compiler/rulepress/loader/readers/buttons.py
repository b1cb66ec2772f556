"""Reads the arguments that a button passes to its action."""

from __future__ import annotations

from rulepress.formula.checker import Bound
from rulepress.formula.numbers import show_number
from rulepress.loader.entries import filled_in
from rulepress.loader.readers.fields import FieldReader
from rulepress.loader.resolver import Resolver
from rulepress.loader.source.yaml_tree import Map, Text
from rulepress.model.system import Action


def read_arguments(
    spec: Map, action: Action, bound: Bound, resolver: Resolver, fields: FieldReader
) -> tuple[tuple[str, str], ...]:
    """Each input with its stored text, in the action's order."""
    if action.form and "with" in spec:
        resolver.report.error(spec.key("with").place, "a form's button takes no arguments", "take out `form`")
    given: dict[str, str] = {}
    for name, written in spec.entries("with"):
        if not fields.known(name, action.inputs, "input"):
            continue
        asked = action.inputs[name]
        text = Text.at(written.place, f"{{{written}}}") if written in bound.values else written
        if asked.kind in ("row", "faces"):
            resolver.report.error(name.place, f"a button cannot pass `{name}`, which is {asked.type}")
        elif (
            value := fields.value(asked, filled_in(text, resolver, bound, ids=asked.kind != "text"))
        ) is not None:
            given[name] = (
                show_number(value)
                if asked.type.is_number
                else str(int(value) if asked.kind == "boolean" else value)
            )
    return tuple((name, given[name]) for name in action.inputs if name in given)
