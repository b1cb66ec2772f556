"""released.json: the names that a system has released, and what its characters depend on."""

from __future__ import annotations

import json
from collections.abc import Iterable
from pathlib import Path

import msgspec
from msgspec import Struct

from rulepress.loader.source.files import read_source
from rulepress.model.dependencies import field_key
from rulepress.model.system import Field, System
from rulepress.model.values import BadValue
from rulepress.problems import Place, Report, Source
from rulepress.roll20.stored_text import stored_text

RECORD = "released.json"


class Releases(Struct, omit_defaults=True):
    """No name is ever taken out of it. Format 1 had no `identity`, nor what follows."""

    versions: list[str]
    fields: dict[str, str]  # how each is stored
    options: dict[str, str]  # by table, its ids parted by spaces
    lists: list[str]
    actions: list[str]
    migrations: list[str]
    identity: str = ""
    renamed: dict[str, str] = msgspec.field(default_factory=dict)  # each former key's latest id
    own: list[str] = msgspec.field(default_factory=list)  # what no system that it extends had
    old_defaults: dict[str, str] = msgspec.field(default_factory=dict)  # as format 1's characters saw them

    @property
    def is_format_1(self) -> bool:
        return bool(self.versions) and not self.identity


def record_path(system: System) -> Path:
    return system.folders[0] / RECORD


def read_releases(folder: Path, report: Report) -> tuple[Releases, Source | None]:
    path = folder / RECORD
    source = read_source(path, report, within=folder) if path.exists() else None
    hint = "restore it from version control"
    if source:
        try:
            return msgspec.convert(json.loads(source.text), Releases), source
        except (msgspec.ValidationError, UnicodeError):
            report.error(Place(source), "the record of releases is damaged", hint)
        except (ValueError, RecursionError) as error:
            report.error(
                Place(source, getattr(error, "lineno", 1)), "the record of releases is not JSON", hint
            )
    return Releases([], {}, {}, [], [], []), None


def stored_as(field: Field) -> str:
    if field.derived:
        return "derived"
    return f"choice from {field.type.of}" if field.kind == "choice" else field.kind


def keys_of(system: System, list_id: str, field: Field) -> list[str]:
    """Each key that a field may have been released under, today's first."""
    scopes = (list_id, *system.lists[list_id].was) if list_id in system.lists else (list_id,)
    return [field_key(scope, name) for scope in scopes for name in (field.id, *field.was)]


def every_field(system: System) -> list[tuple[str, Field]]:
    return [(scope, field) for scope in ("", *system.lists) for field in system.fields(scope).values()]


def next_record(system: System) -> str:
    """The record with today's names added."""
    report = Report()
    record, _ = read_releases(system.folders[0], report)
    report.raise_errors()
    if record.is_format_1:
        record.old_defaults = _defaults(system, record)
    before = _names(system, record)
    for list_id, field in every_field(system):
        _add_field(system, record, keys_of(system, list_id, field), field)
    record.lists = _joined(record.lists, system.lists)
    record.actions = _joined(record.actions, system.actions)
    record.migrations = _joined(record.migrations, [each.id for each in system.migrations])
    record.identity = system.chain[-1].identity
    if len(system.chain) > 1:
        record.own = _joined(
            record.own, [key for key, is_inherited in system.defines.items() if not is_inherited]
        )
    if system.version not in record.versions:
        record.versions.append(system.version)
    elif _names(system, record) != before:
        raise BadValue(f"version {system.version} is already released, with other names", "raise `version`")
    return json.dumps(msgspec.to_builtins(record), indent=1, ensure_ascii=False) + "\n"


def _joined(earlier: list[str], later: Iterable[str]) -> list[str]:
    return list(dict.fromkeys([*earlier, *later]))


def _names(system: System, record: Releases) -> object:
    types = [record.fields.get(field_key(scope, field.id)) for scope, field in every_field(system)]
    options = {each for ids in record.options.values() for each in ids.split()}
    return types, options, [*record.lists, *record.actions, *record.migrations]


def _add_field(system: System, record: Releases, keys: list[str], field: Field) -> None:
    """A field's former names take on its type, and hand on their options."""
    keys = [keys[0], *(key for key in keys[1:] if key in record.fields)]
    if field.kind == "choice" and not field.derived:
        table = system.tables[field.type.of]
        formers = (record.fields.get(key, "").partition(" from ")[2] for key in keys)
        released = [each for former in formers for each in record.options.get(former, "").split()]
        kept = record.options.get(table.id, "").split() + [each for each in released if each in table.renamed]
        record.options[table.id] = " ".join(_joined(kept, table.rows))
    record.fields |= dict.fromkeys(keys, stored_as(field))
    record.renamed |= {key: field.id for key in keys if key in record.renamed or key != keys[0]}


def _defaults(system: System, record: Releases) -> dict[str, str]:
    return {
        key: stored_text(system, field, field.default) if field.old_default is None else field.old_default
        for list_id, field in every_field(system)
        for key in keys_of(system, list_id, field)
        if key in record.fields and not field.setting and (not field.rule or field.old_default is not None)
    }
