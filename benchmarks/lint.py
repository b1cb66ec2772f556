"""Times `rulepress lint` on a 700 KB sheet: the built Instinct sheet, with its markup repeated.

Run it with the environment's Python: python -m benchmarks.lint
"""

import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks.measuring import RULEPRESS

BUILT = Path(__file__).resolve().parent.parent / "dist" / "instinct"
SIZE = 700_000
RUNS = 5


def main() -> None:
    html = (BUILT / "sheet.html").read_text(encoding="utf-8")
    markup = html[: html.index("<rolltemplate")]
    repeated = markup * (SIZE // len(markup))
    html = repeated[: repeated.index("<div", SIZE - len(html))] + html
    times = []
    with tempfile.TemporaryDirectory() as folder:
        sheet = Path(folder, "sheet.html")
        sheet.write_bytes(html.encode("utf-8"))
        for _ in range(RUNS):
            start = time.perf_counter()
            subprocess.run([*RULEPRESS, "lint", sheet, BUILT / "sheet.css"], capture_output=True)
            times.append(time.perf_counter() - start)
    print(f"{len(html) // 1000} KB: median {statistics.median(times):.2f} s of {RUNS} runs")


if __name__ == "__main__":
    main()
