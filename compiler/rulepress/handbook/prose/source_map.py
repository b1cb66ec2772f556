"""Traces lines of Markdown back to the prose that Jinja made them from."""

from __future__ import annotations

import re
from bisect import bisect_left

from rulepress.handbook.content.values import RESERVED
from rulepress.problems import Place, Source

_FIRST_TAG = re.compile(rf"\{{[{{%#]|[{re.escape(''.join(RESERVED))}]")


def _opening(line: str) -> str:
    """What Jinja leaves as it was typed."""
    return _FIRST_TAG.split(line, maxsplit=1)[0].strip()


class SourceMap:
    def __init__(self, source: Source) -> None:
        self.source = source
        self._lines: dict[str, list[int]] = {}
        for number, line in enumerate(source.lines, 1):
            self._lines.setdefault(_opening(line), []).append(number)

    def place(self, line: str, start: int) -> Place:
        """The next line from `start` that opens alike. A loop goes back, so failing that, the last one."""
        alike = self._lines.get(_opening(line), [start])
        return Place(self.source, alike[min(bisect_left(alike, start), len(alike) - 1)])
