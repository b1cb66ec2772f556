"""Which stored values a formula reads."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple, assert_never
from weakref import WeakKeyDictionary

from rulepress.formula import nodes
from rulepress.formula.nodes import Expr, is_own_row
from rulepress.model.system import Function, System


class Uses(NamedTuple):
    """Keys are `level` for an attribute, `bag` for which rows a list has, and `bag.weight` for a field."""

    reads: frozenset[str] = frozenset()  # a field here is read in any row
    own: frozenset[str] = frozenset()  # fields read in the formula's own row
    columns: frozenset[tuple[str, str]] = frozenset()  # (table, column); an empty column is the table's ids
    functions: frozenset[str] = frozenset()


def field_key(list_id: str, field_id: str) -> str:
    return f"{list_id}.{field_id}" if list_id else field_id


class Dependencies:
    """Looks through function calls, and remembers each formula's answer."""

    def __init__(self, functions: Mapping[str, Function]) -> None:
        self._functions = functions
        # By identity, since hashing a tree walks it. Holding the formula keeps its id from being reused.
        self._known: dict[int, tuple[Expr, Uses]] = {}

    def of(self, *formulas: Expr | None) -> Uses:
        return _union([self._of_one(formula) for formula in formulas if formula])

    def _of_one(self, formula: Expr) -> Uses:
        if id(formula) not in self._known:
            direct = direct_uses(formula)
            called = [self._of_one(self._functions[name].formula) for name in direct.functions]
            self._known[id(formula)] = (formula, _union([direct, *called]))
        return self._known[id(formula)][1]


def _union(many: list[Uses]) -> Uses:
    return Uses(*(frozenset().union(*part) for part in zip(*many, strict=True)))


def direct_uses(formula: Expr) -> Uses:
    reads, own, called = set[str](), set[str](), set[str]()
    columns: set[tuple[str, str]] = set()
    for node in nodes.walk(formula):
        match node:
            case nodes.Attribute(name):
                reads.add(name)
            case nodes.Member(owner, name) if owner.type.kind == "row":
                (own if is_own_row(owner) else reads).add(field_key(owner.type.of, name))
            case nodes.Member(owner, name):
                columns.add((owner.type.of, name))
            case nodes.Collection(name) if node.type.element.kind == "row":
                reads.add(name)
            case nodes.Collection(name):
                columns.add((name, ""))
            case nodes.Call(name):
                called.add(name)
            case nodes.Literal() | nodes.Name() | nodes.Operation() | nodes.Conditional() | nodes.ListOf():
                pass
            case nodes.Comprehension() | nodes.Dice() | nodes.Throw() | nodes.Template() | nodes.Lookup():
                pass  # these read only through their children
            case _:
                assert_never(node)
    return Uses(frozenset(reads), frozenset(own), frozenset(columns), frozenset(called))


_by_system: WeakKeyDictionary[System, Dependencies] = WeakKeyDictionary()


def dependencies_of(system: System) -> Dependencies:
    """One for each system, shared by all its characters and back ends."""
    if system not in _by_system:
        _by_system[system] = Dependencies(system.functions)
    return _by_system[system]
