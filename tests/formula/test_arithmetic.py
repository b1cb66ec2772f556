"""Our arithmetic against Python's own fractions."""

import operator
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulepress.formula import arithmetic

NUMBERS = st.integers(-3, 3).map(Fraction) | st.fractions(-(10**20), 10**20, max_denominator=10**12)


@pytest.mark.parametrize(
    ("ours", "pythons"),
    [
        (arithmetic.add, operator.add),
        (arithmetic.subtract, operator.sub),
        (arithmetic.multiply, operator.mul),
        (arithmetic.divide, lambda a, b: a / b if b else Fraction(0)),
        (arithmetic.modulo, lambda a, b: a % b if b else Fraction(0)),
        (arithmetic.is_below, operator.lt),
        (arithmetic.comparing(operator.ge), operator.ge),
    ],
)
@given(left=NUMBERS, right=NUMBERS)
def test_each_operation(ours, pythons, left, right):
    assert repr(ours(left, right)) == repr(pythons(left, right))


@given(NUMBERS, NUMBERS, NUMBERS)
def test_clamp(number, lowest, highest):
    assert arithmetic.clamp(number, lowest, highest) == max(lowest, min(number, highest))
