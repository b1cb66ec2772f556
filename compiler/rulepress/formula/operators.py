"""What each operator means: its value, its JavaScript and its wording."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from enum import IntEnum, auto
from fractions import Fraction

from msgspec import Struct

from rulepress.formula import changes, dice_text
from rulepress.formula.limits import check_digits, check_length
from rulepress.formula.numbers import ZERO, show_number
from rulepress.formula.types import Value


class Binding(IntEnum):
    """How tightly some words hold together. Looser ones are bracketed inside tighter ones."""

    PHRASE = auto()
    TRAILING = auto()  # ends in a remark on all that went before, such as ", rounded down"
    OR = auto()
    AND = auto()
    COMPARISON = auto()
    SUM = auto()
    PRODUCT = auto()
    WORD = auto()


class Meaning(Struct, frozen=True):
    """`javascript` and `words` have a {} for each argument. The former brackets any bare operator."""

    value: Callable[..., Value]
    javascript: str
    words: str
    binding: Binding = Binding.PHRASE
    inner: Binding | None = Binding.COMPARISON  # what the arguments must bind as; None for an infix
    stops_at: bool | None = None  # the truth of a first argument that makes the second needless
    linear: bool = False  # its work grows with the lists that it takes or gives
    unordered: bool = False  # the order of its list cannot change the result


def add(left: Fraction, right: Fraction) -> Fraction:
    return check_digits(left + right)


def _left_out(options: Sequence[Value], offered: Sequence[Value], first: Fraction) -> str:
    kept = set(offered)
    return "".join(f",{place}," for place, each in enumerate(options, int(first)) if each not in kept)


def multiply(left: Fraction, right: Fraction) -> Fraction:
    return check_digits(left * right)


def join(texts: Sequence[str], separator: str) -> str:
    check_length(sum(map(len, texts)) + len(separator) * len(texts))
    return separator.join(filter(None, texts))


def _concat(left: tuple[Value, ...], right: tuple[Value, ...]) -> tuple[Value, ...]:
    check_length(len(left) + len(right))
    return left + right


def _infix(value: Callable[..., Value], javascript: str, sign: str, binding: Binding) -> Meaning:
    return Meaning(value, javascript, f"{{}} {sign} {{}}", binding, None)


def _comparison(holds: Callable[..., Value], javascript: str, sign: str) -> Meaning:
    return _infix(holds, javascript, sign, Binding.COMPARISON)


def _logic(stops_at: bool, javascript: str, sign: str, binding: Binding) -> Meaning:
    return Meaning(lambda _, second: second, javascript, f"{{}} {sign} {{}}", binding, None, stops_at)


# The checker picks among these by type: `+` on lists is `concat`, and `or` on texts is `otherwise`.
OPERATORS = {
    "+": _infix(add, "add({}, {})", "+", Binding.SUM),
    "-": _infix(lambda a, b: add(a, -b), "subtract({}, {})", "−", Binding.SUM),
    "*": _infix(multiply, "multiply({}, {})", "×", Binding.PRODUCT),
    "/": _infix(lambda a, b: check_digits(a / b) if b else ZERO, "divide({}, {})", "÷", Binding.PRODUCT),
    "%": Meaning(
        lambda a, b: check_digits(a % b) if b else ZERO,
        "modulo({}, {})",
        "the remainder of {} ÷ {}",
        inner=Binding.WORD,
    ),
    "neg": Meaning(operator.neg, "negate({})", "−{}", Binding.SUM, Binding.WORD),
    "concat": _infix(_concat, "{}.concat({})", "and", Binding.SUM),
    "==": _comparison(operator.eq, "same({}, {})", "is"),
    "!=": _comparison(operator.ne, "(!same({}, {}))", "is not"),
    "<": _comparison(operator.lt, "(compare({}, {}) < 0)", "is below"),
    "<=": _comparison(operator.le, "(compare({}, {}) <= 0)", "is at most"),
    ">": _comparison(operator.gt, "(compare({}, {}) > 0)", "is above"),
    ">=": _comparison(operator.ge, "(compare({}, {}) >= 0)", "is at least"),
    "in": _comparison(lambda item, items: item in items, "among({}, {})", "is one of"),
    "contains": _comparison(lambda part, text: part in text, "{1}.includes({0})", "is part of"),
    "and": _logic(False, "({} && {})", "and", Binding.AND),
    "or": _logic(True, "({} || {})", "or", Binding.OR),
    "otherwise": _logic(True, "otherwise({}, () => {})", "or else", Binding.OR),
    "not": Meaning(operator.not_, "(!{})", "not {}", Binding.COMPARISON, Binding.WORD),
    "truth": Meaning(bool, "truth({})", "{} is not blank", Binding.COMPARISON, Binding.SUM, unordered=True),
    "before": Meaning(lambda value: value, "{}", "{} before"),
    "digits": Meaning(show_number, "digits({})", "{}"),
    "handful": Meaning(dice_text.handful_text, "handfulText({}, {}, {})", "{}d{}", Binding.WORD),
    "flat": Meaning(dice_text.flat_text, "flatText({})", "{}"),
    "read_dice": Meaning(lambda text: dice_text.read_dice(text, {}) or "", "builtDice({})", "{}"),
    "add_dice": _infix(dice_text.add_dice, "addDice({}, {})", "+", Binding.SUM),
    "negate_dice": Meaning(dice_text.negate_dice, "negateDice({})", "−{}", Binding.SUM, Binding.WORD),
}
# These are written by the loader, from a system's modifiers.
MODIFYING = {
    "change": Meaning(changes.Change, "change({}, {}, {}, {})", "{3}"),
    "changes_in": Meaning(changes.changes_in, "changesIn({}, {}, {}, {}, {})", "{4}"),
    "modified": Meaning(
        changes.modified, "modified({}, {}, {})", "{}, with modifiers", inner=Binding.TRAILING
    ),
    # A following field's formula, beside what else ends an edit of it, so that it is seen to rest on both.
    "edited_for": Meaning(lambda value, _: value, "{0}", "{0}", inner=Binding.OR),
    "sources": Meaning(changes.sources, "sourceLines({})", "its modifiers"),
}
# Written by the sheet. Asking `in` of each option would take the square of a long table's length.
DISPLAYING = {"left_out": Meaning(_left_out, "leftOut({}, {}, {})", "what is not on offer", linear=True)}
