"""Checks that a system loses nothing that it has released, and says what to write where it would."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from rulepress.formula.vocabulary import suggestion
from rulepress.loader.release_record import Releases, read_releases
from rulepress.model.dependencies import field_key
from rulepress.model.history import is_later
from rulepress.model.system import Entry, Field, System
from rulepress.problems import Place, Report, Source

# Each stored value of the first type is still a right value of the second.
_SAFE_RETYPINGS = {
    ("integer", "number"),
    ("integer", "pool"),
    ("number", "pool"),
    ("pool", "number"),
    ("dice", "text"),
    ("faces", "text"),
    ("modifiers", "text"),
}


def check_releases(system: System, report: Report) -> None:
    record, source = read_releases(system.folders[0], report)
    if source:
        _Check(system, record, source, report).run()


class _Check:
    def __init__(self, system: System, record: Releases, source: Source, report: Report) -> None:
        self.system, self.record, self.source, self.report = system, record, source, report
        self.lists = {former: each.id for each in system.lists.values() for former in (*each.was, each.id)}

    def run(self) -> None:
        system, record = self.system, self.record
        migrated_lists = {each.list for each in system.migrations}
        for name in record.lists:
            if name not in self.lists and name not in migrated_lists:
                self.lost(
                    "list", name, [each for each in system.lists.values() if each.id not in record.lists]
                )
        actions = {former for each in system.actions.values() for former in (each.id, *each.was)}
        for name in record.actions:
            if name not in actions:
                self.lost(
                    "action",
                    name,
                    [each for each in system.actions.values() if each.id not in record.actions],
                )
        for name in sorted(
            set(record.migrations) - {n for each in system.migrations for n in (each.id, *each.was)}
        ):
            self.report.error(
                self.place(name), f"the released migration `{name}` is gone", "older characters need it"
            )
        for key, stored_as in record.fields.items():
            self.check_field(key, stored_as)
        for key in (key for key in record.own if system.defines.get(key)):
            self.taken(key)
        if later := next((each for each in record.versions if is_later(each, system.version)), None):
            message = f"version {system.version} is lower than {later}, whose characters would not open"
            self.report.error(self.place(later), message, "raise `version`")

    def taken(self, key: str) -> None:
        """An extended system that takes up one of our ids would have its entry merged with ours."""
        scope, _, name = key.removeprefix("migration ").rpartition(".")
        if key.startswith("migration "):
            hint = f"give yours another id, and add `was: {name}` to it"
        else:
            is_setting = self.system.fields(scope)[name].setting
            section = f"lists.{scope}.fields" if scope else "settings" if is_setting else "attributes"
            hint = f"to keep yours, add `remove: [{section}.{name}]`; to take theirs, leave out your `type`"
        self.report.error(self.place(key), f"a system that this one extends now has `{name}` too", hint)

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
        names = {field.id, *field.was} if field else {name}
        readers = [each for each in self.system.migrations if each.list == list_id and names & each.old_names]
        if field is None:
            # A pool's maximum goes wherever its pool goes.
            with_pool = name.endswith("_max") and self.record.fields.get(key.removesuffix("_max")) == "pool"
            new = [
                each
                for each in fields
                if field_key(list_id, each.id) not in self.record.fields and not each.pool
            ]
            if not readers and not with_pool:
                self.lost("field" if scope else "attribute", key, new)
        elif (latest := self.record.renamed.get(key, name)) not in names and readers:
            message = f"`{name}` was renamed to `{latest}`, so `{field.id}` cannot take just its place"
            self.report.error(
                field.place or self.place(key), message, f"add `{latest}` to `was`, or take `{name}` out"
            )
        elif stored_as != "derived" and all(
            {each.id, *each.was} & {*self.record.migrations} for each in readers
        ):
            # Format 1 left a former name with the type that it last had.
            is_converted = bool(readers) and field.id != name and self.record.is_format_1
            self.check_type(key, stored_as, field, is_converted)

    def check_type(self, key: str, stored_as: str, field: Field, is_converted: bool) -> None:
        kind, _, table = stored_as.partition(" from ")
        now = "derived" if field.derived else field.kind
        if kind == now == "choice":
            self.check_reused_options(table, field)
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

    def check_reused_options(self, table_id: str, field: Field) -> None:
        table = self.system.tables[field.type.of]
        released = self.record.options.get(table_id, "").split()
        for option, heir in table.renamed.items():
            if option in table.rows and option in released and heir not in released:
                message = f"`{option}` is renamed to `{heir}` and used again, so characters would not move"
                self.report.error(
                    table.place or field.place or Place(self.source), message, "give the new one another id"
                )

    def lost_options(self, key: str, table_id: str, field: Field) -> Iterator[str]:
        table = self.system.tables[field.type.of]
        for option in self.record.options.get(table_id, "").split():
            retired = {f"{owner}.{option}" for owner in (key, field.id, table_id)} & self.system.retired
            if option not in table.rows and option not in table.renamed and not retired:
                yield option
