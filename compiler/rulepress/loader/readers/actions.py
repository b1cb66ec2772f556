"""Reads actions: their inputs and their cards."""

from __future__ import annotations

from msgspec.structs import replace

from rulepress.formula import nodes
from rulepress.formula.checker import Checker
from rulepress.formula.nodes import Expr
from rulepress.formula.types import BOOLEAN, TEXT, list_of
from rulepress.loader.readers.fields import FieldReader, check_id, entry_words, long_form
from rulepress.loader.readers.steps import StepReader
from rulepress.loader.resolver import Resolver, Scope
from rulepress.loader.source.yaml_tree import Map, Text
from rulepress.model import steps
from rulepress.model.system import Action, CardSpec, Field, Line
from rulepress.model.wording import humanise


def read_actions(tree: Map, resolver: Resolver, fields: FieldReader) -> dict[str, Action]:
    routines = tree.get("routines", {})
    cards = tree.get("cards", Map(tree.place))
    defaults = {
        "colour": resolver.optional(cards, "colour", Scope(), TEXT),
        "whisper": resolver.optional(cards, "whisper", Scope(), BOOLEAN),
    }
    actions = {}
    for key, spec in tree.entries("actions"):
        check_id(key, resolver.report)
        if "list" in spec and not fields.known(spec["list"], resolver.lists, "list"):
            resolver.report.excused.add(key)
            continue
        reader = StepReader(resolver, fields, routines, Scope.of_row(spec.words("list")))
        actions[str(key)] = _action(key, spec, reader, defaults)
    return actions


def _action(key: Text, spec: Map, reader: StepReader, defaults: dict[str, Expr | None]) -> Action:
    words = entry_words(key, spec)
    inputs = {
        str(name): _input(name, written, reader, spec.flag("form"))
        for name, written in spec.entries("inputs")
    }
    reader.scope.types.update({name: field.type for name, field in inputs.items()})
    body = reader.read(spec.get("steps", ()))
    if body != (steps.Undo(),) and any(isinstance(step, steps.Undo) for step in steps.every_step(body)):
        reader.report.error(spec["steps"].place, "`undo` must be its action's only step")
    lines = tuple(_line(long_form(written, "value"), reader, inputs) for written in spec.several("show"))
    if "tracker" in spec:
        shown = [line.result for line in lines if line.result and reader.results[line.result].is_number]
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
        card=_card(spec.get("card", Map(spec.place)), words["label"], lines, reader, defaults),
        quiet=spec.flag("quiet"),
        tracker=spec.words("tracker"),
        macro=spec.flag("macro"),
    )


def _input(name: Text, written: Map | Text, reader: StepReader, in_form: bool) -> Field:
    faults = len(reader.report.problems)
    field = reader.fields.read(name, written)
    if len(reader.report.problems) == faults:
        reader.check_free(name)
    if field.kind in ("pool", "colour"):
        reader.report.error(name.place, f"an input cannot be a {field.kind}")
    if not isinstance(written, Map) or "among" not in written:
        return field
    if in_form or field.kind not in ("choice", ""):
        reader.report.error(written.key("among").place, "`among` is for a choice that is asked in a prompt")
    return replace(field, among=reader.resolver.formula(written["among"], Scope(), list_of(field.type)))


def _card(
    spec: Map, label: str, lines: tuple[Line, ...], reader: StepReader, defaults: dict[str, Expr | None]
) -> CardSpec:
    resolver, scope = reader.resolver, reader.scope
    texts = {
        key: resolver.text(spec[key], scope) for key in ("title", "subtitle", "banner", "text") if key in spec
    }
    row = scope.types.get(nodes.OWN_ROW)
    if row and "subtitle" not in texts and "title" not in texts and (title := resolver.title_member(row)):
        texts["subtitle"] = nodes.Member(nodes.Name(nodes.OWN_ROW, type=row), title, type=TEXT)
    return CardSpec(
        title=texts.pop("title", nodes.Literal(label, type=TEXT)),
        **texts,
        colour=resolver.optional(spec, "colour", scope, TEXT) or defaults["colour"],
        whisper=resolver.optional(spec, "whisper", scope, BOOLEAN) or defaults["whisper"],
        lines=lines,
    )


def _line(spec: Map, reader: StepReader, inputs: dict[str, Field]) -> Line:
    resolver, scope = reader.resolver, reader.scope
    label, result = "", ""

    def check(checker: Checker, tree: Expr) -> Expr:
        nonlocal label, result
        value = checker.infer(tree)
        if isinstance(value, nodes.Name):
            label = inputs[value.id].label if value.id in inputs else humanise(value.id)
            result = value.id if value.id in reader.results else ""
        elif isinstance(value, nodes.Attribute):
            label = resolver.attributes[value.id].label
        elif isinstance(value, nodes.Member):
            label = resolver.members(value.owner.type)[value.name].label
        return checker.as_text(value)

    value = resolver.compile(spec["value"], scope, check) if "value" in spec else nodes.Literal("")
    return Line(
        label=spec.words("label", label),
        value=value,
        detail=resolver.text(spec["detail"], scope) if "detail" in spec else None,
        condition=resolver.optional(spec, "if", scope, BOOLEAN),
        result=result,
    )
