"""What modifiers do to a value. sheet_workers/core/changes.js is its twin."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import reduce

from msgspec import Struct

from rulepress.formula.dice_text import add_dice
from rulepress.formula.limits import check_digits
from rulepress.formula.numbers import show_number, with_plain_minus
from rulepress.formula.types import Type, Value

CHANGES = Type("changes")  # a Change, or a list of such to any depth

_SIGNS = {"+": "add", "-": "add", "x": "multiply", "×": "multiply", "*": "multiply", "=": "set"}
_SIGNS |= {">=": "at_least", "at least": "at_least", "<=": "at_most", "at most": "at_most"}
_NUMBER = r"\d{1,9}(?:\.\d{1,4})?"
_BONUS_FIRST = re.compile(rf"([+-]) ?({_NUMBER}) (?:to )?(.+)", re.ASCII)
_NAME_FIRST = re.compile(rf"(.+?)(?: ?([-+×*=]|[<>]=)| (x|at least|at most)) ?(-?{_NUMBER})", re.ASCII)


class Change(Struct, frozen=True):
    how: str  # add, multiply, set, at_least or at_most
    amount: Value
    group: str  # within one, only the best bonus and the worst penalty count
    source: str


def plain_name(name: str) -> str:
    return " ".join(name.replace("_", " ").lower().split())


def _clauses(text: str) -> Iterator[tuple[str, str, Value, str]]:
    """Each part of text such as `AC +1 (shield), speed x2`: its name, how, amount and group."""
    for written in re.split(r"[;\n]|,(?!\d)", with_plain_minus(text)):
        words, _, group = plain_name(written).removesuffix(")").partition("(")
        words, group = words.strip(), group.strip()
        if found := _BONUS_FIRST.fullmatch(words):
            yield found[3], "add", Fraction(found[1] + found[2]), group
        elif found := _NAME_FIRST.fullmatch(words):
            sign = found[2] or found[3]
            yield found[1], _SIGNS[sign], Fraction(found[4]) * (-1 if sign == "-" else 1), group
        elif words or group:
            yield words.removeprefix("no "), "set", not words.startswith("no "), group


def misfit(text: str, is_flag: Mapping[str, bool]) -> str | None:
    """The first name in typed modifiers that cannot be changed in that way."""
    return next(
        (name for name, _, amount, _ in _clauses(text) if is_flag.get(name) != isinstance(amount, bool)), None
    )


def changes_in(text: str, names: str, is_flag: bool, group: str, source: str) -> tuple[Change, ...]:
    """Those that typed text makes to one value. `names` has its spellings, parted by bars."""
    return tuple(
        Change(how, amount, own_group or group, source)
        for name, how, amount, own_group in _clauses(text)
        if name in names.split("|") and isinstance(amount, bool) == is_flag
    )


def _flat(changes: Value) -> list[Change]:
    return [changes] if isinstance(changes, Change) else [one for each in changes for one in _flat(each)]


def _strength(change: Change) -> Fraction:
    """Above 0 for a bonus, and below for a penalty."""
    if isinstance(change.amount, str):
        return Fraction(bool(change.amount))
    return Fraction(change.amount - (change.how == "multiply"))


def _stacked(changes: Value) -> list[tuple[Change, bool]]:
    """Each change that does anything, and whether it counts."""
    live = [each for each in _flat(changes) if each.how not in ("add", "multiply") or _strength(each)]
    best: dict[object, int] = {}
    for place, each in enumerate(live):
        is_grouped = each.group and each.how in ("add", "multiply")
        key = (plain_name(each.group), each.how, _strength(each) > 0) if is_grouped else place
        if key not in best or abs(_strength(each)) > abs(_strength(live[best[key]])):
            best[key] = place
    counting = set(best.values())
    return [(each, place in counting) for place, each in enumerate(live)]


def modified(base: Value, changes: Value, kind: str) -> Value:
    """In the order: set, add, multiply, at least, at most."""
    stacked = _stacked(changes)

    def amounts(how: str) -> Sequence[Value]:
        return [each.amount for each, counts in stacked if counts and each.how == how]

    if kind == "boolean":
        return all(amounts("set") or [base])
    if kind not in ("integer", "number"):
        return reduce(add_dice, amounts("add"), (base, *amounts("set"))[-1])
    number = max(amounts("set"), default=base) + sum(amounts("add"))
    for factor in amounts("multiply"):
        number = check_digits(number * factor)
    number = min([max([number, *amounts("at_least")]), *amounts("at_most")])
    return Fraction(math.floor(number)) if kind == "integer" else number


def sources(changes: Value) -> str:
    """A line for each change."""
    return "\n".join(
        f"{each.source}: {_effect(each)}{'' if counts else ', which does not stack'}"
        for each, counts in _stacked(changes)
    )


def _effect(change: Change) -> str:
    if isinstance(change.amount, bool):
        return "grants it" if change.amount else "denies it"
    amount = change.amount if isinstance(change.amount, str) else show_number(change.amount)
    words = {"add": "" if amount.startswith("-") else "+", "multiply": "×", "set": "set to "}
    return words.get(change.how, f"{change.how.replace('_', ' ')} ") + amount
