"""Measures the time from saving a file to seeing the change in `rulepress preview`.

Run it with the environment's Python: python -m benchmarks.reload [SYSTEM ...] [--runs N]
It edits a copy, relabelling an attribute written as `level: {...}` with no label.
With no SYSTEM it measures the game that `rulepress new` writes, and Instinct.
"""

import argparse
import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.measuring import RULEPRESS
from rulepress.loader.load import load_system
from rulepress.loader.source.files import find_system
from rulepress.model.system import System
from rulepress.tabletop.browser import launch_chromium

SHOWS = "([id, mark]) => document.getElementById(id).contentDocument.body.textContent.includes(mark)"


def save_to_screen(page: Page, frame: str, path: Path, text: str, mark: str) -> float:
    page.evaluate("view => { location.hash = `#show-${view}`; }", frame)
    page.get_by_text("Watching for saves").wait_for()
    page.wait_for_timeout(500)
    start = time.perf_counter()
    path.write_text(text, encoding="utf-8")
    page.wait_for_function(SHOWS, arg=[frame, mark], polling=20)
    page.evaluate("() => new Promise(requestAnimationFrame)")
    return time.perf_counter() - start


@contextmanager
def previewing(folder: Path) -> Iterator[tuple[str, int]]:
    """Runs the preview, with its table beside the folder. Gives its address and process id."""
    command = [*RULEPRESS, "preview", str(folder), "--no-open"]
    settings = {**os.environ, "RULEPRESS_TABLES": str(folder.parent)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=settings) as preview:
        try:
            assert preview.stdout
            yield re.findall(r"http\S+", preview.stdout.readline())[0], preview.pid
        finally:
            preview.terminate()


def relabelling(system: System) -> tuple[Path, Callable[[str], str]]:
    """The file that defines `level`, and its text with a given label there."""
    place = system.attributes["level"].place
    assert place
    rules = Path(place.source.name)
    lines = rules.read_text(encoding="utf-8").splitlines(keepends=True)
    before, after = "".join(lines[: place.line - 1]), "".join(lines[place.line - 1 :])
    return rules, lambda mark: before + after.replace("level: {", f"level: {{label: {mark}, ", 1)


def measure(page: Page, folder: Path, runs: int) -> None:
    system = load_system(folder)
    rules, relabelled = relabelling(system)
    chapter = Path(next(each for each in system.book.chapters if each.folder == folder).prose.name)
    prose = chapter.read_text(encoding="utf-8")
    with previewing(folder) as (address, _):
        page.goto(address)
        for case, (frame, path) in enumerate([("sheet", rules), ("book", rules), ("book", chapter)]):
            times = []
            for run in range(runs):
                mark = f"Mark{case}x{run}x"
                text = relabelled(mark) if path == rules else f"{prose}\n\n{mark}\n"
                times.append(save_to_screen(page, frame, path, text, mark))
            figures = f"median {statistics.median(times):.2f} s, slowest {max(times):.2f} s"
            print(f"{system.name}, {path.suffix} to {frame}: {figures}", flush=True)


def copies_of(systems: list[str], scratch: str) -> list[Path]:
    folders = []
    if not systems:
        folders.append(Path(scratch, "starter").resolve())
        subprocess.run([*RULEPRESS, "new", str(folders[0])], check=True, stdout=subprocess.DEVNULL)
    for source in map(find_system, systems or ["instinct"]):
        folders.append(shutil.copytree(source, Path(scratch, source.name).resolve()))
    return folders


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure save-to-screen time in the preview.")
    parser.add_argument("systems", metavar="SYSTEM", nargs="*")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs is at least 1")
    with tempfile.TemporaryDirectory() as scratch, launch_chromium() as browser:
        for folder in copies_of(options.systems, scratch):
            with browser.new_page(viewport={"width": 1480, "height": 900}) as page:
                measure(page, folder, options.runs)


if __name__ == "__main__":
    main()
