"""Faults in content, each with its place."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from msgspec import Struct

MOST_ERRORS = 1000
_WIDEST_EXCERPT = 160
_LONGEST_MESSAGE = 1000


class Source(Struct, frozen=True, dict=True):
    """One file of content. `name` is its path as the user would type it."""

    name: str
    text: str

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def place_at(self, offset: int) -> Place:
        before = self.text[:offset]
        return Place(self, before.count("\n") + 1, len(before) - before.rfind("\n"))

    def __repr__(self) -> str:
        return f"Source({self.name!r})"


class Place(Struct, frozen=True, gc=False):
    source: Source
    line: int = 1
    column: int = 1
    cell: str = ""  # in a spreadsheet: its row and column

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}:{self.column}"

    def excerpt(self) -> str:
        """The source line, with a caret under this place."""
        lines = self.source.lines
        line = lines[self.line - 1].replace("\t", " ") if 1 <= self.line <= len(lines) else ""
        if not line.strip():
            return ""
        start = max(0, self.column - _WIDEST_EXCERPT + 20)
        shown = "".join(c if c.isprintable() else " " for c in line[start : start + _WIDEST_EXCERPT])
        return f"    {shown.rstrip()}\n    {' ' * (self.column - 1 - start)}^"


class Problem(Struct, frozen=True):
    place: Place
    message: str
    hint: str = ""
    severity: str = "error"  # or "warning"

    def __str__(self) -> str:
        head = f"{self.place}: {self.severity}: {self.message}"
        head += f" ({self.place.cell})" * bool(self.place.cell)
        return "\n".join(filter(None, [head, self.place.excerpt(), self.hint and f"    fix: {self.hint}"]))


def in_reading_order(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    once = dict.fromkeys(problems)
    return tuple(sorted(once, key=lambda p: (p.place.source.name, p.place.line, p.place.column)))


class ContentError(Exception):
    """Every fault that one run found."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = in_reading_order(problems)
        super().__init__("\n".join(map(str, self.problems)))


def _shortened(words: str) -> str:
    """A message may quote a value of any length."""
    half = _LONGEST_MESSAGE // 2
    return words if len(words) <= _LONGEST_MESSAGE else f"{words[:half]}…{words[-half:]}"


class Limit(Struct, frozen=True):
    most: int
    of: str


class Report:
    """Collects problems, so that checking can go on after one."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        # Names that may be defined where reading failed; their uses are not blamed as well.
        self.excused: set[str] = set()
        self.mentioned: set[str] = set()  # names that a formula or a type uses; a routine's ends in a colon
        self.spent: Counter[Limit] = Counter()
        self._errors = 0

    def error(self, place: Place, message: str, hint: str = "") -> None:
        self.problems.append(Problem(place, _shortened(message), _shortened(hint)))
        self._errors += 1
        if self._errors == MOST_ERRORS:
            self.give_up(place, f"checking stops here, after {MOST_ERRORS:,} errors")

    def warn(self, place: Place, message: str, hint: str = "") -> None:
        self.problems.append(Problem(place, _shortened(message), _shortened(hint), "warning"))

    def give_up(self, place: Place, message: str, hint: str = "") -> None:
        """Raises ContentError, with this fault and those before it."""
        self.problems.append(Problem(place, message, hint))
        self.raise_errors()

    def spend(self, limit: Limit, amount: int, place: Place) -> None:
        self.spent[limit] += amount
        if self.spent[limit] > limit.most:
            self.give_up(place, f"this takes the content past its limit of {limit.most:,} {limit.of}")

    @property
    def failed(self) -> bool:
        return any(problem.severity == "error" for problem in self.problems)

    def raise_errors(self) -> None:
        if self.failed:
            raise ContentError(problem for problem in self.problems if problem.severity == "error")
