"""The record of the names that a system has released, and the check that none of them is lost."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rulepress.formula.vocabulary import suggestion
from rulepress.loader.source.files import read_source
from rulepress.model.dependencies import field_key
from rulepress.model.history import is_newer
from rulepress.model.system import Entry, Field, System
from rulepress.model.values import BadValue
from rulepress.problems import Place, Report, Source

RECORD = "released.json"
_SECTIONS = {
    "versions": list,
    "fields": dict,
    "options": dict,
    "lists": list,
    "actions": list,
    "migrations": list,
}
# Each stored value of the first type is still a right value of the second.
_SAFE_RETYPINGS = {
    ("integer", "number"),
    ("integer", "pool"),
    ("number", "pool"),
    ("pool", "number"),
    ("dice", "text"),
}


def record_path(system: System) -> Path:
    return system.folders[0] / RECORD


def _stored_as(field: Field) -> str:
    if field.derived:
        return "derived"
    return f"choice from {field.type.of}" if field.kind == "choice" else field.kind


def _fields(system: System) -> dict[str, Field]:
    return {
        field_key(scope, each.id): each
        for scope in ("", *system.lists)
        for each in system.fields(scope).values()
    }


def _read(system: System, report: Report) -> tuple[dict[str, Any], Source | None]:
    empty = {section: kind() for section, kind in _SECTIONS.items()}
    path = record_path(system)
    source = read_source(path, report, within=path.parent) if path.exists() else None
    if source is None:
        return empty, None
    hint = "restore it from version control"
    try:
        record = json.loads(source.text)
    except (ValueError, RecursionError) as error:
        report.error(Place(source, getattr(error, "lineno", 1)), "the record of releases is not JSON", hint)
        return empty, None
    if not _is_well_formed(record):
        report.error(Place(source), "the record of releases is damaged", hint)
        return empty, None
    return record, source


def _is_well_formed(record: Any) -> bool:
    if not isinstance(record, dict) or not all(
        isinstance(record.get(name), kind) for name, kind in _SECTIONS.items()
    ):
        return False
    parts = (record[name].values() if kind is dict else record[name] for name, kind in _SECTIONS.items())
    return all(isinstance(item, str) for part in parts for item in part)


def next_record(system: System) -> str:
    """The record with today's names added. Nothing is ever taken out of it."""
    report = Report()
    record, _ = _read(system, report)
    report.raise_errors()
    before = json.dumps(record)
    for key, field in _fields(system).items():
        record["fields"][key] = _stored_as(field)
        if field.kind == "choice" and not field.derived:
            ids = [*record["options"].get(field.type.of, "").split(), *system.tables[field.type.of].rows]
            record["options"][field.type.of] = " ".join(dict.fromkeys(ids))
    migrations = [each.id for each in system.migrations]
    for section, names in {
        "lists": system.lists,
        "actions": system.actions,
        "migrations": migrations,
    }.items():
        record[section] = list(dict.fromkeys([*record[section], *names]))
    if system.version not in record["versions"]:
        if any(is_newer(system, "", version) for version in record["versions"]):
            raise BadValue(f"version {system.version} is lower than one already released", "raise `version`")
        record["versions"].append(system.version)
    elif json.dumps(record) != before:
        raise BadValue(f"version {system.version} is already released, with other names", "raise `version`")
    return json.dumps(record, indent=1, ensure_ascii=False) + "\n"


def check_releases(system: System, report: Report) -> None:
    record, source = _read(system, report)
    if source:
        _Check(system, record, source, report).run()


