"""Measures the cases of `rulepress verify`, once the browser has started.

Run it with the environment's Python: python -m benchmarks.parity [SYSTEM] [--cases N]
"""

import argparse
import sys
import time
from contextlib import suppress

import psutil

from rulepress import load_system
from rulepress.tabletop.browser import launch_chromium
from rulepress.tabletop.driver import open_tabletop
from rulepress.verify.run import verify


def cpu_seconds() -> float:
    """Of Python, Playwright and Chromium together."""
    total = time.process_time()
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            total += sum(process.cpu_times()[:2])
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the time and CPU time of a parity case.")
    parser.add_argument("system", nargs="?", default="tests/systems/tiny_quest")
    parser.add_argument("--cases", type=int, default=20)
    options = parser.parse_args()
    if options.cases < 1:
        parser.error("--cases is at least 1")
    system = load_system(options.system)
    with launch_chromium() as browser, open_tabletop(browser, {"sheet.html": ""}) as table:
        verify(system, cases=3, seed=1, examples=False, tabletop=table)  # to warm up
        start, cpu_start = time.perf_counter(), cpu_seconds()
        report = verify(system, cases=options.cases, examples=False, tabletop=table)
        seconds, cpu = time.perf_counter() - start, cpu_seconds() - cpu_start
    if report.mismatch:
        sys.exit(str(report.mismatch))
    print(f"{options.system}, {report.cases} cases, {report.coverage.moves} moves")
    print(f"each case: {seconds / report.cases:.2f} s, and {cpu / report.cases:.2f} s of CPU time")


if __name__ == "__main__":
    main()
