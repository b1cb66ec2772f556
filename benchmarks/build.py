"""Measures a whole build: a new process each time, writing to an empty folder.

Run it with the environment's Python: python -m benchmarks.build [SYSTEM ...] [--runs N] [--goal SECONDS]
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from benchmarks.measuring import RULEPRESS, YARDSTICK, empty_caches, megabytes, seconds, spread


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure a build's time and peak memory.")
    parser.add_argument("systems", metavar="SYSTEM", nargs="*", default=["instinct"])
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument("--goal", type=float, default=1, help="in seconds; runs under it are counted")
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs is at least 1")
    with tempfile.TemporaryDirectory() as scratch:

        def build() -> list[str]:
            return [*RULEPRESS, "build", *options.systems, "--out", tempfile.mkdtemp(dir=scratch)]

        memory = megabytes(build(), env=empty_caches(Path(scratch)))
        seconds(build())  # fills the caches
        runs = [
            (seconds(build()), seconds(YARDSTICK), seconds(build(), env=empty_caches(Path(scratch))))
            for _ in range(options.runs)
        ]
    later, yardsticks, first = zip(*runs, strict=True)
    print(f"{' + '.join(options.systems)}, {options.runs} runs, at most {memory:.0f} MB")
    for name, times in {"a build": later, "the first build on a machine": first}.items():
        ratio = statistics.median(each / yardstick for each, yardstick in zip(times, yardsticks, strict=True))
        within = sum(each < options.goal for each in times)
        print(f"{name}: {spread(times)}; {ratio:.1f} yardsticks; {within} under {options.goal:g} s")
    print(f"the yardstick, `{YARDSTICK[-1]}`: {spread(yardsticks)}")


if __name__ == "__main__":
    main()
