"""Makes a brew's pipe tables regular. The sites forgive ragged rows; Markdown would lose their last cells."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import zip_longest

from rulepress.brews.brew import Brew, Line

_DIVIDER = re.compile(r":?-*(?:\d+%)?-*:?")
_PAGES = re.compile(r"(?i)\W*(pages?|pg)\W*")
_SECTIONS = re.compile(r"(?i)chapter|section|contents")


def regular_tables(brew: Brew, lines: list[Line]) -> Iterator[Line]:
    rows: list[Line] = []
    for line in [*lines, Line(0, "")]:
        if "|" in line.text and not re.match(r" *#{2,6} ", line.text):
            rows.append(line)
            continue
        yield from _table(brew, rows)
        rows = []
        yield line


def _cells(row: str) -> list[str]:
    inside = re.sub(r"(?<!\\)\|$", "", row.strip().removeprefix("|"))
    return [cell.strip() for cell in re.split(r"(?<!\\)\|", inside)]


def _divides(row: str) -> bool:
    return "-" in row and all(_DIVIDER.fullmatch(cell) for cell in _cells(row))


def _table(brew: Brew, lines: list[Line]) -> list[Line]:
    divider = next((at for at, line in enumerate(lines) if _divides(line.text)), None)
    if divider is None:
        return lines
    first = lines[0].number
    heads, body = ([_cells(line.text) for line in part] for part in (lines[:divider], lines[divider + 1 :]))
    if brew.v3 and any(re.search(r"\^\||[^\s|] *\|\|", line.text) for line in lines):
        brew.omit("Merged cells, now separate", first)
        heads, body = (
            [[cell.removesuffix("^").strip() for cell in row] for row in rows] for rows in (heads, body)
        )
    head = [" ".join(filter(None, column)) for column in zip_longest(*heads, fillvalue="")]
    width = max([len(head), 1, *(at + 1 for row in body for at, cell in enumerate(row) if cell)])
    sides = [
        f"{':' * cell.startswith(':')}---{':' * cell.endswith(':')}" for cell in _cells(lines[divider].text)
    ]
    rows = [head, sides + ["---"] * width, *body]
    pages = next((at for at, cell in enumerate(head) if _PAGES.fullmatch(cell)), None)
    if pages is not None and any(map(_SECTIONS.search, head)) and _only_numbers(body, pages):
        brew.omit("Page numbers in a typed table of contents, whose words are kept", first)
        rows, width = [row[:pages] + row[pages + 1 :] for row in rows], width - 1
    numbers = [first, *(line.number for line in lines[divider:])]
    written = (f"| {' | '.join((row + [''] * width)[:width])} |" for row in rows)
    return [Line(first, ""), *map(Line, numbers, written), Line(numbers[-1], "")]


def _only_numbers(rows: list[list[str]], column: int) -> bool:
    return not any(re.search(r"[^\W\d]", cell) for row in rows for cell in row[column : column + 1])
