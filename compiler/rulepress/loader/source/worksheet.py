"""Reads one sheet of a workbook into the records that its CSV twin would give."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from decimal import Decimal
from typing import Any

from openpyxl.cell.read_only import ReadOnlyCell

# The public readers hide merged cells and missing results, or else make an object for every empty cell.
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from rulepress.loader.limits import MOST_CELLS
from rulepress.loader.source.cells import Cell, Record, Unreadable, tidy
from rulepress.problems import Place, Source

_CONTROL_ESCAPE = re.compile("_x00([01][0-9A-F])_")
_PLAIN_FORMAT = re.compile(r"(0+)(?:\.(0+))?%?")
_LITERALS = re.compile(r'"[^"]*"|[\\_*].')
_NO_RESULT = (
    "this formula was saved without its result",
    "open the workbook in a spreadsheet program, recalculate it, and save it",
)


class _Parser(WorkSheetParser):
    def parse_row(self, row: Any) -> Any:
        """Skips what is only formatting, of which there may be a million rows."""
        if "r" in row.attrib and not any(map(len, row)):
            self.row_counter = int(row.get("r"))
            return self.row_counter, []
        return super().parse_row(row)

    def parse_cell(self, element: Any) -> dict[str, Any]:
        return {**super().parse_cell(element), "has_formula": element.find(FORMULA_TAG) is not None}


def sheet_records(sheet: Any, source: Source, prefix: str, uncalculated: bool) -> list[Record]:
    """`prefix` names the sheet in places. In an `uncalculated` workbook a result of 0 is only a stand-in."""
    book = sheet.parent
    rows: dict[int, dict[int, Cell]] = {}
    with sheet._get_source() as xml:
        parser = _Parser(xml, sheet._shared_strings, True, book.epoch, book._date_formats)
        for number, parsed in parser.parse():
            for found in parsed:
                has_formula, stored = found.pop("has_formula"), ReadOnlyCell(sheet, **found)
                # A formula that gives a blank is marked as text.
                lacks_result = stored.value is None and stored.data_type != "str"
                if has_formula and (lacks_result or (uncalculated and stored.value == 0)):
                    cell = Cell("=", stored.column, fault=_NO_RESULT)
                else:
                    cell = _cell(stored)
                if cell.text:
                    rows.setdefault(number, {})[cell.column - 1] = cell
    _spread(parser.merged_cells.mergeCell if parser.merged_cells else (), rows, source)
    return [
        Record(Place(source, number, 1, f"{prefix}row {number}"), dict(sorted(cells.items())))
        for number, cells in sorted(rows.items())
    ]


def _cell(stored: Any) -> Cell:
    value, column = stored.value, stored.column
    if value is None:
        return Cell("", column)
    if stored.data_type == "e":
        return Cell(str(value), column, fault=(f"this cell holds the error {value}", "mend its formula"))
    if stored.data_type == "d":
        shown = str(value).removesuffix(" 00:00:00")
        message = f"this cell holds the date or time {shown}; a spreadsheet makes one of 1-2, 1/2 or 1:30"
        return Cell(shown, column, fault=(message, "format the column as Text, and type it again"))
    if isinstance(value, bool):
        return Cell(str(value).upper(), column)
    if isinstance(value, str):
        text = _CONTROL_ESCAPE.sub(lambda found: chr(int(found[1], 16)), value)
        return Cell(tidy(re.sub("\r\n?", "\n", text)), column)
    return _number(value, stored.number_format, column)


def _number(value: float, number_format: str, column: int) -> Cell:
    """A spreadsheet keeps 15 digits, so 0.1 + 0.2 is 0.3. A format may add zeros, but never rounds."""
    percent = "%" * ("%" in _LITERALS.sub("", number_format))
    number = Decimal(f"{value * (100 if percent else 1):.15g}")
    text, followed = f"{number:f}", number_format.lower() in ("general", "@")
    if plain := _PLAIN_FORMAT.fullmatch(number_format):
        whole, _, places = text.removeprefix("-").partition(".")
        followed = len(places) <= len(plain[2] or "")
        places = places.ljust(len(plain[2] or ""), "0")
        text = "-" * (number < 0) + whole.zfill(len(plain[1])) + f".{places}" * bool(places)
    return Cell(text + percent, column, is_number=True, number_format="" if followed else number_format)


def _spread(merged: Any, rows: dict[int, dict[int, Cell]], source: Source) -> None:
    """A merged cell counts in each row that it spans, but cannot be the value of a second column."""
    filled, room = sorted(rows), MOST_CELLS
    for area in merged:
        if first := rows.get(area.min_row, {}).get(area.min_col - 1):
            fault = f"the cells {area.coord} are merged across columns", "unmerge them, and fill in each"
            spanned = filled[bisect_left(filled, area.min_row) : bisect_right(filled, area.max_row)]
            room -= len(spanned) * (area.max_col - area.min_col + 1)
            if room < 0:
                raise Unreadable(
                    Place(source), f"a sheet has more than {MOST_CELLS:,} merged cells", "unmerge them"
                )
            beside = {index: Cell("", index + 1, fault=fault) for index in range(area.min_col, area.max_col)}
            for number in spanned:
                rows[number] |= {area.min_col - 1: first, **beside}
