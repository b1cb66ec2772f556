"""Makes a character's state from its file's tree, migrating it on the way."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from rulepress.engine.migration import Stored, Values, apply_renames, run_migrations
from rulepress.engine.record import Record, Row, read_entry
from rulepress.engine.state import State
from rulepress.formula.types import Value
from rulepress.formula.vocabulary import suggestion
from rulepress.loader.source.yaml_tree import Map, Node, Seq, Text
from rulepress.model.history import former_names, is_newer
from rulepress.model.system import Field, System
from rulepress.model.values import BadValue, read_as, read_boolean
from rulepress.problems import Report

# `calc --json` adds the last two; accepting them lets its output be read back.
_SECTIONS = ("system", "version", "migrated", "attributes", "lists", "filled", "actions", "explanations")


def read_character(system: System, tree: Node, report: Report) -> tuple[State, list[str]]:
    """The state, and what its migrations had to say."""
    reader = _Reader(State(system), report)
    return reader.state, reader.read(tree)


def _is_absent(node: Node | None) -> bool:
    return node is None or (isinstance(node, Text) and node.is_null)


class _Reader:
    def __init__(self, state: State, report: Report) -> None:
        self.state, self.system, self.report = state, state.system, report
        self.former = former_names(self.system)
        self.entries: list[tuple[Record, Field, Value | None]] = []

    def read(self, tree: Node) -> list[str]:
        state, system = self.state, self.system
        sections = dict(self._pairs(tree, _SECTIONS, "section"))
        version = sections.get("version")
        if version and is_newer(system, str(sections.get("system", "")), str(version)):
            message = (
                f"this character is from version {version}, and these rules are version {system.version}"
            )
            self.report.error(version.place, message, "open it with the newer rules")
            return []
        stored = self._stored(sections)
        apply_renames(system, stored)
        sources: dict[Record, Values] = {state.top: stored.attributes}
        for list_id, rows in stored.lists.items():
            if list_id in system.lists:
                sources |= {state.append(Row(state, list_id)): values for values in rows}
            else:
                state.former_lists[list_id] = [
                    {name: str(text) for name, text in row.items()} for row in rows
                ]
        pending = (each for each in system.migrations if each.id not in stored.applied)
        converted = {(each.list, name) for each in pending for name in each.old}
        for record, values in sources.items():
            self._record(record, values, converted if stored.has_version or self._has_former(stored) else ())
        state.filled |= {
            list_id: offered for list_id, offered in stored.filled.items() if list_id in system.lists
        }
        self._enter_all()
        notices = run_migrations(state, stored, sources)
        state.settle()
        return notices

    def _has_former(self, stored: Stored) -> bool:
        return not stored.attributes.keys() <= self.system.attributes.keys()

    def _stored(self, sections: dict[str, Node]) -> Stored:
        system, migrated = self.system, sections.get("migrated")
        stored = Stored(
            self._values(sections.get("attributes"), ""),
            has_version=bool(sections.get("version")),
            # Only a file that lists its migrations can be trusted to lack one.
            is_earlier=isinstance(migrated, Seq)
            and sections.get("system") == system.name
            and sections.get("version", system.version) != system.version,
            applied=list(map(str, migrated)) if isinstance(migrated, Seq) else (),
        )
        for list_id, offered in self._pairs(sections.get("filled"), None, "list"):
            pairs = self._pairs(offered, None, "entry")
            stored.filled[list_id] = {entry: read_boolean(str(made)) is True for entry, made in pairs}
        gone = [scope for scope, _ in self.former if scope] + list(system.retired)
        for list_id, rows in self._pairs(sections.get("lists"), system.lists, "list", also=gone):
            if isinstance(rows, Seq):
                stored.lists[list_id] = [self._values(row, list_id) for row in rows]
            elif not _is_absent(rows):
                self.report.error(rows.place, f"`{list_id}` holds a list of rows", "start each row with `- `")
        return stored

    def _values(self, node: Node | None, list_id: str) -> Values:
        # A sheet that we did not build stored whatever it liked, so a list that is gone takes any field.
        fields = self.system.fields(list_id) if not list_id or list_id in self.system.lists else None
        former = [name for scope, name in self.former if scope == list_id]
        return dict(self._pairs(node, fields, "field" if list_id else "attribute", also=former))

    def _pairs(
        self, node: Node | None, known: Collection[str] | None, noun: str, also: Collection[str] = ()
    ) -> Iterator[tuple[str, Node]]:
        if node is None or _is_absent(node):
            return
        if not isinstance(node, Map):
            self.report.error(node.place, f"expected `{noun}: value` pairs here")
            return
        for name, value in node.items():
            if known is None or name in known or name in also:
                yield str(name), value
            else:
                self.report.error(node.key(name).place, f"unknown {noun} `{name}`", suggestion(name, known))

    def _record(self, record: Record, values: Values, converted: Collection[tuple[str, str]]) -> None:
        """A value that a migration will convert need not fit today's field."""
        for name, written in values.items():
            field = record.fields.get(name)
            if field is None:
                record.former[name] = str(written)
            elif field.derived:
                continue
            elif not isinstance(written, Text):
                self.report.error(written.place, f"`{name}` holds one value", "put text in quotes")
            elif not written.is_null or (field.kind == "text" and written):
                try:
                    if written.strip():
                        read_as(field.type, written, self.system.tables)
                    self.entries.append((record, field, read_entry(field, written, self.system)))
                except BadValue as error:
                    if (record.list_id, name) not in converted:
                        self.report.error(written.place, error.message, error.hint)

    def _enter_all(self) -> None:
        # Some entries last only while their formula gives the same, so their inputs must be in place.
        passing = [entry for entry in self.entries if not entry[1].keep_edits]
        for record, field, value in self.entries:
            record.enter(field, value)
        while stale := [
            each for each in passing if each[0].entry(each[1]) is None and each[1].id in each[0].entered
        ]:
            for record, field, value in stale:
                record.enter(field, value)
