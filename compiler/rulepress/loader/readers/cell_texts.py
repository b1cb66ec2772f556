"""Works out the formulas in a table's text cells, so that an entry's words never repeat its numbers."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec.structs import replace

from rulepress.formula.evaluate import evaluate
from rulepress.formula.limits import PastLimit
from rulepress.loader.readers.fields import FieldReader
from rulepress.loader.resolver import Resolver, Scope
from rulepress.loader.source.yaml_tree import Map, Text
from rulepress.model.names import Names, TablesAlone
from rulepress.model.system import Field


def fill_in_cells(tree: Map, fields: FieldReader, constants: Mapping[str, Field]) -> None:
    resolver = Resolver(Names(constants, {}, {}, fields.tables, {}), fields.report)
    world = TablesAlone(fields.tables)
    for table_id, spec in tree.entries("tables"):
        table = fields.tables[table_id]
        names = [
            name
            for name, column in spec.entries("columns")
            if isinstance(column, Map) and column.flag("formulas")
        ]
        if not names:
            continue
        scope = Scope({name: column.type for name, column in table.columns.items()})
        rows = {row: dict(cells) for row, cells in table.rows.items()}
        for row, written in spec.entries("rows"):
            for name in names:
                if isinstance(written, Map) and isinstance(text := written.get(name), Text) and "{" in text:
                    template = resolver.text(text, scope)
                    if not fields.report.failed:
                        try:
                            rows[row][name] = evaluate(template, world, table.rows[row])
                        except PastLimit as error:
                            fields.report.error(text.place, f"this cannot be worked out: {error}")
        fields.tables[table.id] = replace(table, rows=rows)
