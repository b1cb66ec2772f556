"""The built-in functions. Each entry has all of one: its arguments, type, value, JavaScript and wording."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from fractions import Fraction
from functools import reduce

from msgspec import Struct

from rulepress.formula import builtin_types as typed
from rulepress.formula import dice_text, nodes
from rulepress.formula.limits import LONGEST_RANGE
from rulepress.formula.nodes import Expr
from rulepress.formula.numbers import STORED_PLACES, ZERO, clamp, round_half_up, show_number, square_root
from rulepress.formula.operators import (
    DISPLAYING,
    MODIFYING,
    OPERATORS,
    Binding,
    Meaning,
    add,
    join,
    multiply,
)
from rulepress.formula.types import BOOLEAN, FRACTION, INTEGER, TEXT, Value


class Builtin(Struct, frozen=True):
    example: str  # for the message about a wrong call
    counts: range  # of arguments
    check: Callable[[typed.BuiltinCall], Expr]
    meaning: Meaning
    takes_dice: bool = False  # its first argument is a dice value, even in a roll


def _range(first: Fraction, last: Fraction) -> tuple[Fraction, ...]:
    return tuple(map(Fraction, range(int(first), min(int(last) + 1, int(first) + LONGEST_RANGE))))


def _nth(items: tuple[Value, ...], n: Fraction, blank: Value) -> Value:
    return items[int(n) - 1] if 1 <= n <= len(items) else blank


def _round(number: Fraction, places: Fraction) -> Fraction:
    return round_half_up(number, max(0, min(int(places), STORED_PLACES)))


def _listed(texts: tuple[str, ...]) -> str:
    kept = list(filter(None, texts))
    return join([join(kept[:-1], ", "), *kept[-1:]], " and ")


def _tally(value: Callable[..., Value], javascript: str, words: str) -> Meaning:
    return Meaning(value, javascript, words, linear=True, unordered=True)


_ONE, _TWO, _THREE, _ONE_OR_TWO, _SOME = range(1, 2), range(2, 3), range(3, 4), range(1, 3), range(1, 10_001)
_NTH = Meaning(_nth, "nth({}, {}, {})", "entry number {1} of {0}")


def _of_dice(example: str, meaning: Meaning) -> Builtin:
    return Builtin(example, _TWO, typed.dice_and_number, meaning, takes_dice=True)


BUILTINS = {
    "floor": Builtin(
        "floor(x / 2)",
        _ONE,
        typed.number_to(INTEGER),
        Meaning(lambda x: Fraction(math.floor(x)), "floor({})", "{}, rounded down", Binding.TRAILING),
    ),
    "ceil": Builtin(
        "ceil(x / 2)",
        _ONE,
        typed.number_to(INTEGER),
        Meaning(lambda x: Fraction(math.ceil(x)), "ceil({})", "{}, rounded up", Binding.TRAILING),
    ),
    "round": Builtin(
        "round(x) or round(x, 2)",
        _ONE_OR_TWO,
        typed.rounded,
        Meaning(_round, "round({}, {})", "{}, rounded to {} decimal places", Binding.TRAILING),
    ),
    "abs": Builtin(
        "abs(x)",
        _ONE,
        typed.numbers,
        Meaning(abs, "abs({})", "{}, ignoring any minus sign", Binding.TRAILING),
    ),
    "sqrt": Builtin(
        "sqrt(x)",
        _ONE,
        typed.number_to(FRACTION),
        Meaning(square_root, "sqrt({})", "the square root of {}", inner=Binding.WORD),
    ),
    "clamp": Builtin(
        "clamp(x, lowest, highest)",
        _THREE,
        typed.numbers,
        Meaning(clamp, "clamp({}, {}, {})", "{}, kept between {} and {}", Binding.TRAILING),
    ),
    "min": Builtin(
        "min(a, b)",
        _SOME,
        typed.list_of_numbers,
        _tally(lambda items: min(items, default=ZERO), "lowest({})", "the lowest of {}"),
    ),
    "max": Builtin(
        "max(a, b)",
        _SOME,
        typed.list_of_numbers,
        _tally(lambda items: max(items, default=ZERO), "highest({})", "the highest of {}"),
    ),
    "sum": Builtin(
        "sum(item.weight for item in bag)",
        _ONE,
        typed.list_of_numbers,
        _tally(lambda items: reduce(add, items, ZERO), "sum({})", "the total of {}"),
    ),
    "product": Builtin(
        "product(item.factor for item in bag)",
        _ONE,
        typed.list_of_numbers,
        _tally(lambda items: reduce(multiply, items, Fraction(1)), "product({})", "the product of {}"),
    ),
    "any": Builtin(
        "any(item.worn for item in bag)",
        _ONE,
        typed.list_to(BOOLEAN),
        Meaning(any, "{}.some(truth)", "any of {}", unordered=True),
    ),
    "all": Builtin(
        "all(item.worn for item in bag)",
        _ONE,
        typed.list_to(BOOLEAN),
        Meaning(all, "{}.every(truth)", "all of {}", unordered=True),
    ),
    "count": Builtin(
        "count(item for item in bag if item.worn)",
        _ONE,
        typed.list_to(INTEGER),
        Meaning(lambda items: Fraction(len(items)), "{}.length", "the number of {}", unordered=True),
    ),
    "first": Builtin("first(item for item in bag if item.worn)", _ONE, typed.item, _NTH),
    "nth": Builtin("nth(grades, 3)", _TWO, typed.item, _NTH),
    "unique": Builtin(
        "unique(item.kind for item in bag)",
        _ONE,
        typed.list_to(None),
        Meaning(
            lambda items: tuple(dict.fromkeys(items)),
            "unique({})",
            "{}, without repeats",
            Binding.TRAILING,
            linear=True,
        ),
    ),
    "join": Builtin(
        "join(names, ' and ')",
        _ONE_OR_TWO,
        typed.joined,
        Meaning(join, "{}.filter(Boolean).join({})", "{}, joined by {}", Binding.TRAILING, linear=True),
    ),
    "listed": Builtin(
        "listed(names)",
        _ONE,
        typed.texts,
        Meaning(_listed, "inWords({}.filter(Boolean))", "a list of {}", linear=True),
    ),
    "range": Builtin(
        "range(1, 6)",
        _TWO,
        typed.span,
        Meaning(
            _range, "range({}, {})", "the numbers from {} to {}", Binding.COMPARISON, Binding.SUM, linear=True
        ),
    ),
    "position": Builtin(
        "position(grade)",
        _ONE,
        lambda call: call.converter.position(call.args[0]),
        Meaning(
            lambda item, items: Fraction(items.index(item) + 1 if item in items else 0),
            "({1}.indexOf({0}) + 1)",
            "the rank of {}",
            Binding.WORD,
            Binding.WORD,
            linear=True,
        ),
    ),
    "signed": Builtin(
        "signed(bonus)",
        _ONE,
        typed.number_to(TEXT),
        Meaning(
            lambda x: ("+" if x >= 0 else "") + show_number(x),
            "signed({})",
            "{}, written with its sign",
            Binding.TRAILING,
        ),
    ),
    "fold": Builtin(
        "fold(name)",
        _ONE,
        lambda call: call.gives(TEXT, call.converter.convert(call.args[0], TEXT)),
        Meaning(
            lambda text: " ".join(re.findall(r"[^ \t\r\n\xa0]+", text)).lower(),
            "foldText({})",
            "{}, ignoring capitals and spacing",
            Binding.TRAILING,
        ),
    ),
    "repeat": _of_dice(
        "repeat(1d6 + 1, 3)",
        Meaning(dice_text.repeat, "repeatDice({}, {})", "{}, thrown {} times", Binding.TRAILING),
    ),
    "scale_dice": _of_dice(
        "scale_dice(1d6 + 1, 2)",
        Meaning(
            dice_text.scale_dice, "scaleDice({}, {})", "{}, with {} times as many dice", Binding.TRAILING
        ),
    ),
    "successes": _of_dice(
        "successes(5d6, 5)",
        Meaning(
            dice_text.count_successes,
            "countSuccesses({}, {})",
            "the number of dice in {} that show {} or more",
        ),
    ),
}
# A system may have had a function of such a name before there was a built-in one, and then keeps it.
YIELDING = frozenset({"fold", "listed", "repeat", "scale_dice", "successes"})

# By the `op` of an Operation.
MEANINGS = OPERATORS | MODIFYING | DISPLAYING | {name: builtin.meaning for name, builtin in BUILTINS.items()}


def tallied(node: Expr) -> Expr | None:
    """The list that a node goes through, where the order of its items cannot change the result."""
    if isinstance(node, nodes.Operation) and MEANINGS[node.op].unordered:
        items = node.args[0]
        return items.source if isinstance(items, nodes.Comprehension) else items
    return None
