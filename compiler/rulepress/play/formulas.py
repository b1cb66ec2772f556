"""The formulas that a blank sheet prints, so that it can be played with a pencil."""

from __future__ import annotations

from rulepress.formula.nodes import Expr
from rulepress.model.dependencies import direct_uses, field_key
from rulepress.model.system import Field, System
from rulepress.model.wording import describe, humanise
from rulepress.roll20 import names as roll20_names

Printed = tuple[str, str, list[str]]
"""A label, a formula in words, and the keys of what that reads."""


def formulas_for_paper(system: System) -> dict[str, Printed]:
    """By attribute, `<section>.<field>` or `<function>()`."""

    def key(name: str) -> str:
        list_id, _, field_id = name.rpartition(".")
        return f"{roll20_names.section(list_id)}.{field_id}" if list_id else name

    def printed(label: str, formula: Expr) -> Printed:
        uses = direct_uses(formula)
        reads = [*map(key, uses.reads | uses.own), *(f"{name}()" for name in uses.functions)]
        return label, describe(system, formula), sorted(reads)

    def label_of(list_id: str, field: Field) -> str:
        return f"{system.lists[list_id].label}: {field.label}" if list_id else field.label

    found = {
        key(field_key(list_id, each.id)): printed(label_of(list_id, each), each.rule)
        for list_id in ("", *system.lists)
        for each in system.fields(list_id).values()
        if each.rule and each.type.is_number and each.kind != "pool"
    }
    for name, each in system.functions.items():
        label = (
            f"{each.label} ({', '.join(map(humanise, each.parameters))})" if each.parameters else each.label
        )
        found[f"{name}()"] = printed(label, each.formula)
    return found
