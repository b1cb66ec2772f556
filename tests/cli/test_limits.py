"""Each limit in docs/limits.md is refused with its place, within 1 GiB and 8 s of processor time."""

import os
import re
import subprocess
import sys
import zipfile
import zlib

import pytest

from authoring import write_system

CAPPED = """
import sys
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (8, 8))
from rulepress.cli import main
main()
"""
X = "attributes:\n  x: {type: integer, default: 2}\n"
SPREADSHEET = "tables: {t: {file: t.csv, columns: {name: text, n: integer}}}"


def formula(text):
    return f'{X}  y: {{formula: "{text}"}}\n'


def lines(pattern, count):
    """`@` counts from 1, and `<` is the number before."""
    return "".join(pattern.replace("@", str(n + 1)).replace("<", str(n)) + "\n" for n in range(count))


def prose(text):
    return "book: {chapters: {c: {file: c.md}}}", {"c.md": text}


def functions(body, count):
    first = "functions:\n  f0: {params: {v: integer}, formula: v}\n"
    return (
        formula(f"f{count}(x)") + first + lines(f"  f@: {{params: {{v: integer}}, formula: {body}}}", count)
    )


def routines(steps, count):
    action = f"actions: {{a: {{steps: [{{run: r{count}}}]}}}}\n"
    return (
        X + action + "routines:\n  r0: {steps: [{set: {x: 1}}]}\n" + lines(f"  r@: {{steps: {steps}}}", count)
    )


def aliased(text, count):
    return f'{X}  y: {{formula: &f "{text}"}}\n' + lines("  a@: {formula: *f}", count)


WIDE = "+".join([f"max({','.join('x' * 48)})"] * 90)
HEAVY = "sum(sum(i * j for j in range(1, 999)) for i in range(1, 999))"
HEAVY_CELL = "tables: {t: {columns: {c: {type: text, formulas: true}}, rows: {a: {c: '{@}'}}}}"
HEAVY_EXPECTATION = "examples: [{title: Heavy, expect: {'@': 1}}]"
HEAVY_CARD = "actions: {a: {steps: [], card: {text: '{@}'}}}\nexamples: [{title: Heavy, do: a}]"
FORTY = "tables:\n  t:\n    rows:\n" + lines("      r@: {}", 40)
NESTED_EACH = "".join(f"{{each: v{n} in t, group: [" for n in range(5)) + "x" + "]}" * 5
NESTED_EACH = f"sheet: {{tabs: {{m: {{sections: {{s: {{items: [{NESTED_EACH}]}}}}}}}}}}"
LONG = "tables:\n  u: {rows: {a: {}}}\n  t:\n    rows:\n" + lines("      r@: {}", 4000)
CHOICE = "attributes:\n  c: {type: choice, table: t}\n"


def repeated(item, content=""):
    return f"{LONG}{content}sheet: {{header: [{{each: e in t, {item}}}]}}"


CASES = {
    "larger than 8 MB": lambda: "#" + "x" * 9_000_000,
    "16,000,000 characters": lambda: aliased(WIDE, 2000),
    "250,000 keys, values and cells": lambda: f"authors: [{'a,' * 2_000_000}]",
    "250,000 keys, values and cells (row": lambda: (
        SPREADSHEET,
        {"t.csv": "name,n\n" + lines("r@,1", 99_000)},
    ),
    "250,000 keys, values and cells (row 2, column c4)": lambda: (
        "tables:\n  t:\n    file: t.csv\n    columns:\n" + lines("      c@: {type: text, many: true}", 60),
        {"t.csv": "name," + ",".join(f"c{n + 1}" for n in range(60)) + "\nx" + ("," + "a|" * 65_000) * 60},
    ),
    "more than 1,100,000 cells": lambda: (SPREADSHEET, {"t.csv": "name,n" + "," * 4_000_000}),
    "longer than 200,000 characters": lambda: f"description: {'word ' * 100_000}",
    "nested more than 60 levels": lambda: "description: " + "[" * 1_000_000,
    "this is nested more than 60": lambda: "description: " + "[" * 59 + "x" + "]" * 59,
    "aliases expand past 200,000": lambda: "a0: &a0 [x, x]\n" + lines("a@: &a@ [*a<, *a<, *a<]", 40),
    "after 1,000 errors": lambda: "attributes:\n" + lines("  name_@: {formula: nmae_@}", 3000),
    "more than 100 operations deep": lambda: formula("(" * 4000 + "1" + ")" * 4000),
    "longer than 10,000 characters": lambda: formula("+".join("x" * 40_000)),
    "200,000 parts of formulas": lambda: aliased(WIDE, 100),
    "a chain of 40 functions": lambda: functions("f<(v)", 41),
    "formulas nest too deeply": lambda: functions("abs(" * 95 + "f<(v)" + ")" * 95, 38),
    "more than 500,000 steps": lambda: functions("f<(v) + f<(v)", 30),
    "at most 2000 steps": lambda: routines("[{run: r<}, {run: r<}]", 30),
    "nest at most 40 deep": lambda: routines("[{run: r<}]", 1500),
    "each like the next": lambda: "examples:\n  - {id: e0}\n" + lines("  - {id: e@, like: e<}", 3000),
    "50,000 items on the sheet": lambda: X + FORTY + NESTED_EACH,
    "50,000 items on the sheet, counting": lambda: repeated(
        f"columns: [{'a,' * 99}], grid: {{r: [{'x,' * 99}]}}", X
    ),
    "5,000,000 cells in tables": lambda: LONG + "    columns:\n" + lines("      c@: text", 20_000),
    "this cannot be worked out": lambda: HEAVY_CELL.replace("@", HEAVY),
    "cannot be worked out: it takes": lambda: HEAVY_EXPECTATION.replace("@", HEAVY),
    "`a` cannot be worked out": lambda: HEAVY_CARD.replace("@", HEAVY),
    "at most 999 dice": lambda: "actions: {a: {steps: [{roll: {r: 1000000d6}}]}}",
    "1 and 1,000,000 sides": lambda: "actions: {a: {steps: [{roll: {r: 1d99999999999}}]}}",
    "at most 40 digits": lambda: formula("9" * 5000),
    "grows past 300 digits": lambda: X + "  a0: {formula: x}\n" + lines("  a@: {formula: a< * a<}", 60),
    "a chapter may hold 300,000": lambda: prose("word " * 100_000),
    "100,000 words and signs": lambda: prose("{{a.b}}" * 42_000),
    "emphasis nests more than 60": lambda: prose("*a **b " * 2000 + "c" + "** d*" * 2000),
    "the book takes too much work": lambda: prose("{% for a in range(999) %}" * 5 + "x" + "{% endfor %}" * 5),
}


