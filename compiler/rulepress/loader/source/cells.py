"""A spreadsheet's rows, in one form for every kind of file."""

from __future__ import annotations

import unicodedata

from msgspec import Struct

from rulepress.problems import Place

MOST_TITLE_ROWS = 20  # the header is among these


class Cell(Struct, frozen=True, gc=False):
    text: str
    column: int  # for its Place
    # Only a workbook tells these.
    is_number: bool = False  # and so its point is a decimal point
    number_format: str = ""  # one that `text` does not follow
    fault: tuple[str, str] | None = None  # why it has no value to read, and the fix


class Record(Struct, frozen=True):
    place: Place
    cells: dict[int, Cell]  # those that hold something, by index

    @property
    def texts(self) -> dict[int, str]:
        return {index: cell.text for index, cell in self.cells.items() if cell.text}


class Unreadable(Exception):
    """No more rows can be read."""

    def __init__(self, place: Place, message: str, hint: str = "") -> None:
        self.place, self.message, self.hint = place, message, hint


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text).strip()
