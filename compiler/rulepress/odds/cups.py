"""A dice cup that goes through every way the dice can fall, one pass of the actions at a time."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from fractions import Fraction

from rulepress.engine.dice_cup import DiceCup
from rulepress.formula import nodes
from rulepress.formula.builtins import tallied
from rulepress.formula.dice import Fall, Handful
from rulepress.formula.nodes import Expr
from rulepress.model.steps import Assign, Step, parts_of
from rulepress.odds.falls import Detail, TooManyFalls, falls_of


def detail_needed(steps: Iterable[Step], measured: Iterable[Expr]) -> Detail:
    uses = [(formula, False) for formula in measured]
    for step in steps:
        # A field holds faces sorted, so storing them does not look at their order.
        uses += [
            (each, isinstance(step, Assign) and each.type.kind == "list") for each in parts_of(step).formulas
        ]
    in_order = [each for formula, is_stored in uses for each in _faces_in(formula, not is_stored)]
    return "order" if any(in_order) else "faces" if in_order else "total"


def _faces_in(node: Expr, order_counts: bool) -> Iterator[bool]:
    """For each use of a roll's faces, whether their order can change the result."""
    if isinstance(node, nodes.Name) and node.id.endswith((".faces", ".dropped")):
        yield order_counts
    for child in nodes.children(node):
        passes_on = child.type.kind == "list" and (
            isinstance(node, nodes.Conditional)
            or (isinstance(node, nodes.Comprehension) and child is node.source)
            or (isinstance(node, nodes.Operation) and node.op == "concat")
        )
        is_blind = tallied(node) is not None or (isinstance(node, nodes.Operation) and node.op == "in")
        yield from _faces_in(child, order_counts if passes_on else not is_blind)


class EveryFall(DiceCup):
    """Gives another combination of falls on each pass. Later dice may depend on earlier ones."""

    def __init__(self, detail: Detail, tail: Fraction, limit: int) -> None:
        super().__init__()
        self._detail, self._tail, self._limit = detail, tail, limit
        self._positions: list[tuple[int, int]] = []  # for each handful: its fall's index, and its count
        self._thrown = 0
        self._passes = 1
        self.chance = self.whole = Fraction(1)  # of this pass, and that none of its dice was cut short
        self.has_exploded = False

    def throw(self, handful: Handful) -> tuple[tuple[int, ...], Fall]:
        self.has_exploded |= bool(handful.rules.explode)
        falls = falls_of(handful, self._detail, self._tail, self._limit)
        if self._thrown == len(self._positions):
            self._positions.append((0, len(falls.each)))
            if math.prod(size for _, size in self._positions) > self._limit:
                raise TooManyFalls
        fall, chance = falls.each[self._positions[self._thrown][0]]
        self._thrown += 1
        self.chance *= chance
        if falls.cut_short:
            self.whole *= 1 - falls.cut_short
        return fall.kept, fall

    def advance(self) -> bool:
        """Moves to the next combination. False once all have been given."""
        self._thrown, self.chance, self.whole = 0, Fraction(1), Fraction(1)
        while self._positions:
            index, size = self._positions.pop()
            if index + 1 < size:
                self._positions.append((index + 1, size))
                self._passes += 1
                if self._passes > self._limit:
                    raise TooManyFalls
                return True
        return False
