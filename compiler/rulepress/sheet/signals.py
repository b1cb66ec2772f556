"""Derived fields that exist only to drive the page: what is shown, its colour, its words, a bar's fill."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction

from rulepress.formula import nodes
from rulepress.formula.nodes import Expr, Literal, Operation
from rulepress.formula.types import BOOLEAN, FRACTION, INTEGER, TEXT, row_of
from rulepress.system.model import Field, System
from rulepress.system.roll20_names import OWN_PREFIX

BAR_STEPS = 40  # the stylesheet has one width for each


def reference(field: Field, list_id: str) -> Expr:
    """The formula that reads an attribute, or a field of the row at hand."""
    if list_id:
        return nodes.Member(nodes.Name(nodes.OWN_ROW, type=row_of(list_id)), field.id, type=field.type)
    return nodes.Attribute(field.id, type=field.type)


class Signals:
    """Hands out attribute names for formulas, the same name for the same formula. None gives no name."""

    def __init__(self, system: System) -> None:
        self._system = system
        self._fields: dict[tuple[str, str, Expr], Field] = {}

    def flag(self, formula: Expr | None, list_id: str) -> str:
        if formula is not None and formula.type != BOOLEAN:
            formula = Operation("truth", (formula,), type=BOOLEAN)
        return self._name("when", "boolean", formula, list_id)

    def tint(self, formula: Expr | None, list_id: str) -> str:
        return self._name("tint", "colour", formula, list_id)

    def words(self, formula: Expr, list_id: str) -> str:
        """Text, a choice's label, or a boolean's Yes or No."""
        if formula.type.kind == "choice":
            formula = nodes.Member(formula, self._system.tables[formula.type.of].title_column, type=TEXT)
        elif formula.type == BOOLEAN:
            formula = nodes.Conditional(
                formula, Literal("Yes", type=TEXT), Literal("No", type=TEXT), type=TEXT
            )
        return self._name("words", "text", formula, list_id)

    def fill(self, value: Expr, maximum: Expr, list_id: str) -> str:
        """Rounded up, so that only 0 looks empty."""
        none, full = (Literal(Fraction(steps), type=INTEGER) for steps in (0, BAR_STEPS))
        share = Operation("/", (value, maximum), type=FRACTION)
        steps = Operation("ceil", (Operation("*", (share, full), type=FRACTION),), type=INTEGER)
        return self._name("bar", "integer", Operation("clamp", (steps, none, full), type=INTEGER), list_id)

    def added_to_system(self) -> System:
        """A copy of the system with every field handed out so far."""

        def fields(list_id: str) -> dict[str, Field]:
            added = {each.id: each for (scope, _, _), each in self._fields.items() if scope == list_id}
            return {**self._system.fields(list_id), **added}

        lists = {rows.id: replace(rows, fields=fields(rows.id)) for rows in self._system.lists.values()}
        return replace(self._system, attributes=fields(""), lists=lists)

    def _name(self, purpose: str, kind: str, formula: Expr | None, list_id: str) -> str:
        if formula is None:
            return ""
        key = (list_id, purpose, formula)
        if key not in self._fields:
            # One count for all lists: a row's field must not share its name with an attribute (W13).
            name = f"{OWN_PREFIX}{purpose}_{len(self._fields) + 1}"
            self._fields[key] = Field(
                id=name, label=name, kind=kind, type=formula.type, default=formula.type.blank, formula=formula
            )
        return self._fields[key].id
