"""Which stored values a formula reads."""

from __future__ import annotations

from typing import NamedTuple

from rulepress.formula import nodes
from rulepress.formula.nodes import OWN_ROW, Expr
from rulepress.system.model import System


class Uses(NamedTuple):
    """Keys are `level` for an attribute, `bag` for which rows a list has, and `bag.weight` for a field."""

    reads: frozenset[str] = frozenset()  # a field here is read in any row
    own: frozenset[str] = frozenset()  # fields read in the formula's own row
    columns: frozenset[tuple[str, str]] = frozenset()  # (table, column); an empty column is the table's ids
    functions: frozenset[str] = frozenset()

    def __or__(self, other: Uses) -> Uses:
        return Uses(
            self.reads | other.reads,
            self.own | other.own,
            self.columns | other.columns,
            self.functions | other.functions,
        )


def field_key(list_id: str, field_id: str) -> str:
    return f"{list_id}.{field_id}" if list_id else field_id


def is_own_row(owner: Expr) -> bool:
    return isinstance(owner, nodes.Name) and owner.id == OWN_ROW


class Dependencies:
    """Looks through function calls, and remembers each function's answer."""

    def __init__(self, system: System) -> None:
        self.system = system
        self._functions: dict[str, Uses] = {}

    def of(self, *formulas: Expr | None) -> Uses:
        reads, own, called = set[str](), set[str](), set[str]()
        columns: set[tuple[str, str]] = set()
        for node in (node for formula in formulas if formula for node in nodes.walk(formula)):
            match node:
                case nodes.Attribute(name):
                    reads.add(name)
                case nodes.Collection(name) if node.type.element.kind == "row":
                    reads.add(name)
                case nodes.Collection(name):
                    columns.add((name, ""))
                case nodes.Member(owner, name) if owner.type.kind == "row":
                    (own if is_own_row(owner) else reads).add(field_key(owner.type.of, name))
                case nodes.Member(owner, name):
                    columns.add((owner.type.of, name))
                case nodes.Call(function):
                    called.add(function)
        uses = Uses(frozenset(reads), frozenset(own), frozenset(columns), frozenset(called))
        for function in called:
            if function not in self._functions:
                self._functions[function] = self.of(self.system.functions[function].formula)
            uses |= self._functions[function]
        return uses
