"""Works a checked formula out, in exact fractions."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import reduce
from typing import Any, Protocol

from rulepress.formula import arithmetic, nodes
from rulepress.formula.arithmetic import comparing, ratio
from rulepress.formula.dice import MOST_DICE, MOST_SIDES, Handful, dice_terms
from rulepress.formula.limits import Budget, PastLimit, check_length
from rulepress.formula.nodes import Expr
from rulepress.formula.numbers import STORED_PLACES, round_half_up, show_number, square_root
from rulepress.formula.types import Type, Value

LONGEST_RANGE = 1000
ZERO = Fraction(0)

Locals = Mapping[str, Value]
Thrower = Callable[[Handful], int]


class World(Protocol):
    """Where a formula's names get their values."""

    budget: Budget

    def attribute(self, name: str) -> Value: ...

    def collection(self, of: Type) -> tuple[Value, ...]: ...

    def member(self, of: Type, owner: Value, name: str) -> Value: ...

    def function(self, name: str) -> tuple[Iterable[str], Expr]: ...


def _range(first: Fraction, last: Fraction) -> tuple[Fraction, ...]:
    return tuple(map(ratio, range(int(first), min(int(last) + 1, int(first) + LONGEST_RANGE))))


def _join(texts: Sequence[str], separator: str) -> str:
    check_length(sum(map(len, texts)) + len(separator) * len(texts))
    return separator.join(filter(None, texts))


def _concat(left: tuple[Value, ...], right: tuple[Value, ...]) -> tuple[Value, ...]:
    check_length(len(left) + len(right))
    return left + right


_SHORT_CIRCUITS = frozenset({"and", "or", "otherwise"})
_ON_LISTS = frozenset({"min", "max", "sum", "product", "unique", "join", "range", "position"})

_OPERATIONS: dict[str, Callable[..., Value]] = {
    "+": arithmetic.add,
    "-": arithmetic.subtract,
    "*": arithmetic.multiply,
    "/": arithmetic.divide,
    "%": arithmetic.modulo,
    "neg": operator.neg,
    "==": operator.eq,
    "!=": operator.ne,
    "<": comparing(operator.lt),
    "<=": comparing(operator.le),
    ">": comparing(operator.gt),
    ">=": comparing(operator.ge),
    "not": operator.not_,
    "truth": bool,
    "in": lambda item, items: item in items,
    "contains": lambda part, text: part in text,
    "concat": _concat,
    "floor": lambda x: ratio(math.floor(x)),
    "ceil": lambda x: ratio(math.ceil(x)),
    "round": lambda x, places: round_half_up(x, max(0, min(int(places), STORED_PLACES))),
    "abs": abs,
    "sqrt": square_root,
    "clamp": arithmetic.clamp,
    "min": lambda items: min(items, default=ZERO),
    "max": lambda items: max(items, default=ZERO),
    "sum": lambda items: reduce(arithmetic.add, items, ZERO),
    "product": lambda items: reduce(arithmetic.multiply, items, ratio(1)),
    "any": any,
    "all": all,
    "count": lambda items: ratio(len(items)),
    "nth": lambda items, n, blank: items[int(n) - 1] if 1 <= n <= len(items) else blank,
    "unique": lambda items: tuple(dict.fromkeys(items)),
    "join": _join,
    "range": _range,
    "position": lambda item, items: ratio(items.index(item) + 1 if item in items else 0),
    "digits": show_number,
    "signed": lambda x: ("+" if x >= 0 else "") + show_number(x),
}


def evaluate(root: Expr, world: World, local_values: Locals, throw: Thrower | None = None) -> Value:
    """`throw` gives the total of a handful of dice; only a roll needs it."""
    try:
        with world.budget:
            return _Evaluator(world, throw).value(root, local_values)
    except RecursionError:
        raise PastLimit("its formulas nest too deeply, counting the functions and fields they use") from None


