"""Times `rulepress lint` on the built Instinct sheet.

Run it with the environment's Python: python -m benchmarks.lint
"""

from pathlib import Path

from benchmarks.measuring import RULEPRESS, seconds, spread

SHEET = Path(__file__).resolve().parent.parent / "dist" / "instinct" / "sheet.html"
RUNS = 5


def main() -> None:
    times = [seconds([*RULEPRESS, "lint", str(SHEET)]) for _ in range(RUNS)]
    print(f"{SHEET.stat().st_size // 1000} KB, {RUNS} runs: {spread(times)}")


if __name__ == "__main__":
    main()
