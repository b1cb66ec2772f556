"""Makes a table's rows, as they would stand in YAML, from a spreadsheet's records."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction

from msgspec import Struct

from rulepress.formula.numbers import read_number, show_number
from rulepress.formula.vocabulary import suggestion
from rulepress.loader.limits import VALUES
from rulepress.loader.source.cells import Cell, Record, Unreadable
from rulepress.loader.source.headings import Column, Headings
from rulepress.loader.source.row_ids import NamedRow, add_by_id, spelling
from rulepress.loader.source.yaml_tree import Map, Seq, Text
from rulepress.problems import Place, Report

_NUMBERS = ("integer", "number")
_TOTALS = ("total", "totals", "grand_total", "sum")
_ITEM_MARKS, _ITEM_MARKS_AND_COMMA = re.compile("[|;\n]"), re.compile("[|;,\n]")
_CONTROL = re.compile(r"[\0-\x08\x0e-\x1f\x7f]")
_FULL_WIDTH = str.maketrans("０１２３４５６７８９＋－．，％", "0123456789+-.,%")
_DECIMAL_COMMA = re.compile(r"[+-]?\d*,\d+")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([ \u00a0\u202f',.])\d{3}(\1\d{3})*(?P<decimals>(?!\1)[.,]\d+)?")


class _Heading(Struct, frozen=True):
    """A cell of the header. One that names a column has that column's id as `key`."""

    text: str = ""
    key: Text | None = None
    column: Column = Column("")


def _adds_up(last: Map, above: list[Map]) -> bool:
    """Whether one of its numbers is the sum of the column above."""

    def number(row: Map, column: str) -> Fraction:
        return read_number(str(row.get(column, ""))) or Fraction(0)

    return any(0 != number(last, name) == sum(number(row, name) for row in above) for name in last)


