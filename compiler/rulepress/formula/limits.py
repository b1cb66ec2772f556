"""How much working a formula out may take. Real games stay far below; runaway content is stopped quickly."""

from __future__ import annotations

from fractions import Fraction

MOST_DIGITS = 300
LONGEST_VALUE = 200_000  # characters of a text, or items of a list
LONGEST_RANGE = 1000
MOST_WORK = 500_000
# Besides, so that a rule can compare all pairs of a list's rows.
WORK_PER_PAIR = 16
MOST_PAIRED_ROWS = 1000

_TOO_LARGE = 10**MOST_DIGITS


class PastLimit(Exception):
    pass


def check_digits(number: Fraction) -> Fraction:
    if abs(number.numerator) >= _TOO_LARGE or number.denominator >= _TOO_LARGE:
        raise PastLimit(f"a number grows past {MOST_DIGITS} digits")
    return number


def check_length(length: int) -> None:
    if length > LONGEST_VALUE:
        raise PastLimit(f"a text or list grows longer than {LONGEST_VALUE:,}")


class Budget:
    """Counts the work of one value or action, with all that it sets off. Enter it around each."""

    def __init__(self) -> None:
        self._spent = 0
        self._depth = 0
        self._most = MOST_WORK

    def __enter__(self) -> None:
        if not self._depth:
            self._spent, self._most = 0, MOST_WORK
        self._depth += 1

    def __exit__(self, *_: object) -> None:
        self._depth -= 1

    def allow_for(self, rows: int) -> None:
        self._most = max(self._most, MOST_WORK + WORK_PER_PAIR * min(rows, MOST_PAIRED_ROWS) ** 2)

    def spend(self, work: int) -> None:
        self._spent += work
        if self._spent > self._most:
            raise PastLimit(f"it takes more than {self._most:,} steps")
