"""Works a checked formula out, in exact fractions."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Protocol

from rulepress.formula import nodes
from rulepress.formula.dice import MOST_DICE, MOST_SIDES, Handful, dice_terms
from rulepress.formula.nodes import Expr
from rulepress.formula.numbers import STORED_PLACES, round_half_up, show_number, square_root
from rulepress.formula.types import Type, Value

LONGEST_RANGE = 1000
ZERO = Fraction(0)

Locals = Mapping[str, Value]
Thrower = Callable[[Handful], int]


class World(Protocol):
    """Where a formula's names get their values."""

    def attribute(self, name: str) -> Value: ...

    def collection(self, of: Type) -> tuple[Value, ...]: ...

    def member(self, of: Type, owner: Value, name: str) -> Value: ...

    def function(self, name: str) -> tuple[tuple[str, ...], Expr]: ...


def _range(first: Fraction, last: Fraction) -> tuple[Fraction, ...]:
    return tuple(map(Fraction, range(int(first), min(int(last) + 1, int(first) + LONGEST_RANGE))))


_OPERATIONS: dict[str, Callable[..., Value]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: a / b if b else ZERO,
    "%": lambda a, b: a % b if b else ZERO,
    "neg": operator.neg,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "not": operator.not_,
    "truth": bool,
    "in": lambda item, items: item in items,
    "contains": lambda part, text: part in text,
    "concat": operator.add,
    "floor": lambda x: Fraction(math.floor(x)),
    "ceil": lambda x: Fraction(math.ceil(x)),
    "round": lambda x, places: round_half_up(x, max(0, min(int(places), STORED_PLACES))),
    "abs": abs,
    "sqrt": square_root,
    "clamp": lambda x, lowest, highest: max(lowest, min(x, highest)),
    "min": lambda items: min(items, default=ZERO),
    "max": lambda items: max(items, default=ZERO),
    "sum": lambda items: sum(items, ZERO),
    "product": lambda items: math.prod(items, start=Fraction(1)),
    "any": any,
    "all": all,
    "count": lambda items: Fraction(len(items)),
    "nth": lambda items, n, blank: items[int(n) - 1] if 1 <= n <= len(items) else blank,
    "unique": lambda items: tuple(dict.fromkeys(items)),
    "join": lambda texts, separator: separator.join(text for text in texts if text),
    "range": _range,
    "position": lambda item, items: Fraction(items.index(item) + 1 if item in items else 0),
    "digits": show_number,
    "signed": lambda x: ("+" if x >= 0 else "") + show_number(x),
}


def evaluate(root: Expr, world: World, local_values: Locals, throw: Thrower | None = None) -> Value:
    """`throw` gives the total of a handful of dice; only a roll needs it."""

    def roll(handful: Handful) -> int:
        assert throw is not None, "the checker allows dice only in rolls"
        return throw(handful) if handful.number >= 1 and handful.sides >= 1 else 0

    def value(node: Expr, scope: Locals) -> Value:
        match node:
            case nodes.Literal():
                return node.value
            case nodes.Attribute():
                return world.attribute(node.id)
            case nodes.Operation("and", (left, right)):
                return value(left, scope) and value(right, scope)
            case nodes.Operation("or" | "otherwise", (left, right)):
                return value(left, scope) or value(right, scope)
            case nodes.Operation(op, args):
                return _OPERATIONS[op](*[value(arg, scope) for arg in args])
            case nodes.Name():
                # A step in a branch that was not taken has left its name blank.
                return scope[node.id] if node.id in scope else node.type.blank
            case nodes.Member(owner, name):
                found = value(owner, scope)
                return node.type.blank if found is None else world.member(owner.type, found, name)
            case nodes.Conditional(condition, then, otherwise):
                return value(then if value(condition, scope) else otherwise, scope)
            case nodes.Collection():
                return world.collection(node.type.element)
            case nodes.Call(function, args):
                parameters, body = world.function(function)
                return value(body, dict(zip(parameters, [value(arg, scope) for arg in args], strict=True)))
            case nodes.ListOf(items):
                return tuple([value(item, scope) for item in items])
            case nodes.Comprehension(element, variable, source, condition):
                scopes = [{**scope, variable: item} for item in value(source, scope)]
                chosen = [inner for inner in scopes if condition is None or value(condition, inner)]
                return tuple([value(element, inner) for inner in chosen])
            case nodes.Template(parts):
                return "".join([value(part, scope) for part in parts])
            case nodes.Dice(count, sides, keep):
                number = min(int(value(count, scope)), MOST_DICE)
                return Fraction(roll(Handful(number, min(int(value(sides, scope)), MOST_SIDES), keep)))
            case nodes.Throw(dice):
                terms = dice_terms(value(dice, scope))
                return Fraction(sum(sign * (t if isinstance(t, int) else roll(t)) for sign, t in terms))
        raise TypeError(f"not a checked formula: {node!r}")

    return value(root, local_values)
