"""Reads tables and constants: the parts of a system that are plain data."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec.structs import replace

from rulepress.formula import types
from rulepress.formula.numbers import read_number
from rulepress.formula.types import Value
from rulepress.formula.vocabulary import suggestion
from rulepress.loader.limits import TABLE_CELLS
from rulepress.loader.readers.fields import (
    FieldReader,
    check_entry_id,
    check_id,
    entry_words,
    long_form,
    title_column,
)
from rulepress.loader.source.yaml_tree import Map, Text
from rulepress.model.system import Field, Table
from rulepress.model.wording import humanise


def read_tables(tree: Map, fields: FieldReader) -> None:
    """Fills `fields.tables`. All ids come first, since tables may refer to each other in any order."""
    for key, spec in tree.entries("tables"):
        check_id(key, fields.report)
        rows = spec.get("rows", Map(spec.place))
        fields.report.spend(TABLE_CELLS, len(rows) * len(spec.get("columns", ())), key.place)
        ids = {str(row): {"name": humanise(row)} for row in rows}
        fields.tables[str(key)] = Table(**entry_words(key, spec), columns={}, rows=ids, damaged=rows.damaged)
    complete = {str(key): _table(key, spec, fields) for key, spec in tree.entries("tables")}
    fields.tables.update(complete)


def _table(key: Text, spec: Map, fields: FieldReader) -> Table:
    columns = {str(name): _column(name, written, fields) for name, written in spec.entries("columns")}
    titles = [name for name in ("name", "label", "title") if name in columns and columns[name].kind == "text"]
    title = titles[0] if titles else "entry name" if "name" in columns else "name"
    if not titles:
        columns = {title: title_column(title), **columns}
    defaults = {name: column.default for name, column in columns.items()}
    rows: dict[str, Mapping[str, Value]] = {}
    from_project, emptied = set(), set()
    for row_id, cells in spec.entries("rows"):
        check_entry_id(row_id, fields.report)
        row = rows[str(row_id)] = dict(defaults)
        if isinstance(cells, Map):
            if "origin" in cells and "origin" not in columns and _origin(cells, fields) == "project":
                from_project.add(str(row_id))
            for name, written in cells.items():
                if name in columns:
                    value = fields.value(columns[name], written)
                    row[name] = defaults[name] if value is None else value
                    if fields.removed and not value and columns[name].type.kind in ("choice", "list"):
                        emptied |= {(str(row_id), str(name)) for each in cells.several(name) if each}
                elif not spec.damaged and name not in fields.report.excused:
                    place = cells.key(name).place
                    fields.report.error(place, f"there is no column `{name}`", suggestion(name, columns))
        elif cells:
            fields.report.error(
                cells.place, "a row holds `column: value` pairs", "write {column: value, ...}"
            )
        row[title] = row[title] or humanise(row_id)
    return replace(
        fields.tables[key],
        columns=columns,
        rows=rows,
        title_column=title,
        renamed={} if fields.tables[key].damaged else fields.renamed(spec, rows),
        project_rows=frozenset(from_project),
        row_places={str(row_id): row_id.place for row_id, _ in spec.entries("rows")},
        emptied=frozenset(emptied),
    )


def _column(name: Text, written: Map | Text, fields: FieldReader) -> Field:
    column = fields.read(name, written)
    if column.kind in ("row", "pool"):
        fields.report.error(name.place, f"a column cannot hold a {column.kind}")
    if column.type.kind == "choice" and "default" not in long_form(written, "type"):
        return replace(column, default="", optional=True)
    return column


def _origin(cells: Map, fields: FieldReader) -> str:
    origin = cells.pop("origin")
    if origin not in ("source", "project"):
        fields.report.error(origin.place, "`origin` is `source` or `project`")
    return str(origin)


def read_constants(tree: Map, fields: FieldReader) -> dict[str, Field]:
    constants = {}
    for key, written in tree.entries("constants"):
        check_id(key, fields.report)
        spec = long_form(written, "value")
        text = spec.get("value", Text.at(key.place, ""))
        number = None if text.style else read_number(text)
        if number is not None:
            kind, of = ("integer", types.INTEGER) if number.denominator == 1 else ("number", types.DECIMAL)
            constant = Field(**entry_words(key, spec), kind=kind, type=of, default=number)
        elif not text.style and text in ("true", "false"):
            constant = Field(
                **entry_words(key, spec), kind="boolean", type=types.BOOLEAN, default=text == "true"
            )
        else:
            constant = Field(**entry_words(key, spec), kind="text", type=types.TEXT, default=str(text))
        constants[constant.id] = constant
    return constants
