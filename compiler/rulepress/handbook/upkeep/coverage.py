"""Finds what the sheet offers and the book never shows."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase

from rulepress.formula.prose import counted, listed
from rulepress.handbook import document as doc
from rulepress.handbook.upkeep.staleness import TAG
from rulepress.model import layout
from rulepress.model.system import CHARACTER_NAME, KIND, Entry, Field, System
from rulepress.problems import Report

_MOST_NAMED = 3  # of a table's entries; more get one warning between them
_WORD = re.compile(r"\w+")
_UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u9fff]")  # scripts that part no words


def is_unlisted(system: System, name: str) -> bool:
    """A table's id stands for all its entries."""
    names = (name, name.partition(".")[0])
    return any(fnmatchcase(each, pattern) for each in names for pattern in system.book.unlisted)


def _spaced(text: str) -> str:
    return f" {' '.join(_WORD.findall(text.casefold()))} "


class _Shown:
    def __init__(self, system: System, chapters: Sequence[doc.Chapter]) -> None:
        parts = [part for chapter in chapters for part in (chapter.anchor, *doc.walk(chapter.blocks))]
        self._text = _spaced(
            " ".join(getattr(each, "text", "") or getattr(each, "label", "") for each in parts)
        )
        tags = (tag for chapter in system.book.chapters for tag in TAG.findall(chapter.prose.text))
        self.ids = {word for tag in tags for word in _WORD.findall(tag)}

    def has(self, name: str) -> bool:
        words = _spaced(name)
        if _UNSPACED.search(name):
            return words.strip() in self._text
        return bool(words.strip()) and (words in self._text or f"{words[:-1]}s " in self._text)


def _offered(system: System) -> list[Entry]:
    """The attributes, lists and buttons on the sheet. A box for free text needs no rule."""
    entries: list[Entry] = [
        each for each in system.attributes.values() if each.kind != "text" and not each.pool
    ]
    entries += [*system.lists.values(), *(each for each in system.actions.values() if each.has_button)]
    if system.layout:
        placed = {getattr(item, "id", "") for item, _ in layout.every_item(system.layout.items)}
        entries = [each for each in entries if each.id in placed or getattr(each, "setting", False)]
    return [each for each in entries if each.id not in (KIND, CHARACTER_NAME)]


def _choices(system: System) -> Iterator[Field]:
    for list_id in ("", *system.lists):
        yield from (each for each in system.fields(list_id).values() if not each.derived)
    for action in (each for each in system.actions.values() if each.has_button):
        yield from action.inputs.values()


def _explained_together(system: System, shown: _Shown) -> Iterator[str]:
    """A book that explains a modifier once, and lists Strength, has shown the Strength modifier."""
    for family in system.families:
        if family.key.kind == "choice" and shown.has(family.label):
            table = system.tables[family.key.of]
            yield from (name for row, name in family.members.items() if shown.has(table.title(str(row))))


def warn_of_omissions(system: System, chapters: Sequence[doc.Chapter], report: Report) -> None:
    shown = _Shown(system, chapters)
    family_of = {name: family.id for family in system.families for name in family.members.values()}
    explained = set(_explained_together(system, shown))
    told: set[str] = set()

    def hint(name: str) -> str:
        return f"write about it, or add `{name}` to `unlisted` under `book`"

    for entry in _offered(system):
        name = family_of.get(entry.id, entry.id)
        is_shown = (
            shown.has(entry.label) or shown.has(getattr(entry, "short", "")) or {name, entry.id} & shown.ids
        )
        is_meant = is_unlisted(system, name) or is_unlisted(system, entry.id)
        if entry.place and not (is_shown or is_meant or entry.id in explained or name in told):
            told.add(name)
            report.warn(entry.place, f"the sheet has `{entry.id}`, but the book never shows it", hint(name))
    for table in (
        system.tables[name]
        for name in dict.fromkeys(each.type.of for each in _choices(system) if each.type.kind == "choice")
    ):
        missing = [
            row
            for row in (() if table.inline else table.rows)
            if not is_unlisted(system, f"{table.id}.{row}") and not shown.has(table.title(row))
        ]
        if len(missing) > _MOST_NAMED:
            some = listed([table.title(row) for row in missing[:_MOST_NAMED]])
            message = (
                f"the book never shows {counted(len(missing), 'choice')} of `{table.id}`, such as {some}"
            )
            report.warn(table.row_places[missing[0]], message, hint(table.id))
        else:
            for name, row in ((f"{table.id}.{row}", row) for row in missing):
                report.warn(
                    table.row_places[row],
                    f"the sheet offers `{name}`, but the book never shows it",
                    hint(name),
                )
