"""Works a checked formula out, in exact fractions."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Protocol, assert_never

from rulepress.formula import nodes
from rulepress.formula.builtins import MEANINGS
from rulepress.formula.dice import MOST_DICE, MOST_SIDES, Handful
from rulepress.formula.dice_text import dice_terms
from rulepress.formula.limits import Budget, PastLimit
from rulepress.formula.nodes import Expr
from rulepress.formula.operators import join
from rulepress.formula.types import Type, Value

Locals = Mapping[str, Value]


class Roller(Protocol):
    """What a roll needs besides."""

    def throw(self, handful: Handful) -> int: ...

    def named(self, attribute: str) -> int:
        """An attribute that a dice value names."""


class World(Protocol):
    """Where a formula's names get their values."""

    budget: Budget

    def attribute(self, name: str) -> Value: ...

    def collection(self, of: Type) -> tuple[Value, ...]: ...

    def member(self, of: Type, owner: Value, name: str) -> Value: ...

    def function(self, name: str) -> tuple[Iterable[str], Expr]: ...


def evaluate(root: Expr, world: World, local_values: Locals, roller: Roller | None = None) -> Value:
    try:
        with world.budget:
            return Evaluator(world, roller).value(root, local_values)
    except RecursionError:
        raise PastLimit("its formulas nest too deeply, counting the functions and fields they use") from None


class Evaluator:
    def __init__(self, world: World, roller: Roller | None) -> None:
        self.world = world
        self.roller = roller

    def value(self, node: Expr, scope: Locals) -> Value:
        match node:
            case nodes.Literal():
                return node.value
            case nodes.Operation():
                return self._operation(node, scope)
            case nodes.Attribute():
                return self.world.attribute(node.id)
            case nodes.Name():
                return scope.get(node.id, node.type.blank)  # a step that was skipped has left its name blank
            case nodes.Member(owner, name):
                found = self.value(owner, scope)
                return node.type.blank if found is None else self.world.member(owner.type, found, name)
            case nodes.Conditional(condition, then, otherwise):
                return self.value(then if self.value(condition, scope) else otherwise, scope)
            case nodes.Collection():
                return self.world.collection(node.type.element)
            case nodes.Call():
                return self._call(node, scope)
            case nodes.ListOf(items):
                return tuple([self.value(item, scope) for item in items])
            case nodes.Comprehension():
                return self._comprehension(node, scope)
            case nodes.Template(parts):
                return join([self.value(part, scope) for part in parts], "")
            case nodes.Lookup(_, key):
                member = node.member(self.value(key, scope))
                return self.value(member, scope) if member else node.type.blank
            case nodes.Dice(count, sides, suffix):
                number = int(self.value(count, scope))
                return Fraction(self._roll(Handful(number, int(self.value(sides, scope)), suffix)))
            case nodes.Throw(dice):
                return Fraction(self._throw(self.value(dice, scope)))
        assert_never(node)

    def _operation(self, node: nodes.Operation, scope: Locals) -> Value:
        meaning, values = MEANINGS[node.op], []
        for arg in node.args:
            values.append(self.value(arg, scope))
            if meaning.stops_at is not None and bool(values[0]) == meaning.stops_at:
                return values[0]
        result = meaning.value(*values)
        lists = [each for each in (*values, result) if isinstance(each, tuple)] if meaning.linear else ()
        self.world.budget.spend(2 + sum(map(len, lists)) if meaning.stops_at is None else 0)
        return result

    def _call(self, node: nodes.Call, scope: Locals) -> Value:
        self.world.budget.spend(4)
        parameters, body = self.world.function(node.function)
        arguments = [self.value(arg, scope) for arg in node.args]
        return self.value(body, dict(zip(parameters, arguments, strict=True)))

    def _comprehension(self, node: nodes.Comprehension, scope: Locals) -> Value:
        scopes = [{**scope, node.variable: item} for item in self.value(node.source, scope)]
        self.world.budget.spend(2 * len(scopes))
        if node.condition:
            scopes = [inner for inner in scopes if self.value(node.condition, inner)]
        return tuple([self.value(node.element, inner) for inner in scopes])

    def _throw(self, dice: str) -> int:
        assert self.roller is not None, "the checker allows dice only in rolls"
        total = 0
        for term in dice_terms(dice):
            count = self.roller.named(term.count) if isinstance(term.count, str) else term.count
            total += term.sign * (self._roll(term.handful(count)) if term.sides else count)
        return total

    def _roll(self, handful: Handful) -> int:
        assert self.roller is not None, "the checker allows dice only in rolls"
        number, sides = min(handful.number, MOST_DICE), min(handful.sides, MOST_SIDES)
        self.world.budget.spend(max(0, number))
        return self.roller.throw(Handful(number, sides, handful.suffix)) if min(number, sides) >= 1 else 0
