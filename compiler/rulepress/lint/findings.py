"""What the linter reports, and the files that it points into."""

from __future__ import annotations

import bisect
import re
from functools import cached_property

from msgspec import Struct


class Finding(Struct, frozen=True, order=True):
    file: str
    line: int
    column: int
    rule: str
    level: str  # error or warning
    reason: str
    fix: str

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}"
        return f"{place}: {self.level}: {self.rule} {self.reason}\n    fix: {self.fix}"


class File(Struct, frozen=True, dict=True):
    name: str
    text: str

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def offset(self, line: int, column: int) -> int:
        """From a line counted from 1 and a column counted from 0."""
        return self._line_starts[min(line, len(self._line_starts)) - 1] + column

    def finding(self, level: str, offset: int, rule: str, reason: str, fix: str) -> Finding:
        line = bisect.bisect_right(self._line_starts, offset)
        return Finding(self.name, line, offset - self._line_starts[line - 1] + 1, rule, level, reason, fix)

    def error(self, offset: int, rule: str, reason: str, fix: str) -> Finding:
        return self.finding("error", offset, rule, reason, fix)

    def warning(self, offset: int, rule: str, reason: str, fix: str) -> Finding:
        return self.finding("warning", offset, rule, reason, fix)


def blanked(text: str) -> str:
    """Replaces all but the line breaks with spaces, so that later offsets stay right."""
    return "\n".join(" " * len(line) for line in text.split("\n"))
