"""The filters, tests and arithmetic that prose may use. Jinja's others can do unbounded work."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any

import jinja2.filters
import jinja2.tests

from rulepress.formula.numbers import LARGEST_STORED
from rulepress.formula.prose import listed
from rulepress.handbook.content.budget import WorkBudget
from rulepress.handbook.content.faults import ProseError
from rulepress.handbook.content.values import exact, printed

_JINJA_FILTERS: dict[str, Any] = jinja2.filters.FILTERS
_JINJA_TESTS: dict[str, Any] = jinja2.tests.TESTS
_KEPT = (
    *("abs", "first", "groupby", "items", "last", "length", "list", "map", "max", "min", "reject"),
    *("rejectattr", "reverse", "select", "selectattr", "sort", "unique"),
)
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=", "eq", "ne", "lt", "le", "gt", "ge", "equalto", "in")

TESTS: dict[str, Any] = {
    **{name: _JINJA_TESTS[name] for name in (*_COMPARISONS, "none", "number", "string")},
    "odd": lambda number: exact(number) % 2 == 1,
    "even": lambda number: exact(number) % 2 == 0,
}

_OPERATORS: dict[str, Callable[[Fraction, Fraction], Fraction]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: a / b if b else Fraction(0),
    "//": lambda a, b: Fraction(math.floor(a / b) if b else 0),
    "%": lambda a, b: a % b if b else Fraction(0),
}


def arithmetic(sign: str, left: object, right: object) -> object:
    if sign == "+" and isinstance(left, list) and isinstance(right, list):
        return left + right
    if isinstance(left, str) or isinstance(right, str):
        raise ProseError(f"`{sign}` needs numbers", "join texts with ~")
    if sign not in _OPERATORS:
        raise ProseError(f"prose has no `{sign}`")
    result = _OPERATORS[sign](exact(left), exact(right))
    if max(abs(result.numerator), result.denominator) > LARGEST_STORED**2:
        raise ProseError("this number has too many digits")
    return int(result) if result.denominator == 1 else result


def _signed(number: object) -> str:
    return ("+" if exact(number) >= 0 else "") + printed(number)


def _total(numbers: Iterable[object]) -> object:
    total: object = 0
    for number in numbers:
        total = arithmetic("+", total, number)
    return total


def _batch(items: Iterable[object], size: int) -> list[list[object]]:
    items = list(items)
    return [items[start : start + size] for start in range(0, len(items), size)]


def _on_text(change: Callable[[str], str]) -> Callable[[object], str]:
    return lambda value: change(printed(value))


def filters(budget: WorkBudget) -> dict[str, Callable[..., Any]]:
    def join(items: Iterable[object], separator: str = "") -> str:
        words = list(map(printed, items))
        budget.spend(len(words) * len(separator))
        return str(separator).join(words)

    def replace(text: object, old: str, new: str) -> str:
        budget.spend(printed(text).count(old) * len(new))
        return printed(text).replace(old, new)

    return {
        **{name: _JINJA_FILTERS[name] for name in _KEPT},
        **{
            name: _on_text(_JINJA_FILTERS[name]) for name in ("capitalize", "lower", "title", "trim", "upper")
        },
        "batch": _batch,
        "join": join,
        "listed": lambda items, last="and": listed([printed(item) for item in items if item != ""], last),
        "percent": lambda number: f"{printed(exact(number) * 100)}%",
        "replace": replace,
        "signed": _signed,
        "sum": _total,
    }
