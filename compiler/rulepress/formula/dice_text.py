"""Dice as a value: text such as `2d6[fire]+might`, read from a cell or a field, or built by a formula."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from rulepress.formula.dice import CLAUSE, FATE, LABEL, MOST_DICE, MOST_SIDES, Handful, clauses
from rulepress.formula.limits import check_length
from rulepress.formula.numbers import with_plain_minus

MOST_TERMS = 10  # in typed text
_LARGEST_FLAT = 999_999_999

_NAME = r"[a-z][a-z0-9_]*"
_DICE = rf"(\d{{0,3}}|\({_NAME}\))d([1-9]\d{{0,5}}|1000000|[fF%])((?:{CLAUSE}){{0,4}})"
_TERM = re.compile(rf"([+-]?)(?:{_DICE}|(\d{{1,9}}|{_NAME}))({LABEL})?(?=[+-]|\Z)", re.ASCII)


class Term(NamedTuple):
    """A handful, or with no `sides` a flat number. A `count` that is text names an attribute."""

    sign: int
    count: int | str  # type: ignore[assignment]
    sides: str = ""
    suffix: str = ""
    label: str = ""

    def handful(self, count: int) -> Handful:
        if self.sides == FATE:
            return Handful(count, 3, FATE + self.suffix + self.label)
        return Handful(count, 100 if self.sides == "%" else int(self.sides), self.suffix + self.label)

    def __str__(self) -> str:
        count = f"({self.count})" if self.sides and isinstance(self.count, str) else self.count
        sides = self.sides and f"d{self.sides}"
        return f"{'-' if self.sign < 0 else '+'}{count}{sides}{self.suffix}{self.label}"


def read_dice(text: str, names: Mapping[str, str] | None = None) -> str | None:
    """Dice text in its standard spelling, or None where it is blank or unreadable.

    `names` has the attribute that each name stands for. With None, any name passes.
    """
    pieces = re.split(f"({LABEL})", text)
    if any(re.search(r"\d\s+\d", piece) for piece in pieces[::2]):  # "2d6 1" must not become 2d61
        return None
    pieces[::2] = (with_plain_minus("".join(piece.split()).lower()) for piece in pieces[::2])
    pieces[::2] = (re.sub(r"@\{(\w+)\}(d?)", _unwrapped, piece) for piece in pieces[::2])
    tidy, position = "".join(pieces), 0
    terms: list[str] = []
    while position < len(tidy) and len(terms) < MOST_TERMS and (term := _TERM.match(tidy, position)):
        sign, count, sides, suffix, flat, label = term.groups("")
        amount = count.strip("()") or flat
        name = amount if amount[:1].isalpha() else ""
        if clauses(suffix) is None or (name and names is not None and name not in names):
            return None
        start = (count or flat).replace(name, names[name]) if name and names else count or flat
        terms.append(f"{sign}{start}{'d' * bool(sides)}{sides.upper()}{suffix}{label}")
        position = term.end()
    return "".join(terms) if terms and position == len(tidy) else None


def _unwrapped(written: re.Match[str]) -> str:
    """Roll20's `@{might}` is the name alone."""
    return f"({written[1]})d" if written[2] else written[1]


def dice_terms(dice: str) -> list[Term]:
    """Each term of standard dice text."""
    terms = []
    for sign, count, sides, suffix, flat, label in _TERM.findall(dice):
        amount = count.strip("()") or flat or "1"
        terms.append(
            Term(-1 if sign == "-" else 1, int(amount) if amount.isdigit() else amount, sides, suffix, label)
        )
    return terms


def _adds_up(term: Term) -> bool:
    """Whether two of it are one with twice the count. Two of `2d20kh1` are not `4d20kh1`."""
    return isinstance(term.count, int) and "keep" not in (clauses(term.suffix) or {})


def _spelt(terms: Iterable[Term]) -> str:
    """Like dice are joined where they first stand, and flat numbers are summed at the end."""
    counts: dict[object, tuple[Term, int]] = {}
    for place, term in enumerate(terms):
        key = (term.sides and term.sign, *term[2:]) if _adds_up(term) else place
        amount = 1 if isinstance(term.count, str) else term.count * (1 if term.sides else term.sign)
        counts[key] = (term, counts.get(key, (term, 0))[1] + amount)
    joined = []
    for term, count in sorted(counts.values(), key=lambda each: not each[0].sides):
        if isinstance(term.count, str):
            joined.append(term)
        elif count and term.sides:
            joined.append(term._replace(count=min(count, MOST_DICE)))
        elif count:
            joined.append(term._replace(sign=-1 if count < 0 else 1, count=min(abs(count), _LARGEST_FLAT)))
    return "".join(map(str, joined)).removeprefix("+")


def handful_text(count: Fraction, sides: Fraction, suffix: str) -> str:
    if count < 1 or sides < 1:
        return ""
    return str(Handful(min(int(count), MOST_DICE), min(int(sides), MOST_SIDES), suffix))


def flat_text(number: Fraction) -> str:
    return _spelt([Term(1, int(number))])


def add_dice(first: str, second: str) -> str:
    return _spelt(dice_terms(first) + dice_terms(second))


def negate_dice(dice: str) -> str:
    return _spelt(term._replace(sign=-term.sign) for term in dice_terms(dice))


def _times(dice: str, times: Fraction, flat_too: bool) -> str:
    count = max(0, min(int(times), MOST_DICE))
    check_length(len(dice) * count)
    return _spelt(term for term in dice_terms(dice) for _ in range(count if term.sides or flat_too else 1))


def repeat(dice: str, times: Fraction) -> str:
    return _times(dice, times, flat_too=True)


def scale_dice(dice: str, times: Fraction) -> str:
    return _times(dice, times, flat_too=False)


def count_successes(dice: str, lowest: Fraction) -> str:
    """The clause goes first, since after `!` or `r` it would say which faces those mean."""
    target = f">{max(0, min(int(lowest), MOST_SIDES + 1))}"

    def counting(term: Term) -> Term:
        others = (clause for sort, clause in (clauses(term.suffix) or {}).items() if sort != "success")
        return term._replace(suffix=target + "".join(others)) if term.sides else term

    return _spelt(map(counting, dice_terms(dice)))
