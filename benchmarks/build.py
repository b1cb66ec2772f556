"""Measures a cold build: a new process each time, writing to an empty folder.

Run it with the environment's Python: python benchmarks/build.py [SYSTEM ...] [--runs N]
"""

import argparse
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import psutil

MEGABYTE = 1024 * 1024
# The same work on every machine and every day, so it tells how fast this one is just now.
YARDSTICK = "import jinja2, yaml, jsonschema"


def build_once(systems: list[str]) -> tuple[float, int]:
    """The seconds that the build took, and the peak memory of its largest process in bytes."""
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "rulepress", "build", *systems, "--out", out]
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as build:
            peak = _peak_memory(build)
        seconds = time.perf_counter() - start
    if build.returncode:
        sys.exit(build.returncode)
    return seconds, peak


def yardstick_once() -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", YARDSTICK], check=True)
    return time.perf_counter() - start


def _peak_memory(build: subprocess.Popen[bytes]) -> int:
    """Waits for the build to end."""
    if sys.platform == "win32":
        # Windows forgets a process's peak when it ends, and an environment's Python is a launcher.
        launcher, peak = psutil.Process(build.pid), 0
        while build.poll() is None:
            with suppress(psutil.Error):
                family = [launcher, *launcher.children(recursive=True)]
                peak = max(peak, *(each.memory_info().peak_wset for each in family))
            time.sleep(0.005)
        return peak
    else:  # noqa: RET505 (mypy skips the other platform's branch only in this form)
        import resource

        build.wait()
        unit = 1 if sys.platform == "darwin" else 1024
        return resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure a cold build's time and peak memory.")
    parser.add_argument("systems", metavar="SYSTEM", nargs="*", default=["instinct"])
    parser.add_argument("--runs", type=int, default=7)
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs is at least 1")
    build_once(options.systems)  # Python compiles its bytecode only once, so that run is not counted
    runs = [(*build_once(options.systems), yardstick_once()) for _ in range(options.runs)]
    times, peaks, yardsticks = zip(*runs, strict=True)
    machine = f"{platform.system()} {platform.machine()}, {psutil.cpu_count()} cores"
    print(f"{' + '.join(options.systems)}, {options.runs} builds")
    print(f"Python {platform.python_version()}, {machine}")
    print(f"time: median {statistics.median(times):.2f} s, from {min(times):.2f} to {max(times):.2f} s")
    print(f"peak memory of the largest process: {max(peaks) / MEGABYTE:.0f} MB")
    print(f'python -c "{YARDSTICK}": median {statistics.median(yardsticks):.2f} s')


if __name__ == "__main__":
    main()
