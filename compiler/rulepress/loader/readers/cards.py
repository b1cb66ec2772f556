"""Reads what an action's card shows."""

from __future__ import annotations

from typing import NamedTuple

from msgspec.structs import replace

from rulepress.formula import nodes
from rulepress.formula.checker import Checker
from rulepress.formula.nodes import Expr, Literal
from rulepress.formula.types import BOOLEAN, INTEGER, TEXT
from rulepress.loader.entries import filled_in, read_each
from rulepress.loader.readers.fields import long_form
from rulepress.loader.readers.steps import StepReader
from rulepress.loader.resolver import Resolver, Scope
from rulepress.loader.source.yaml_tree import Map
from rulepress.model.system import FACE, SIDES, TONES, CardSpec, DiceLook, Field, Line
from rulepress.model.wording import humanise

_BLANK = Literal("", type=TEXT)


class CardDefaults(NamedTuple):
    card: CardSpec
    dice: DiceLook


def read_card_defaults(tree: Map, resolver: Resolver) -> CardDefaults:
    spec, scope = tree.get("cards", Map(tree.place)), Scope()
    card = CardSpec(
        title=_BLANK,
        colour=resolver.optional(spec, "colour", scope, TEXT),
        whisper=resolver.optional(spec, "whisper", scope, BOOLEAN),
    )
    return CardDefaults(card, _faces(spec, resolver, scope, DiceLook()))


def read_card(
    action: Map, label: str, reader: StepReader, inputs: dict[str, Field], defaults: CardDefaults
) -> CardSpec:
    resolver, scope, spec = reader.resolver, reader.scope, action.get("card", Map(action.place))
    lines = tuple(
        line
        for written in action.several("show")
        for line in _lines(long_form(written, "value"), reader, inputs)
    )
    texts = {
        key: resolver.text(spec[key], scope) for key in ("title", "subtitle", "banner", "text") if key in spec
    }
    row = scope.types.get(nodes.OWN_ROW)
    if row and "subtitle" not in texts and "title" not in texts and (title := resolver.title_member(row)):
        texts["subtitle"] = nodes.Member(nodes.Name(nodes.OWN_ROW, type=row), title, type=TEXT)
    tones = [(str(tone), resolver.formula(when, scope, BOOLEAN)) for tone, when in spec.entries("tone")]
    if tones and "banner" not in texts:  # so that colour is not all that tells the outcome
        texts["banner"] = _first_of([(resolver.language.say(TONES[tone]), when) for tone, when in tones])
    return CardSpec(
        title=texts.pop("title", Literal(label, type=TEXT)),
        **texts,
        colour=resolver.optional(spec, "colour", scope, TEXT) or defaults.card.colour,
        whisper=resolver.optional(spec, "whisper", scope, BOOLEAN) or defaults.card.whisper,
        tone=_first_of(tones) if tones else None,
        lines=lines,
        dice=_dice(spec, reader, defaults.dice),
        show_dice=spec.flag("show_dice", True),
    )


def _first_of(cases: list[tuple[str, Expr]]) -> Expr:
    found: Expr = _BLANK
    for words, when in reversed(cases):
        found = nodes.Conditional(when, Literal(words, type=TEXT), found, type=TEXT)
    return found


def _faces(spec: Map, resolver: Resolver, scope: Scope, otherwise: DiceLook) -> DiceLook:
    of_a_die = replace(scope, types={**scope.types, FACE: INTEGER, SIDES: INTEGER})
    return DiceLook(
        good=resolver.optional(spec, "good", of_a_die, BOOLEAN) or otherwise.good,
        bad=resolver.optional(spec, "bad", of_a_die, BOOLEAN) or otherwise.bad,
    )


def _dice(spec: Map, reader: StepReader, default: DiceLook) -> dict[str, DiceLook]:
    resolver, scope = reader.resolver, reader.scope
    shared = _faces(spec, resolver, scope, default)
    looks = dict.fromkeys(sorted(scope.rolls), shared) if shared != DiceLook() else {}
    for name, own in spec.entries("dice"):
        if reader.fields.known(name, scope.rolls, "roll"):
            looks[str(name)] = replace(
                _faces(own, resolver, scope, shared),
                label=own.words("label"),
                colour=resolver.optional(own, "colour", scope, TEXT),
            )
    return looks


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
        if _is_signed(value, resolver):
            return nodes.Operation("signed", (value,), type=TEXT)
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
        group=spec.words("group"),
    )


def _is_signed(value: Expr, resolver: Resolver) -> bool:
    if isinstance(value, nodes.Lookup):
        return any(_is_signed(each, resolver) for each in value.members[:1])
    if isinstance(value, nodes.Member):
        return value.type.is_number and resolver.members(value.owner.type)[value.name].signed
    return (
        isinstance(value, nodes.Attribute) and value.type.is_number and resolver.attributes[value.id].signed
    )
