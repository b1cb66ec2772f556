"""The formula tree. The parser makes it; the checker resolves its names and gives each node a type."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from rulepress.formula.types import UNKNOWN, Type, Value

OWN_ROW = "row"  # the local that holds the row in a row formula or a row action


class FormulaError(Exception):
    def __init__(self, message: str, offset: int, hint: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.offset = offset
        self.hint = hint


class Expr(Struct, frozen=True, kw_only=True):
    type: Type = UNKNOWN
    at: int = 0  # offset in the formula's text; two nodes that differ only in this are equal

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and astuple(self)[:-1] == astuple(other)[:-1]

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(astuple(self)[:-1])


class Literal(Expr, frozen=True):
    value: Value


class Name(Expr, frozen=True):
    """Before checking, any name. After, a local: an input, a step's result, a parameter or a loop's item."""

    id: str


class Member(Expr, frozen=True):
    """`owner.name`: a field of a row, or a column of a choice."""

    owner: Expr
    name: str


class Attribute(Expr, frozen=True):
    id: str


class Collection(Expr, frozen=True):
    """Every row of a list, or every entry of a table; the element type says which."""

    id: str


class Operation(Expr, frozen=True):
    """An operator or a built-in function: `+`, `neg`, `==`, `in`, `and`, `floor`, `sum`..."""

    op: str
    args: tuple[Expr, ...]


class Call(Expr, frozen=True):
    """Before checking, any call. After, a call of one of the system's own functions."""

    function: str
    args: tuple[Expr, ...]


class Conditional(Expr, frozen=True):
    condition: Expr
    then: Expr
    otherwise: Expr


class ListOf(Expr, frozen=True):
    items: tuple[Expr, ...]


class Comprehension(Expr, frozen=True):
    """`element for variable in source if condition`."""

    element: Expr
    variable: str
    source: Expr
    condition: Expr | None


class Dice(Expr, frozen=True):
    """`2d20kh1`. `keep` is the suffix as Roll20 spells it, or empty."""

    count: Expr
    sides: Expr
    keep: str


class Throw(Expr, frozen=True):
    """Rolls a value of type dice, such as a table's `2d6+1`."""

    dice: Expr


class Template(Expr, frozen=True):
    """Text with formulas in braces."""

    parts: tuple[Expr, ...]


_CHILDREN: dict[type[Expr], Callable[[Any], tuple[Expr, ...]]] = {
    Operation: lambda node: node.args,
    Call: lambda node: node.args,
    ListOf: lambda node: node.items,
    Template: lambda node: node.parts,
    Member: lambda node: (node.owner,),
    Throw: lambda node: (node.dice,),
    Conditional: lambda node: (node.condition, node.then, node.otherwise),
    Comprehension: lambda node: tuple(filter(None, (node.source, node.condition, node.element))),
    Dice: lambda node: (node.count, node.sides),
}


def children(node: Expr) -> tuple[Expr, ...]:
    parts_of = _CHILDREN.get(type(node))
    return parts_of(node) if parts_of else ()


def walk(root: Expr) -> list[Expr]:
    """Every node, each before its children."""
    found, pending = [], [root]
    while pending:
        node = pending.pop()
        found.append(node)
        if parts_of := _CHILDREN.get(type(node)):
            pending += parts_of(node)[::-1]
    return found


def is_own_row(owner: Expr) -> bool:
    return isinstance(owner, Name) and owner.id == OWN_ROW


def has_dice(root: Expr) -> bool:
    return any(isinstance(node, Dice | Throw) for node in walk(root))


def tallied(node: Expr) -> Expr | None:
    """The list that a node goes through, where the order of its items cannot change the result."""
    if isinstance(node, Operation) and node.op in (
        "sum",
        "product",
        "min",
        "max",
        "any",
        "all",
        "count",
        "truth",
    ):
        items = node.args[0]
        return items.source if isinstance(items, Comprehension) else items
    return None
