"""Measures the memory of `rulepress preview` and of its page over many saves.

Run it with the environment's Python: python -m benchmarks.saves [SYSTEM ...] [--saves N]
It edits a copy as benchmarks.reload does. The book is in view, so both it and the sheet reload.
Chromium runs without Playwright, whose record of each response would count as the page's memory.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import psutil

from benchmarks.measuring import MEGABYTE, within
from benchmarks.reload import copies_of, previewing, relabelling
from rulepress.loader.load import load_system
from rulepress.tabletop.browser import find_chromium

CEILING = 1.15
PATIENCE = 120
# Playwright runs it with no sandbox too, which lets it start in a container.
FLAGS = ["--headless", "--no-sandbox", "--no-first-run", "--disable-gpu", "--disable-background-networking"]


@contextmanager
def browsing(address: str, profile: Path) -> Iterator[psutil.Process]:
    chromium = find_chromium() or sys.exit("Chromium was not found.")
    command = [chromium, *FLAGS, "--window-size=1480,900", f"--user-data-dir={profile}", address]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as browser:
        try:
            yield psutil.Process(browser.pid)
        finally:
            browser.terminate()


def builds(address: str) -> Iterator[str]:
    """Waits for each build to end, and gives its sheet's version."""
    with closing(HTTPConnection(urlsplit(address).netloc, timeout=PATIENCE)) as connection:
        connection.request("GET", "/events")
        last = None
        for line in filter(bytes.strip, connection.getresponse()):
            status = json.loads(line.removeprefix(b"data:"))
            if not status["building"] and status["versions"]["sheet.html"] != last:
                yield (last := status["versions"]["sheet.html"])


def wait_for_page(folder: Path, version: str) -> None:
    """The page notes in its table which build it has loaded."""
    for _ in range(10 * PATIENCE):
        time.sleep(0.1)
        if any(version in path.read_text("utf-8") for path in folder.parent.glob("*.json")):
            return
    sys.exit("The page did not load a save.")


def page_size(browser: psutil.Process) -> int:
    sizes = []
    for each in browser.children(recursive=True):
        with suppress(psutil.Error):
            if "--type=renderer" in " ".join(each.cmdline()):
                sizes.append(each.memory_info().rss)
    return max(sizes)


def measure(folder: Path, saves: int) -> bool:
    system = load_system(folder)
    rules, relabelled = relabelling(system)
    sizes: dict[str, list[float]] = {"server": [], "page": []}
    with (
        previewing(folder) as (address, server),
        browsing(f"{address}#show-book", folder.with_name(f"{folder.name} browser")) as browser,
    ):
        built = builds(address)
        wait_for_page(folder, next(built))
        for number in range(saves):
            rules.write_text(relabelled(f"Mark{number}"), encoding="utf-8")
            wait_for_page(folder, next(built))
            sizes["server"].append(psutil.Process(server).memory_info().rss / MEGABYTE)
            sizes["page"].append(page_size(browser) / MEGABYTE)
    # The first fifth fills the caches.
    fifth, met = saves // 5, True
    for what, readings in sizes.items():
        medians = [statistics.median(readings[start : start + fifth]) for start in range(0, 5 * fifth, fifth)]
        growth = medians[-1] / medians[1]
        figures = ", ".join(f"{each:.0f}" for each in medians)
        words = (
            f"{system.name}, the {what}, by fifths: {figures} MB; the last is {growth:.2f} times the second"
        )
        met &= within(words, growth, CEILING)
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the preview's memory over many saves.")
    parser.add_argument("systems", metavar="SYSTEM", nargs="*")
    parser.add_argument("--saves", type=int, default=100)
    options = parser.parse_args()
    if options.saves < 10:
        parser.error("--saves is at least 10")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        met = [measure(folder, options.saves) for folder in copies_of(options.systems, scratch)]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
