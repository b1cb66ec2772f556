"""Measures 1,000 Instinct fights of four against six, on all cores. It fails if the ceiling is missed.

Run it with the environment's Python: python -m benchmarks.simulate [--runs N]
"""

import argparse
import statistics
import sys
from pathlib import Path

from benchmarks.measuring import RULEPRESS, YARDSTICK, seconds, spread, within

MOST_YARDSTICKS = 120
FOLDER = Path(__file__).parent.parent / "examples" / "skirmish"
SIDES = ("charmander squirtle bulbasaur pikachu", "rattata pidgey caterpie zubat geodude oddish")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the time of 1,000 simulated fights.")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs is at least 1")
    sides = ["--side=" + ",".join(f"{name}.yaml" for name in side.split()) for side in SIDES]
    command = [*RULEPRESS, "simulate", "instinct", *sides, "--fights", "1000"]
    runs = [
        (seconds(command, FOLDER), statistics.median(seconds(YARDSTICK) for _ in range(5)))
        for _ in range(options.runs)
    ]
    times, yardsticks = zip(*runs, strict=True)
    ratio = statistics.median(taken / yardstick for taken, yardstick in runs)
    print(f"1,000 fights, {options.runs} runs: {spread(times)}")
    print(f"the yardstick, `{YARDSTICK[-1]}`: {spread(yardsticks)}")
    sys.exit(not within(f"time: {ratio:.0f} yardsticks", ratio, MOST_YARDSTICKS))


if __name__ == "__main__":
    main()
