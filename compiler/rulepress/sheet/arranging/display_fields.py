"""Derived fields that exist only to drive the page: what is shown, its colour, its words, a bar's fill."""

from __future__ import annotations

from fractions import Fraction

from msgspec.structs import replace

from rulepress.formula import nodes
from rulepress.formula.nodes import Expr, Literal, Operation
from rulepress.formula.types import BOOLEAN, FRACTION, INTEGER, TEXT, list_of
from rulepress.model.layout import MapItem
from rulepress.model.names import reference
from rulepress.model.system import Field, System
from rulepress.roll20.names import OWN_PREFIX

BAR_STEPS = 40  # the stylesheet has one width for each


def _whole(number: int) -> Expr:
    return Literal(Fraction(number), type=INTEGER)


def _joined(text: Expr, name: nodes.Name, source: Expr, condition: Expr | None) -> Expr:
    texts = nodes.Comprehension(text, name.id, source, condition, type=list_of(TEXT))
    return Operation("join", (texts, Literal("", type=TEXT)), type=TEXT)


class DisplayFields:
    """Gives out attribute names for formulas, the same name for the same formula. None gives no name."""

    def __init__(self, system: System) -> None:
        self._system = system
        self._fields: dict[tuple[str, str, Expr, tuple[str, ...]], Field] = {}
        self.kinds: tuple[str, ...] = ()  # of character that see the part at hand, where not all do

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
                formula,
                Literal(self._system.language.say("Yes"), type=TEXT),
                Literal(self._system.language.say("No"), type=TEXT),
                type=TEXT,
            )
        return self._name("words", "text", formula, list_id)

    def fill(self, value: Expr, maximum: Expr, list_id: str) -> str:
        """Rounded up, so that only 0 looks empty."""
        none, full = _whole(0), _whole(BAR_STEPS)
        share = Operation("/", (value, maximum), type=FRACTION)
        steps = Operation("ceil", (Operation("*", (share, full), type=FRACTION),), type=INTEGER)
        return self._name("bar", "integer", Operation("clamp", (steps, none, full), type=INTEGER), list_id)

    def number(self, formula: Expr, list_id: str) -> str:
        return self._name("number", "number", formula, list_id)

    def marks(self, top: Expr, most: int, list_id: str) -> str:
        """How many of a track's marks its maximum allows."""
        count = Operation(
            "clamp", (Operation("floor", (top,), type=INTEGER), _whole(0), _whole(most)), type=INTEGER
        )
        return self._name("marks", "integer", count, list_id)

    def left_out(self, field: Field, among: Expr, list_id: str, blanks: int) -> tuple[str, str]:
        """`,3,` for the place of each option that is not on offer; and a remark if the chosen one is such."""
        chosen, every = reference(field, list_id), nodes.Collection(field.type.of, type=list_of(field.type))
        places = Operation("left_out", (every, among, _whole(1 + blanks)), type=TEXT)
        is_out = Operation("not", (Operation("in", (chosen, among), type=BOOLEAN),), type=BOOLEAN)
        is_stray = Operation("and", (Operation("truth", (chosen,), type=BOOLEAN), is_out), type=BOOLEAN)
        remark = nodes.Conditional(
            is_stray,
            Literal(self._system.language.say("Not on offer"), type=TEXT),
            Literal("", type=TEXT),
            type=TEXT,
        )
        return self._name("out", "text", places, list_id), self.words(remark, list_id)

    def map_line(self, item: MapItem, number: int, list_id: str) -> str:
        """`,3:2,` for each square of one row: its column, and its mark's place in the table."""
        x, y = (nodes.Name(name, type=INTEGER) for name in "xy")
        marks = nodes.Collection(item.mark.type.of, type=list_of(item.mark.type))
        mark = Operation("position", (item.mark, marks), type=INTEGER)
        comma, colon = (Literal(sign, type=TEXT) for sign in ",:")
        column, place = (Operation("digits", (each,), type=TEXT) for each in (x, mark))
        square = nodes.Template((comma, column, colon, place, comma), type=TEXT)
        width = Operation("clamp", (item.size, _whole(0), _whole(item.largest)), type=INTEGER)
        line = _joined(square, x, Operation("range", (_whole(1), width), type=list_of(INTEGER)), None)
        this_row = nodes.ListOf((_whole(number),), type=list_of(INTEGER))
        on_the_map = Operation("<=", (y, item.size), type=BOOLEAN)
        return self._name("map", "text", _joined(line, y, this_row, on_the_map), list_id)

    def added(self, list_id: str) -> dict[str, Field]:
        return {each.id: each for (scope, *_), each in self._fields.items() if scope == list_id}

    def added_to_system(self) -> System:
        """A copy of the system with every field handed out so far."""

        def fields(list_id: str) -> dict[str, Field]:
            return {**self._system.fields(list_id), **self.added(list_id)}

        lists = {rows.id: replace(rows, fields=fields(rows.id)) for rows in self._system.lists.values()}
        return replace(self._system, attributes=fields(""), lists=lists)

    def _name(self, purpose: str, kind: str, formula: Expr | None, list_id: str) -> str:
        if formula is None:
            return ""
        kinds = () if list_id else self.kinds
        key = (list_id, purpose, formula, kinds)
        if key not in self._fields:
            # One count for all lists: a row's field must not share its name with an attribute (W13).
            name = f"{OWN_PREFIX}{purpose}_{len(self._fields) + 1}"
            self._fields[key] = Field(
                id=name,
                label=name,
                kind=kind,
                type=formula.type,
                default=formula.type.blank,
                formula=formula,
                kinds=kinds,
            )
        return self._fields[key].id
