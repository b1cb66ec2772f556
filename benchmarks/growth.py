"""Builds Instinct with 500 and with 5,000 more moves, each on the sheet and printed in the book.

Run it with the environment's Python: python -m benchmarks.growth [--runs N]
It fails if time or memory grows faster than the content.
"""

import argparse
import statistics
import sys
import tempfile
from pathlib import Path
from random import Random

from benchmarks.measuring import RULEPRESS, YARDSTICK, megabytes, seconds, spread
from rulepress import load_system

SIZES = (500, 5000)
MANIFEST = """format: 1
name: Many Moves
version: "1.0"
extends: instinct
book:
  chapters:
    all_moves: {label: All moves, file: moves.md}
"""
CHAPTER = '{{ table("move_book", ["name", "type", "pp_cost", "dice"], sort="name") }}\n'
WORDS = "blast claw drain fang flare gust kick lash pulse ray roar shard slam spin surge wave"


def write_content(folder: Path, moves: int) -> int:
    """Gives the bytes of YAML and prose that a build of it reads."""
    random, types = Random(moves), list(load_system("instinct").tables["types"].rows)
    lines = ["tables:", "  move_book:", "    rows:"]
    for number in range(moves):
        words = random.choices(WORDS.split(), k=14)
        name = f"{words[0]} {words[1]} {number}".title()
        lines.append(
            f"      extra_{number}: {{name: {name}, type: {random.choice(types)}, "
            f"pp_cost: {random.randint(1, 5)}, accuracy: {random.randint(-2, 2)}, "
            f"dice: {random.randint(1, 4)}d{random.choice([4, 6, 8])}, strength_share: 0.5, "
            f"effect: {' '.join(words[2:]).capitalize()}.}}"
        )
    folder.mkdir()
    for name, text in {"system.yaml": MANIFEST, "moves.yaml": "\n".join(lines), "moves.md": CHAPTER}.items():
        (folder / name).write_text(text, encoding="utf-8")
    files = (path for each in load_system(folder).folders for path in each.rglob("*"))
    return sum(path.stat().st_size for path in files if path.suffix in (".yaml", ".csv", ".md"))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure how a build grows with its content.")
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, f"moves-{size}") for size in SIZES]
        content = list(map(write_content, folders, SIZES))
        builds = [[*RULEPRESS, "build", str(folder), "--out", f"{scratch}/built"] for folder in folders]
        memory = list(map(megabytes, builds))
        *times, yardsticks = zip(*([*map(seconds, [*builds, YARDSTICK])] for _ in range(runs)), strict=True)
    for size, read, taken, held in zip(SIZES, content, times, memory, strict=True):
        print(f"{size:,} more moves, {read // 1000:,} KB of content: {spread(taken)}; {held:.0f} MB")
    medians = list(map(statistics.median, times))
    more_content, more_time, more_memory = (large / small for small, large in (content, medians, memory))
    print(f"content × {more_content:.1f}: time × {more_time:.1f}, memory × {more_memory:.1f}")
    print(f"the yardstick: {spread(yardsticks)}")
    sys.exit(max(more_time, more_memory) > more_content)


if __name__ == "__main__":
    main()
