"""The formula tree. The parser makes it; the checker resolves its names and gives each node a type."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, assert_never

from msgspec import Struct
from msgspec.structs import asdict, astuple, replace

from rulepress.formula.types import UNKNOWN, Type, Value

OWN_ROW = "row"  # the local that holds the row in a row formula or a row action
TARGET = "target"  # the local that says whether there is one; `target.ac` is a local too
BEFORE = "before"  # an operation, in an invariant
HAS_BEFORE = f"{BEFORE}("  # is among the locals wherever that may be written
HAS_TARGET = f"{TARGET}."  # is among the locals wherever that may be written


class FormulaError(Exception):
    def __init__(self, message: str, offset: int, hint: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.offset = offset
        self.hint = hint


class _Node(Struct, frozen=True, kw_only=True):
    type: Type = UNKNOWN
    at: int = 0  # offset in the formula's text; two nodes that differ only in this are equal

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and astuple(self)[:-1] == astuple(other)[:-1]

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(astuple(self)[:-1])


class Literal(_Node, frozen=True):
    value: Value


class Name(_Node, frozen=True):
    """Before checking, any name. After, a local: an input, a step's result, a parameter or a loop's item."""

    id: str


class Member(_Node, frozen=True):
    """`owner.name`: a field of a row, or a column of a choice."""

    owner: Expr
    name: str


class Attribute(_Node, frozen=True):
    id: str


class Collection(_Node, frozen=True):
    """Every row of a list, or every entry of a table; the element type says which."""

    id: str


class Operation(_Node, frozen=True):
    """An operator or a built-in function: `+`, `neg`, `==`, `in`, `and`, `floor`, `sum`..."""

    op: str
    args: tuple[Expr, ...]


class Call(_Node, frozen=True):
    """Before checking, any call. After, a call of one of the system's own functions."""

    function: str
    args: tuple[Expr, ...]


class Conditional(_Node, frozen=True):
    condition: Expr
    then: Expr
    otherwise: Expr


class ListOf(_Node, frozen=True):
    items: tuple[Expr, ...]


class Comprehension(_Node, frozen=True):
    """`element for variable in source if condition`."""

    element: Expr
    variable: str
    source: Expr
    condition: Expr | None


class Dice(_Node, frozen=True):
    """`2d20kh1`. `suffix` is as in a Handful."""

    count: Expr
    sides: Expr
    suffix: str


class Throw(_Node, frozen=True):
    """Rolls a value of type dice, such as a table's `2d6+1`."""

    dice: Expr


class Template(_Node, frozen=True):
    """Text with formulas in braces."""

    parts: tuple[Expr, ...]


class Lookup(_Node, frozen=True):
    """`score(ability)`: the member of a family that a key picks, or a blank. `family` is its label."""

    family: str
    key: Expr
    keys: tuple[Literal, ...]
    members: tuple[Attribute | Member, ...]

    def member(self, key: Value) -> Attribute | Member | None:
        return next(
            (each for own, each in zip(self.keys, self.members, strict=True) if own.value == key), None
        )


# A union, so that mypy finds every `match` that leaves out a kind of node.
Expr = (
    Literal | Name | Member | Attribute | Collection | Operation | Call | Conditional | ListOf
    | Comprehension | Dice | Throw | Template | Lookup
)  # fmt: skip


def children(node: Expr) -> tuple[Expr, ...]:
    match node:
        case Literal() | Name() | Attribute() | Collection():
            return ()
        case Operation(_, parts) | Call(_, parts) | ListOf(parts) | Template(parts):
            return parts
        case Member(part) | Throw(part):
            return (part,)
        case Conditional(condition, then, otherwise):
            return (condition, then, otherwise)
        case Comprehension(element, _, source, test):
            return (source, test, element) if test else (source, element)
        case Dice(count, sides):
            return (count, sides)
        case Lookup(_, key, _, members):
            return (key, *members)
    assert_never(node)


def walk(root: Expr) -> list[Expr]:
    """Every node, each before its children."""
    found, pending = [], [root]
    while pending:
        node = pending.pop()
        found.append(node)
        pending += reversed(children(node))
    return found


def is_own_row(owner: Expr) -> bool:
    return isinstance(owner, Name) and owner.id == OWN_ROW


def has_dice(root: Expr) -> bool:
    return any(isinstance(node, Dice | Throw) for node in walk(root))


def free_names(node: Expr) -> set[str]:
    """The locals that a formula needs from outside."""
    if isinstance(node, Name):
        return {node.id}
    names = {name for child in children(node) for name in free_names(child)}
    if isinstance(node, Comprehension):
        return names - {node.variable} | free_names(node.source)
    return names


def substituted(root: Expr, names: Mapping[str, Expr]) -> Expr:
    """With formulas in place of locals, which no loop inside may rename."""

    def within(part: Any) -> Any:
        if isinstance(part, Name):
            return names.get(part.id, part)
        if isinstance(part, _Node):
            return replace(part, **{name: within(each) for name, each in asdict(part).items()})
        return tuple(map(within, part)) if isinstance(part, tuple) else part

    found: Expr = within(root)
    return found
