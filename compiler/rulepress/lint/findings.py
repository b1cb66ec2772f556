"""What the linter reports, and the files that it points into."""

from __future__ import annotations

import bisect
import re
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from rulepress.formula.vocabulary import suggestion

_QUOTED = re.compile(r"""`[^`]*`(, )?|^'.*'|\d+""")


class Finding(Struct, frozen=True, order=True):
    file: str
    line: int
    column: int
    rule: str
    level: str  # error or warning
    reason: str
    fix: str

    @property
    def kind(self) -> tuple[str, str, str]:
        """The same for findings that differ only in the names and numbers that they quote."""
        return self.rule, self.level, _QUOTED.sub("", self.reason)

    @property
    def headline(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.level}: {self.rule} {self.reason}"

    def __str__(self) -> str:
        return f"{self.headline}\n    fix: {self.fix}"


class Outcome(NamedTuple):
    findings: list[Finding]
    silenced: list[Finding]


class File(Struct, frozen=True, dict=True):
    name: str
    text: str

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def offset(self, line: int, column: int) -> int:
        """From a line counted from 1 and a column counted from 0."""
        return self._line_starts[min(line, len(self._line_starts)) - 1] + column

    def line(self, offset: int) -> int:
        return bisect.bisect_right(self._line_starts, offset)

    def finding(self, offset: int, rule: str, reason: str, fix: str, *, is_sure: bool) -> Finding:
        """An error if it surely fails for a player, and otherwise a warning."""
        line, level = self.line(offset), "error" if is_sure else "warning"
        column = offset - self._line_starts[line - 1] + 1
        return Finding(self.name, line, column, rule, level, " ".join(reason.split()), fix)

    def error(self, offset: int, rule: str, reason: str, fix: str) -> Finding:
        return self.finding(offset, rule, reason, fix, is_sure=True)

    def warning(self, offset: int, rule: str, reason: str, fix: str) -> Finding:
        return self.finding(offset, rule, reason, fix, is_sure=False)


def fix_for(name: str, known: Iterable[str], otherwise: str) -> str:
    advice = suggestion(name, sorted(known))
    return advice if advice.startswith("did") else otherwise


def blanked(text: str) -> str:
    """Replaces all but the line breaks with spaces, so that later offsets stay right."""
    return "\n".join(" " * len(line) for line in text.split("\n"))
