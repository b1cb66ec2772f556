"""Measures a build of Instinct, and the size of every bundled sheet. It fails if a ceiling is missed.

Run it with the environment's Python: python -m benchmarks.build [SYSTEM ...] [--runs N]
The time and memory of other systems are reported without a ceiling.
"""

import argparse
import statistics
import sys
import tempfile
from pathlib import Path

from benchmarks.measuring import MEGABYTE, RULEPRESS, YARDSTICK, megabytes, seconds, spread, within

MOST_YARDSTICKS, MOST_MEGABYTES, MOST_SHEET_MEGABYTES = 8, 200, 1


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure a build's time, peak memory and sheets.")
    parser.add_argument("systems", metavar="SYSTEM", nargs="*", default=["instinct"])
    parser.add_argument("--runs", type=int, default=9)
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs is at least 1")
    with tempfile.TemporaryDirectory() as scratch:

        def build() -> list[str]:
            return [*RULEPRESS, "build", *options.systems, "--out", tempfile.mkdtemp(dir=scratch)]

        bundled = Path(scratch, "bundled")
        seconds([*RULEPRESS, "build", "--out", bundled])
        sheets = {game.name: (game / "sheet.html").stat().st_size / MEGABYTE for game in bundled.iterdir()}
        memory = megabytes(build())
        runs = [(seconds(build()), seconds(YARDSTICK)) for _ in range(options.runs)]
    builds, yardsticks = zip(*runs, strict=True)
    ratio = statistics.median(taken / yardstick for taken, yardstick in runs)
    print(f"{' + '.join(options.systems)}, {options.runs} runs: {spread(builds)}")
    print(f"the yardstick, `{YARDSTICK[-1]}`: {spread(yardsticks)}")
    is_instinct = options.systems == ["instinct"]
    met = [
        within(f"time: {ratio:.1f} yardsticks", ratio, MOST_YARDSTICKS if is_instinct else None),
        within(f"memory: {memory:.0f} MB", memory, MOST_MEGABYTES if is_instinct else None),
    ]
    for name, size in sorted(sheets.items()):
        met.append(within(f"{name}/sheet.html: {size:.2f} MB", size, MOST_SHEET_MEGABYTES))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
