"""Makes a character's state from its file's tree, upgrading it on the way."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterator

from rulepress.engine.migration import Saved, Texts, apply_renames, run_migrations
from rulepress.engine.record import Entered, Record, Row
from rulepress.engine.state import State
from rulepress.formula.vocabulary import suggestion
from rulepress.loader.source.yaml_tree import Map, Node, Seq, Text
from rulepress.model.history import PlayedUnder, former_names, newer_record
from rulepress.model.system import Field, System
from rulepress.model.values import BadValue, read_boolean, read_typed
from rulepress.problems import Report

_SEALED = "sealed:"
_SECTIONS = (
    *("system", "version", "systems", "migrated", "attributes", "lists", "filled"),
    *("defaults", "followed", "as_typed"),
    *("actions", "explanations"),  # `calc --json` adds these; accepting them lets its output be read back
)


def read_character(system: System, tree: Node, report: Report) -> tuple[State, list[str]]:
    """The state, and what upgrading it had to say."""
    reader = _Reader(State(system), report)
    return reader.state, reader.read(tree)


def _is_absent(node: Node | None) -> bool:
    return node is None or (isinstance(node, Text) and node.is_null)


def _words(node: object) -> tuple[str, ...]:
    return tuple(map(str, node)) if isinstance(node, Seq) else ()


class _Reader:
    def __init__(self, state: State, report: Report) -> None:
        self.state, self.system, self.report = state, state.system, report
        self.former = former_names(self.system)
        self.implied: set[int] = set()  # the texts, by `id`, that the player saw and did not enter

    def read(self, tree: Node) -> list[str]:
        state, system = self.state, self.system
        sections = dict(self._pairs(tree, _SECTIONS, "section"))
        saved = self._saved(sections)
        if newer := newer_record(system, saved.played_under):
            record, link = newer
            message = f"this character is from version {record.version} of {link.name}, not {link.version}"
            self.report.error(sections.get("version", tree).place, message, "open it with the newer rules")
            return []
        self._read_values(sections, saved)
        apply_renames(system, saved)
        sources: dict[Record, Texts] = {state.top: saved.attributes}
        for list_id, rows in saved.lists.items():
            if list_id in system.lists:
                sources |= {state.append(Row(state, list_id)): texts for texts in rows}
            elif not any(list_id in each.was for each in system.lists.values()):
                state.former_lists[list_id] = [
                    {name: str(text) for name, text in row.items()} for row in rows
                ]
        for list_id in (each for each in saved.filled if each in system.lists):
            fill = system.lists[list_id].fill
            renamed = system.tables[system.fields(list_id)[fill.field].type.of].renamed if fill else {}
            state.filled[list_id] = {
                renamed.get(entry, entry): made for entry, made in saved.filled[list_id].items()
            }
        self._enter_all(sources)
        state.played_under = saved.played_under
        notices = run_migrations(state, saved, sources)
        if not read_boolean(str(sections.get("as_typed", ""))):
            self._report_unreadable(sources)
        state.settle()
        faults = (record.fault(name) for record in state.records() for name in record.entered)
        return list(dict.fromkeys(filter(None, [*notices, *faults])))

    def _saved(self, sections: dict[str, Node]) -> Saved:
        name, version = (str(sections.get(key, "")) for key in ("system", "version"))
        migrated, systems = _words(sections.get("migrated")), sections.get("systems")
        records = [
            PlayedUnder(name, version, tuple(each for each in migrated if not each.startswith("was:")))
        ]
        if isinstance(systems, Seq) and all(isinstance(each, Map) for each in systems):
            records = [
                PlayedUnder(each.words("identity"), each.words("version"), _words(each.get("migrations")))
                for each in systems
            ] + [PlayedUnder(name, version, ())]
        elif systems is not None:
            self.report.error(
                systems.place, "`systems` is damaged", "restore it, or save the character again"
            )
        return Saved(
            played_under=records,
            was_played=bool(version),
            is_exact=systems is not None,
            # Only a file that lists its migrations can be trusted to lack one.
            saw_defaults=bool(version) and isinstance(sections.get("migrated"), Seq) and systems is None,
            stale={each.removeprefix("was:") for each in migrated if each.startswith("was:")},
        )

    def _read_values(self, sections: dict[str, Node], saved: Saved) -> None:
        system = self.system
        defaults = dict(self._pairs(sections.get("defaults"), None, "field"))
        following = {
            name for each in system.attributes.values() if each.follow for name in (each.id, *each.was)
        }
        followed = self._pairs(sections.get("followed"), None, "attribute")
        defaults |= {name: text for name, text in followed if name not in following}
        self.implied = set(map(id, defaults.values()))
        saved.attributes = self._texts(sections.get("attributes"), "", defaults)
        for list_id, offered in self._pairs(sections.get("filled"), None, "list"):
            pairs = self._pairs(offered, None, "entry")
            saved.filled[list_id] = {entry: read_boolean(str(made)) is True for entry, made in pairs}
        gone = [scope for scope, _ in self.former if scope] + list(system.retired)
        for list_id, rows in self._pairs(sections.get("lists"), system.lists, "list", also=gone):
            if isinstance(rows, Text) and rows.startswith(_SEALED):
                rows = self._unsealed(rows)
            if isinstance(rows, Seq):
                saved.lists[list_id] = [self._texts(row, list_id, defaults) for row in rows]
            elif not _is_absent(rows):
                self.report.error(rows.place, f"`{list_id}` holds a list of rows", "start each row with `- `")

    def _unsealed(self, sealed: Text) -> Seq:
        """A secret list as the sheet exports it: JSON, with four hex digits for each letter."""
        place = sealed.place
        rows = Seq(place)
        try:
            for values in json.loads(bytes.fromhex(sealed.removeprefix(_SEALED)).decode("utf-16-be")):
                rows.append(row := Map(place))
                for name, value in values.items():
                    row[Text.at(place, name)] = Text.at(
                        place, value if isinstance(value, str) else json.dumps(value)
                    )
        except (ValueError, TypeError, AttributeError, RecursionError):
            self.report.error(place, "this sealed list is damaged", "export the character again")
        return rows

    def _texts(self, node: Node | None, list_id: str, defaults: dict[str, Node]) -> Texts:
        # A sheet that we did not build stored whatever it liked, so a list that is gone takes any field.
        fields = self.system.fields(list_id) if not list_id or list_id in self.system.lists else None
        former = [name for scope, name in self.former if scope == list_id]
        implied = ((key.rpartition("."), text) for key, text in defaults.items())
        values = {name: text for (scope, _, name), text in implied if scope == list_id}
        values = {
            name: text for name, text in values.items() if fields is None or name in fields or name in former
        }
        values |= dict(self._pairs(node, fields, "field" if list_id else "attribute", also=former))
        texts: Texts = {}
        for name, written in values.items():
            field = fields.get(name) if fields else None
            if field and field.derived:
                continue
            if isinstance(written, Seq) and field and field.kind == "faces":
                texts[name] = Text.at(written.place, ", ".join(map(str, written)))
            elif not isinstance(written, Text):
                self.report.error(written.place, f"`{name}` holds one value", "put text in quotes")
            elif not written.is_null or (field and field.kind == "text" and written):
                texts[name] = written
        return texts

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

    def _enter_all(self, sources: dict[Record, Texts]) -> None:
        entries: list[tuple[Record, Field, str]] = []
        for record, texts in sources.items():
            record.former = {name: str(text) for name, text in texts.items() if name not in record.fields}
            entries += [
                (record, record.fields[name], text) for name, text in texts.items() if name in record.fields
            ]
        for record, field, text in entries:
            record.enter_as_typed(field, str(text))
            is_default = not field.follow and record.entered.get(field.id) == Entered(field.default)
            if is_default and id(text) in self.implied:
                record.enter(field, None)  # so that it is still explained as the default
        # Some entries last only while their formula gives the same, so their inputs must be in place.
        fleeting = [entry for entry in entries if not entry[1].keep_edits and entry[1].id in entry[0].entered]
        while stale := [
            each for each in fleeting if each[0].entered[each[1].id].basis != each[0].basis(each[1])
        ]:
            for record, field, text in stale:
                record.enter_as_typed(field, str(text))

    def _report_unreadable(self, sources: dict[Record, Texts]) -> None:
        """What a migration has converted need not fit today's field, and a retired option stays."""
        for record, texts in sources.items():
            for name, entered in record.entered.items():
                text = texts.get(name)
                is_retired = any(each.endswith(f".{text}") for each in self.system.retired)
                if entered.value is None and isinstance(text, Text) and not is_retired:
                    try:
                        read_typed(self.system, record.fields[name], text)
                    except BadValue as error:
                        self.report.error(text.place, error.message, error.hint)
