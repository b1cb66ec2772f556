"""Opens an .xlsx file within the limits, or says what else it is."""

from __future__ import annotations

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import openpyxl

from rulepress.loader.limits import LARGEST_UNPACKED
from rulepress.loader.source.cells import Record, Unreadable
from rulepress.loader.source.worksheet import sheet_records
from rulepress.problems import Place, Source

_SAVE_AGAIN = "open it in a spreadsheet program, and save it as .xlsx"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # also what an encrypted workbook is wrapped in
_OTHER_KINDS = {
    "mimetype": "an .ods file",
    "xl/workbook.bin": "an .xlsb file",
    "Index/Document.iwa": "from Numbers",
}
# A program that cannot calculate writes 0 for each formula, and asks the next one to calculate.
_UNCALCULATED = re.compile(rb'fullCalcOnLoad="(1|true)"')


class Workbook:
    """Each method raises Unreadable where the file cannot be read."""

    def __init__(self, source: Source, data: bytes) -> None:
        self.source = source
        with self._reading():
            parts = self._unpack(data)
            self._uncalculated = bool(_UNCALCULATED.search(parts.get("xl/workbook.xml", b"")))
            # The library would unpack a part whole, whatever size the archive claims for it.
            with zipfile.ZipFile(stored := io.BytesIO(), "w") as archive:
                for name, part in parts.items():
                    archive.writestr(name, part)
            book = openpyxl.load_workbook(stored, read_only=True, data_only=True, keep_links=False)
        self._sheets = {sheet.title: sheet for sheet in book.worksheets}
        self.titles = list(self._sheets)
        self.visible = [title for title, sheet in self._sheets.items() if sheet.sheet_state == "visible"]
        self.records = cache(self._records)
        if not self.titles:
            raise Unreadable(
                Place(source), "this workbook has no sheet of cells", f"{_SAVE_AGAIN}, not Strict"
            )

    def _records(self, title: str) -> list[Record]:
        prefix = f"sheet {title}, " * (len(self.titles) > 1)
        with self._reading():
            return sheet_records(self._sheets[title], self.source, prefix, self._uncalculated)

    def _unpack(self, data: bytes) -> dict[str, bytes]:
        start = Place(self.source)
        if data.startswith(_OLD_OFFICE):
            if "EncryptedPackage".encode("utf-16-le") in data:
                raise Unreadable(start, "this workbook is locked with a password", "save a copy without one")
            raise Unreadable(start, "this is an .xls file, despite its name", _SAVE_AGAIN)
        if not data.startswith(b"PK"):
            hint = "if it is CSV text, name it .csv" if data else _SAVE_AGAIN
            raise Unreadable(start, "this is not a workbook" if data else "this file is empty", hint)
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [each for each in archive.infolist() if not each.filename.startswith("xl/media/")]
            for name in _OTHER_KINDS.keys() & archive.namelist():
                raise Unreadable(start, f"this is {_OTHER_KINDS[name]}, despite its name", _SAVE_AGAIN)
            if sum(member.file_size for member in members) > LARGEST_UNPACKED:
                hint = "delete the formatted empty rows and columns around the table, or save it as CSV"
                raise Unreadable(
                    start, f"this workbook unpacks to more than {LARGEST_UNPACKED >> 20} MB", hint
                )
            if any(
                member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members
            ):
                raise Unreadable(start, "this is not packed as a workbook is", _SAVE_AGAIN)
            parts = {member.filename: archive.open(member).read(member.file_size) for member in members}
        # Entities can multiply a part's size. Without its NULs, UTF-16 reads as ASCII.
        if any(b"<!ENTITY" in part.replace(b"\0", b"") for part in parts.values()):
            raise Unreadable(start, "this workbook defines XML entities", _SAVE_AGAIN)
        return parts

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            # The library warns of features that it would lose in saving.
            with warnings.catch_warnings(action="ignore"):
                yield
        except Unreadable:
            raise
        except Exception as error:  # it raises a dozen kinds for a damaged file
            cause = error.__cause__ or error
            message = f"this workbook cannot be read: {str(cause) or type(cause).__name__}"
            raise Unreadable(Place(self.source), message, _SAVE_AGAIN) from None
