"""Reads a table's rows from a spreadsheet's CSV file, as people really save them."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping
from fractions import Fraction

from msgspec import Struct

from rulepress.formula.numbers import read_number
from rulepress.formula.vocabulary import suggestion
from rulepress.loader.limits import MOST_CELLS, VALUES
from rulepress.loader.source.yaml_tree import Map, Seq, Text
from rulepress.problems import Place, Report, Source

_SEPARATORS = ",;\t"
_MOST_TITLE_LINES = 20
_LONGEST_HEADER = 20_000  # characters
_TOTALS = ("total", "totals", "grand_total", "sum")
_SIGNS = str.maketrans({"♀": " f", "♂": " m", "+": " plus", "'": "", "’": "", "ß": "ss"})
_ITEM_MARKS, _ITEM_MARKS_AND_COMMA = re.compile("[|;\n]"), re.compile("[|;,\n]")
_DECIMAL_COMMA = re.compile(r"[+-]?\d*,\d+")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([ \u00a0\u202f',.])\d{3}(\1\d{3})*(?P<decimals>(?!\1)[.,]\d+)?")


class Column(Struct, frozen=True):
    id: str
    label: str = ""
    kind: str = "text"
    many: bool = False


class _Heading(Struct, frozen=True):
    """A cell of the header. One that names a column has that column's id as `key`."""

    text: str = ""
    key: Text | None = None
    column: Column = Column("")


_ID = Column("id")  # unless the table has a column of that name, it only gives each row its id


def id_from(words: str) -> str:
    """`King's Rock` is kings_rock. Letters of other alphabets become their code points."""
    spelt = unicodedata.normalize("NFKD", words.casefold().translate(_SIGNS))
    return "_".join(re.findall("[a-z0-9]+", re.sub(r"[^\0-\x7f]", _in_ascii, spelt)))


def _in_ascii(found: re.Match[str]) -> str:
    character = found[0]
    return "" if unicodedata.combining(character) else f"u{ord(character):x}" if character.isalnum() else " "


def _squeezed(words: str) -> str:
    return id_from(words).replace("_", "")


