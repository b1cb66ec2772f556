"""What a system says about its earlier versions, and which of its migrations a character has had."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from rulepress.model.system import ChainLink, Migration, System

_VERSION_NUMBERS = re.compile(r"\d+(\.\d+)+|\d+(-\d+)*", re.ASCII)


class PlayedUnder(Struct, frozen=True):
    """What a character records of one system in its rules' chain."""

    identity: str
    version: str
    migrations: tuple[str, ...]


def former_names(system: System) -> set[tuple[str, str]]:
    """Each (list, name) that an earlier version may have stored. An attribute's list is blank."""
    names = set(_former_names(system))
    for row_list in system.lists.values():
        fields = [*row_list.fields, *(name for scope, name in names if scope in (row_list.id, *row_list.was))]
        names.update((former, name) for former in row_list.was for name in fields)
        names.update((row_list.id, name) for name in fields if name not in row_list.fields)
    return names


def _former_names(system: System) -> Iterator[tuple[str, str]]:
    for list_id in ("", *system.lists):
        for field in system.fields(list_id).values():
            yield from ((list_id, former) for former in field.was)
    yield from ((each.list, name) for each in system.migrations for name in each.old_names)
    for retired in system.retired:
        scope, _, name = retired.rpartition(".")
        yield scope, name


def is_later(version: str, other: str) -> bool:
    """Only the leading numbers count, so 1.10 is after 1.9, and 1.0-beta2 is no later than 1.0."""
    found = (_VERSION_NUMBERS.search(text) for text in (version, other))
    theirs, ours = ([int(n[:18]) for n in re.split("[.-]", each[0])] if each else [] for each in found)
    return theirs > ours + [0] * (len(theirs) - len(ours))


def _is_of(record: PlayedUnder, link: ChainLink, system: System) -> bool:
    return record.identity in (link.identity, link.name) or (not record.identity and link is system.chain[-1])


def newer_record(system: System, records: Sequence[PlayedUnder]) -> tuple[PlayedUnder, ChainLink] | None:
    """A system that the character has been played under in a later version than today's."""
    pairs = ((record, link) for record in records for link in system.chain if _is_of(record, link, system))
    return next(((record, link) for record, link in pairs if is_later(record.version, link.version)), None)


def due_migrations(system: System, records: Sequence[PlayedUnder]) -> list[Migration]:
    """An id counts wherever it is recorded, unless that is for another system's migration of the same id."""

    def has_run(migration: Migration, record: PlayedUnder) -> bool:
        rivals = (each for each in system.migrations if each.system != migration.system)
        taken = {
            name
            for rival in rivals
            if _is_of(record, system.chain[rival.system], system)
            for name in (rival.id, *rival.was)
        }
        return any(name in record.migrations and name not in taken for name in (migration.id, *migration.was))

    return [each for each in system.migrations if not any(has_run(each, record) for record in records)]


def records_after(system: System, records: Sequence[PlayedUnder]) -> list[PlayedUnder]:
    """Today's systems with all their migrations, and whatever else the character had."""
    after = [r for r in records if r.migrations and not any(_is_of(r, link, system) for link in system.chain)]
    for number, link in enumerate(system.chain):
        ids = [each.id for each in system.migrations if each.system == number]
        ids += [name for record in records if _is_of(record, link, system) for name in record.migrations]
        after.append(PlayedUnder(link.identity, link.version, tuple(dict.fromkeys(ids))))
    return after
