"""Measures edits on an Instinct sheet with 50 moves and 50 items. It fails on a second read or write.

Each is timed in the page, from the change event until the worker is idle and the sheet is laid out again.
Run it with the environment's Python: python -m benchmarks.edit [--runs N] [--rows N]
"""

import argparse
import itertools
import platform
import statistics
import sys

import psutil
from msgspec import Struct

from rulepress import load_system
from rulepress.model.system import System
from rulepress.sheet.build import build_sheet
from rulepress.tabletop.browser import launch_chromium
from rulepress.tabletop.driver import Tabletop, open_tabletop
from rulepress.tabletop.records import Value

_STOPWATCH = """() => {
  const { activity, view } = window.automation;
  const time = async () => {
    const start = performance.now();
    await new Promise((heard) => view.document.addEventListener("change", heard, { once: true }));
    await activity.settle();
    view.root.getBoundingClientRect();
    return performance.now() - start;
  };
  view.document.addEventListener("change", () => (window.editTime = time()), { capture: true });
}"""


class Edit(Struct, frozen=True):
    title: str
    tab: str
    name: str
    values: tuple[Value, Value]  # typed in turn, so that every run changes something
    section: str = ""


EDITS = (
    Edit("HP", "battle", "hp", (3, 9)),
    Edit("Level, which rewrites every move", "battle", "level", (60, 20)),
    Edit("A condition", "battle", "burn", (True, False)),
    Edit("A move's text", "battle", "effect", ("Stings.", "Smarts."), "moves"),
    Edit("Strength, on another tab", "build", "strength", (40, 10)),
    Edit("An item's count", "explore", "count", (7, 2), "items"),
)


def full_character(system: System, rows: int) -> dict[str, Value]:
    stored: dict[str, Value] = {"type1": "fire", "level": 20}
    for section, field in (("moves", "move"), ("items", "item")):
        entries = itertools.cycle(system.tables[system.fields(section)[field].type.of].rows)
        for number in range(rows):
            prefix = f"repeating_{section}_-Row{section}{number:011}_"
            stored |= {prefix + field: next(entries), prefix + "rp_row_open": int(number == 0)}
    return stored


def measure(table: Tabletop, edit: Edit, runs: int) -> None:
    """Prints one line, or exits if a run makes a second read or write, or causes a problem."""
    table.type("rp_tab", edit.tab)
    row = table.rows(edit.section)[0] if edit.section else None
    if row:
        table.type("rp_row_open", True, row)
    times, read, written = [], 0, 0
    for value in itertools.islice(itertools.cycle(edit.values), runs):
        table.clear()
        table.page.evaluate("window.editTime = null")
        table.type(edit.name, value, row)
        times.append(float(table.page.evaluate("window.editTime")))
        calls = table.calls()
        reads = [call.arguments[0] for call in calls if call.function == "getAttrs"]
        writes = [call.arguments[0] for call in calls if call.function == "setAttrs"]
        if len(reads) > 1 or len(writes) > 1 or table.problems():
            sys.exit(f"{edit.title}: {len(reads)} reads, {len(writes)} writes, problems: {table.problems()}")
        read, written = sum(map(len, reads)), sum(map(len, writes))
    print(f"{edit.title:36}{statistics.median(times):7.1f}{max(times):9.1f}{read:7}{written:9}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure how long edits take on a full Instinct sheet.")
    parser.add_argument("--runs", type=int, default=15)
    parser.add_argument("--rows", type=int, default=50)
    options = parser.parse_args()
    if min(options.runs, options.rows) < 1:
        parser.error("--runs and --rows are at least 1")
    system = load_system("instinct")
    with launch_chromium() as browser, open_tabletop(browser, build_sheet(system)) as table:
        table.new_character(full_character(system, options.rows))
        table.page.evaluate(_STOPWATCH)
        print(f"{len(table.rows('moves'))} moves, {len(table.rows('items'))} items, {options.runs} runs each")
        print(f"Chromium {browser.version}, {platform.system()}, {psutil.cpu_count()} cores")
        print(f"{'Milliseconds':36}{'median':>7}{'slowest':>9}{'read':>7}{'written':>9}")
        for edit in EDITS:
            measure(table, edit, options.runs)


if __name__ == "__main__":
    main()