class _Evaluator:
    """One method for each kind of node. Finding it in a table is several times faster than a `match`."""

    def __init__(self, world: World, throw: Thrower | None) -> None:
        self.world = world
        self.throw = throw

    def value(self, node: Expr, scope: Locals) -> Value:
        return _METHODS[type(node)](self, node, scope)

    def literal(self, node: nodes.Literal, scope: Locals) -> Value:
        return node.value

    def attribute(self, node: nodes.Attribute, scope: Locals) -> Value:
        return self.world.attribute(node.id)

    def operation(self, node: nodes.Operation, scope: Locals) -> Value:
        op, values = node.op, []
        if op in _SHORT_CIRCUITS:
            first = self.value(node.args[0], scope)
            return self.value(node.args[1], scope) if bool(first) == (op == "and") else first
        for arg in node.args:
            values.append(_METHODS[type(arg)](self, arg, scope))
        result = _OPERATIONS[op](*values)
        work = 2
        if op in _ON_LISTS:
            work += sum([len(each) for each in (*values, result) if type(each) is tuple])
        self.world.budget.spend(work)
        return result

    def name(self, node: nodes.Name, scope: Locals) -> Value:
        if node.id in scope:
            return scope[node.id]
        return node.type.blank  # a step in a branch that was not taken has left its name blank

    def member(self, node: nodes.Member, scope: Locals) -> Value:
        found = self.value(node.owner, scope)
        return node.type.blank if found is None else self.world.member(node.owner.type, found, node.name)

    def conditional(self, node: nodes.Conditional, scope: Locals) -> Value:
        return self.value(node.then if self.value(node.condition, scope) else node.otherwise, scope)

    def collection(self, node: nodes.Collection, scope: Locals) -> Value:
        return self.world.collection(node.type.element)

    def call(self, node: nodes.Call, scope: Locals) -> Value:
        self.world.budget.spend(4)
        parameters, body = self.world.function(node.function)
        arguments = {}
        for name, arg in zip(parameters, node.args, strict=True):
            arguments[name] = self.value(arg, scope)
        return self.value(body, arguments)

    def list_of(self, node: nodes.ListOf, scope: Locals) -> Value:
        return tuple([self.value(item, scope) for item in node.items])

    def comprehension(self, node: nodes.Comprehension, scope: Locals) -> Value:
        scopes = [{**scope, node.variable: item} for item in self.value(node.source, scope)]
        self.world.budget.spend(2 * len(scopes))
        if node.condition:
            scopes = [inner for inner in scopes if self.value(node.condition, inner)]
        return tuple([self.value(node.element, inner) for inner in scopes])

    def template(self, node: nodes.Template, scope: Locals) -> Value:
        return _join([self.value(part, scope) for part in node.parts], "")

    def dice(self, node: nodes.Dice, scope: Locals) -> Value:
        number = min(int(self.value(node.count, scope)), MOST_DICE)
        sides = min(int(self.value(node.sides, scope)), MOST_SIDES)
        return Fraction(self._roll(Handful(number, sides, node.keep)))

    def thrown(self, node: nodes.Throw, scope: Locals) -> Value:
        terms = dice_terms(self.value(node.dice, scope))
        return Fraction(sum(sign * (t if isinstance(t, int) else self._roll(t)) for sign, t in terms))

    def _roll(self, handful: Handful) -> int:
        assert self.throw is not None, "the checker allows dice only in rolls"
        self.world.budget.spend(max(0, handful.number))
        return self.throw(handful) if handful.number >= 1 and handful.sides >= 1 else 0


_METHODS: dict[type[Expr], Callable[[_Evaluator, Any, Locals], Value]] = {
    nodes.Literal: _Evaluator.literal,
    nodes.Attribute: _Evaluator.attribute,
    nodes.Operation: _Evaluator.operation,
    nodes.Name: _Evaluator.name,
    nodes.Member: _Evaluator.member,
    nodes.Conditional: _Evaluator.conditional,
    nodes.Collection: _Evaluator.collection,
    nodes.Call: _Evaluator.call,
    nodes.ListOf: _Evaluator.list_of,
    nodes.Comprehension: _Evaluator.comprehension,
    nodes.Template: _Evaluator.template,
    nodes.Dice: _Evaluator.dice,
    nodes.Throw: _Evaluator.thrown,
}
