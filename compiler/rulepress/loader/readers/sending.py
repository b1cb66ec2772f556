"""Reads the steps that reach beyond one press: `send` to another character, and `offer` as a follow-up."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple, get_args

from rulepress.formula.nodes import HAS_TARGET, OWN_ROW, Literal
from rulepress.formula.types import TEXT, UNKNOWN
from rulepress.loader.readers.fields import FieldReader
from rulepress.loader.resolver import Resolver, Scope
from rulepress.loader.source.yaml_tree import Map
from rulepress.model import steps
from rulepress.model.system import Field


class Signature(NamedTuple):
    """What a step must know of an action that may not have been read yet."""

    label: str
    list_id: str
    inputs: Mapping[str, Field]


def read_send(
    spec: Map,
    key: str,
    scope: Scope,
    resolver: Resolver,
    fields: FieldReader,
    actions: Mapping[str, Signature],
) -> list[steps.Step]:
    name, report = spec[key], resolver.report
    to: steps.Addressee = "self" if key == "offer" else _ADDRESSEES[spec.words("to", "target")]
    if not fields.known(name, actions, "action"):
        return []
    label, list_id, inputs = actions[name]
    if to == "target" and HAS_TARGET not in scope.types:
        report.error(
            spec.key(key).place,
            "this action has no target to send to",
            "add `target: true` to it, or `to: area` here",
        )
    if list_id and (to != "self" or scope.types.get(OWN_ROW, UNKNOWN).of != list_id):
        report.error(
            name.place, f"`{name}` acts on a row of {list_id}, so only an action of that list can offer it"
        )
    givable = {each.id: each for each in inputs.values() if each.kind != "row"}
    values = {}
    for input_id, written in spec.entries("with"):
        if input_id in inputs and input_id not in givable:
            report.error(input_id.place, "a row cannot be sent", "send its fields, and add a row from them")
        elif fields.known(input_id, givable, "input"):
            values[str(input_id)] = resolver.formula(written, scope, givable[input_id].type)
    words = resolver.text(spec["label"], scope) if "label" in spec else Literal(label, type=TEXT)
    return [steps.Send(str(name), values, to, words, private=spec.flag("private"))]


_ADDRESSEES: dict[str, steps.Addressee] = {each: each for each in get_args(steps.Addressee)}
