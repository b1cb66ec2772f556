"""A table from a spreadsheet, saved in the ways that people save them."""

from fractions import Fraction

import pytest

from authoring import described, faults_of, write_system
from rulepress import ContentError, load_system

TABLE = """
tables:
  wares:
    file: wares.csv
    columns:
      name: text
      unit_weight: {label: Kg, type: number}
      rare: boolean
      sold_in: {type: choice, options: {port: The Port, hills: The Hills}, many: true}
"""
CLEAN = "name,unit_weight,rare,sold_in\nÉpée,1.5,true,port|hills\nKing's Rock,1250,,\n"
ROWS = {
    "epee": {"name": "Épée", "unit_weight": Fraction(3, 2), "rare": True, "sold_in": ("port", "hills")},
    "kings_rock": {"name": "King's Rock", "unit_weight": 1250, "rare": False, "sold_in": ()},
}


def load(folder, data):
    (write_system(folder, TABLE) / "wares.csv").write_bytes(
        data if isinstance(data, bytes) else data.encode()
    )
    return load_system(folder)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(",", ";").replace("1.5", "1,5").replace("1250", "1.250,00"),
        "sep=;\n" + CLEAN.replace(",", ";").replace("1250", "1 250"),
        CLEAN.replace(",", "\t"),
        f"```csv\n{CLEAN}```\n",
        CLEAN.replace("1.5", "１．５"),
        "Our wares, by name\n,,,\n" + CLEAN.replace("\n", "\n,,,\n\n"),
        CLEAN.replace("name,unit_weight,rare,sold_in", " NAME , Unit Weight,Rare?,Sold-in,"),
        CLEAN.replace("unit_weight", "kg")
        .replace("true", "TRUE")
        .replace("port|hills", '"The Port, the hills"'),
        CLEAN.replace("É", "E\u0301").replace("1.5", '"1,5"').replace(",,\n", ""),
    ],
)
def test_each_spelling_gives_the_same_rows(tmp_path, text):
    system = load(tmp_path, text)
    assert (system.tables["wares"].rows, system.warnings) == (ROWS, ())


@pytest.mark.parametrize(
    ("data", "fault", "cell"),
    [
        (CLEAN.replace("1.5", "heavy"), "wares.csv:2:6 `heavy` is not a number", "row 2, column unit_weight"),
        (
            CLEAN.replace("1250", '"1,250"'),
            "`1,250` could be a decimal or thousands",
            "row 3, column unit_weight",
        ),
        (CLEAN.replace("1.5", "15%"), "write 15 or 0.15", "row 2, column unit_weight"),
        (CLEAN.replace("hills", "hils"), "did you mean `hills`?", "row 2, column sold_in"),
        (CLEAN + "epee,1,,\n", "`epee` is defined twice; the first is in row 2", "row 4, column name"),
        (CLEAN + ",1,,\n", "this row has no name", "row 4"),
        (CLEAN + "Rope,1,,,long\n", "this cell is under no heading", "row 4, column 5"),
        (CLEAN + '"Rope,1,,\n', "wares.csv:4:1 this row cannot be read as CSV", ""),
        (CLEAN.encode("cp1252"), "wares.csv:2:1 this file is not UTF-8 text", ""),
        ("Sword,1\n", "no row near the top names this table's columns", ""),
    ],
)
def test_a_fault_names_its_row_and_column(tmp_path, data, fault, cell):
    with pytest.raises(ContentError) as caught:
        load(tmp_path, data)
    (message,) = described(caught.value, tmp_path)
    assert (fault in message, caught.value.problems[0].place.cell) == (True, cell)


def test_a_misspelt_heading_is_warned_of(tmp_path):
    warnings = load(tmp_path, CLEAN.replace("rare", "rair")).warnings
    assert {each.message for each in warnings} == {
        "the table has no column `rair`, so it is not read",
        "there is no column `rare`, so it takes its default",
    }


def test_a_control_character_is_warned_of(tmp_path):
    [warning] = load(tmp_path, CLEAN.replace("Rock", "Rock\0")).warnings
    assert ("U+0000" in warning.message, warning.place.cell) == (True, "row 3, column name")


