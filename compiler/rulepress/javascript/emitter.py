"""Writes formulas and fields as JavaScript, noting which tables and functions they need."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from rulepress.formula import nodes
from rulepress.formula.builtins import tallied
from rulepress.formula.nodes import Expr
from rulepress.javascript.formulas import literal, member, to_javascript, variable
from rulepress.javascript.syntax import js_array, js_object
from rulepress.model.changeable import changeable
from rulepress.model.dependencies import Uses, dependencies_of
from rulepress.model.system import Field, System, Table

_FIELD_TYPES = {"pool": "NUMBER", "colour": "TEXT"}


def _table(table: Table, columns: list[str]) -> str:
    rows = (literal([row, *(table.cell(row, name) for name in columns)]) for row in ("", *table.rows))
    return f"table({literal(['', *columns])}, {js_array(rows)})"


class Emitter:
    def __init__(self, system: System) -> None:
        self.system = system
        self.dependencies = dependencies_of(system)
        self.columns: set[tuple[str, str]] = set()
        self.functions: set[str] = set()
        self.reads_dice = False  # some field or input is of that type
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
            if (items := tallied(node)) and not nodes.has_dice(node):
                blind.add(id(items))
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
        self.reads_dice |= field.kind == "dice"
        renamed = self.system.tables[field.type.of].renamed if field.kind == "choice" else {}
        return {
            "type": _FIELD_TYPES.get(field.kind, field.kind.upper()),
            "default": literal(field.default),
            "min": "0" if field.kind == "pool" else None if field.minimum is None else literal(field.minimum),
            "max": None if field.maximum is None else literal(field.maximum),
            "table": self.table(field.type.of) if field.kind == "choice" else None,
            "optional": field.optional,
            **(self._changeable(field) if field.kind == "modifiers" else {}),
            "renamed": f"new Map({literal(list(renamed.items()))})" if renamed else None,
        }

    def _changeable(self, field: Field) -> dict[str, str]:
        names = changeable(self.system, field)
        return {
            sort: literal("|".join(name for name in names if names[name] == is_flag))
            for sort, is_flag in (("numbers", False), ("flags", True))
        }

    def old_default(self, field: Field) -> str | None:
        return None if field.old_default is None else literal(field.old_default)

    def tables_code(self) -> str:
        """Only the columns that some formula reads; the rest are for the book."""
        tables = {}
        for table in self.system.tables.values():
            columns = [name for name in table.columns if (table.id, name) in self.columns]
            if columns or (table.id, "") in self.columns:
                tables[table.id] = _table(table, columns)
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
