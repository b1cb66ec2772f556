"""Reads the records of a CSV or TSV file, as people really save them."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator
from itertools import dropwhile

from rulepress.loader.limits import MOST_CELLS
from rulepress.loader.source.cells import MOST_TITLE_ROWS, Cell, Record, Unreadable, tidy
from rulepress.loader.source.headings import Headings
from rulepress.problems import Place, Report, Source

_LONGEST_HEADER = 20_000  # characters


def csv_records(source: Source, headings: Headings, report: Report) -> tuple[str, Iterator[Record]]:
    """The separator, and the records from the header on. Raises Unreadable."""
    separators = "\t,;" if source.name.lower().endswith(".tsv") else ",;\t"
    if max(map(source.text.count, f"{separators}\n")) > MOST_CELLS:
        hint = "delete the empty rows and columns around the table"
        report.give_up(
            Place(source), f"this file has more than {MOST_CELLS:,} cells, empty ones included", hint
        )
    separator, header_line = _find_header(source, separators, headings)
    return separator, dropwhile(lambda record: record.place.line < header_line, _records(source, separator))


def _find_header(source: Source, separators: str, headings: Headings) -> tuple[str, int]:
    """The separator and the line that name the most columns; of equals, the first."""
    best = (0, "", 0)
    for number, line in enumerate(source.lines[:MOST_TITLE_ROWS], 1):
        for separator in separators:
            if (named := headings.count(line[:_LONGEST_HEADER].split(separator))) > best[0]:
                best = (named, separator, number)
    if not best[0]:
        raise headings.not_found(Place(source))
    return best[1:]


def _records(source: Source, separator: str) -> Iterator[Record]:
    reader = csv.reader(io.StringIO(source.text), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for number, texts in enumerate(reader, 1):
            # A table copied from a chat ends in a Markdown fence.
            if texts != ["```"] and (cells := _filled(texts, source.lines[line - 1])):
                yield Record(Place(source, line, 1, f"row {number}"), cells)
            line = reader.line_num + 1
    except csv.Error as error:
        message = f"this row cannot be read as CSV: {error}"
        raise Unreadable(Place(source, line), message, "check its quotation marks") from None


def _filled(texts: list[str], line: str) -> dict[int, Cell]:
    cells, position = {}, 0
    for index, written in enumerate(texts):
        if written and (text := tidy(written)):
            position = max(position, line.find(text, position))
            cells[index] = Cell(text, position + 1)
            position = min(position + len(text), len(line))
    return cells
