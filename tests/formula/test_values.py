import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from authoring import CARAVAN, DOCS
from rulepress import Character, load_system
from rulepress.formula.builtins import BUILTINS
from rulepress.formula.dice_text import read_dice
from rulepress.formula.numbers import read_number, show_number

REFERENCE = re.findall(
    r"^\| `([^`]+)` \| `([^`]+)` \|", (DOCS / "writing/formulas.md").read_text("utf-8"), re.M
)


@pytest.fixture(scope="module")
def shown():
    character = Character(load_system(CARAVAN))
    return lambda formula: character.evaluate(f'f"{{{formula}}}"')


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        *REFERENCE,
        ("3 * 0.1", "0.3"),
        ("0.1 + 0.2 == 0.3", "yes"),
        ("round(50 * 1.15)", "58"),
        ("round(0.5) + round(1.5)", "3"),
        ("7 % -3", "-2"),
        ("5.5 % 2", "1.5"),
        ("5 % 0", "0"),
        ("-7 // 2", "-4"),
        ("0 * -1", "0"),
        ("2 + 3 * 4", "14"),
        ("\u00a02\t+\u2009+3\n", "5"),
        ("10 - 4 - 3", "3"),
        ("12 / 2 * 3", "18"),
        ("1 - -2", "3"),
        ("not 1 == 2 and 2 < 1 or 3 > 2", "yes"),
        ("1 if false else 2 if true else 3", "2"),
        ("3 > 2 > 2", "no"),
        ("2 not in [1, 3]", "yes"),
        ("'an' in 'caravan'", "yes"),
        ("notes or 'nothing'", "nothing"),
        ("0 or 4", "4"),
        ("'a' + 'b'", "ab"),
        ("[1] + [2.5]", "1, 2.5"),
        ("sqrt(2.25)", "1.5"),
        ("sqrt(-4)", "0"),
        ("clamp(5, 9, 2)", "9"),
        ("nth([7, 8], 0) + nth([7, 8], 3)", "0"),
        ("max(c.weight for c in crates) + sum(c.weight for c in crates)", "0"),
        ("all(c.weight > 9 for c in crates) and not any(c.weight > 0 for c in crates)", "yes"),
        ("count(range(1, 5000))", "1000"),
        ("mood < 'cross'", "yes"),
        ("position(mood) + position(trade)", "1"),
        ("trade == none", "yes"),
        ("trade.pace", "6"),
        ("trades.scout.skills", "Track, Mend Wheels"),
        ("sum(s.cost for s in skills if s.cost > 1)", "6"),
        ("worth(1 / 3) * 3", "5"),
    ],
)
def test_formula_gives(shown, formula, expected):
    assert shown(formula) == expected


def test_the_reference_has_an_example_of_each_built_in():
    assert {formula.partition("(")[0] for formula, _ in REFERENCE} >= set(BUILTINS) - {"position"}


@pytest.mark.parametrize(
    ("typed", "number"),
    [(" 7 ", 7), ("010", 10), ("+3", 3), ("−2", -2), (".5", Fraction(1, 2)), ("1e3", 1000), ("0", 0)],
)
def test_typed_numbers(typed, number):
    assert read_number(typed) == number


@pytest.mark.parametrize("typed", ["", "abc", "NaN", "Infinity", "1,5", "0x10", "1_0", "1/2", "٣", "1e999"])
def test_unreadable_numbers(typed):
    assert read_number(typed) is None


@given(st.decimals(-(10**9), 10**9, places=9))
def test_a_decimal_is_shown_in_full(decimal):
    assert Fraction(show_number(Fraction(decimal))) == Fraction(decimal)


@pytest.mark.parametrize(
    ("typed", "dice"),
    [
        ("2D6 + 1", "2d6+1"),
        ("d8−1", "d8-1"),
        ("2d6 1", None),
        ("1d0", None),
        ("1000d6", None),
        ("[[1]]", None),
    ],
)
def test_typed_dice(typed, dice):
    assert read_dice(typed) == dice
