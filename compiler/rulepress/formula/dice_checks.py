"""Checks formulas that build a dice value, and warns of rolls that seldom mean what they say."""

from __future__ import annotations

from typing import Protocol

from rulepress.formula import nodes, types
from rulepress.formula.nodes import Expr, FormulaError, Literal, Operation
from rulepress.formula.types import BOOLEAN, DICE, INTEGER, TEXT, Type


class _Checker(Protocol):
    def taken(self, node: Expr) -> Expr: ...

    def infer(self, node: Expr, beside: Type = ...) -> Expr: ...

    def expect(self, node: Expr, wanted: Type) -> Expr: ...

    def convert(self, node: Expr, wanted: Type) -> Expr: ...


def as_dice(checker: _Checker, node: Expr) -> Expr:
    """Checks a node where a dice value is wanted. Its dice are written down there, not thrown."""
    node = checker.taken(node)
    match node:
        case nodes.Dice(count, sides, suffix):
            parts = (
                checker.expect(count, INTEGER),
                checker.expect(sides, INTEGER),
                Literal(suffix, type=TEXT),
            )
            return Operation("handful", parts, type=DICE, at=node.at)
        case Operation("+" | "-" as sign, (left, right)):
            return dice_sum(sign, as_dice(checker, left), as_dice(checker, right))
        case Operation("neg", (operand,)):
            return Operation("negate_dice", (as_dice(checker, operand),), type=DICE, at=node.at)
        case nodes.Conditional(condition, then, otherwise):
            branches = as_dice(checker, then), as_dice(checker, otherwise)
            return nodes.Conditional(checker.expect(condition, BOOLEAN), *branches, type=DICE, at=node.at)
        case nodes.Call("nth", (nodes.ListOf(items), place)) if items:
            options = nodes.ListOf(tuple(as_dice(checker, item) for item in items), type=types.list_of(DICE))
            args = (options, checker.expect(place, INTEGER), Literal("", type=DICE))
            return Operation("nth", args, type=DICE, at=node.at)
        case nodes.Template():
            return Operation("read_dice", (checker.infer(node),), type=DICE, at=node.at)
    return dice_term(checker, checker.infer(node, DICE))


def dice_term(checker: _Checker, checked: Expr) -> Expr:
    if checked.type.is_number:
        return Operation("flat", (checker.convert(checked, INTEGER),), type=DICE, at=checked.at)
    return checker.convert(checked, DICE)


def dice_sum(sign: str, left: Expr, right: Expr) -> Expr:
    added = right if sign == "+" else Operation("negate_dice", (right,), type=DICE, at=right.at)
    return Operation("add_dice", (left, added), type=DICE, at=left.at)


def doubt_about(op: str, left: Expr, right: Expr) -> FormulaError | None:
    """A warning for a checked product or comparison."""
    for dice, other in ((left, right), (right, left)):
        is_fixed_product = isinstance(dice, nodes.Dice) and isinstance(
            other, Literal
        )  # such as 2d6 * 10 coins
        if op == "*" and isinstance(dice, nodes.Dice | nodes.Throw) and not is_fixed_product:
            hint = "repeat(dice, n) throws them n times; if this is meant, multiply in a later `let`"
            return FormulaError("this throws the dice once and multiplies the result", dice.at, hint)
    match left, right:
        case nodes.Dice(count, Literal(sides), suffix), Literal(target) if (
            op in (">", ">=") and right.type == INTEGER
        ):
            is_one_die = (isinstance(count, Literal) and count.value == 1) or suffix.endswith(("kh1", "kl1"))
            if target <= sides and not is_one_die:
                hint = (
                    f"to count the dice that show {target} or more, write successes(dice, {target}); "
                    "if this is meant, compare in a later `let`"
                )
                return FormulaError("this compares the sum of the dice", left.at, hint)
    return None
