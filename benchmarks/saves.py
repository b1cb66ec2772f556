"""Measures the memory of `rulepress preview` and of its page over many saves.

Run it with the environment's Python: python -m benchmarks.saves [SYSTEM ...] [--saves N]
It edits a copy as benchmarks.reload does, with the sheet and the book in view by turns.
"""

import argparse
import statistics
import sys
import tempfile
from pathlib import Path

import psutil
from playwright.sync_api import Browser

from benchmarks.measuring import MEGABYTE, within
from benchmarks.reload import copies_of, previewing, relabelling, save_to_screen
from rulepress.loader.load import load_system
from rulepress.tabletop.browser import launch_chromium

CEILING = 1.15


def measure(browser: Browser, folder: Path, saves: int) -> bool:
    system = load_system(folder)
    rules, relabelled = relabelling(system)
    readings: list[dict[str, float]] = []
    with (
        browser.new_page(viewport={"width": 1480, "height": 900}) as page,
        previewing(page, folder) as server,
    ):
        page.set_default_timeout(120_000)
        devtools, processes = page.context.new_cdp_session(page), browser.new_browser_cdp_session()
        for number in range(saves):
            mark = f"Mark{number}x"
            save_to_screen(page, "book" if number % 2 else "sheet", rules, relabelled(mark), mark)
            page.get_by_text("Watching for saves").wait_for()
            # The page is measured without its garbage. The server is left to collect its own.
            devtools.send("HeapProfiler.collectGarbage")
            listed = processes.send("SystemInfo.getProcessInfo")["processInfo"]
            renderers = [each["id"] for each in listed if each["type"] == "renderer"]
            readings.append(
                {
                    "the server, in MB": resident(server),
                    "the page's process, in MB": max(map(resident, renderers)),
                    "the page's heap, in MB": devtools.send("Runtime.getHeapUsage")["usedSize"] / MEGABYTE,
                    "the page's nodes": devtools.send("Memory.getDOMCounters")["nodes"],
                }
            )
    # The first fifth fills the caches.
    fifth, met = saves // 5, True
    for what in readings[0]:
        early, late = (
            statistics.median(each[what] for each in part)
            for part in (readings[fifth : 2 * fifth], readings[-fifth:])
        )
        figures = f"{readings[0][what]:.1f} at first, {early:.1f} in the second fifth, {late:.1f} in the last"
        met &= within(f"{system.name}, {what}: {figures}; {late / early:.2f} times", late / early, CEILING)
    return met


def resident(process: int) -> float:
    return psutil.Process(process).memory_info().rss / MEGABYTE


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the preview's memory over many saves.")
    parser.add_argument("systems", metavar="SYSTEM", nargs="*")
    parser.add_argument("--saves", type=int, default=100)
    options = parser.parse_args()
    if options.saves < 10:
        parser.error("--saves is at least 10")
    with tempfile.TemporaryDirectory() as scratch, launch_chromium() as browser:
        met = [measure(browser, folder, options.saves) for folder in copies_of(options.systems, scratch)]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
