"""Pencil-and-paper numbers: reading, rounding and showing them."""

from __future__ import annotations

import math
import re
from fractions import Fraction

ZERO = Fraction(0)
LARGEST_STORED = Fraction(10**15 - 1)
STORED_PLACES = 12
RECURRING_PLACES = 4
LONGEST_TEXT = 40

_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,2})?", re.ASCII)


def with_plain_minus(text: str) -> str:
    """Text that is pasted from a book has all kinds of dash."""
    return re.sub("[\\u2010-\\u2015\\u2212\\ufe58\\ufe63\\uff0d]", "-", text)


def read_number(text: str) -> Fraction | None:
    """The number that a player typed, or None where it is blank or unreadable."""
    text = with_plain_minus(text.strip())
    if len(text) > LONGEST_TEXT or not _NUMBER.fullmatch(text):
        return None
    return Fraction(text)


def round_half_up(number: Fraction, places: int = 0) -> Fraction:
    scale = 10**places
    return Fraction(math.floor(number * scale + Fraction(1, 2)), scale)


def clamp(number: Fraction, lowest: Fraction, highest: Fraction) -> Fraction:
    """Where the limits cross, the lower one wins."""
    return max(lowest, min(number, highest))


def square_root(number: Fraction) -> Fraction:
    """Exact where the root is rational, otherwise cut off after 12 places. A negative number gives 0."""
    if number <= 0:
        return Fraction(0)
    root = Fraction(math.isqrt(number.numerator), math.isqrt(number.denominator))
    if root * root == number:
        return root
    scale = 10**STORED_PLACES
    return Fraction(math.isqrt(math.floor(number * scale * scale)), scale)


def decimal_places(number: Fraction) -> int | None:
    """How many places write the number exactly, or None if it recurs."""
    rest, places = number.denominator, 0
    while (common := math.gcd(rest, 10)) > 1:
        rest //= common
        places += 1
    return places if rest == 1 else None


def show_number(number: Fraction) -> str:
    """A decimal in full; a recurring one to four places."""
    if number.denominator == 1:
        return str(number.numerator)
    places = decimal_places(number)
    if places is None:
        return show_number(round_half_up(number, RECURRING_PLACES))
    whole, part = divmod(int(abs(number) * 10**places), 10**places)
    sign = "-" if number < 0 else ""
    return f"{sign}{whole}.{part:0{places}}"
