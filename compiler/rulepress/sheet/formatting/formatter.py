"""Rewrites formulas so that the text which content supplies is formatted, and what players type is not."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import zip_longest

from msgspec.structs import replace

from rulepress.formula import nodes
from rulepress.formula.nodes import Expr, Literal, Operation
from rulepress.formula.types import BOOLEAN, TEXT
from rulepress.model.markdown import GAP, Room, read_markdown, rooms_of_gaps
from rulepress.model.steps import Branch, Each, EachTarget, Say, Step
from rulepress.model.system import Action, Field, System, Table
from rulepress.roll20.names import OWN_PREFIX
from rulepress.sheet.formatting.marks import with_marks

_MOST_OPENED = 200  # rules and functions looked into for one text


def source_of(text: Literal | nodes.Template) -> tuple[str, list[Expr]]:
    """The fixed words with a gap for each formula, and those formulas."""
    parts = text.parts if isinstance(text, nodes.Template) else (text,)
    words = (str(part.value).replace(GAP, "") if isinstance(part, Literal) else GAP for part in parts)
    return "".join(words), [part for part in parts if not isinstance(part, Literal)]


class Formatter:
    def __init__(self, system: System) -> None:
        self.system = system
        self.tables: dict[str, Table] = dict(system.tables)  # with formatted copies of columns
        self._opened = 0

    def action(self, action: Action) -> Action:
        card = action.card
        lines = tuple(
            replace(
                line,
                value=self.formatted(line.value, "lines"),
                detail=line.detail and self.formatted(line.detail, "lines"),
            )
            for line in card.lines
        )
        card = replace(card, lines=lines, text=card.text and self.formatted(card.text, "blocks"))
        return replace(action, card=card, steps=self._steps(action.steps))

    def _steps(self, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        return tuple(map(self._step, steps))

    def _step(self, step: Step) -> Step:
        if isinstance(step, Say):
            return replace(step, message=self.formatted(step.message, "lines"))
        if isinstance(step, Branch):
            return replace(step, then=self._steps(step.then), otherwise=self._steps(step.otherwise))
        return replace(step, steps=self._steps(step.steps)) if isinstance(step, Each | EachTarget) else step

    def formatted(self, text: Expr, room: Room) -> Expr:
        """An equal formula where there is nothing to format."""
        self._opened = 0
        return self._format(text, room)

    def _format(self, text: Expr, room: Room) -> Expr:
        if TEXT not in (text.type, text.type.element):
            return text
        match text:
            case Literal(str()) | nodes.Template():
                return self._template(text, room)
            case nodes.Conditional(_, then, otherwise):
                return replace(text, then=self._format(then, room), otherwise=self._format(otherwise, room))
            case Operation("otherwise" | "join" | "concat" | "first" | "nth" | "unique", args):
                return replace(text, args=tuple(self._format(each, room) for each in args))
            case nodes.ListOf(items):
                return replace(text, items=tuple(self._format(each, room) for each in items))
            case nodes.Comprehension(element):
                return replace(text, element=self._format(element, room))
            case nodes.Member(owner, name) if owner.type.kind == "choice" and text.type == TEXT:
                return replace(text, name=self._column(owner.type.of, name, room))
        self._opened += 1
        rule, is_sure = self.rule_behind(text) if self._opened <= _MOST_OPENED else (None, False)
        formatted = rule and self._format(rule, room)
        if not rule or not formatted or formatted == rule:
            return text
        return formatted if is_sure else unless_edited(text, rule, formatted)

    def _template(self, text: Literal | nodes.Template, room: Room) -> Expr:
        source, formulas = source_of(text)
        blocks = read_markdown(source, room)
        rooms = list(rooms_of_gaps(blocks, room))
        if not blocks or len(rooms) != len(formulas):  # a table drops cells past its heading's
            if isinstance(text, Literal):
                return text
            inner = (each if isinstance(each, Literal) else self._format(each, room) for each in text.parts)
            return replace(text, parts=tuple(inner))
        fixed = [Literal(words, type=TEXT) for words in with_marks(blocks).split(GAP)]
        parts = (
            each for pair in zip_longest(fixed, map(self._format, formulas, rooms)) for each in pair if each
        )
        return nodes.Template(tuple(parts), type=TEXT) if formulas else fixed[0]

    def _column(self, table_id: str, name: str, room: Room) -> str:
        table, copy = self.tables[table_id], f"{OWN_PREFIX}{room}_{name}"
        if copy in table.columns:
            return copy
        found = {row: read_markdown(cells[name], room) for row, cells in table.rows.items()}
        if name == table.title_column or not any(found.values()):
            return name
        rows = {
            row: {**cells, copy: with_marks(found[row]) if found[row] else cells[name]}
            for row, cells in table.rows.items()
        }
        columns = {**table.columns, copy: replace(table.columns[name], id=copy)}
        self.tables[table_id] = replace(table, rows=rows, columns=columns)
        return copy

    def rule_behind(self, text: Expr) -> tuple[Expr | None, bool]:
        """The formula that gives a field's or a function's text, and whether it always does."""
        match text:
            case nodes.Call(name, args):
                function = self.system.functions[name]
                return _with_names(function.formula, dict(zip(function.parameters, args, strict=True))), True
            case nodes.Attribute(name) if name in self.system.attributes:
                return _rule_of(self.system.attributes[name], {})
            case nodes.Member(owner, name) if isinstance(owner, nodes.Name) and owner.type.kind == "row":
                return _rule_of(self.system.fields(owner.type.of)[name], {nodes.OWN_ROW: owner})
        return None, False


def unless_edited(text: Expr, rule: Expr, shown: Expr) -> nodes.Conditional:
    return nodes.Conditional(Operation("==", (text, rule), type=BOOLEAN), shown, text, type=TEXT)


def _rule_of(field: Field, names: Mapping[str, Expr]) -> tuple[Expr | None, bool]:
    written = Literal(field.default, type=TEXT) if field.type == TEXT else None
    rule = field.rule or written
    return rule and _with_names(rule, names), field.derived


def _with_names(formula: Expr, names: Mapping[str, Expr]) -> Expr | None:
    """None if a loop inside would take over one of the names."""
    loops = {each.variable for each in nodes.walk(formula) if isinstance(each, nodes.Comprehension)}
    if loops & {*names, *(name for each in names.values() for name in nodes.free_names(each))}:
        return None
    return nodes.substituted(formula, names)
