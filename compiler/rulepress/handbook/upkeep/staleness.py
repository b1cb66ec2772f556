"""Finds words that the rules no longer bear out, and marks them with a gap."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from rulepress.handbook import document as doc
from rulepress.handbook.content.calculator import Calculator
from rulepress.handbook.content.faults import GAP, ProseError
from rulepress.handbook.content.links import slug
from rulepress.handbook.upkeep.gaps import SENTENCE_END
from rulepress.model.system import Entry, Ruling, System
from rulepress.model.wording import humanise
from rulepress.problems import Place, Report, Source

TAG = re.compile(r"\{\{.*?(?:\}\}|\Z)|\{%.*?(?:%\}|\Z)|\{#.*?(?:#\}|\Z)", re.DOTALL)
_INHERITED = "to word it anew, give the chapter a `file` of your own"


class Staleness:
    def __init__(self, system: System, report: Report) -> None:
        self.system, self.report, self.idle = system, report, system.book.idle
        self.inherited = {
            each.prose.name for each in system.book.chapters if each.folder != system.folders[0]
        }
        self._lost = set(system.book.lost_names)
        kept = _names(system) if self._lost else set()
        self._lost -= kept
        # A longer name that is still there comes first, so that Power Tackle outlives Tackle.
        longer = (name for name in kept if any(lost in name for lost in self._lost))
        names = "|".join(map(re.escape, sorted({*self._lost, *longer}, key=lambda name: (-len(name), name))))
        self._mention = re.compile(rf"{TAG.pattern}|(?<!\w)(?:{names})(?!\w)", re.DOTALL)

    def leave_out(self, place: Place, reason: str, hint: str = "") -> None:
        hint = _INHERITED if place.source.name in self.inherited else hint
        self.report.warn(place, f"this passage is left out: {reason}", hint)

    def with_gaps(self, source: Source, text: str) -> str:
        """An inherited chapter's text, with a gap for each typed name of something that is removed."""

        def mark(found: re.Match[str]) -> str:
            if found[0] not in self._lost:
                return found[0]
            self.leave_out(source.place_at(found.start()), f"{found[0]} is removed")
            return GAP

        text = text.replace(GAP, "")
        return self._mention.sub(mark, text) if self._lost and source.name in self.inherited else text

    def warn_of_cells(self) -> None:
        """A cell is data that the sheet shows too, so it is reported and not changed."""
        for table in self.system.tables.values() if self._lost else ():
            columns = [name for name, each in table.columns.items() if each.kind == "text"]
            for row, cells in table.rows.items():
                texts = (str(cells[name]) for name in columns if name != table.title_column)
                if named := {name for text in texts for name in self._named(text)}:
                    message = f"`{table.id}.{row}` still speaks of {min(named)}, which is removed"
                    self.report.warn(table.row_places[row], message, "write its text again, or remove it")

    def rulings(self, calculator: Calculator) -> Mapping[str, Ruling]:
        return {name: self._ruling(each, calculator) for name, each in self.system.rulings.items()}

    def _ruling(self, ruling: Ruling, calculator: Calculator) -> Ruling:
        if self._failed_assumption(ruling, calculator):
            return (
                replace(ruling, ruling=ruling.otherwise, settings=()) if ruling.otherwise else _lost(ruling)
            )
        reasons = [f"no rule reads `{name}` any more" for name in ruling.settings if name in self.idle]
        named = {name for words in (ruling.label, ruling.gap, ruling.ruling) for name in self._named(words)}
        if not ruling.place or not (reasons or named):
            return ruling
        self.leave_out(ruling.place, next(iter(reasons), None) or f"{min(named)} is removed", _remove(ruling))
        left = replace(ruling, gap=self._still_true(ruling.gap), ruling=self._still_true(ruling.ruling))
        return left if left.ruling and not reasons and not self._named(ruling.label) else _lost(ruling)

    def _failed_assumption(self, ruling: Ruling, calculator: Calculator) -> bool:
        for each in ruling.assumes:
            try:
                situation = calculator.situation(each.example, {})
                if calculator.evaluate(calculator.compile(each.holds, situation.local_types), situation):
                    continue
                reason = f"it assumes `{each.holds}`, which does not hold"
            except ProseError as error:
                reason = error.message
            done = "replaced" if ruling.otherwise else "left out"
            self.report.warn(each.place, f"the ruling `{ruling.id}` is {done}: {reason}", _remove(ruling))
            return True
        return False

    def _named(self, words: str) -> set[str]:
        return self._lost.intersection(self._mention.findall(words)) if self._lost else set()

    def _still_true(self, words: str) -> str:
        return "".join(each for each in SENTENCE_END.split(words) if not self._named(each)).strip()

    def dead_links(self, links: Iterable[doc.Reference], lost: Mapping[str, str]) -> dict[str, str]:
        """What to print for each link that leads nowhere. `lost` has the labels of passages left out."""
        removed = {slug(name) for name in (*self._lost, *self.system.removed)}
        words = {}
        for link in links:
            name = slug(link.target)
            if name in removed or name.rpartition("/")[2] in removed or name.partition("/")[0] in removed:
                words[link.target] = GAP if link.place.source.name in self.inherited else ""
            elif name in lost or link.place.source.name in self.inherited:
                words[link.target] = lost.get(name) or humanise(re.split("[./]", link.target)[-1])
        return {target: each for target, each in words.items() if each}


def _lost(ruling: Ruling) -> Ruling:
    return replace(ruling, label=ruling.label + GAP)


def _remove(ruling: Ruling) -> str:
    return f"reword it, or remove `rulings.{ruling.id}`"


def _names(system: System) -> set[str]:
    entries: list[Entry] = [*system.attributes.values(), *system.lists.values(), *system.actions.values()]
    titles = {table.title(row) for table in system.tables.values() for row in table.rows}
    return titles | {each.label for each in entries}
