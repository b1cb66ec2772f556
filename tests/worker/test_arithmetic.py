"""The runtime's numbers against Python's Fraction, with and without BigInt."""

import json
import math
from fractions import Fraction

import pytest
import quickjs
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.formula.changes import changes_in, misfit, sources
from rulepress.formula.dice_text import add_dice, count_successes, negate_dice, read_dice, repeat, scale_dice
from rulepress.formula.numbers import read_number, show_number, square_root
from rulepress.javascript.linker import link_runtime

NAMES = "add subtract multiply divide modulo floor ceil round sqrt digits readNumber compare "
NAMES += "readDice diceNames addDice negateDice repeatDice scaleDice countSuccesses "
NAMES += "MODIFIERS changesIn sourceLines"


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


PIECES = [
    "2",
    "10",
    "0",
    "d",
    "D",
    "6",
    "d6",
    "2d6",
    "dF",
    "d%",
    "+",
    "+",
    "-",
    "kh1",
    "dl1",
    "!",
    "!!",
    "r",
    "ro",
    "<2",
    ">5",
    "x",
    "might",
    "@{Old}",
    "(might)",
    "[a+b]",
    "[",
]
typed_dice = st.lists(st.sampled_from([*PIECES, " "]), max_size=7).map("".join)


@settings(max_examples=1500)
@given(typed_dice)
def test_both_sides_read_the_same_dice(text):
    expected = read_dice(text, {"might": "might", "old": "might"}) if text.strip() else ""
    assert modern(f'readDice({json.dumps(text)}, diceNames("might old:might"))') == expected


TERMS = [
    "1d6",
    "d6",
    "2d6!",
    "3",
    "4dF",
    "d%",
    "2d20kh1",
    "might",
    "(might)d6",
    "1d6[fire]",
    "2[rage]",
    "0d6",
    "998d6",
    "3d6>5r1",
]
dice_values = st.lists(
    st.tuples(st.sampled_from("++-"), st.sampled_from(TERMS)).map("".join), max_size=3
).map("".join)


@given(dice_values, dice_values, st.integers(-1, 4))
def test_both_sides_build_the_same_dice(first, second, number):
    a, b, n = json.dumps(first), json.dumps(second), Fraction(number)
    assert modern(f"addDice({a}, negateDice({b}))") == add_dice(first, negate_dice(second))
    assert modern(f"repeatDice({a}, {number})") == repeat(first, n)
    assert modern(f"scaleDice({a}, {number})") == scale_dice(first, n)
    assert modern(f"countSuccesses({a}, {number})") == count_successes(first, n)


WORDS = [
    "AC",
    "dex",
    "no",
    " ",
    " ",
    "+1",
    "-2",
    "x",
    "2",
    "1.5",
    "=",
    ">=",
    "at least",
    ",",
    ";",
    "(luck)",
    "(",
    "to",
    "_",
]


@settings(max_examples=1500)
@given(st.lists(st.sampled_from(WORDS), max_size=8).map("".join))
def test_both_sides_read_the_same_modifiers(text):
    is_read = modern(f'MODIFIERS.read({json.dumps(text)}, {{numbers: "ac", flags: "dex"}})') is not None
    assert is_read == (misfit(text, {"ac": False, "dex": True}) is None)
    lines = modern(f'sourceLines(changesIn({json.dumps(text)}, "ac", false, "", "Ring"))')
    assert lines == sources(changes_in(text, "ac", False, "", "Ring"))
