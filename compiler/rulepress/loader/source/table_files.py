"""Reads the rows of a table's `file`, whichever kind it is."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING

from rulepress.formula.vocabulary import suggestion
from rulepress.loader.limits import TEXT
from rulepress.loader.source.cells import MOST_TITLE_ROWS, Record, Unreadable
from rulepress.loader.source.csv_file import csv_records
from rulepress.loader.source.files import find_named, read_bytes, read_source, shown_path
from rulepress.loader.source.headings import Headings
from rulepress.loader.source.row_ids import spelling
from rulepress.loader.source.table_rows import RowReader
from rulepress.loader.source.yaml_tree import Map, Text
from rulepress.problems import Place, Report, Source

if TYPE_CHECKING:
    from rulepress.loader.source.workbook import Workbook

SPREADSHEETS = {".csv": "CSV", ".tsv": "TSV", ".xlsx": "Excel"}


class TableFiles:
    """Those of one system's folder."""

    def __init__(self, folder: Path, report: Report) -> None:
        self.folder, self.report = folder, report
        self.names: set[str] = set()  # of the files read
        self._workbooks: dict[Path, Workbook] = {}  # one may hold many tables

    def rows(self, table_id: str, table: Map, headings: Headings, inherited: Mapping[str, object]) -> Map:
        """The rows as they would stand in YAML, each cell with its place."""
        rows = Map(table["file"].place, damaged=True)
        try:
            if path := self._find(table):
                self.names.add(shown_path(path))
                if path.suffix.lower() != ".xlsx":
                    if not (source := read_source(path, self.report, within=self.folder)):
                        return rows
                    separator, records = csv_records(source, headings, self.report)
                elif book := self._workbook(path):
                    source, separator = book.source, ""
                    records = self._from_header(book, _title(book, table_id, table, headings), headings)
                else:
                    return rows
                rows = Map(Place(source))
                RowReader(headings, separator, self.report).read(records, inherited, rows)
        except Unreadable as fault:
            self.report.error(fault.place, fault.message, fault.hint)
            rows.damaged = True
        return rows

    def _find(self, table: Map) -> Path | None:
        written: Text = table["file"]
        suffix = Path(written).suffix.lower()
        if suffix in (".xls", ".xlsb", ".xlsm", ".ods", ".numbers", ".txt"):
            hint = 'save it as .xlsx, or as "CSV UTF-8"'
            raise Unreadable(written.place, f"a table cannot be read from a {suffix} file", hint)
        if "sheet" in table and suffix != ".xlsx":
            self.report.error(table.key("sheet").place, "only an .xlsx `file` has sheets", "remove `sheet`")
        return find_named(written, SPREADSHEETS, written.place, self.folder, self.report)

    def _workbook(self, path: Path) -> Workbook | None:
        from rulepress.loader.source.workbook import Workbook  # its library is slow to import

        if path not in self._workbooks and (data := read_bytes(path, self.report, self.folder)) is not None:
            self._workbooks[path] = Workbook(Source(shown_path(path), ""), data)
        return self._workbooks.get(path)

    def _from_header(self, book: Workbook, title: str, headings: Headings) -> Iterator[Record]:
        records = book.records(title)
        start = _header_index(records, headings)
        if start is None:
            raise headings.not_found(Place(book.source, cell=f"sheet {title}"))
        for record in records[start:]:
            self.report.spend(TEXT, sum(len(cell.text) + 1 for cell in record.cells.values()), record.place)
            yield record


def _header_index(records: list[Record], headings: Headings) -> int | None:
    """That of the row that names the most columns; of equals, the first."""
    top = takewhile(lambda record: record.place.line <= MOST_TITLE_ROWS, records)
    counts = [headings.count(record.texts.values()) for record in top]
    return counts.index(max(counts)) if any(counts) else None


def _title(book: Workbook, table_id: str, table: Map, headings: Headings) -> str:
    """The sheet to read. Never the first or the open one, which change as a workbook is edited."""
    if isinstance(asked := table.get("sheet"), Text):
        for title in (title for title in book.titles if title.strip().casefold() == asked.strip().casefold()):
            return title
        raise Unreadable(asked.place, f"the workbook has no sheet `{asked}`", suggestion(asked, book.titles))
    names = {spelling(table_id), spelling(table.words("label"))} - {""}
    fitting = [title for title in book.visible if spelling(title) in names] or [
        title for title in book.visible if _header_index(book.records(title), headings) is not None
    ]
    if len(fitting) == 1 or len(book.titles) == 1:
        return (fitting or book.titles)[0]
    message = "several sheets have" if fitting else "no visible sheet has"
    hint = f"add `sheet:` with one of {', '.join(fitting or book.titles)}"
    raise Unreadable(table["file"].place, f"{message} a header that names this table's columns", hint)
