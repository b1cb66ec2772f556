"""Characters store the ids of a spreadsheet's rows, so an id never changes unannounced."""

from itertools import permutations

import pytest

from authoring import faults_of, write_system
from rulepress import load_system

GAME = "tables: {t: {file: t.csv}}\nattributes: {pick: {type: choice, table: t}}"
BIRD = "u30cfu30fcu30c8"


def load(folder, *lines, text=GAME):
    return load_system(write_system(folder, text, {"t.csv": "\n".join(["name,id", *lines])}))


def ids(system):
    return {row["name"]: row_id for row_id, row in system.tables["t"].rows.items()}


def test_the_ids_of_format_1(tmp_path):
    released = {
        "バード": BIRD,
        "Вой": "u432u43eu438",
        "Épée ★": "epee",
        "किला": "u915_u932",
        "Nidoran♀": "nidoran_f",
    }
    system = load(tmp_path, *released)
    assert (ids(system), system.warnings) == (released, ())


@pytest.mark.parametrize(
    "names",
    [
        ("ハート", "バード", "パート"),
        ("Вой", "Вои"),
        ("Ma", "Má", "Mà"),
        ("किला", "केला"),
        ("Orb ★", "Orb ★★"),
    ],
)
def test_names_that_differ_in_their_marks_are_distinct_in_any_order(tmp_path, names):
    found = [ids(load(tmp_path, *order)) for order in permutations(names)]
    assert set(found[0]) == set(names)
    assert all(each == found[0] for each in found)


def test_a_later_namesake_never_takes_over_an_id(tmp_path):
    two = load(tmp_path, "バード", "ハート")
    assert BIRD not in ids(two).values()
    assert [f"write {BIRD} for the entry that came first" in each.hint for each in two.warnings] == [True]
    pinned = load(tmp_path, f"バード,{BIRD}", "ハート", "パート")
    assert (ids(pinned)["バード"], ids(pinned)["ハート"], pinned.warnings) == (BIRD, ids(two)["ハート"], ())


def test_a_released_id_must_be_claimed(run, tmp_path):
    load(tmp_path, "バード")
    run("release", tmp_path)
    load(tmp_path, "バード", "ハート")
    assert f"the released choice `{BIRD}` is gone" in run("build", tmp_path, status=1).stderr
    load(tmp_path, f"バード,{BIRD}", "ハート")
    run("build", tmp_path)


@pytest.mark.parametrize("rows", ["Rope\nROPE!", "Rope\nCord,rope", "ハート\nバード\nバード"])
def test_a_true_duplicate(tmp_path, rows):
    [fault] = faults_of(tmp_path, GAME, {"t.csv": f"name,id\n{rows}"})
    assert "is defined twice" in fault


def test_house_rules_change_the_entry_that_they_name(tmp_path):
    house = "extends: ../base\ntables: {t: {file: t.csv}}"
    both = load(tmp_path / "base", "バード", "ハート")
    assert ids(load(tmp_path / "house", "バード", text=house)) == ids(both)
    load(tmp_path / "base", "ハート")
    [warning] = load(tmp_path / "house", "バード", text=house).warnings
    assert "`バード` has the same id as `ハート`" in warning.message


def test_headings_that_differ_in_their_marks(tmp_path):
    columns = "{a: {label: ハート, type: text}, b: {label: バード, type: text}, c: {label: '#', type: text}}"
    files = {"t.csv": "name,ハート,バード,#\nX,1,2,3"}
    system = load_system(write_system(tmp_path, f"tables: {{t: {{file: t.csv, columns: {columns}}}}}", files))
    assert system.tables["t"].rows["x"] == {"name": "X", "a": "1", "b": "2", "c": "3"}
