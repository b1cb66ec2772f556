"""Measures the placing of page and column breaks, for a book and for ten times its content.

Run it with the environment's Python: python -m benchmarks.paginate [SYSTEM] [--runs N]
"""

import argparse
import statistics
import sys
import time

from msgspec.structs import replace

from rulepress.handbook.build import compose
from rulepress.handbook.document import Document
from rulepress.handbook.layout.pages import paginate
from rulepress.loader.load import load_system

MOST_GROWTH = 12


def seconds(document: Document) -> float:
    """CPU time, which other work on the machine disturbs least."""
    start = time.process_time()
    paginate(document)
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure how long a book takes to paginate.")
    parser.add_argument("system", metavar="SYSTEM", nargs="?", default="instinct")
    parser.add_argument("--runs", type=int, default=7)
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs is at least 1")
    system = load_system(options.system)
    # Each copy is composed afresh, so that it has anchors of its own in the contents and index.
    copies = [compose(system) for _ in range(10)]
    books = copies[0], replace(copies[0], chapters=tuple(each for copy in copies for each in copy.chapters))
    runs = [[seconds(book) for book in books] for _ in range(options.runs)]
    once, tenfold = map(statistics.median, zip(*runs, strict=True))
    short, long = (1 + len(paginate(book).body) for book in books)
    print(f"{options.system}, median of {options.runs}: {short} pages in {once:.3f} s")
    print(f"ten times the content: {long} pages in {tenfold:.3f} s, {tenfold / once:.1f} times as long")
    if tenfold > MOST_GROWTH * once:
        sys.exit(f"the ceiling is {MOST_GROWTH} times as long")


if __name__ == "__main__":
    main()
