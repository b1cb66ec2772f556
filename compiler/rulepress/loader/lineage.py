"""Gives a system what its records of releases know: who each system is, and its earlier defaults."""

from __future__ import annotations

from msgspec.structs import replace

from rulepress.loader.extending import Content, Layer
from rulepress.loader.release_record import RECORD, Releases, keys_of, read_releases
from rulepress.loader.source.merging import KeyPath
from rulepress.model.system import ChainLink, Field, Migration, System
from rulepress.problems import Place, Report
from rulepress.roll20.stored_text import stored_text


def with_lineage(system: System, content: Content, report: Report) -> System:
    """A damaged record is left for the build to report, since the rules work without it."""
    lineage = _Lineage(system, content, report)
    lineage.warn_of_unknown_defaults()
    return replace(
        system,
        chain=tuple(_link(layer, record) for layer, record in lineage.records),
        defines={_key(path): is_inherited for path, is_inherited in content.layers[-1].defines.items()},
        attributes=lineage.fields(""),
        lists={name: replace(rows, fields=lineage.fields(name)) for name, rows in system.lists.items()},
        migrations=tuple(map(lineage.migration, system.migrations)),
    )


def _link(layer: Layer, record: Releases) -> ChainLink:
    tree, name = layer.tree, layer.tree.words("name")
    authors = tuple(dict.fromkeys(map(str, tree.several("authors"))))
    return ChainLink(record.identity or name, name, tree.words("version"), tree.flag("library"), authors)


def _key(path: KeyPath) -> str:
    match path:
        case ("lists", list_id, _, name):
            return f"{list_id}.{name}"
        case ("migrations", name):
            return f"migration {name}"
    return str(path[-1])


class _Lineage:
    def __init__(self, system: System, content: Content, report: Report) -> None:
        self.system, self.content, self.report = system, content, report
        self.records = [(layer, read_releases(layer.folder, Report())[0]) for layer in content.layers]

    def warn_of_unknown_defaults(self) -> None:
        layer, record = self.records[-1]
        if record.is_format_1 and self.system.version not in record.versions:
            self.report.warn(
                layer.tree["version"].place,
                f"{RECORD} lacks the defaults that players saw, so changing one would change characters",
                "run `rulepress release` while every `default` is still as it was released",
            )

    def fields(self, list_id: str) -> dict[str, Field]:
        return {name: self._field(list_id, field) for name, field in self.system.fields(list_id).items()}

    def _field(self, list_id: str, field: Field) -> Field:
        old = None if field.derived or field.setting else self._old_default(list_id, field)
        if old and field.kind == "choice":
            table = self.system.tables[field.type.of]
            old = old if old in table.rows else table.renamed.get(old)
        if old is None or (field.kind == "boolean" and old not in ("0", "1")):
            return field
        is_same = not field.follow and old == stored_text(self.system, field, field.default)
        return field if is_same else replace(field, old_default=old)

    def _old_default(self, list_id: str, field: Field) -> str | None:
        spec = self.content.tree
        for step in ("lists", list_id, "fields", field.id) if list_id else ("attributes", field.id):
            spec = spec.get(step, {})
        written = spec.get("follow", spec.get("default"))
        for layer, record in reversed(self.records):
            # A base's record says nothing of a default that house rules have set.
            if written is None or self._sees(layer, written.place):
                for key in keys_of(self.system, list_id, field):
                    if key in record.old_defaults:
                        return record.old_defaults[key]
                    if record.is_format_1 and written is None and key in record.fields:
                        return self._first_option(record, key, field)
        return None

    def _sees(self, layer: Layer, place: Place) -> bool:
        return self.content.layer_of(place).folder in (layer.folder, *layer.ancestors)

    def _first_option(self, record: Releases, key: str, field: Field) -> str | None:
        """Format 1 recorded no defaults, but has a choice's options in the order of their first release."""
        options = record.options.get(record.fields[key].partition(" from ")[2], "").split()
        if field.kind != "choice" or field.optional or not options or options[0] == field.default:
            return None
        if len(record.versions) > 1 and field.place:
            self.report.warn(
                field.place,
                f"`{field.id}` once started at `{options[0]}`, and now starts at `{field.default}`",
                "give it the `default` that players last saw, and run `rulepress release`",
            )
            return None
        return options[0]

    def migration(self, migration: Migration) -> Migration:
        owner = self.content.layer_of(migration.place) if migration.place else self.content.layers[-1]
        number = next(number for number, (layer, _) in enumerate(self.records) if layer is owner)
        old = {name: self._old_field(migration.list, field) for name, field in migration.old.items()}
        return replace(migration, system=number, old=old)

    def _old_field(self, list_id: str, field: Field) -> Field:
        """An old name was seen if it has a default, or was released. The record has its own former names."""
        keys = keys_of(self.system, list_id, field)
        records = [record for _, record in reversed(self.records)]
        scopes = {key.rpartition(".")[0] for key in keys}
        formers = (
            key.rpartition(".")
            for record in records
            for key, now in record.renamed.items()
            if now == field.id
        )
        was = tuple(dict.fromkeys(name for scope, _, name in formers if scope in scopes and name != field.id))
        field = replace(field, was=was)
        keys = keys_of(self.system, list_id, field)
        known = [record.old_defaults[key] for record in records for key in keys if key in record.old_defaults]
        if field.default or any(key in record.fields for record in records for key in keys):
            return replace(
                field, old_default=known[0] if known else stored_text(self.system, field, field.default)
            )
        return field
