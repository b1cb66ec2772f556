"""Chooses what to compare a system with, for the command, the book and the sheet."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from rulepress.changes.compare import compare
from rulepress.changes.edition import Edition
from rulepress.changes.example_results import example_results, shifts
from rulepress.changes.record import read_editions
from rulepress.changes.snapshot import edition_of
from rulepress.changes.summary import LONG, SHORT, Length, Section, some_of, summarise
from rulepress.formula.prose import listed
from rulepress.loader.load import load_system
from rulepress.model.system import System
from rulepress.problems import ContentError

WHAT_IS_NEW, WHAT_WE_CHANGE = "What is new", "What we change"
_NAMES_IN_NOTICE = 4


class News(Struct, frozen=True):
    title: str
    lead: str
    sections: tuple[Section, ...]


def _news(title: str, lead: str, earlier: Sequence[Edition], system: System, length: Length) -> News:
    results = {key: each for edition in reversed(earlier) for key, each in edition.examples.items()}
    return News(title, lead, summarise(compare(earlier, system), list(shifts(system, results)), length))


def _whole_edition(system: System) -> Edition:
    return replace(edition_of(system), examples=example_results(system))


def previous_release(system: System) -> Edition | None:
    """Never today's version, so releasing it changes no built file."""
    return next((each for each in reversed(read_editions(system)) if each.version != system.version), None)


def since_release(system: System, release: Edition, length: Length = SHORT) -> News:
    if release.version == system.version:
        lead = f"What has changed in {system.name} since version {release.version} was released."
    else:
        lead = f"How {system.name} {system.version} differs from version {release.version}."
    return _news(WHAT_IS_NEW, lead, [release], system, length)


def against(system: System, others: Sequence[System], length: Length = LONG) -> News:
    names = listed([f"{each.name} {each.version}" for each in others])
    is_base = all(each.folders[0] in system.folders[1:] for each in others)
    lead = f"Where {system.name} {system.version} differs from {names}."
    editions = [_whole_edition(each) for each in others]
    return _news(WHAT_WE_CHANGE if is_base else WHAT_IS_NEW, lead, editions, system, length)


def base_games(system: System) -> list[System]:
    """The games that house rules change. A library is no game, nor is one that only loads with their help."""
    bases: list[System] = []
    for folder, link in zip(system.folders[1:], reversed(system.chain[:-1]), strict=True):
        if not link.library and not any(folder in each.folders for each in bases):
            with suppress(ContentError):
                bases.insert(0, load_system(folder))
    return bases


def news_for_book(system: System) -> list[News]:
    release, bases = previous_release(system), base_games(system)
    found = [against(system, bases)] if bases else []
    found += [since_release(system, release)] if release else []
    return [each for each in found if each.sections]


def notice(system: System) -> str:
    """For the sheet of a character from an earlier version. Blank if there is nothing to tell."""
    if not (release := previous_release(system)):
        return ""
    found = compare([release], system)
    changed = sorted(found.changed, key=lambda each: (each.rule.hidden, each.kind == "ruling"))
    rules = {
        "Changed": [each.rule.family or each.rule.label for each in changed],
        "New": [each.family or each.label for _, each in found.added],
        "Gone": [each.family or each.label for _, each in found.removed],
    }
    for table in found.tables:
        rules["Changed"] += [title for title, _ in table.changed]
        rules["New"] += table.added
        rules["Gone"] += table.removed
    rules["Renamed"] = [new for _, new in found.renamed]
    said = [f"{lead}: {some_of(names, _NAMES_IN_NOTICE)}." for lead, names in rules.items() if names]
    start = f"{system.name} is now at version {system.version}."
    return " ".join([start, *said, f"See “{WHAT_IS_NEW}” in the handbook."]) if said else ""
