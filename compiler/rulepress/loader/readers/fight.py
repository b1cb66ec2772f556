"""Reads how a fight goes."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping

from rulepress.formula.types import BOOLEAN
from rulepress.formula.vocabulary import suggestion
from rulepress.loader.readers.fields import FieldReader
from rulepress.loader.resolver import Resolver, Scope
from rulepress.loader.source.yaml_tree import Map, Text
from rulepress.model.system import Action, Fight
from rulepress.problems import Report
from rulepress.roll20.names import MARKERS

_BARS = 3


def read_fight(
    tree: Map,
    resolver: Resolver,
    fields: FieldReader,
    actions: Mapping[str, Action],
    removed: Collection[str],
) -> Fight | None:
    if "fight" not in tree:
        return None
    spec, attributes = tree["fight"], resolver.attributes

    def named(names: list[Text], known: Collection[str], noun: str) -> tuple[str, ...]:
        """House rules that remove something need not edit the fight."""
        kept = (name for name in names if name in known or name not in removed)
        return tuple(str(name) for name in kept if fields.known(name, known, noun))

    def one(key: str, known: Collection[str], noun: str) -> str:
        return "".join(named(spec.several(key), known, noun))

    bare = [each.id for each in actions.values() if not each.list]
    pools = [each.id for each in attributes.values() if each.kind == "pool"]
    flags = [each.id for each in attributes.values() if each.type == BOOLEAN]
    if len(spec.several("bars")) > _BARS:
        resolver.report.error(spec["bars"].place, f"a token has {_BARS} bars")
    markers = dict(spec.entries("markers"))
    health = one("health", [each.id for each in attributes.values() if each.type.is_number], "number")
    return Fight(
        order=one("order", [name for name in bare if actions[name].tracker], "action with a `tracker`"),
        turn=named(spec.several("turn"), actions, "action"),
        end_turn=one("end_turn", bare, "action"),
        out=resolver.optional(spec, "out", Scope(), BOOLEAN),
        health=health,
        bars=named(spec.several("bars"), pools, "pool")
        or tuple(sorted(pools, key=lambda each: each != health)[:_BARS]),
        markers={
            name: _marker(markers[name], resolver.report) for name in named(list(markers), flags, "boolean")
        },
    )


def _marker(written: Text, report: Report) -> str:
    if written not in MARKERS and not re.fullmatch(r"[\w -]+::\d+", written):
        hint = suggestion(written, MARKERS) or "write one of your own as Name::id"
        report.error(written.place, f"Roll20 has no status marker `{written}`", hint)
    return str(written)
