"""The formula tree. The parser makes it; the checker resolves its names and gives each node a type."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from rulepress.formula.types import UNKNOWN, Type, Value

OWN_ROW = "row"  # the local that holds the row in a row formula or a row action


class FormulaError(Exception):
    def __init__(self, message: str, offset: int, hint: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.offset = offset
        self.hint = hint


@dataclass(frozen=True, slots=True)
class Expr:
    type: Type = field(default=UNKNOWN, kw_only=True)
    at: int = field(default=0, kw_only=True, compare=False)  # offset in the formula's text


@dataclass(frozen=True, slots=True)
class Literal(Expr):
    value: Value


@dataclass(frozen=True, slots=True)
class Name(Expr):
    """Before checking, any name. After, a local: an input, a step's result, a parameter or a loop's item."""

    id: str


@dataclass(frozen=True, slots=True)
class Member(Expr):
    """`owner.name`: a field of a row, or a column of a choice."""

    owner: Expr
    name: str


@dataclass(frozen=True, slots=True)
class Attribute(Expr):
    id: str


@dataclass(frozen=True, slots=True)
class Collection(Expr):
    """Every row of a list, or every entry of a table; the element type says which."""

    id: str


@dataclass(frozen=True, slots=True)
class Operation(Expr):
    """An operator or a built-in function: `+`, `neg`, `==`, `in`, `and`, `floor`, `sum`..."""

    op: str
    args: tuple[Expr, ...]


@dataclass(frozen=True, slots=True)
class Call(Expr):
    """Before checking, any call. After, a call of one of the system's own functions."""

    function: str
    args: tuple[Expr, ...]


@dataclass(frozen=True, slots=True)
class Conditional(Expr):
    condition: Expr
    then: Expr
    otherwise: Expr


@dataclass(frozen=True, slots=True)
class ListOf(Expr):
    items: tuple[Expr, ...]


@dataclass(frozen=True, slots=True)
class Comprehension(Expr):
    """`element for variable in source if condition`."""

    element: Expr
    variable: str
    source: Expr
    condition: Expr | None


@dataclass(frozen=True, slots=True)
class Dice(Expr):
    """`2d20kh1`. `keep` is the suffix as Roll20 spells it, or empty."""

    count: Expr
    sides: Expr
    keep: str


@dataclass(frozen=True, slots=True)
class Throw(Expr):
    """Rolls a value of type dice, such as a table's `2d6+1`."""

    dice: Expr


@dataclass(frozen=True, slots=True)
class Template(Expr):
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


def walk(root: Expr) -> Iterator[Expr]:
    pending = [root]
    while pending:
        node = pending.pop()
        yield node
        pending += children(node)[::-1]


def has_dice(root: Expr) -> bool:
    return any(isinstance(node, Dice | Throw) for node in walk(root))
