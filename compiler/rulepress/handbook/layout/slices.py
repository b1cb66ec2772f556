"""A measured block as slices (lines, items or rows), between which a column may end."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import groupby, pairwise

from msgspec import Struct

from rulepress.handbook import document as doc

_TALLEST_KEPT = 200  # slices that should stay together are split anyway above this height


class Continued(doc.Wide, frozen=True):
    """The rest of a list item that began in an earlier column: indented, with no marker."""


class SlicedBlock(Struct, frozen=True):
    """A block measured at one width."""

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


def unbroken(block: doc.Block, height: int, cramped: bool = False) -> SlicedBlock:
    return SlicedBlock([height], lambda _start, _stop: block, cramped=cramped)


def _edges(sliced: SlicedBlock) -> list[int]:
    """The indexes at which the block may be split, with both ends."""
    count, fewest = len(sliced.heights), sliced.fewest
    edges = [0, *range(fewest, count - fewest + 1), count]
    if any(sum(sliced.heights[low:high]) > _TALLEST_KEPT for low, high in pairwise(edges)):
        return list(range(count + 1))
    return edges


class Stack:
    """The blocks inside a box or list item. They are one slice, unless taller than `tallest`."""

    def __init__(self, items: Sequence[SlicedBlock], tallest: float) -> None:
        self.items = items
        self.cramped = any(sliced.cramped for sliced in items)
        height = sum(sliced.height for sliced in items)
        self.spans = [
            (number, low, high)
            for number, sliced in enumerate(items if height > tallest else ())
            for low, high in pairwise(_edges(sliced))
        ]
        self.heights = [
            sum(items[number].heights[low:high]) + (0 if low else items[number].overhead)
            for number, low, high in self.spans
        ] or [height]
        # A part that starts within a block repeats that block's overhead.
        self.overhead = max((items[number].overhead for number, low, _ in self.spans if low), default=0)

    def blocks(self, start: int, stop: int) -> doc.Blocks:
        if not self.spans:
            return tuple(sliced.whole for sliced in self.items)
        parts = (list(alike) for _, alike in groupby(self.spans[start:stop], lambda span: span[0]))
        return tuple(self.items[part[0][0]].part(part[0][1], part[-1][2]) for part in parts)