class RowReader:
    def __init__(self, headings: Headings, separator: str, report: Report) -> None:
        """A workbook has no `separator`."""
        self.headings, self.separator, self.report = headings, separator, report

    def read(self, records: Iterator[Record], inherited: Mapping[str, object], rows: Map) -> None:
        """Fills `rows` from the header and the records under it. Raises Unreadable."""
        header = next(records, Record(rows.place, {}))
        layout = self._layout(header)
        keys = [heading.key for heading in layout.values()]
        names = [name for name in ("name", "label", "title") if name in keys]
        if not names and "id" not in keys:
            hint = "add a column headed Name, or one headed id"
            raise Unreadable(self._place(header), "no column gives the rows their names", hint)
        named, again = [], header.texts
        try:
            for record in records:
                if record.texts == again:
                    continue
                cells = self._row(record, layout)
                if row := self._named(cells, names):
                    named.append(row)
                else:
                    rows.damaged |= cells.damaged
        finally:
            add_by_id(named, inherited, rows, self.report)
        last = next(reversed(rows), "")
        if last in _TOTALS and _adds_up(rows[last], list(rows.values())[:-1]):
            self.report.warn(rows.pop(last).place, "this row adds up the others, so it is not read")

    def _place(self, header: Record, column: int = 1) -> Place:
        """In a text file the line itself is shown, so the row goes without saying."""
        at = header.place
        return Place(at.source, at.line, column, "" if self.separator else at.cell)

    def _layout(self, header: Record) -> dict[int, _Heading]:
        layout = {}
        read: set[Column] = set()
        columns = self.headings.columns
        self.report.spend(VALUES, len(header.cells), header.place)
        for index, heading in header.texts.items():
            column, place = self.headings.column(heading), self._place(header, header.cells[index].column)
            if not column:
                hint = suggestion(heading, [each.id for each in columns])
                self.report.warn(place, f"the table has no column `{heading}`, so it is not read", hint)
                layout[index] = _Heading(heading)
                continue
            if column in read:
                self.report.error(place, f"two columns are headed `{heading}`", "remove or rename one")
            read.add(column)
            layout[index] = _Heading(heading, Text.at(place, column.id), column)
        for column in columns:
            if column not in read:
                message = f"there is no column `{column.id}`, so it takes its default"
                self.report.warn(self._place(header), message)
        return layout

    def _row(self, record: Record, layout: dict[int, _Heading]) -> Map:
        at = record.place
        row = Map(at)
        for index, cell in record.cells.items():
            heading = layout.get(index) or _Heading()
            place = Place(at.source, at.line, cell.column, f"{at.cell}, column {heading.text or index + 1}")
            if heading.key and cell.fault:
                if not (row.damaged and not cell.text):  # a merged cell is reported once
                    self.report.error(place, *cell.fault)
                row.damaged = True
            elif heading.key:
                row[heading.key] = self._cell(heading.column, cell, place)
            elif index and cell.text and not heading.text:
                quotes = f", or put quotes around a cell that holds {self.separator!r}" * bool(self.separator)
                self.report.error(
                    place, "this cell is under no heading", f"give its column a heading{quotes}"
                )
        self.report.spend(VALUES, 2 + 2 * len(row), at)
        return row

    def _cell(self, column: Column, cell: Cell, place: Place) -> Text | Seq:
        if cell.number_format and column.kind not in _NUMBERS:
            message = f"this is read as `{cell.text}`, without its format `{cell.number_format}`"
            self.report.warn(place, message, "format the column as Text, and type it as it should read")
        if found := _CONTROL.search(cell.text):
            self.report.warn(
                place, f"this cell holds the control character U+{ord(found[0]):04X}", "delete it"
            )
        if not column.many:
            return self._value(column.kind, cell.text, cell.is_number, place)
        marks = (
            _ITEM_MARKS if "|" in cell.text or column.kind in ("text", "number") else _ITEM_MARKS_AND_COMMA
        )
        pieces = list(filter(None, map(str.strip, marks.split(cell.text))))
        self.report.spend(VALUES, len(pieces), place)  # first, since one row can hold millions
        return Seq(place, (self._value(column.kind, piece, cell.is_number, place) for piece in pieces))

    def _value(self, kind: str, text: str, is_number: bool, place: Place) -> Text:
        if kind not in _NUMBERS:
            return Text.at(place, text, '"')
        text = text.translate(_FULL_WIDTH)
        if text.endswith("%") and (percent := read_number(text[:-1])) is not None:
            fix = f"write {show_number(percent)} or {show_number(percent / 100)}, in a cell that shows no %"
            self.report.error(place, f"`{text}` is a percentage, which could mean two numbers", fix)
            return Text.at(place, "")
        return Text.at(place, text if is_number else self._number(text, place), '"')

    def _number(self, cell: str, place: Place) -> str:
        grouped = _GROUPED.fullmatch(cell)
        if not grouped:
            return cell.replace(",", ".") if _DECIMAL_COMMA.fullmatch(cell) else cell
        mark = grouped[1]
        if mark == "." and self.separator == "," and not grouped[2] and not grouped["decimals"]:
            return cell
        if mark in ",." and not grouped[2] and not grouped["decimals"]:
            whole = cell.replace(mark, "")
            self.report.error(
                place, f"`{cell}` could be a decimal or thousands", f"write {whole}, or {cell}0"
            )
        return cell.replace(mark, "").replace(",", ".")

    def _named(self, row: Map, names: list[str]) -> NamedRow | None:
        own_id = row["id"] if isinstance(row.get("id"), Text) else None
        name = next((row[each] for each in names if isinstance(row.get(each), Text)), own_id)
        if all(column.id != "id" for column in self.headings.columns):
            row.pop("id", None)  # it only gives the row its id
        if name and (own_id or spelling(name)):
            return NamedRow(row, name, own_id)
        if row and not row.damaged:
            hint = f"fill in its {names[-1] if names else 'id'}, or delete the row"
            self.report.error(row.place, "this row has no name", hint)
        return None
