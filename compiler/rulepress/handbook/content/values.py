"""The plain data that prose sees, and how it prints."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import total_ordering

from jinja2 import Undefined

from rulepress.formula.numbers import show_number
from rulepress.formula.types import BOOLEAN, FRACTION, INTEGER, TEXT, Type, Value, choice_from, list_of
from rulepress.handbook import document as doc
from rulepress.handbook.content.faults import ProseError, pick, unknown
from rulepress.model.icons import ICONS
from rulepress.model.markdown import read_markdown
from rulepress.model.system import System, Table

# Noncharacters, from which prose/fragments.py makes its tokens. `clean` removes them from content.
RESERVED = "\ufdd0\ufdd1\ufdd2"
_RESERVED = re.compile(f"[{RESERVED}]")
_MINUS = re.compile(r"((?<![^\s(*])|\b\d*d\d+)-(?=\d)")


def clean(text: str) -> str:
    return _RESERVED.sub("", text)


def true_minus(text: str) -> str:
    """With a minus sign for each hyphen that stands for one, as in `-2` and `1d6-1`."""
    return _MINUS.sub(r"\1−", text)


class ResultText(str):
    """Text that a formula gave. It keeps its hyphens until it is printed."""


class CellText(ResultText):
    """A table's text, in which emphasis counts as it does on the sheet."""

    @property
    def runs(self) -> doc.Runs:
        blocks = read_markdown(true_minus(self.strip()), "lines")
        found: list[doc.Run] = []
        for text, weight in (run for block in blocks for run in block.runs):
            runs = doc.text_runs(text) + (doc.LineBreak(),) * text.endswith("\n")
            runs = (doc.Styled("em", runs),) if weight % 2 else runs
            found += (doc.Styled("strong", runs),) if weight > 1 else runs
        return tuple(found) or doc.text_runs(true_minus(self))


class ProseObject:
    """A value whose parts prose reads as `value.name`."""

    def get(self, name: str) -> object:
        raise NotImplementedError


class Namespace(ProseObject):
    def __init__(self, noun: str, values: Mapping[str, object]) -> None:
        self.noun = noun
        self.values = values

    def get(self, name: str) -> object:
        return pick(self.noun, name, self.values)


@total_ordering
class TableEntry(ProseObject):
    """One row of a table. A blank choice is an entry too, whose cells are blank."""

    def __init__(self, system: System, table: Table, entry_id: str) -> None:
        self.system = system
        self.table = table
        self.id = entry_id

    @property
    def from_project(self) -> bool:
        return bool(self.id) and (self.id in self.table.project_rows or self.table.origin == "project")

    @property
    def target(self) -> str:
        return f"{self.table.id}.{self.id}"

    @property
    def colour(self) -> str:
        """The first colour among its cells."""
        cells = (self.get(column.id) for column in self.table.columns.values() if column.kind == "colour")
        return str(next(filter(None, cells), ""))

    @property
    def icon(self) -> str:
        """The built-in icon that its `icon` cell names."""
        name = str(self.get("icon")) if "icon" in self.table.columns else ""
        return name if name in ICONS else ""

    def get(self, name: str) -> object:
        if column := self.table.columns.get(name):
            value = self.table.rows[self.id][name] if self.id else column.type.blank
            is_formatted = column.type == TEXT and name != self.table.title_column
            return CellText(clean(value)) if is_formatted else for_prose(self.system, column.type, value)
        if name == "id":
            return self.id
        if name == "origin":
            return "project" if self.from_project else "source"
        raise unknown(f"column of {self.table.id}", name, [*self.table.columns, "id", "origin"])

    def __str__(self) -> str:
        return clean(self.table.title(self.id))

    def __bool__(self) -> bool:
        return bool(self.id)

    def __eq__(self, other: object) -> bool:
        return self.target == other.target if isinstance(other, TableEntry) else self.id == other

    def __hash__(self) -> int:
        return hash(self.id)

    def __lt__(self, other: TableEntry) -> bool:
        order = ["", *self.table.rows]
        return order.index(self.id) < order.index(other.id)


class TableEntries(ProseObject):
    """A whole table."""

    def __init__(self, system: System, table: Table) -> None:
        self.system = system
        self.table = table

    def get(self, name: str) -> TableEntry:
        pick(f"entry of {self.table.id}", name, self.table.rows)
        return TableEntry(self.system, self.table, name)

    def __iter__(self) -> Iterator[TableEntry]:
        return (TableEntry(self.system, self.table, entry_id) for entry_id in self.table.rows)

    def __len__(self) -> int:
        return len(self.table.rows)


def for_prose(system: System, of: Type, value: Value) -> object:
    """A formula's value as plain data."""
    if of.is_number:
        return value.numerator if value.denominator == 1 else value
    if of.kind == "choice":
        return TableEntry(system, system.tables[of.of], value)
    if of.kind == "list":
        return [for_prose(system, of.element, item) for item in value]
    if of.kind == "row":
        raise ProseError("a list's row cannot be printed", "ask for one of its fields")
    return ResultText(clean(value)) if isinstance(value, str) else value


def for_formula(value: object) -> tuple[Type, Value]:
    """Plain data as a formula's value."""
    match value:
        case bool():
            return BOOLEAN, value
        case int() | float() | Fraction():
            number = exact(value)
            return INTEGER if number.denominator == 1 else FRACTION, number
        case str():
            return TEXT, str(value)
        case TableEntry():
            return choice_from(value.table.id), value.id
        case [first, *_]:
            pairs = [for_formula(item) for item in value]
            if all(of == pairs[0][0] for of, _ in pairs):
                return list_of(for_formula(first)[0]), tuple(item for _, item in pairs)
    raise ProseError("a formula can be given a number, a text, an entry, or a list of one of those")


def exact(number: object) -> Fraction:
    if not isinstance(number, int | float | Fraction):
        raise ProseError("expected a number here")
    return Fraction(repr(number)) if isinstance(number, float) else Fraction(number)


def printed(value: object) -> str:
    match value:
        case ResultText():
            return true_minus(value)
        case str() | TableEntry():
            return str(value)
        case None:
            return ""
        case Undefined():  # what `a if b` gives when b is false, or a gap
            return str(value)
        case bool():
            return "yes" if value else "no"
        case int() | float() | Fraction():
            return show_number(exact(value)).replace("-", "−")
        case list() | tuple() | TableEntries():
            return ", ".join(filter(None, map(printed, value)))
    hint = "add its arguments in brackets" if callable(value) else "name one of its parts after a dot"
    raise ProseError("this cannot be printed", hint)


def sequence(value: object) -> list[object]:
    """The value as a list, so that an option that takes several things also takes one."""
    return list(value) if isinstance(value, list | tuple | TableEntries) else [value]


def mapping(value: object, option: str) -> Mapping[object, object]:
    if value is not None and not isinstance(value, dict):
        raise ProseError(f"`{option}` must be pairs in braces", f'write {option}={{"a": "b"}}', option)
    return value or {}