def test_a_tsv_file_is_read_like_its_csv_twin(tmp_path):
    files = {"wares.tsv": CLEAN.replace(",", "\t"), "one.tsv": "name\nRope, long\n"}
    text = TABLE.replace("csv", "tsv") + "  one: {file: one.tsv}"
    tables = load_system(write_system(tmp_path, text, files)).tables
    assert (tables["wares"].rows, list(tables["one"].rows)) == (ROWS, ["rope_long"])


@pytest.mark.parametrize("again", ["name: text, cost: number", "rare: integer, unit_weight: {type: dice}"])
@pytest.mark.parametrize("rows", ["file: wares.csv", "rows: {a: {unit_weight: 1.5, rare: true}}"])
def test_repeated_columns_are_one_fault(tmp_path, again, rows):
    files = {"wares.yaml": TABLE.replace("file: wares.csv", rows), "wares.csv": CLEAN}
    uses = "attributes: {ware: {type: choice, table: wares}, load: {formula: ware.unit_weight * 2}}"
    [fault] = faults_of(tmp_path, f"tables: {{wares: {{columns: {{{again}}}}}}}\n{uses}", files)
    assert "`columns` is defined twice" in fault


def test_a_row_of_totals_is_left_out_but_a_ware_of_that_name_is_not(tmp_path):
    system = load(tmp_path, CLEAN + "Total,1251.5,,\n")
    assert system.tables["wares"].rows == ROWS
    assert [(each.place.cell, each.message) for each in system.warnings] == [
        ("row 4", "this row adds up the others, so it is not read")
    ]
    assert list(load(tmp_path, CLEAN + "Total,2,,\n").tables["wares"].rows) == [*ROWS, "total"]


def test_house_rules_change_and_remove_a_spreadsheets_rows(tmp_path):
    load(tmp_path / "base", CLEAN)
    changes = (
        "extends: ../base\nremove: tables.wares.rows.epee\ntables: {wares: {rows: {kings_rock: {rare: yes}}}}"
    )
    rows = load_system(write_system(tmp_path / "house", changes)).tables["wares"].rows
    assert rows == {"kings_rock": ROWS["kings_rock"] | {"rare": True}}


USES_WARES = """
attributes:
  held: {type: choice, table: wares, default: rope}
  load: {formula: "wares.rope.unit_weight + (1 if held == 'rope' else 0) + lod"}
examples:
  - {given: {held: rope}, expect: {held: rope}}
"""


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (None, "the system's folder has no CSV file `wares.csv`"),
        ((CLEAN + "Rope,1,,\n").encode("cp1252"), "this file is not UTF-8 text"),
        ((CLEAN + '"Net,1,,\nRope,1,,\n').encode(), "this row cannot be read as CSV"),
        (b"Rope,1\n", "no row near the top names this table's columns"),
        (b"unit_weight,rare,sold_in\n1,,\n", "no column gives the rows their names"),
    ],
)
def test_an_unread_file_hides_no_other_fault_and_its_entries_are_not_blamed(tmp_path, data, fault):
    own_rows = "    rows: {net: {}}\n    renamed: {cord: rope}\n"
    base = write_system(tmp_path / "base", TABLE + own_rows + USES_WARES)
    if data:
        (base / "wares.csv").write_bytes(data)
    house = write_system(tmp_path / "house", "extends: [../base]\nremove: [tables.wares.rows.lamp]")
    for folder in (base, house):
        with pytest.raises(ContentError) as caught:
            load_system(folder)
        others = [each.message for each in caught.value.problems if fault not in each.message]
        assert (len(caught.value.problems), others) == (2, ["unknown name `lod`"])


def test_two_extended_systems_may_each_bring_a_file_for_one_table(tmp_path):
    for name in ("rope", "net"):
        library = write_system(tmp_path / name, f"tables: {{wares: {{file: {name}.csv}}}}")
        (library / f"{name}.csv").write_text(f"name\n{name}\n", encoding="utf-8")
    both = load_system(write_system(tmp_path / "both", "extends: [../rope, ../net]"))
    assert list(both.tables["wares"].rows) == ["rope", "net"]