def refusal(folder):
    command = [sys.executable, "-c", CAPPED, "build", folder, "--out", folder / "dist"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert (done.returncode, "Traceback" in done.stderr) == (1, False), done.stderr[-2000:]
    assert not (folder / "dist").exists()
    return done.stderr


@pytest.mark.parametrize("message", CASES)
def test_content_past_a_limit(tmp_path, message):
    content = CASES[message]()
    said = refusal(write_system(tmp_path, *(content if isinstance(content, tuple) else [content])))
    assert re.search(rf":\d+:\d+: error: .*{re.escape(message)}", said), said[:2000]


LARGE_SHEETS = {
    "a repeated choice": lambda: repeated("field: c", CHOICE),
    "a repeated form": lambda: repeated(
        "action: a", "actions: {a: {form: true, inputs: {c: t}, steps: []}}\n"
    ),
    "a repeated list": lambda: repeated("list: l", "lists: {l: {fields: {c: {type: choice, table: t}}}}\n"),
    "a repeated label": lambda: repeated(f"field: x, label: {'w' * 150_000}", X),
    "a repeated map": lambda: repeated("map: u.a, size: 30"),
    "many choices and no layout": lambda: LONG + CHOICE + lines("  c@: {type: choice, table: t}", 4000),
}


@pytest.mark.parametrize("case", LARGE_SHEETS)
def test_a_sheet_too_large_is_never_made(tmp_path, case):
    said = refusal(write_system(tmp_path, LARGE_SHEETS[case]()))
    assert re.search(r"system.yaml:4\d{3}:\d+: error: .* 64,000,000 characters on the sheet", said), said


@pytest.mark.parametrize("honest", [True, False])
def test_a_zip_bomb(tmp_path, honest):
    write_system(tmp_path, SPREADSHEET.replace("csv", "xlsx"))
    with zipfile.ZipFile(tmp_path / "t.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        with archive.open("[Content_Types].xml", "w") as part:
            for _ in range(1100):
                part.write(bytes(1 << 20))
        if not honest:
            archive.filelist[0].file_size, archive.filelist[0].CRC = 10, zlib.crc32(bytes(10))
    assert ("not well-formed", "unpacks to more than 32 MB")[honest] in refusal(tmp_path)


def test_the_deepest_formula_in_the_deepest_steps_builds(tmp_path):
    deepest = "max(1, " * 98 + "x" + ")" * 98
    content = routines("[{if: x, run: r<}]", 37).replace("{set: {x: 1}}", f"{{set: {{x: '{deepest}'}}}}")
    write_system(tmp_path, content)
    subprocess.run([sys.executable, "-c", CAPPED, "build", tmp_path, "--out", tmp_path / "dist"], check=True)
    assert (tmp_path / "dist" / tmp_path.name / "worker.js").read_text("utf-8").count("highest([1,") == 98


def test_faults_in_earlier_files_are_reported_with_a_limit(tmp_path):
    said = refusal(write_system(tmp_path, X + "  x: {type: text}", {"z.yaml": "b: [" + "a," * 260_000}))
    assert "`x` is defined twice" in said
    assert "250,000 keys" in said


def test_too_many_extended_systems(tmp_path):
    for number in range(60):
        write_system(tmp_path / str(number), f"extends: ../{number - 1}" if number else X)
    assert "may extend 50 others" in refusal(tmp_path / "59")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no named pipes among its files")
def test_a_pipe_is_not_waited_for(tmp_path):
    os.mkfifo(write_system(tmp_path, X) / "pipe.yaml")
    assert "pipe.yaml:1:1: error: this file is not an ordinary file" in refusal(tmp_path)
