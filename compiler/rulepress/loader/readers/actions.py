"""Reads actions: their inputs and their cards."""

from __future__ import annotations

from msgspec.structs import replace

from rulepress.formula import nodes
from rulepress.formula.checker import Checker
from rulepress.formula.nodes import Expr
from rulepress.formula.types import BOOLEAN, TEXT
from rulepress.loader.entries import filled_in, read_each
from rulepress.loader.readers.fields import FieldReader, check_id, entry_words, long_form
from rulepress.loader.readers.inputs import read_inputs
from rulepress.loader.readers.steps import StepReader
from rulepress.loader.resolver import Resolver, Scope
from rulepress.loader.source.yaml_tree import Map, Text
from rulepress.model import steps
from rulepress.model.system import KIND, Action, CardSpec, Field, Line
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
        reader = StepReader(resolver, fields, routines, Scope.of_row(spec.words("list"), spec.bound))
        actions[str(key)] = _action(key, spec, reader, defaults)
    return actions


def _action(key: Text, spec: Map, reader: StepReader, defaults: dict[str, Expr | None]) -> Action:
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
    lines = tuple(
        line
        for written in spec.several("show")
        for line in _lines(long_form(written, "value"), reader, inputs)
    )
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


def _lines(spec: Map, reader: StepReader, inputs: dict[str, Field]) -> list[Line]:
    scope = reader.scope
    if "each" not in spec:
        return [_line(spec, reader, inputs, scope)]
    name, _, keys = read_each(spec["each"], reader.resolver, scope.bound)
    return [
        _line(spec, reader, inputs, replace(scope, bound=scope.bound.with_value(name, key))) for key in keys
    ]


def _line(spec: Map, reader: StepReader, inputs: dict[str, Field], scope: Scope) -> Line:
    resolver = reader.resolver
    label, result = "", ""

    def check(checker: Checker, tree: Expr) -> Expr:
        nonlocal label, result
        value = checker.infer(tree)
        if isinstance(value, nodes.Name):
            label = inputs[value.id].label if value.id in inputs else humanise(value.id.replace(".", ", "))
            result = value.id if value.id in reader.results else ""
        elif isinstance(value, nodes.Attribute):
            label = resolver.attributes[value.id].label
        elif isinstance(value, nodes.Lookup):
            label = value.family
        elif isinstance(tree, nodes.Member) and isinstance(value, nodes.Literal):
            label = humanise(tree.name)
        elif isinstance(value, nodes.Member):
            label = resolver.members(value.owner.type)[value.name].label
        return checker.as_text(value)

    value = resolver.compile(spec["value"], scope, check) if "value" in spec else nodes.Literal("")
    if "label" in spec:
        label = (
            filled_in(spec["label"], resolver, scope.bound) if scope.bound.values else spec["label"]
        ).strip()
    return Line(
        label=str(label),
        value=value,
        detail=resolver.text(spec["detail"], scope) if "detail" in spec else None,
        condition=resolver.optional(spec, "if", scope, BOOLEAN),
        result=result,
    )
