"""Reckons the characters that each part adds to the sheet, so that a sheet too large is never made."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache

from rulepress.model.layout import LONGEST_TRACK, TRACKS
from rulepress.model.system import Action, Field, RowList, Table

# Rough sizes of the markup around the author's words.
_CONTROL = 200
_OPTION = 30
_RADIO = 100
_TOOLTIP = 600  # where a formula is put in words
_SQUARE = 120  # of a map, with its share of the code for its line
_CODE = 20  # for one character of a formula


def of_words(*texts: object) -> int:
    """The sheet is ASCII, so other characters are written as entities."""
    return sum(len(str(text).encode("ascii", "xmlcharrefreplace")) for text in texts)


def of_map(width: int, formulas: str) -> int:
    """The worker has the formulas once for each line."""
    return width * (_SQUARE * width + _CODE * len(formulas))


class SheetSizes:
    def __init__(self, tables: Mapping[str, Table], actions: Iterable[Action]) -> None:
        self._tables, self._actions = tables, list(actions)
        self._of_options = cache(self._options)

    def _options(self, table_id: str) -> int:
        table = self._tables[table_id]
        return sum(of_words(row, table.title(row)) for row in table.rows)

    def of_field(self, field: Field, widget: str = "") -> int:
        size = _CONTROL + _TOOLTIP * bool(field.rule) + 2 * of_words(field.id, field.label, field.help)
        if (
            field.kind == "choice"
            and not field.derived
            and widget != "plain"
            and field.type.of in self._tables
        ):
            markup = _RADIO + len(field.id) if widget in ("segments", "pad") else _OPTION
            size += self._of_options(field.type.of) + markup * len(self._tables[field.type.of].rows)
        size += (_RADIO + len(field.id)) * LONGEST_TRACK * (widget in TRACKS)
        return size + (of_words(field.default) if field.kind == "text" else 0)

    def of_action(self, action: Action) -> int:
        inputs = action.inputs.values() if action.form else ()
        return _CONTROL + of_words(action.id, action.label, action.help) + sum(map(self.of_field, inputs))

    def of_list(self, rows: RowList, whole: bool) -> int:
        """Each field has an input, shown or not. With `whole`, all are shown."""
        size = _CONTROL + of_words(rows.id, rows.label, rows.help)
        size += sum(self.of_field(field, "" if whole else "plain") for field in rows.fields.values())
        return size + sum(self.of_action(each) for each in self._actions if whole and each.list == rows.id)
