"""Times commands and weighs them, each run in a new process."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import psutil

Command = Sequence[str | Path]

MEGABYTE = 1_000_000
RULEPRESS = [sys.executable, "-m", "rulepress"]
# The same work on every machine and every day, so it tells how fast this one is just now.
YARDSTICK = [sys.executable, "-c", "import jinja2, yaml, jsonschema"]


def seconds(command: Command, folder: Path | None = None, env: Mapping[str, str] | None = None) -> float:
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, env=env, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def megabytes(command: Command, folder: Path | None = None, env: Mapping[str, str] | None = None) -> float:
    """The most that the command and its child processes hold at once. Looking slows it down."""
    peak = 0
    with psutil.Popen(command, cwd=folder, env=env, stdout=subprocess.DEVNULL) as running:
        while running.poll() is None:
            with suppress(psutil.Error):
                family = [each.memory_full_info() for each in (running, *running.children(recursive=True))]
                # Linux can count a page that two processes share once.
                peak = max(peak, sum(getattr(each, "pss", each.rss) for each in family))
            time.sleep(0.002)
    return peak / MEGABYTE


def spread(times: Sequence[float]) -> str:
    return f"median {statistics.median(times):.2f} s, from {min(times):.2f} to {max(times):.2f} s"


def empty_caches(scratch: Path) -> dict[str, str]:
    """Settings under which Rulepress finds none of the templates and prose that it has compiled before."""
    return {**os.environ, "TMPDIR": tempfile.mkdtemp(dir=scratch)}
