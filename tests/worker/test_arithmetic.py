"""The runtime's numbers against Python's Fraction, with and without BigInt."""

import json
import math
from fractions import Fraction

import pytest
import quickjs
from hypothesis import given
from hypothesis import strategies as st

from rulepress.formula.dice import read_dice
from rulepress.formula.numbers import read_number, show_number, square_root
from rulepress.javascript.linker import link_runtime

NAMES = "add subtract multiply divide modulo floor ceil round sqrt digits readNumber compare DICE"


def runtime(prelude=""):
    context = quickjs.Context()
    context.eval(prelude + link_runtime(NAMES.replace(" ", ";")) + "const n = readNumber;")
    return context.eval


modern, without_bigint = runtime(), runtime("const BigInt = undefined;")
decimals = st.decimals(-(10**15), 10**15, places=6).map(lambda number: format(number, "f"))


@pytest.mark.parametrize("run", [modern, without_bigint])
@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("floor(multiply(100, n('0.29')))", "29"),
        ("multiply(3, n('0.1'))", "0.3"),
        ("round(multiply(50, n('1.15')), 0)", "58"),
        ("round(n('-2.5'), 0)", "-2"),
        ("modulo(-7, 3)", "2"),
        ("modulo(7, -3)", "-2"),
        ("divide(5, 0)", "0"),
        ("modulo(5, 0)", "0"),
        ("multiply(divide(1, 3), 3)", "1"),
        ("divide(-2, 3)", "-0.6667"),
        ("multiply(0, -4)", "0"),
        ("sqrt(n('6.25'))", "2.5"),
        ("floor(sqrt(10))", "3"),
    ],
)
def test_pencil_and_paper(run, code, expected):
    assert run(f"digits({code})") == expected


@given(decimals, decimals)
def test_operations_are_exact_past_the_range_of_doubles(left, right):
    a, b = Fraction(left), Fraction(right)
    quotient = a / b if b else Fraction(0)
    expected = {
        "add(a, b)": a + b,
        "subtract(a, b)": a - b,
        "multiply(a, b)": a * b,
        "divide(a, b)": quotient,
        "modulo(a, b)": a % b if b else Fraction(0),
        "floor(divide(a, b))": Fraction(math.floor(quotient)),
        "ceil(a)": Fraction(math.ceil(a)),
        "sqrt(a)": square_root(a),
        "Math.sign(compare(a, b))": Fraction((a > b) - (a < b)),
    }
    for code, value in expected.items():
        assert modern(f"((a, b) => digits({code}))(n('{left}'), n('{right}'))") == show_number(value), code


@given(st.text("0123456789.+-eE −,", max_size=8))
def test_both_sides_read_the_same_numbers(text):
    number = read_number(text)
    found = modern(f"((x) => (x === undefined ? null : digits(x)))(n({json.dumps(text)}))")
    assert found == (None if number is None else show_number(number))


@given(
    st.lists(st.sampled_from(["2", "10", "0", "d", "D", "6", "+", "-", " ", "kh1", "x"]), max_size=7).map(
        "".join
    )
)
def test_both_sides_read_the_same_dice(text):
    assert modern(f"DICE.read({json.dumps(text)})") == (read_dice(text) if text.strip() else "")
