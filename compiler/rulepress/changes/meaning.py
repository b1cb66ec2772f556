"""Digests of what formulas and steps do, which outlast a new label, a new id and the compiler's wording."""

from __future__ import annotations

import hashlib
from collections.abc import Collection, Mapping

from msgspec import Struct

from rulepress.formula import nodes
from rulepress.model import steps
from rulepress.model.system import Entry, System

_NO_BEARING = {"type", "at", "place", "label", "family"}


def digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "backslashreplace")).hexdigest()[:8]


def meaning_of(system: System, *parts: object, apart: Collection[int] = ()) -> str:
    """`apart` has the `id` of each formula inside that is compared on its own."""

    def spelt(part: object) -> str:
        match part:
            case _ if id(part) in apart:
                return "apart"
            case nodes.Attribute(name):
                return f"@{_first_id(system.attributes[name])}"
            case nodes.Member(owner, name) if owner.type.kind == "row":
                return f"{spelt(owner)}.{_first_id(system.lists[owner.type.of].fields[name])}"
            case nodes.Collection(name) if part.type.element.kind == "row":
                return f"every {_first_id(system.lists[name])}"
            case nodes.Operation("+") | nodes.Operation("sum", (nodes.ListOf(),)):
                return "+".join(sorted(map(spelt, _terms(part))))
            case steps.Branch(condition, then, otherwise):
                return f"if{spelt((condition, then, otherwise))}"
            case steps.Refuse():
                return "refuse"  # in whatever words
            case Struct():
                # Blanks are left out, so that a new option of the language changes no digest.
                held = (getattr(part, name) for name in part.__struct_fields__ if name not in _NO_BEARING)
                return type(part).__name__ + spelt(tuple(filter(None, held)))
            case Mapping():
                return spelt(tuple(part.items()))
            case tuple():
                return f"({','.join(spelt(each) for each in part if not _only_speaks(each))})"
        return repr(str(part))

    return digest(spelt(parts))


def _first_id(entry: Entry) -> str:
    return (entry.id, *entry.was)[-1]


def _terms(formula: nodes.Expr) -> list[nodes.Expr]:
    """A sum is the same in any order, and however it is written."""
    match formula:
        case nodes.Operation("+", items) | nodes.Operation("sum", (nodes.ListOf(items),)):
            return [term for each in items for term in _terms(each)]
    return [formula]


def _only_speaks(step: object) -> bool:
    if isinstance(step, steps.Branch):
        return all(map(_only_speaks, step.then + step.otherwise))
    if isinstance(step, steps.Each | steps.EachTarget):
        return all(map(_only_speaks, step.steps))
    return isinstance(step, steps.Say)
