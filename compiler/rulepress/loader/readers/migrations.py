"""Reads how today's fields come from what earlier versions stored."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec.structs import replace

from rulepress.formula.nodes import has_dice
from rulepress.loader.readers.fields import FieldReader, check_id, entry_words
from rulepress.loader.readers.steps import StepReader
from rulepress.loader.resolver import Resolver, Scope
from rulepress.loader.source.yaml_tree import Map, Text
from rulepress.model import steps
from rulepress.model.system import Migration

_NOT_IN_A_MIGRATION = {steps.Refuse: "refuse", steps.RemoveRow: "remove a row", steps.Undo: "undo"}


def read_migrations(tree: Map, resolver: Resolver, fields: FieldReader) -> tuple[Migration, ...]:
    routines = tree.get("routines", {})
    return tuple(
        _migration(key, spec, resolver, fields, routines) for key, spec in tree.entries("migrations")
    )


def _migration(
    key: Text, spec: Map, resolver: Resolver, fields: FieldReader, routines: Mapping[str, Map]
) -> Migration:
    report, list_id = resolver.report, spec.words("list")
    check_id(key, report)
    scope = Scope.of_row(list_id if list_id in resolver.lists else "")
    old = {}
    for name, written in spec.entries("old"):
        # An old sheet's name may be one that formulas keep for themselves; the prefix makes it safe.
        field = fields.read(Text.at(name.place, f"old_{name}"), written)
        if field.kind in ("row", "pool", "colour") or field.type.kind == "list":
            report.error(name.place, "an old value is a number, a boolean, text, dice or a choice")
        old[str(name)] = replace(field, id=str(name))
        scope.types[field.id] = field.type
    reader = StepReader(resolver, fields, routines, scope)
    body = reader.read(spec.get("steps", ()))
    for step in steps.every_step(body):
        rolls = any(map(has_dice, steps.parts_of(step).formulas))
        if deed := "roll dice" if rolls else _NOT_IN_A_MIGRATION.get(type(step)):
            report.error(key.place, f"a migration cannot {deed}")
    return Migration(
        **entry_words(key, spec), list=list_id, system=0, old=old, steps=body, results=reader.results
    )
