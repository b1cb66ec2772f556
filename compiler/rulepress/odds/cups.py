"""A dice cup that goes through every way the dice can fall, one pass of the actions at a time."""

from __future__ import annotations

import itertools
import math
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from typing import Literal

import icepool

from rulepress.engine.dice_cup import DiceCup
from rulepress.formula import nodes
from rulepress.formula.builtins import tallied
from rulepress.formula.dice import Handful
from rulepress.formula.nodes import Expr

# How much of a handful the rules look at: its total, which faces came up, or those faces in their order.
Detail = Literal["total", "faces", "order"]
Fall = tuple[tuple[int, ...], Fraction]  # faces, and the chance of all that are the same to the rules

_MOST_KEPT_POOL = 60  # dice in a handful that keeps some; beyond it exact totals take too long


class TooManyFalls(Exception):
    """There are more ways for the dice to fall than the limit."""


def detail_needed(formulas: Iterable[Expr]) -> Detail:
    every = [node for formula in formulas for node in nodes.walk(formula)]
    uses = sum(_is_faces(node) for node in every)
    unordered = sum(_is_faces(items) for node in every if (items := tallied(node)))
    return "total" if not uses else "faces" if uses == unordered else "order"


def _is_faces(node: Expr) -> bool:
    return isinstance(node, nodes.Name) and node.id.endswith(".faces")


def _kept_count(handful: Handful) -> int:
    return len(handful.kept([1] * handful.number))


def count_falls(handful: Handful, detail: Detail) -> int:
    number, sides, _ = handful
    if detail == "total":
        return _kept_count(handful) * (sides - 1) + 1
    return math.comb(number + sides - 1, number) if detail == "faces" else int(sides**number)


@cache
def falls(handful: Handful, detail: Detail) -> list[Fall]:
    number, sides, _ = handful
    ways, faces = sides**number, range(1, sides + 1)
    if detail == "order":
        return [(fall, Fraction(1, ways)) for fall in itertools.product(faces, repeat=number)]
    if detail == "faces":
        return [
            (
                fall,
                Fraction(
                    math.factorial(number), ways * math.prod(map(math.factorial, Counter(fall).values()))
                ),
            )
            for fall in itertools.combinations_with_replacement(faces, number)
        ]
    die, kept = icepool.d(sides), _kept_count(handful)
    if kept == number:
        totals = number @ die
    else:
        totals = die.highest(number, kept) if handful.keep[1] == "h" else die.lowest(number, kept)
    return [
        (_faces_for(handful, total), Fraction(count, totals.denominator())) for total, count in totals.items()
    ]


def _faces_for(handful: Handful, total: int) -> tuple[int, ...]:
    kept = _kept_count(handful)
    even, spare = divmod(total, kept)
    dropped = 1 if handful.keep.startswith("kh") else handful.sides
    return (even + 1,) * spare + (even,) * (kept - spare) + (dropped,) * (handful.number - kept)


class EveryFall(DiceCup):
    """Gives another combination of falls on each pass. Later dice may depend on earlier ones."""

    def __init__(self, detail: Detail, limit: int) -> None:
        super().__init__()
        self._detail, self._limit = detail, limit
        self._positions: list[
            tuple[int, int]
        ] = []  # for each handful: its fall's index, and its count of falls
        self._thrown = 0
        self._passes = 1
        self.chance = Fraction(1)

    def throw(self, handful: Handful) -> tuple[int, ...]:
        if self._thrown == len(self._positions):
            self._positions.append((0, count_falls(handful, self._detail)))
            too_slow = handful.keep and handful.number > _MOST_KEPT_POOL
            if too_slow or math.prod(size for _, size in self._positions) > self._limit:
                raise TooManyFalls
        faces, chance = falls(handful, self._detail)[self._positions[self._thrown][0]]
        self._thrown += 1
        self.chance *= chance
        return faces

    def advance(self) -> bool:
        """Moves to the next combination. False once all have been given."""
        self._thrown, self.chance = 0, Fraction(1)
        while self._positions:
            index, size = self._positions.pop()
            if index + 1 < size:
                self._positions.append((index + 1, size))
                self._passes += 1
                if self._passes > self._limit:
                    raise TooManyFalls
                return True
        return False