def _records(source: Source, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each record with the line that it starts on."""
    reader = csv.reader(io.StringIO(source.text), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, [unicodedata.normalize("NFC", cell).strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise _Unreadable(
            line, f"this row cannot be read as CSV: {error}", "check its quotation marks"
        ) from None


class _Unreadable(Exception):
    """The line from which no more rows can be read, the message and the fix."""


def _column(name: str, written: object) -> Column:
    if isinstance(written, Map):
        many = isinstance(written.get("many"), Text) and written.flag("many")
        return Column(name, written.words("label"), written.words("type"), many)
    return Column(name, kind=str(written))


def read_csv_rows(source: Source, declared: Mapping[str, object], report: Report) -> Map:
    """The rows as they would stand in YAML, each cell with its place. `declared` is the table's `columns`."""
    columns = [_column(name, written) for name, written in declared.items()]
    rows = Map(Place(source))
    known = [*([] if "name" in declared else [Column("name")]), _ID, Column("origin"), *columns]
    by_heading = {_squeezed(each.label): each for each in known if each.label}
    by_heading |= {_squeezed(each.id): each for each in known}
    if max(map(source.text.count, f"{_SEPARATORS}\n")) > MOST_CELLS:
        hint = "delete the empty rows and columns around the table"
        report.give_up(rows.place, f"this file has more than {MOST_CELLS:,} cells, empty ones included", hint)
    try:
        separator, header_line = _find_header(source, by_heading)
        if not header_line:
            wanted = ", ".join(column.id for column in columns)
            raise _Unreadable(1, "no row near the top names this table's columns", f"add a header: {wanted}")
        _Reader(source, separator, by_heading, report).read(header_line, columns, rows)
    except _Unreadable as fault:
        line, message, hint = fault.args
        report.error(Place(source, line), message, hint)
        rows.damaged = True
    return rows


def _find_header(source: Source, by_heading: Mapping[str, Column]) -> tuple[str, int]:
    """The separator and the line that name the most columns; of equals, the first."""
    best = (0, ",", 0)
    for number, line in enumerate(source.lines[:_MOST_TITLE_LINES], 1):
        for separator in _SEPARATORS:
            named = {
                by_heading.get(_squeezed(cell)) for cell in set(line[:_LONGEST_HEADER].split(separator))
            } - {None}
            if len(named) > best[0]:
                best = (len(named), separator, number)
    return best[1:]


def _adds_up(last: Map, above: list[Map]) -> bool:
    """Whether one of its numbers is the sum of the column above."""

    def number(row: Map, column: str) -> Fraction:
        return read_number(str(row.get(column, ""))) or Fraction(0)

    return any(0 != number(last, name) == sum(number(row, name) for row in above) for name in last)


class _Reader:
    def __init__(
        self, source: Source, separator: str, by_heading: Mapping[str, Column], report: Report
    ) -> None:
        self.source, self.separator, self.by_heading, self.report = source, separator, by_heading, report

    def read(self, header_line: int, columns: list[Column], rows: Map) -> None:
        records = enumerate(_records(self.source, self.separator), 1)
        header = next((cells for _, (line, cells) in records if line >= header_line), [])
        layout = self._layout(header, header_line, columns)
        names = [name for name in ("id", "name", "label", "title") if any(at.key == name for at in layout)]
        if not names:
            hint = "add a column headed Name, or one headed id"
            raise _Unreadable(header_line, "no column gives the rows their names", hint)
        for number, (line, cells) in records:
            if any(cells) and cells != header:
                self._add(self._row(Place(self.source, line, 1, f"row {number}"), cells, layout), names, rows)
        last = next(reversed(rows), "")
        if last in _TOTALS and _adds_up(rows[last], list(rows.values())[:-1]):
            self.report.warn(rows.pop(last).place, "this row adds up the others, so it is not read")

    def _layout(self, header: list[str], line: int, columns: list[Column]) -> list[_Heading]:
        layout = [_Heading()] * len(header)
        read: set[Column] = set()
        for index, heading, start in self._filled(line, header):
            column, place = self.by_heading.get(_squeezed(heading)), Place(self.source, line, start)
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
                self.report.warn(
                    Place(self.source, line), f"there is no column `{column.id}`, so it takes its default"
                )
        return layout

    def _filled(self, line: int, cells: list[str]) -> Iterator[tuple[int, str, int]]:
        """Each cell that holds something, with its index and where it starts on the line."""
        text, position = self.source.lines[line - 1], 0
        for index, cell in enumerate(cells):
            if cell:
                position = max(position, text.find(cell, position))
                yield index, cell, position + 1
                position = min(position + len(cell), len(text))

    def _row(self, at: Place, cells: list[str], layout: list[_Heading]) -> Map:
        row = Map(at)
        for index, cell, start in self._filled(at.line, cells):
            heading = layout[index] if index < len(layout) else _Heading()
            place = Place(self.source, at.line, start, f"{at.cell}, column {heading.text or index + 1}")
            if heading.key:
                read = self._items if heading.column.many else self._value
                row[heading.key] = read(heading.column.kind, cell, place)
            elif index and not heading.text:
                hint = f"give its column a heading, or put quotes around a cell that holds {self.separator!r}"
                self.report.error(place, "this cell is under no heading", hint)
        self.report.spend(VALUES, 2 + 2 * len(row), at)
        return row

    def _items(self, kind: str, cell: str, place: Place) -> Seq:
        marks = _ITEM_MARKS if "|" in cell or kind in ("text", "number") else _ITEM_MARKS_AND_COMMA
        pieces = list(filter(None, map(str.strip, marks.split(cell))))
        self.report.spend(VALUES, len(pieces), place)  # first, since one row can hold millions
        return Seq(place, (self._value(kind, piece, place) for piece in pieces))

    def _value(self, kind: str, cell: str, place: Place) -> Text:
        return Text.at(place, self._number(cell, place) if kind in ("integer", "number") else cell, '"')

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

    def _add(self, row: Map, names: list[str], rows: Map) -> None:
        written = next((row[name] for name in names if isinstance(row.get(name), Text)), None)
        row_id = written and (written if "id" in row else id_from(written))
        if self.by_heading["id"] is _ID:
            row.pop("id", None)
        if not written or not row_id:
            if row:
                self.report.error(
                    row.place, "this row has no name", f"fill in its {names[-1]}, or delete the row"
                )
        elif row_id in rows:
            message = f"`{written}` is defined twice; the first is in {rows[row_id].place.cell}"
            self.report.error(written.place, message, "remove or rename one")
        else:
            rows[Text.at(written.place, row_id)] = row
