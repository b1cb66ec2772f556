"""Places one chapter's blocks in columns and pages."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, pairwise

from msgspec import Struct
from msgspec.structs import replace

from rulepress.handbook import document as doc
from rulepress.handbook.layout import geometry as size
from rulepress.handbook.layout.contents import ContentsEntry
from rulepress.handbook.layout.measuring import Measurer
from rulepress.handbook.layout.slices import SlicedBlock
from rulepress.problems import Place, Report

_LEAD_IN = 130  # a heading and text no taller than this go across the page with the wide block they introduce
_TABLE_INTRODUCTION = 2  # lines
_SECTION_INTRODUCTION = 5  # lines, between a heading and its table
_SHORTEST_LEVELLED = 200  # a chapter's last lines stay in one column up to this height
_TOO_TALL = {
    doc.Table: "a row of this table",
    doc.StatBlock: "this stat block",
    doc.Box: "this box",
    doc.Image: "this image",
    doc.Heading: "this heading",
    doc.ItemList: "a list item after this point",
    doc.Paragraph: "a paragraph after this point",
}


class Band(Struct, frozen=True):
    """A strip of a page: one run of blocks across it, or two columns, or the index's four."""

    columns: tuple[doc.Blocks, ...]

    @property
    def wide(self) -> bool:
        return len(self.columns) == 1


class _MeasuredBlock(Struct):
    block: doc.Block
    sliced: SlicedBlock
    wide: bool
    forced: str = ""  # the kind of break that the author put before it
    leads: bool = False  # it stays with the start of the next block


class _Slice(Struct):
    owner: _MeasuredBlock
    index: int
    height: int
    may_start: bool  # a column may start with it
    forced: str  # the kind of break before it


def _leads(done: list[_MeasuredBlock], following: doc.Block) -> bool:
    """Whether the last block so far stays with the next."""
    block = done[-1].block
    if isinstance(block, doc.Paragraph) and isinstance(following, doc.Table):
        headed = len(done) > 1 and isinstance(done[-2].block, doc.Heading)
        if len(done[-1].sliced.heights) <= (_SECTION_INTRODUCTION if headed else _TABLE_INTRODUCTION):
            return True
    if isinstance(block, ContentsEntry) and isinstance(following, ContentsEntry):
        return block.line.is_chapter and not following.line.is_chapter
    if isinstance(block, doc.Paragraph) and block.runs and isinstance(last := block.runs[-1], doc.Text):
        return last.text.endswith(":")
    return isinstance(block, doc.Heading)


def _unwrapped(blocks: doc.Blocks, wide: bool = False) -> Iterator[tuple[doc.Block, bool]]:
    for block in blocks:
        yield from _unwrapped(block.blocks, True) if isinstance(block, doc.Wide) else [(block, wide)]


