"""The current chapter and line, and the faults found in the prose so far."""

from __future__ import annotations

import re
from collections.abc import Collection

from rulepress.handbook.content.budget import WorkBudget
from rulepress.handbook.content.faults import ProseError
from rulepress.problems import Place, Report, Source

_LONGEST_TAG = 30  # lines
_LETTER = re.compile(r"\w")


def _find_whole(word: str, line: str, start: int) -> int:
    """As `str.find`, but not within a longer word. A pattern for each word would be slow to compile."""
    while (at := line.find(word, start)) >= 0:
        if not _LETTER.search(line[max(at - 1, 0) : at] + line[at + len(word) : at + len(word) + 1]):
            break
        start = at + 1
    return at


class ProseState:
    def __init__(self, source: Source, budget: WorkBudget, dead_links: Collection[str]) -> None:
        self.budget = budget
        self.dead_links = dead_links  # targets that house rules took away; they print as plain words
        self.report = Report()
        self.source = source
        self.line = 1
        self._places: dict[tuple[str, int, str, int], Place] = {}  # so that a loop spends on each search once
        self._reported: set[tuple[str, int, str]] = set()

    def place(self, word: str = "", offset: int = 0) -> Place:
        """The place of `word` on the current line or soon after it. Jinja itself gives only the line."""
        key = (self.source.name, self.line, word, offset)
        if key not in self._places:
            self._places[key] = self._find(word, offset)
        return self._places[key]

    def _find(self, word: str, offset: int) -> Place:
        lines = self.source.lines[self.line - 1 : self.line + _LONGEST_TAG] or [""]
        self.budget.spend(sum(map(len, lines)) // 20)
        tag = re.search(r"\{[{%]", lines[0])
        start = tag.start() if tag else 0
        for below, line in enumerate(lines if word else ()):
            if (column := _find_whole(word[:500], line, 0 if below else start)) >= 0:
                return Place(self.source, self.line + below, column + offset + 1)
        return Place(self.source, self.line, start + 1)

    def find_in_chapter(self, word: str) -> Place:
        """The word's first place in the chapter. The Markdown parser's lines are not those of the prose."""
        self.budget.spend(len(self.source.text) // 20)
        before = self.source.text[: max(0, self.source.text.find(word))]
        return Place(self.source, before.count("\n") + 1, len(before) - before.rfind("\n"))

    def fault(self, error: ProseError) -> None:
        self.budget.spend(2000)
        key = (self.source.name, self.line, error.message)
        if key not in self._reported:
            self._reported.add(key)
            self.report.error(self.place(error.word, error.offset), error.message, error.hint)
