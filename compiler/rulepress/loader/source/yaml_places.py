"""Turns PyYAML's marks into places. It starts a line at three characters where an editor does not."""

from __future__ import annotations

import re
from array import array
from collections.abc import Callable
from typing import Any

from rulepress.problems import Place, Source

UNSEEN_BREAK = re.compile("[\x85\u2028\u2029]")


def locator(source: Source) -> Callable[[Any], Place]:
    # Where each of PyYAML's lines starts.
    lines, columns = array("L"), array("L")
    for number, line in enumerate(source.lines, 1):
        lines.append(number)
        columns.append(1)
        for found in () if line.isascii() else UNSEEN_BREAK.finditer(line):
            lines.append(number)
            columns.append(found.end() + 1)

    def place_of(mark: Any) -> Place:
        if mark.line >= len(lines):  # it ends a last line that has no end
            return Place(source, len(source.lines), len(source.lines[-1]) + 1)
        return Place(source, lines[mark.line], columns[mark.line] + mark.column)

    return place_of
