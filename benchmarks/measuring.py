"""Measures a command's time and memory, and checks figures against their ceilings."""

import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import psutil

Command = Sequence[str | Path]

MEGABYTE = 1_000_000
RULEPRESS = [sys.executable, "-m", "rulepress"]
# The same work on every machine and every day, so it tells how fast this one is just now.
YARDSTICK = [sys.executable, "-c", "import jinja2, yaml, jsonschema"]


def seconds(command: Command, folder: Path | None = None) -> float:
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def megabytes(command: Command, folder: Path | None = None) -> float:
    """Peak resident memory. Child processes count, since K-scaffold runs Sass in one."""
    peak = 0
    with psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as running:
        while running.poll() is None:
            with suppress(psutil.Error):
                processes = running, *running.children(recursive=True)
                peak = max(peak, sum(each.memory_info().rss for each in processes))
            time.sleep(0.002)
    return peak / MEGABYTE


def spread(times: Sequence[float]) -> str:
    return f"median {statistics.median(times):.2f} s, from {min(times):.2f} to {max(times):.2f} s"


def within(what: str, figure: float, ceiling: float | None) -> bool:
    """Prints `what` with the verdict."""
    met = ceiling is None or figure <= ceiling
    print(what if ceiling is None else f"{what}; ceiling {ceiling:g}{'' if met else ': MISSED'}")
    return met