class _Check:
    def __init__(self, system: System, record: dict[str, Any], source: Source, report: Report) -> None:
        self.system, self.record, self.source, self.report = system, record, source, report
        self.fields = _fields(system)
        self.lists = {former: each.id for each in system.lists.values() for former in (*each.was, each.id)}

    def run(self) -> None:
        system, record = self.system, self.record
        migrated_lists = {each.list for each in system.migrations}
        for name in record["lists"]:
            if name not in self.lists and name not in migrated_lists:
                self.lost(
                    "list", name, [each for each in system.lists.values() if each.id not in record["lists"]]
                )
        actions = {former for each in system.actions.values() for former in (each.id, *each.was)}
        for name in record["actions"]:
            if name not in actions:
                self.lost(
                    "action",
                    name,
                    [each for each in system.actions.values() if each.id not in record["actions"]],
                )
        for name in set(record["migrations"]) - {each.id for each in system.migrations}:
            self.report.error(
                self.place(name), f"the released migration `{name}` is gone", "older characters need it"
            )
        for key, stored_as in record["fields"].items():
            self.check_field(key, stored_as)

    def place(self, name: str) -> Place:
        found = (
            Place(self.source, n, line.find(f'"{name}"') + 1) for n, line in enumerate(self.source.lines, 1)
        )
        return next((place for place in found if place.column), Place(self.source))

    def lost(self, noun: str, name: str, newcomers: list[Any]) -> None:
        if name in self.system.retired:
            return
        former = name.rpartition(".")[2]
        by_id: dict[str, Entry] = {each.id: each for each in newcomers if not each.was}
        close = (
            each for key, each in by_id.items() if len(by_id) == 1 or f"`{key}`" in suggestion(former, by_id)
        )
        heir = next(close, None)
        where = f"`{heir.id}`" if heir else "its new entry"
        hint = (
            f"if it is renamed, add `was: {former}` to {where}; if it is meant to go, add `retired: [{name}]`"
        )
        self.report.error(
            (heir and heir.place) or self.place(name), f"the released {noun} `{name}` is gone", hint
        )

    def check_field(self, key: str, stored_as: str) -> None:
        scope, _, name = key.rpartition(".")
        if scope and scope not in self.lists:
            return  # the whole list is reported, retired or migrated
        list_id = self.lists.get(scope, "")
        fields = self.system.fields(list_id).values()
        field = next((each for each in fields if name in (each.id, *each.was)), None)
        readers = [each.id for each in self.system.migrations if each.list == list_id and name in each.old]
        if field is None:
            # A pool's maximum goes wherever its pool goes.
            with_pool = (
                name.endswith("_max") and self.record["fields"].get(key.removesuffix("_max")) == "pool"
            )
            new = [
                each
                for each in fields
                if field_key(list_id, each.id) not in self.record["fields"] and not each.pool
            ]
            if not readers and not with_pool:
                self.lost("field" if scope else "attribute", key, new)
        elif stored_as != "derived" and not set(readers) - set(self.record["migrations"]):
            self.check_type(key, stored_as, field, is_converted=bool(readers) and field.id != name)

    def check_type(self, key: str, stored_as: str, field: Field, is_converted: bool) -> None:
        kind, _, table = stored_as.partition(" from ")
        now = "derived" if field.derived else field.kind
        if kind == now == "choice":
            for option in self.lost_options(key, table, field):
                hint = (
                    f"if it is renamed, add `renamed: {{{option}: NEW_ID}}` beside its options or rows; "
                    f"if it is meant to go, add `retired: [{field.id if ' ' in table else table}.{option}]`"
                )
                place = self.system.tables[field.type.of].place or field.place or self.place(key)
                self.report.error(place, f"the released choice `{option}` is gone", hint)
        elif (
            kind != now
            and (kind, now) not in _SAFE_RETYPINGS
            and not is_converted
            and key not in self.system.retired
        ):
            name = key.rpartition(".")[2]
            old = f"old: {{{name}: {'number' if kind == 'pool' else 'text' if table else kind}}}"
            within = f"list: {key.rpartition('.')[0]}, " * ("." in key)
            steps = f"steps: [{{set: {{{field.id}: FORMULA}}}}]"
            hint = f"add `migrations: {{convert_{name}: {{{within}{old}, {steps}}}}}`"
            hint = f"add `retired: [{key}]`" if field.derived else f"{hint}, where FORMULA reads old_{name}"
            self.report.error(
                field.place or self.place(key), f"`{key}` was released as {kind}, and is now {now}", hint
            )

    def lost_options(self, key: str, table_id: str, field: Field) -> Iterator[str]:
        table = self.system.tables[field.type.of]
        for option in self.record["options"].get(table_id, "").split():
            retired = {f"{owner}.{option}" for owner in (key, field.id, table_id)} & self.system.retired
            if option not in table.rows and option not in table.renamed and not retired:
                yield option
