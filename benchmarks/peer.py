"""Compares Rulepress with K-scaffold on the same sheet. It fails if a ceiling is missed.

Run it with the environment's Python: python -m benchmarks.peer [--package SPEC] [--runs N]
It needs npm, and installs K-scaffold in a temporary folder.
"""

import argparse
import json
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.measuring import RULEPRESS, YARDSTICK, megabytes, seconds, spread, within
from benchmarks.twin_sheets import write_for_k_scaffold, write_for_rulepress
from rulepress.tabletop.browser import launch_chromium
from rulepress.tabletop.driver import open_tabletop

PACKAGE = "@kurohyou/k-scaffold"
K_BUILD = ["node", f"node_modules/{PACKAGE}/cli.mjs"]
OUR_BUILD = [*RULEPRESS, "build", ".", "--out", "built"]
WORKER = re.compile(r'<script type="text/worker">(.*?)</script>', re.DOTALL)
ROWS = 200
SMALL_SHEET_CEILING = 0.5  # of K-scaffold's time, memory and worker size
# Each edit, and what it must lead to on both sheets.
EDITS = {"strength": ("15", "strength_save", "4"), "level": ("5", "health", "30")}


def install(folder: Path, package: str) -> str:
    npm = shutil.which("npm") or sys.exit("This benchmark needs npm.")
    subprocess.run([npm, "install", "--prefix", folder, "--silent", "--no-audit", package], check=True)
    return str(json.loads((folder / "node_modules" / PACKAGE / "package.json").read_bytes())["version"])


def _empty(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()


def compare(what: str, ours: float, theirs: float, unit: str, ceiling: float | None) -> bool:
    ratio = ours / theirs
    return within(f"{what}: {ours:.2f} {unit} against {theirs:.2f} {unit}, ratio {ratio:.3f}", ratio, ceiling)


def compare_builds(
    ours: Path, theirs: Path, runs: int, ceiling: float, memory_ceiling: float | None
) -> list[bool]:
    """The tools take turns, so that a change in the machine's speed affects both."""
    _empty(theirs / "built")
    memory = megabytes(OUR_BUILD, ours), megabytes(K_BUILD, theirs)
    turns = []
    for _ in range(runs):
        for folder in (ours, theirs):
            _empty(folder / "built")
        turns.append((seconds(OUR_BUILD, ours), seconds(K_BUILD, theirs), seconds(YARDSTICK)))
        if not all((theirs / "built" / name).is_file() for name in ("sheet.html", "sheet.css")):
            sys.exit("K-scaffold did not build the sheet.")
    our_time, their_time, _ = map(statistics.median, zip(*turns, strict=True))
    print(f"  the yardstick: {spread([turn[2] for turn in turns])}")
    return [
        compare("  time", our_time, their_time, "s", ceiling),
        compare("  memory", *memory, "MB", memory_ceiling),
    ]


def names_read(html: str) -> list[list[int]]:
    """For each edit, the size of each getAttrs. It stops the benchmark if the sheet is wrong."""
    bag = {f"repeating_bag_-Row{row:016}_weight": "2" for row in range(ROWS)}
    sizes = []
    with launch_chromium() as browser, open_tabletop(browser, {"sheet.html": html}) as table:
        table.page.wait_for_timeout(500)  # K-scaffold starts to listen on a timer
        table.new_character(bag)
        table.type("level", "2")
        for name, (text, result, expected) in EDITS.items():
            table.calls(clear=True)
            table.type(name, text)
            calls = table.calls()
            if table.screen().attributes[result] != expected:
                sys.exit(f"The sheets differ: with {name} {text}, {result} should be {expected}.")
            if sum(call.function == "setAttrs" for call in calls) != 1:
                sys.exit(f"An edit of {name} did not make one setAttrs.")
            sizes.append([len(call.arguments[0]) for call in calls if call.function == "getAttrs"])
    return sizes


def compare_workers(ours: Path, theirs: Path) -> list[bool]:
    sheets = [
        path.read_text("utf-8") for path in (ours / "built/twin/sheet.html", theirs / "built/sheet.html")
    ]
    our_size, their_size = (len("".join(WORKER.findall(html)).encode()) / 1000 for html in sheets)
    small = compare("  worker", our_size, their_size, "KB", SMALL_SHEET_CEILING)
    our_reads, their_reads = map(names_read, sheets)
    for name, mine, other in zip(EDITS, our_reads, their_reads, strict=True):
        print(f"  names read for an edit of {name}, with {ROWS} rows: {mine} against {other}")
    reads = max(map(len, our_reads))
    return [small, within(f"  reads for an edit: {reads}", reads, 1)]


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare Rulepress with K-scaffold.")
    parser.add_argument(
        "--package", default=PACKAGE, help="what npm installs, such as NAME@VERSION or a .tgz"
    )
    parser.add_argument("--runs", type=int, default=7)
    options = parser.parse_args()
    met = []
    with tempfile.TemporaryDirectory() as scratch:
        ours, theirs = Path(scratch, "twin"), Path(scratch, "k")
        print(f"Rulepress against K-scaffold {install(theirs, options.package)}")
        for copies in (1, 100):
            print(f"{23 * copies + 1} attributes and one list")
            write_for_rulepress(ours, copies)
            write_for_k_scaffold(theirs, copies)
            if copies == 1:
                met += compare_builds(ours, theirs, options.runs, SMALL_SHEET_CEILING, SMALL_SHEET_CEILING)
                met += compare_workers(ours, theirs)
            else:
                met += compare_builds(ours, theirs, options.runs, 1, None)
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
