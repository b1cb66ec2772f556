"""What a system says about its earlier versions: renames, migrations and retired names."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from rulepress.model.dependencies import field_key
from rulepress.model.system import System


class Rename(NamedTuple):
    """Of a field, or with no `field` of the whole list."""

    list: str
    field: str
    former: str

    @property
    def id(self) -> str:
        return f"was:{field_key(self.list, self.former) if self.field else self.former}"


def renames(system: System) -> list[Rename]:
    """Lists first, so that the fields of their rows can then be renamed."""
    lists = [Rename(each.id, "", former) for each in system.lists.values() for former in each.was]
    fields = [
        Rename(list_id, field.id, former)
        for list_id in ("", *system.lists)
        for field in system.fields(list_id).values()
        for former in field.was
        if not field.derived
    ]
    return lists + fields


def change_ids(system: System) -> list[str]:
    """What a character that is up to date has had applied."""
    return [each.id for each in renames(system)] + [each.id for each in system.migrations]


def former_names(system: System) -> set[tuple[str, str]]:
    """Each (list, name) that an earlier version may have stored. An attribute's list is blank."""
    names = set(_former_names(system))
    for row_list in system.lists.values():
        fields = [*row_list.fields, *(name for scope, name in names if scope == row_list.id)]
        names.update((former, name) for former in row_list.was for name in fields)
    return names


def _former_names(system: System) -> Iterator[tuple[str, str]]:
    for list_id in ("", *system.lists):
        for field in system.fields(list_id).values():
            yield from ((list_id, former) for former in field.was)
    yield from ((each.list, name) for each in system.migrations for name in each.old)
    for retired in system.retired:
        scope, _, name = retired.rpartition(".")
        yield scope, name


def is_newer(system: System, name: str, version: str) -> bool:
    """Versions compare by their numbers, so 1.10 is after 1.9. Another system's version says nothing."""
    theirs, ours = (
        [int(run[:18]) for run in re.findall("[0-9]+", text)] for text in (version, system.version)
    )
    return name in ("", system.name) and theirs > ours + [0] * (len(theirs) - len(ours))