class ChapterLayout:
    def __init__(
        self, chapter: doc.Chapter, measurer: Measurer, report: Report, halved: bool = False
    ) -> None:
        """`halved` divides each column into two narrow ones."""
        self.chapter = chapter
        self.measurer = measurer
        self.page_size = measurer.page_size
        self.report = report
        self.columns = 4 if halved else 2
        self.width = (
            (self.page_size.column_width - size.INDEX_GUTTER) // 2 if halved else self.page_size.column_width
        )
        self.last_fill = 0.0  # how far down its last page `pages` reached, from 0 to 1
        self.slices = list(self._slices(self._measured_blocks()))

    def _tallest(self, sliced: SlicedBlock) -> int:
        return sliced.overhead + max(sliced.heights)

    def _measured_blocks(self) -> list[_MeasuredBlock]:
        done: list[_MeasuredBlock] = []
        forced = ""
        place = self.chapter.place
        for block, wide in _unwrapped(self.chapter.blocks):
            if isinstance(block, doc.Break):
                forced = "page" if forced else block.kind
                continue
            place = (isinstance(block, doc.Placed) and block.place) or place
            sliced = self.measurer.measure(block, self.page_size.text_width if wide else self.width)
            if not wide and (sliced.cramped or self._tallest(sliced) > self.page_size.room):
                sliced, wide = self.measurer.measure(block, self.page_size.text_width), True
            if self._tallest(sliced) > self.page_size.room:
                self._refuse(block, sliced, place)
                continue
            if done and not forced:
                done[-1].leads = _leads(done, block) or not sliced.height
                if wide:
                    self._widen_lead_in(done)
            done.append(_MeasuredBlock(block, sliced, wide, forced, leads=False))
            forced = ""
        return done

    def _refuse(self, block: doc.Block, sliced: SlicedBlock, place: Place | None) -> None:
        what = _TOO_TALL.get(type(block), "a block after this point")
        message = (
            f"{what} is too tall for any page: {self._tallest(sliced)} px, where {self.page_size.room} fit"
        )
        self.report.error(
            place or self.measurer.document.place, message, "make it smaller, or split it in two"
        )

    def _widen_lead_in(self, done: list[_MeasuredBlock]) -> None:
        """Makes the heading and short text before a wide block wide too."""
        start, height = len(done), 0
        for index in range(len(done) - 1, -1, -1):
            each = done[index]
            height += each.sliced.height
            is_heading = isinstance(each.block, doc.Heading)
            if each.wide or not (
                is_heading or (isinstance(each.block, doc.Paragraph) and height <= _LEAD_IN)
            ):
                break
            if start < len(done) and isinstance(done[start].block, doc.Heading) and not is_heading:
                break
            if is_heading or each.forced or index == 0 or done[index - 1].wide:
                start = index
            if each.forced:
                break
        for each in done[start:]:
            each.sliced = self.measurer.measure(each.block, self.page_size.text_width)
            each.wide = each.leads = True

    def _slices(self, blocks: list[_MeasuredBlock]) -> Iterator[_Slice]:
        led = False
        for each in blocks:
            sliced = each.sliced
            if each.leads and len(sliced.heights) <= _SECTION_INTRODUCTION:
                sliced = replace(sliced, fewest=len(sliced.heights))
            last = len(sliced.heights) - sliced.fewest
            for index, height in enumerate(sliced.heights):
                may_start = sliced.fewest <= index <= last if index else not led
                yield _Slice(each, index, height, may_start, "" if index else each.forced)
            led = each.leads

    def _heights(self, start: int, stop: int) -> Iterator[int]:
        """The height of a column that starts here, after each slice."""
        height = 0
        for at in range(start, stop):
            piece = self.slices[at]
            height += piece.height + (piece.owner.sliced.overhead if at == start or not piece.index else 0)
            yield height

    def _height(self, start: int, stop: int) -> int:
        return max(self._heights(start, stop), default=0)

    def _fit(self, start: int, stop: int, room: int) -> int:
        """Where a column that starts here ends."""
        good = fits = start
        for end, height in enumerate(self._heights(start, stop), start + 1):
            if height > room:
                break
            if end == stop or self.slices[end].forced:
                return end
            fits = end
            if self.slices[end].may_start:
                good = end
        if good == start < fits:
            # What should stay together moves on, unless no page could hold it.
            for end, height in enumerate(self._heights(start, stop), start + 1):
                if height > self.page_size.room:
                    return fits
                if end == stop or self.slices[end].may_start:
                    break
        return good

    def _column_edges(self, start: int, stop: int, room: int) -> list[int]:
        """The edges of the columns that one page has room for."""
        edges = [start]
        for _ in range(1 if self.slices[start].owner.wide else self.columns):
            edges.append(self._fit(edges[-1], stop, room))
        return edges

    def _levelled(self, edges: list[int]) -> list[int]:
        """The edges that make the columns as nearly equal in height as their breaks allow."""
        start, stop = edges[0], edges[-1]
        if any(self.slices[at].forced for at in range(start + 1, stop)):
            return edges
        while True:
            lower = self._column_edges(
                start, stop, max(self._height(*column) for column in pairwise(edges)) - 1
            )
            if lower[-1] < stop or lower == edges:
                return edges
            edges = lower

    def _wants_levelling(self, edges: list[int]) -> bool:
        """Columns are levelled above a wide block, and where a chapter would end in a nearly empty one."""
        if edges[-1] < len(self.slices):
            return self.slices[edges[-1]].forced != "page"
        first, last = self._height(*edges[:2]), self._height(*edges[-2:])
        return first > _SHORTEST_LEVELLED and last < first / 5

    def _blocks(self, start: int, stop: int) -> doc.Blocks:
        parts = (list(alike) for _, alike in groupby(self.slices[start:stop], lambda each: id(each.owner)))
        return tuple(part[0].owner.sliced.part(part[0].index, part[-1].index + 1) for part in parts)

    def _stretches(self) -> Iterator[tuple[int, int]]:
        """The ranges of slices that have one width and no forced page break."""
        start = 0
        for at, piece in enumerate(self.slices):
            if at and (piece.forced == "page" or piece.owner.wide != self.slices[start].owner.wide):
                yield start, at
                start = at
        if self.slices:
            yield start, len(self.slices)

    def pages(self) -> list[list[Band]]:
        pages: list[list[Band]] = [[]]
        room = self.page_size.room - self.measurer.opener(self.chapter)
        if room < 0:
            place = self.chapter.place or self.measurer.document.place
            self.report.error(place, "this chapter's title is too tall for any page", "shorten its label")
        for start, stop in self._stretches():
            turn = self.slices[start].forced == "page"
            while start < stop:
                if turn:
                    pages.append([])
                    room = self.page_size.room
                wide = self.slices[start].owner.wide
                if wide and pages[-1] and not pages[-1][-1].wide:
                    room -= size.WIDE_GAP
                edges = self._column_edges(start, stop, room)
                if not wide and edges[-1] == stop and self._wants_levelling(edges):
                    edges = self._levelled(edges)
                if edges[1] > start:
                    columns = list(pairwise(edges))
                    pages[-1].append(Band(tuple(self._blocks(*column) for column in columns)))
                    room -= max(self._height(*column) for column in columns)
                start, turn = edges[-1], True
        self.last_fill = 1 - room / self.page_size.room
        return pages
