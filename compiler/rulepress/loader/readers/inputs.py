"""Reads an action's inputs. A prompt's formulas see the row and the earlier answers."""

from __future__ import annotations

from msgspec.structs import replace

from rulepress.formula import types
from rulepress.formula.dice_text import read_dice
from rulepress.formula.nodes import Expr, Literal
from rulepress.loader.readers.fields import long_form
from rulepress.loader.readers.steps import StepReader
from rulepress.loader.resolver import Scope
from rulepress.loader.source.yaml_tree import Map, Text
from rulepress.model.system import Field
from rulepress.model.values import BadValue, read_as


def read_inputs(spec: Map, reader: StepReader) -> dict[str, Field]:
    inputs = {}
    for name, written in spec.entries("inputs"):
        inputs[str(name)] = field = _input(name, long_form(written, "type"), reader, spec.flag("form"))
        reader.scope.types[field.id] = field.type
    return inputs


def _input(name: Text, spec: Map, reader: StepReader, in_form: bool) -> Field:
    report, resolver = reader.report, reader.resolver
    faults = len(report.problems)
    without_default = Map(spec.place, spec.damaged)
    without_default.update({key: value for key, value in spec.items() if key != "default"})
    field = reader.fields.read(name, without_default)
    if len(report.problems) == faults:
        reader.check_free(name)
    if field.kind in ("pool", "colour", "modifiers"):
        report.error(
            name.place, f"an input cannot be {'' if field.kind == 'modifiers' else 'a '}{field.kind}"
        )
    follow = None if in_form or "default" not in spec else _formula_default(field, spec["default"], reader)
    if follow is None and "default" in spec:
        field = reader.fields.read(name, spec)
    for key in spec.keys() & {"among", "when"} if in_form else ():
        report.error(
            spec.key(key).place, f"`{key}` is for an input that is asked in a prompt", "take out `form`"
        )
    among = None
    if "among" in spec and field.kind not in ("choice", "integer", "row", ""):
        report.error(spec.key("among").place, "`among` is for a choice, an integer or a row")
    elif "among" in spec:
        # Format 1 read it without the row and the answers, whose names may hide a table's.
        wanted = types.list_of(field.type)
        among = (
            resolver.attempt(lambda: resolver.formula(spec["among"], Scope(), wanted))
            if not reader.scope.bound.values
            else None
        )
        among = among or resolver.formula(spec["among"], reader.scope, wanted)
    return replace(
        field, follow=follow, among=among, when=resolver.optional(spec, "when", reader.scope, types.BOOLEAN)
    )


def _formula_default(field: Field, written: Text, reader: StepReader) -> Expr | None:
    """A default that is no plain value is a formula. One that is neither is reported as a wrong value."""
    resolver, scope = reader.resolver, reader.scope
    if field.kind == "text":
        words = resolver.attempt(lambda: resolver.text(written, scope)) if "{" in written else None
        return None if isinstance(words, Literal) else words
    if field.type == types.UNKNOWN or written.is_null or _is_plain(field, written, reader):
        return None
    if written.startswith("{") and written.endswith("}"):
        written = Text.at(written.place, f" {written[1:-1]}", written.style)
    formula = resolver.attempt(lambda: resolver.formula(written, scope, field.type))
    is_clearly_one = field.kind == "row" or (
        any(sign in written for sign in "(.*/") and written.strip()[0].isalpha()
    )
    return formula or (resolver.formula(written, scope, field.type) if is_clearly_one else None)


def _is_plain(field: Field, written: Text, reader: StepReader) -> bool:
    if field.kind in ("dice", "row"):
        return field.kind == "dice" and read_dice(written, {}) is not None
    try:
        read_as(field.type, written, reader.fields.tables)
    except BadValue:
        return False
    return True
