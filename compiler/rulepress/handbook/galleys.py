"""Blocks as stacks of slices, and how a block that holds others is parted between theirs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import groupby, pairwise

from msgspec import Struct

from rulepress.handbook import document as doc

_TALLEST_KEPT = 200  # slices that should stay together are parted all the same above this height


class Continued(doc.Wide, frozen=True):
    """The rest of a list item that began in an earlier column: indented, with no marker."""


class Galley(Struct, frozen=True):
    """A block set at one width, as a stack of slices: lines, items or rows."""

    heights: Sequence[int]
    part: Callable[[int, int], doc.Block]  # the block that holds a range of the slices
    overhead: int = 0  # what each part adds: its margin, a table's header
    fewest: int = 1  # slices to leave at either end
    cramped: bool = False  # it needs more width

    @property
    def height(self) -> int:
        return self.overhead + sum(self.heights)

    @property
    def whole(self) -> doc.Block:
        return self.part(0, len(self.heights))


def unbroken(block: doc.Block, height: int, cramped: bool = False) -> Galley:
    return Galley([height], lambda _start, _stop: block, cramped=cramped)


def _edges(galley: Galley) -> list[int]:
    count, fewest = len(galley.heights), galley.fewest
    edges = [0, *range(fewest, count - fewest + 1), count]
    if any(sum(galley.heights[low:high]) > _TALLEST_KEPT for low, high in pairwise(edges)):
        return list(range(count + 1))
    return edges


class Stack:
    """The blocks inside a box or list item. They are one slice, unless taller than `tallest`."""

    def __init__(self, galleys: Sequence[Galley], tallest: float) -> None:
        self.galleys = galleys
        self.cramped = any(galley.cramped for galley in galleys)
        height = sum(galley.height for galley in galleys)
        self.spans = [
            (number, low, high)
            for number, galley in enumerate(galleys if height > tallest else ())
            for low, high in pairwise(_edges(galley))
        ]
        self.heights = [
            sum(galleys[number].heights[low:high]) + (0 if low else galleys[number].overhead)
            for number, low, high in self.spans
        ] or [height]
        # A part that starts within a block pays that block's overhead again.
        self.overhead = max((galleys[number].overhead for number, low, _ in self.spans if low), default=0)

    def blocks(self, start: int, stop: int) -> doc.Blocks:
        if not self.spans:
            return tuple(galley.whole for galley in self.galleys)
        parts = (list(alike) for _, alike in groupby(self.spans[start:stop], lambda span: span[0]))
        return tuple(self.galleys[part[0][0]].part(part[0][1], part[-1][2]) for part in parts)
