"""Tells which of a table's columns a heading names."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from msgspec import Struct

from rulepress.loader.source.cells import Unreadable
from rulepress.loader.source.row_ids import id_from, spelling
from rulepress.loader.source.yaml_tree import Map, Text
from rulepress.problems import Place


class Column(Struct, frozen=True):
    id: str
    label: str = ""
    kind: str = "text"
    many: bool = False


def _column(name: str, written: object) -> Column:
    if isinstance(written, Map):
        many = isinstance(written.get("many"), Text) and written.flag("many")
        return Column(name, written.words("label"), written.words("type"), many)
    return Column(name, kind=str(written))


def _squeezed(words: str) -> str:
    return words.replace("_", "")


class Headings:
    def __init__(self, declared: Mapping[str, object]) -> None:
        """`declared` is the table's `columns`."""
        self.columns = [_column(name, written) for name, written in declared.items()]
        known = [*(Column(name) for name in ("name", "id", "origin") if name not in declared), *self.columns]
        words = [*((each.label, each) for each in known if each.label), *((each.id, each) for each in known)]
        self._by_spelling = {_squeezed(spelling(word)): column for word, column in words if spelling(word)}
        self._by_id = {_squeezed(id_from(word)): column for word, column in words}

    def column(self, heading: str) -> Column | None:
        """Case and spacing never count, and marks only where they tell two columns apart."""
        return self._by_spelling.get(_squeezed(spelling(heading))) or self._by_id.get(
            _squeezed(id_from(heading))
        )

    def count(self, headings: Iterable[str]) -> int:
        """How many columns they name."""
        return len(set(map(self.column, set(headings))) - {None})

    def not_found(self, place: Place) -> Unreadable:
        wanted = ", ".join(column.id for column in self.columns) or "name"
        return Unreadable(place, "no row near the top names this table's columns", f"add a header: {wanted}")
