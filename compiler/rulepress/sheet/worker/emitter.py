"""Writes formulas and fields as JavaScript, noting which tables and functions they need."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from rulepress.formula import nodes
from rulepress.formula.javascript import literal, member, to_javascript, variable
from rulepress.formula.nodes import Expr
from rulepress.formula.types import Value
from rulepress.sheet.worker.syntax import js_array, js_object
from rulepress.system.dependencies import Uses, dependencies_of
from rulepress.system.model import Field, System

_FIELD_TYPES = {"pool": "NUMBER", "colour": "TEXT"}
_ORDER_BLIND = ("sum", "product", "min", "max", "any", "all", "count", "truth")


def _row(cells: list[Value], blank: list[Value]) -> str:
    """Tables are the bulk of a big sheet, so a cell that holds its column's default is left as a hole."""
    written = ",".join(
        "" if cell == usual else literal(cell) for cell, usual in zip(cells, blank, strict=True)
    )
    return f"[{written.rstrip(',')}]"


class Emitter:
    def __init__(self, system: System) -> None:
        self.system = system
        self.dependencies = dependencies_of(system)
        self.columns: set[tuple[str, str]] = set()
        self.functions: set[str] = set()
        self.ordered_lists: set[str] = set()  # those where the order of rows can change a result

    def code(self, formula: Expr, bound: Collection[str] = ()) -> str:
        uses = self.uses(formula)
        self.columns |= uses.columns
        self._note_order(formula)
        for name in uses.functions - self.functions:
            self.functions.add(name)
            self._note_order(self.system.functions[name].formula)
        return to_javascript(formula, bound)

    def uses(self, *formulas: Expr | None) -> Uses:
        return self.dependencies.of(*formulas)

    def _note_order(self, formula: Expr) -> None:
        if self.uses(formula).reads.isdisjoint(self.system.lists):
            return
        blind = set()
        for node in nodes.walk(formula):
            if isinstance(node, nodes.Operation) and node.op in _ORDER_BLIND and not nodes.has_dice(node):
                items = node.args[0]
                blind.add(id(items.source if isinstance(items, nodes.Comprehension) else items))
            elif (
                isinstance(node, nodes.Collection)
                and node.type.element.kind == "row"
                and id(node) not in blind
            ):
                self.ordered_lists.add(node.id)

    def table(self, table_id: str, columns: Iterable[str] = ()) -> str:
        self.columns.update((table_id, column) for column in ("", *columns))
        return member("TABLES", table_id)

    def editable(self, field: Field) -> dict[str, str | bool | None]:
        """What the runtime needs to read a typed value."""
        return {
            "type": _FIELD_TYPES.get(field.kind, field.kind.upper()),
            "default": literal(field.default),
            "min": None if field.minimum is None else literal(field.minimum),
            "max": None if field.maximum is None else literal(field.maximum),
            "table": self.table(field.type.of) if field.kind == "choice" else None,
            "optional": field.optional,
        }

    def tables_code(self) -> str:
        """Only the columns that some formula reads; the rest are for the book."""
        tables = {}
        for table in self.system.tables.values():
            columns = [name for name in table.columns if (table.id, name) in self.columns]
            if columns or (table.id, "") in self.columns:
                blank = ["", *(table.columns[name].default for name in columns)]
                rows = js_array(
                    _row([row, *(cells[name] for name in columns)], blank)
                    for row, cells in table.rows.items()
                )
                tables[table.id] = f"table({literal(['', *columns])}, {literal(blank)}, {rows})"
        return js_object(tables)

    def functions_code(self) -> str:
        functions = {}
        for function in self.system.functions.values():
            if function.id in self.functions:
                parameters = ", ".join(["c", *map(variable, function.parameters)])
                functions[function.id] = (
                    f"({parameters}) => {to_javascript(function.formula, function.parameters)}"
                )
        return js_object(functions)
