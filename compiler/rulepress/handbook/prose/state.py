"""The current chapter and line, and the faults found in the prose so far."""

from __future__ import annotations

import re
from collections.abc import Mapping

from rulepress.handbook.content.budget import WorkBudget
from rulepress.handbook.content.faults import GAP, ProseError, Stale
from rulepress.handbook.upkeep.fellows import Fellows
from rulepress.handbook.upkeep.staleness import Staleness
from rulepress.model.system import System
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
    def __init__(
        self,
        source: Source,
        budget: WorkBudget,
        system: System,
        dead_links: Mapping[str, str],
        fellows: Fellows,
    ) -> None:
        self.budget = budget
        self.dead_links = dead_links  # the plain words, or gap, for each link that has lost its target
        self.fellows = fellows
        self.report = Report()
        self.upkeep = Staleness(system, self.report)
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
        return self.source.place_at(max(0, self.source.text.find(word)))

    def fault(self, error: ProseError, leaves_gap: bool = False) -> None:
        self.budget.spend(2000)
        key = (self.source.name, self.line, error.message)
        if key not in self._reported:
            self._reported.add(key)
            place = self.place(error.word, error.offset)
            # The author of house rules cannot edit a chapter that they inherit.
            if isinstance(error, Stale) or (leaves_gap and self.source.name in self.upkeep.inherited):
                self.upkeep.leave_out(place, error.message, error.hint)
            else:
                self.report.error(place, error.message, error.hint)

    def words_of_dead_link(self, target: str) -> str:
        """Blank if the link is sound."""
        if (words := self.dead_links.get(target, "")) == GAP:
            self.fault(Stale(f"`{target}` is removed", word=target))
        return words
