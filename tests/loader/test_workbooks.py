"""A table from a workbook gives what its CSV twin gives, or a message that names the cause."""

import datetime
import io
import subprocess
import sys
import zipfile
from fractions import Fraction

import openpyxl
import pytest

from authoring import described, faults_of, write_system
from rulepress import ContentError, load_system

TABLE = """
tables:
  wares:
    file: wares.xlsx
    columns: {name: text, weight: number, rare: boolean, note: text}
"""
CELLS = [["Name", "Weight", "Rare", "Note"], ["Épée", 1.125, True, "sharp"], ["King's Rock", 0.3, False]]
ROWS = {
    "epee": {"name": "Épée", "weight": Fraction(9, 8), "rare": True, "note": "sharp"},
    "kings_rock": {"name": "King's Rock", "weight": Fraction(3, 10), "rare": False, "note": ""},
}
SHEET = "xl/worksheets/sheet1.xml"
OLD_OFFICE = bytes.fromhex("d0cf11e0a1b11ae1")


def zipped(parts, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", compression) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return data.getvalue()


def workbook(sheets=None, merged=(), hidden=(), xml=None, formats=None, calculated=True, **cells):
    """`xml` replaces text in the first sheet, for what only a spreadsheet program would write."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    book.calculation.fullCalcOnLoad = not calculated
    for title, rows in (sheets or {"Sheet1": CELLS}).items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    first = book.worksheets[0]
    for address, value in cells.items():
        first[address] = value
    for address, number_format in (formats or {}).items():
        first[address].number_format = number_format
    for area in merged:
        first.merge_cells(area)
    book.save(data := io.BytesIO())
    with zipfile.ZipFile(data) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    parts[SHEET] = parts[SHEET].replace(" />", "/>").replace("<v></v>", "<v/>")
    for old, new in (xml or {}).items():
        assert old in parts[SHEET]
        parts[SHEET] = parts[SHEET].replace(old, new)
    return zipped(parts)


def load(folder, data, more=""):
    (write_system(folder, TABLE + more) / "wares.xlsx").write_bytes(data)
    return load_system(folder)


NOTES, ARMOUR = [["Read me first"]], [["Name", "Weight"], ["Mail", 20]]
SAME = {
    "plain": lambda: workbook(),
    "a merged title": lambda: workbook({"S": [["Our wares"], [], *CELLS]}, merged=["A1:D1"]),
    "a margin": lambda: workbook({"S": [[None, None, *row] for row in CELLS]}),
    "a header of two rows": lambda: workbook(
        {"S": [["Name", "Facts"], [None, *CELLS[0][1:]], *CELLS[1:]]}, merged=["A1:A2", "B1:D1"]
    ),
    "every row merged alike": lambda: workbook(
        {"S": [[row[0], None, *row[1:]] for row in CELLS]}, merged=["A1:B1", "A2:B2", "A3:B3"]
    ),
    "a sheet of notes first": lambda: workbook({"Notes": NOTES, "Data": CELLS}),
    "the sheet of its name": lambda: workbook({"Armour": ARMOUR, "Wares": CELLS}),
    "a hidden sheet": lambda: workbook({"New": CELLS, "Wares": ARMOUR}, hidden=["Wares"]),
    "a formula's result": lambda: workbook(B3="=0.1+0.2", xml={"<v/>": f"<v>{0.1 + 0.2}</v>"}),
    "a formula that gives a blank": lambda: workbook(D3='=""', xml={'r="D3"': 'r="D3" t="str"'}),
    "numbers and booleans as text": lambda: workbook(B3=" 0,3", C2="yes"),
    "a number shown rounded": lambda: workbook(formats={"B2": "0.0", "B3": '0.0"%"'}),
    "a wrong dimension": lambda: workbook(xml={"A1:D3": "A1:A1"}),
    "a million formatted rows": lambda: workbook(
        xml={"</sheetData>": "".join(f'<row r="{n}" s="0"/>' for n in range(4, 1_048_577)) + "</sheetData>"}
    ),
    "a formatted last cell": lambda: workbook(formats={"XFD1048576": "0.00"}),
}


@pytest.mark.parametrize("case", SAME)
def test_the_same_rows(tmp_path, case):
    system = load(tmp_path, SAME[case]())
    assert (system.tables["wares"].rows, system.warnings) == (ROWS, ())


ENTITIES = '<!DOCTYPE w [<!ENTITY a "aaaa">]><worksheet'
FAULTS = {
    "2:2 `heavy` is not a number": lambda: workbook(B2="heavy"),
    "2:2 this cell holds the error #DIV/0!": lambda: workbook(B2="#DIV/0!"),
    "2:1 this cell holds the error #REF!": lambda: workbook(A2="#REF!"),
    "2:2 this formula was saved without its result": lambda: workbook(B2="=1+1"),
    "3:2 this formula was saved without": lambda: workbook(
        B3="=1+1", xml={"<v/>": "<v>0</v>"}, calculated=False
    ),
    "2:4 this cell holds the date or time 2025-01-02;": lambda: workbook(D2=datetime.date(2025, 1, 2)),
    "2:2 this cell holds the date or time 01:30:00;": lambda: workbook(B2=datetime.time(1, 30)),
    "3:2 `30%` is a percentage, which could mean two numbers | write 30 or 0.3": lambda: workbook(
        formats={"B3": "0%"}
    ),
    "2:2 `1.250` could be a decimal or thousands": lambda: workbook(B2="1.250"),
    "4:2 the cells A4:D4 are merged across columns": lambda: workbook(A4="Armour", merged=["A4:D4"]),
    "2:6 this cell is under no heading": lambda: workbook(F2="stray"),
    "several sheets have a header that names this table's columns | add `sheet:` with one of A, B": lambda: (
        workbook({"A": ARMOUR, "B": CELLS})
    ),
    "no visible sheet has a header": lambda: workbook({"A": NOTES, "B": CELLS}, hidden=["B"]),
    "no row near the top names this table's columns": lambda: workbook({"A": NOTES}),
    "locked with a password": lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"),
    "this is an .xls file": lambda: OLD_OFFICE + "Workbook".encode("utf-16-le"),
    "this is an .ods file": lambda: zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}),
    "this is not a workbook | if it is CSV text, name it .csv": lambda: b"name,weight\n",
    "this file is empty": lambda: b"",
    "cannot be read: File is not a zip file": lambda: workbook()[:900],
    "cannot be read: mismatched tag": lambda: workbook(xml={"</sheetData>": ""}),
    "defines XML entities": lambda: workbook(xml={"<worksheet": ENTITIES}),
    "not packed as a workbook is": lambda: zipped({SHEET: ""}, zipfile.ZIP_BZIP2),
    "more than 1,100,000 merged cells": lambda: workbook(
        {"S": CELLS * 30},
        xml={"</sheetData>": '</sheetData><mergeCells><mergeCell ref="A2:XFD1048576"/></mergeCells>'},
    ),
}


@pytest.mark.parametrize("message", FAULTS)
def test_one_message_names_the_cause(tmp_path, message):
    with pytest.raises(ContentError) as caught:
        load(tmp_path, FAULTS[message](), "attributes: {held: {type: choice, table: wares, default: epee}}")
    [fault] = described(caught.value, tmp_path)
    assert message in fault


def test_a_fault_names_its_sheet_row_and_column(tmp_path):
    with pytest.raises(ContentError, match=r"wares.xlsx:3:3: error: .* \(sheet Wares, row 3, column Rare\)"):
        load(tmp_path, workbook({"Wares": CELLS, "Notes": NOTES}, C3="maybe"))


@pytest.mark.parametrize(
    ("value", "number_format", "text", "warned"),
    [
        (12, "General", "12", False),
        (7, "000", "007", False),
        (-1.1, "0.00", "-1.10", False),
        (0.07, "0%", "7%", False),
        (True, "General", "TRUE", False),
        ("a_x000D_\nb", "General", "a\nb", False),
        (0.5, "# ?/?", "0.5", True),
        (1.25, "0.0", "1.25", True),
    ],
)
def test_a_text_column_reads_what_is_shown_or_warns(tmp_path, value, number_format, text, warned):
    system = load(tmp_path, workbook(D2=value, formats={"D2": number_format}))
    assert (system.tables["wares"].rows["epee"]["note"], bool(system.warnings)) == (text, warned)


def test_a_cell_merged_downwards_counts_in_each_row(tmp_path):
    rows = load(tmp_path, workbook(merged=["D2:D5"])).tables["wares"].rows
    assert [row["note"] for row in rows.values()] == ["sharp", "sharp"]


def test_faults_in_a_column_that_is_not_read_do_not_count(tmp_path):
    data = workbook(E1="Checked", E2=datetime.date(2025, 1, 2), E3="#N/A")
    assert load(tmp_path, data).tables["wares"].rows == ROWS


def test_each_table_names_its_sheet(tmp_path):
    data = workbook({"A": ARMOUR, "2": CELLS}, hidden=["2"])
    more = "    sheet: 2\n  armour: {file: wares.xlsx, sheet: a, columns: {weight: integer}}"
    tables = load(tmp_path, data, more).tables
    assert (tables["wares"].rows, list(tables["armour"].rows)) == (ROWS, ["mail"])
    with pytest.raises(ContentError, match="the workbook has no sheet `B`"):
        load(tmp_path, data, "    sheet: B")


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("file: t.csv, sheet: A", "only an .xlsx `file` has sheets"),
        ("sheet: A", "`sheet` needs a `file`"),
        ("file: t.ods", "a table cannot be read from a .ods file | save it as .xlsx"),
        ("file: t.xlsx", "no Excel file `t.xlsx`"),
    ],
)
def test_a_wrong_key(tmp_path, table, message):
    [fault] = faults_of(tmp_path, f"tables: {{t: {{{table}}}}}", {"t.csv": "name\nRope"})
    assert message in fault


def test_a_game_without_a_workbook_does_not_import_the_library():
    program = "import sys, rulepress; rulepress.load_system('pokedex'); sys.exit('openpyxl' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)
