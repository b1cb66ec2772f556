"""Works out the formulas in a table's text cells, so that an entry's words never repeat its numbers."""

from __future__ import annotations

import re
from collections.abc import Mapping

from msgspec.structs import replace

from rulepress.formula.evaluate import evaluate
from rulepress.formula.limits import PastLimit
from rulepress.loader.readers.fields import FieldReader
from rulepress.loader.resolver import Resolver, Scope
from rulepress.loader.source.yaml_tree import Map, Text
from rulepress.model.names import Names, TablesAlone
from rulepress.model.system import Field
from rulepress.problems import Report

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?![^{]*\})")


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
                    emptied = [column for column in table.columns if (row, column) in table.emptied]
                    template = resolver.text(_without(emptied, text, fields.report), scope)
                    if not fields.report.failed:
                        try:
                            rows[row][name] = evaluate(template, world, table.rows[row])
                        except PastLimit as error:
                            fields.report.error(text.place, f"this cannot be worked out: {error}")
        fields.tables[table.id] = replace(table, rows=rows)


def _without(emptied: list[str], text: Text, report: Report) -> Text:
    """Leaves out each sentence that would print a blank where a removed entry stood."""
    for column in emptied:
        sentences = _SENTENCE_END.split(text)
        kept = [each for each in sentences if not re.search(rf"\{{\s*{column}\b", each)]
        if kept != sentences:
            message = f"a sentence is left out: the entry in `{column}` is removed"
            report.warn(text.place, message, "write this cell again, or remove its row")
            text = Text.at(text.place, " ".join(kept), text.style)
    return text
