"""A character as its sheet shows it, as text, less what is blank, unticked or folded away in a row."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rulepress.engine.character import Character
from rulepress.engine.record import Row
from rulepress.formula.nodes import OWN_ROW, Expr, Literal, Template, walk
from rulepress.formula.types import Value
from rulepress.model import layout
from rulepress.model.system import CHARACTER_NAME, KIND
from rulepress.model.wording import show_value
from rulepress.sheet.arranging.default_layout import layout_of, row_layout


class Fact(NamedTuple):
    label: str
    value: str


def sheet_as_text(character: Character) -> list[str]:
    """A block for the header, and one for each section."""
    system, reader = character.system, _Reader(character)
    plan = layout_of(system)
    banner = [layout.FieldItem(id=each) for each in (CHARACTER_NAME, *[KIND] * system.has_kinds)]
    blocks = [list(_aligned(reader.facts([*banner, *plan.header])))]
    for tab in filter(reader.shows, plan.tabs):
        for section in reader.sections(tab.sections):
            if lines := [f"  {line}" for line in _aligned(reader.facts(section.items), section.label)]:
                blocks.append([section.label or tab.label, *lines])
    return ["\n".join(block) for block in blocks]


def _aligned(found: Iterable[Fact], heading: str | None = None) -> Iterator[str]:
    facts = [each for each in found if each != (heading, "")]
    width = max((len(label) for label, value in facts if value), default=0)
    return (f"{label:<{width}}  {value}".rstrip() if label else value for label, value in facts)


def _inline(facts: Iterable[Fact]) -> str:
    """A row may have its name twice, once for each of the sheet's modes, and one may say more."""
    first, *others = [" ".join(filter(None, fact)) for fact in facts] or [""]
    is_repeated = others and others[0].startswith(first)
    return " · ".join(others if is_repeated else [first, *others])


class _Reader:
    """Reads the character, or one of its rows."""

    def __init__(self, character: Character, row: Row | None = None) -> None:
        self.character, self.system, self.row = character, character.system, row
        self.record = row or character.state.top
        self._said: set[str] = set()

    def shows(self, part: layout.Item | layout.Tab) -> bool:
        is_for_kind = not part.kinds or not self.system.has_kinds or self.character[KIND] in part.kinds
        return is_for_kind and self._holds(part.when)

    def sections(self, groups: Iterable[layout.Item]) -> Iterator[layout.Group]:
        for group in (each for each in groups if isinstance(each, layout.Group) and self.shows(each)):
            yield from self.sections(group.items) if group.style == "stack" else [group]

    def facts(self, items: Iterable[layout.Item | None]) -> Iterator[Fact]:
        for item in filter(self.shows, filter(None, items)):
            match item:
                case layout.FieldItem() if item.id not in self._said:
                    self._said.add(item.id)
                    yield from self._field(item)
                case layout.TextItem():
                    yield from self._words(item.label or "", item.text)
                case layout.ActionItem() if item.words:
                    yield from self._words("", item.words)
                case layout.Group():
                    yield from self._group(item)
                case layout.GridItem():
                    yield from self._grid(item)
                case layout.ListItem():
                    yield from self._list(item)

    def _value(self, formula: Expr) -> Value:
        return self.character.evaluate(formula, {OWN_ROW: self.row} if self.row else {})

    def _holds(self, condition: Expr | None) -> bool:
        return condition is None or bool(self._value(condition))

    def _words(self, label: str, text: Expr) -> Iterator[Fact]:
        """Fixed advice says nothing of this character."""
        is_fixed = all(isinstance(node, Literal | Template) for node in walk(text))
        if not is_fixed and (words := " ".join(str(self._value(text)).split())):
            yield Fact(label, words)

    def _field(self, item: layout.FieldItem) -> Iterator[Fact]:
        if words := self._shown(item):
            field = self.record.fields[item.id]
            label = field.label if item.label is None or not self.row else item.label
            is_bare = self.row is not None and not (field.type.is_number or field.kind == "dice")
            yield (
                Fact(label, "")
                if self.row and field.kind == "boolean"
                else Fact("" if is_bare else label, words)
            )

    def _shown(self, item: layout.FieldItem) -> str:
        field, value = self.record.fields[item.id], self.record[item.id]
        if value is False:
            return ""
        words = "+" * (field.signed and value >= 0) + " ".join(
            show_value(self.system, field.type, value).split()
        )
        most = (
            self.record[f"{field.id}_max"]
            if field.kind == "pool"
            else item.out_of and self._value(item.out_of)
        )
        return words if most is None else f"{words}/{show_value(self.system, field.type, most)}"

    def _group(self, group: layout.Group) -> list[Fact]:
        facts = list(self.facts(group.items))
        is_one_line = group.style == "score" or (group.label and not any(label for label, _ in facts))
        return [Fact(group.label or "", _inline(facts))] if facts and is_one_line else facts

    def _grid(self, grid: layout.GridItem) -> Iterator[Fact]:
        rows = [[label, *map(self._cell, cells)] for label, cells in grid.rows]
        rows = [row for row in rows if any(row[1:])]
        if self.row:
            yield from (Fact(label, " ".join(filter(None, cells))) for label, *cells in rows)
            return
        columns = [each for each in zip(["", *grid.columns], *rows, strict=False) if any(each[1:])]
        padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in columns]
        yield from (Fact("", line) for row in zip(*padded, strict=True) if (line := "  ".join(row).rstrip()))

    def _cell(self, item: layout.Item | None) -> str:
        if isinstance(item, layout.FieldItem) and self.shows(item):
            self._said.add(item.id)
            return self._shown(item)
        return _inline(self.facts([item]))

    def _list(self, item: layout.ListItem) -> Iterator[Fact]:
        """Numbered as `row=#2` counts them."""
        rows = self.system.lists[item.id]
        title = [layout.FieldItem(id=rows.title_field)] if rows.title_field else []
        summary, _ = row_layout(self.system, item)
        readers = (_Reader(self.character, row) for row in self.character.rows(item.id))
        lines = [
            Fact("", f"#{number}  {_inline(each.facts([*title, *summary]))}")
            for number, each in enumerate(readers, 1)
            if each._holds(item.only)
        ]
        if lines:
            yield from (Fact(item.label or rows.label, ""), *lines)
