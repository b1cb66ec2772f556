"""What a comparison finds, and how much was compared."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from msgspec import Struct, field

from rulepress.model.system import System
from rulepress.verify.moves import Case, describe_move

MOST_DIFFERENCES_SHOWN = 8


class Difference(NamedTuple):
    what: str
    expected: str
    found: str


class Mismatch(AssertionError):
    """The sheet and the engine differ after the last move of `case`. The message gives the steps."""

    def __init__(self, system: System, case: Case, differences: list[Difference]) -> None:
        self.case, self.differences = case, differences
        lines = [case.title]
        if case.options:
            lines.append("  Tabletop options: " + ", ".join(f"{k}={v}" for k, v in case.options.items()))
        steps = ["Open a new character", *(describe_move(system, move) for move in case.moves)]
        lines += [f"  {number}. {step}." for number, step in enumerate(steps, 1)]
        for what, expected, found in differences[:MOST_DIFFERENCES_SHOWN]:
            lines += [f"  {what}", f"    expected  {expected}", f"    found     {found}"]
        if len(differences) > MOST_DIFFERENCES_SHOWN:
            lines.append(f"  ...and {len(differences) - MOST_DIFFERENCES_SHOWN} more")
        super().__init__("\n".join(lines))


class Unplayable(ValueError):
    """No player could make this move now: the control is hidden or absent, or there is no such row."""


class Coverage(Struct):
    moves: int = 0
    comparisons: int = 0
    typed: Counter[str] = field(default_factory=Counter)  # by field; a row's is `list.field`
    past_limits: set[tuple[str, str]] = field(default_factory=set)  # each field with the text typed
    performed: Counter[str] = field(default_factory=Counter)  # by action
    refused: Counter[str] = field(default_factory=Counter)
    undone_to_the_end: bool = False


class Comparison:
    """Collects the differences after one move."""

    def __init__(self, coverage: Coverage) -> None:
        self._coverage = coverage
        self.differences: list[Difference] = []

    def require(self, holds: bool, what: str, expected: object, found: object) -> bool:
        self._coverage.comparisons += 1
        if not holds:
            self.differences.append(Difference(what, str(expected), str(found)))
        return holds

    def same(self, what: str, expected: object, found: object) -> bool:
        return self.require(expected == found, what, repr(expected), repr(found))
