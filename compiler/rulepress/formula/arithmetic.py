"""Exact arithmetic within the limits. It uses a Fraction's two integers, as its operators are slow."""

from __future__ import annotations

import operator
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from rulepress.formula.limits import MOST_DIGITS, PastLimit

_TOO_LARGE = 10**MOST_DIGITS


@lru_cache(maxsize=4096)  # a game works with the same few numbers again and again
def ratio(top: int, bottom: int = 1) -> Fraction:
    """Dividing by zero gives 0."""
    number = Fraction(top, bottom) if bottom else Fraction(0)
    if abs(number.numerator) >= _TOO_LARGE or number.denominator >= _TOO_LARGE:
        raise PastLimit(f"a number grows past {MOST_DIGITS} digits")
    return number


def add(left: Fraction, right: Fraction) -> Fraction:
    (a, b), (c, d) = left.as_integer_ratio(), right.as_integer_ratio()
    return ratio(a * d + c * b, b * d)


def subtract(left: Fraction, right: Fraction) -> Fraction:
    (a, b), (c, d) = left.as_integer_ratio(), right.as_integer_ratio()
    return ratio(a * d - c * b, b * d)


def multiply(left: Fraction, right: Fraction) -> Fraction:
    (a, b), (c, d) = left.as_integer_ratio(), right.as_integer_ratio()
    return ratio(a * c, b * d)


def divide(left: Fraction, right: Fraction) -> Fraction:
    (a, b), (c, d) = left.as_integer_ratio(), right.as_integer_ratio()
    return ratio(a * d, b * c)


def modulo(left: Fraction, right: Fraction) -> Fraction:
    (a, b), (c, d) = left.as_integer_ratio(), right.as_integer_ratio()
    return ratio((a * d) % (c * b) if c else 0, b * d)


def comparing(holds: Callable[[int, int], bool]) -> Callable[[Fraction, Fraction], bool]:
    def compare(left: Fraction, right: Fraction) -> bool:
        (a, b), (c, d) = left.as_integer_ratio(), right.as_integer_ratio()
        return holds(a * d, c * b)

    return compare


is_below = comparing(operator.lt)


def clamp(number: Fraction, lowest: Fraction, highest: Fraction) -> Fraction:
    """Where the limits cross, the lower one wins."""
    number = highest if is_below(highest, number) else number
    return lowest if is_below(number, lowest) else number
