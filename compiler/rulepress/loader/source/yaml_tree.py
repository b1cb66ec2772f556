"""YAML as a tree of text that remembers its place. Scalars get their types later, from the fields."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from rulepress.formula.checker import UNBOUND
from rulepress.model.values import read_boolean
from rulepress.problems import Place, Report


class Text(str):
    __slots__ = ("place", "style")
    place: Place
    style: str  # YAML's: empty where unquoted

    @classmethod
    def at(cls, place: Place, value: str, style: str = "") -> Text:
        text = cls(value)
        text.place, text.style = place, style
        return text

    @property
    def is_null(self) -> bool:
        return not self.style and self in ("", "~", "null")

    def locate(self, offset: int) -> Place:
        """Where a character stands in the file, through quotes, folded lines and indentation."""
        source = self.place.source
        line, column = self.place.line - 1, self.place.column - 1
        if self.style in ("|", ">"):
            line, column = line + 1, 0
        elif self.style:
            column += 1
        found = self.place
        for character in "".join(self[: offset + 1].split()):
            while line < len(source.lines) and (column := source.lines[line].find(character, column)) < 0:
                line, column = line + 1, 0
            if line >= len(source.lines):
                return self.place
            column += 1
            found = Place(source, line + 1, column + (offset >= len(self)), self.place.cell)
        return found


class Map(dict[str, Any]):
    __slots__ = ("bound", "damaged", "place")

    def __init__(self, place: Place, damaged: bool = False) -> None:
        self.place = place
        self.damaged = damaged  # a fault was reported and cut out, so what is missing is no news
        self.bound = UNBOUND  # on a family's member, the entry that it is for

    def key(self, name: str) -> Text:
        return next(key for key in self if key == name and isinstance(key, Text))

    def entries(self, section: str) -> Iterator[tuple[Text, Any]]:
        yield from self.get(section, {}).items()

    def flag(self, name: str, default: bool = False) -> bool:
        return read_boolean(self[name]) is True if name in self else default

    def words(self, name: str, default: str = "") -> str:
        return str(self.get(name, default)).strip()

    def several(self, name: str) -> list[Any]:
        """A key that takes one value or a sequence of them."""
        value = self.get(name, [])
        return value if isinstance(value, list) else [value] if value else []


class Seq(list[Any]):
    __slots__ = ("place",)

    def __init__(self, place: Place, items: Iterable[Any] = ()) -> None:
        super().__init__(items)
        self.place = place


Node = Text | Map | Seq


def report_duplicate(report: Report, first: Text, second: Text) -> None:
    hint = "keep one, and move any entries under it" if second.place.column == 1 else "remove or rename one"
    report.error(second.place, f"`{second}` is defined twice; the first is at {first.place}", hint)


def drop_duplicate(report: Report, mapping: Map, second: Text, dropped: Node) -> None:
    """Either definition may be the one that is meant, so nothing is blamed for resting on the other."""
    report_duplicate(report, mapping.key(second), second)
    kept = mapping[second]
    if isinstance(kept, Map) and isinstance(dropped, Map):
        for key, node in dropped.items():
            if node != kept.get(key):
                excuse(key, node, report)
                if second == "columns":
                    kept.pop(key, None)


def excuse(key: object, node: Node, report: Report) -> None:
    """For a part that was cut out: uses of the names in it are not blamed as well."""
    report.excused.update((str(key), f"{key}_max"))
    if not isinstance(node, Text):
        for inner_key, inner in node.items() if isinstance(node, Map) else enumerate(node):
            excuse(inner_key, inner, report)
