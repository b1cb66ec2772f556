"""Finds the line of prose from which Jinja made a line of Markdown."""

from __future__ import annotations

import re
from bisect import bisect_left

from rulepress.handbook.content.values import RESERVED
from rulepress.problems import Place, Source

_FIRST_TAG = re.compile(rf"\{{[{{%#]|[{re.escape(''.join(RESERVED))}]")


def _opening(line: str) -> str:
    """The text before the first tag or token, which Jinja leaves as typed."""
    return _FIRST_TAG.split(line, maxsplit=1)[0].strip()


class SourceMap:
    def __init__(self, source: Source) -> None:
        self.source = source
        self._lines: dict[str, list[int]] = {}
        for number, line in enumerate(source.lines, 1):
            self._lines.setdefault(_opening(line), []).append(number)

    def place(self, line: str, start: int) -> Place:
        """The next line from `start` with the same opening, or else the last one, as in a loop."""
        alike = self._lines.get(_opening(line), [start])
        return Place(self.source, alike[min(bisect_left(alike, start), len(alike) - 1)])
