"""Finds how tall each block is at a given width, and where it may be split."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from typing import assert_never

from msgspec.structs import replace

from rulepress.handbook import document as doc
from rulepress.handbook.layout import geometry as size
from rulepress.handbook.layout.contents import ContentsEntry
from rulepress.handbook.layout.geometry import FRAMES, Frame, TextStyle
from rulepress.handbook.layout.index import IndexEntry
from rulepress.handbook.layout.lines import (
    LineBreaker,
    Word,
    cut,
    least_width,
    line_starts,
    natural_width,
    within,
)
from rulepress.handbook.layout.slices import Continued, SlicedBlock, Stack, unbroken
from rulepress.model.language import Language

_NARROWEST_SQUARE = 24
_SHORT_LIST = 120  # a list no taller than this is not split
_SHORT_ITEM = 160  # nor is such an item
_NARROWEST_ITEM = 140  # lists are indented no further than leaves this width
_ROW_LINES = 12  # in each piece of a row that is too tall for a page
_LONGEST_WORD = 130  # a table's column is not widened past this for one word
_COVER_RULE = 97  # the bar under the title, and the space round it and under the subtitle


class SizedTable(doc.Table, frozen=True):
    widths: tuple[int, ...] = ()


def corner_lines(chart: doc.Chart, language: Language) -> tuple[str, str]:
    down, across = chart.corner
    return language.say("Across: {1}", across), language.say("Down: {1}", down)


def _unnested(blocks: doc.Blocks) -> Iterator[doc.Block]:
    for block in blocks:
        if isinstance(block, doc.ItemList):
            yield from (inner for item in block.items for inner in _unnested(item))
        else:
            yield block


def _column_widths(least: list[float], natural: list[float], width: int) -> tuple[int, ...]:
    """Each column fits its longest word. Spare width goes first to those that need least to not wrap."""
    widths = [math.ceil(each) for each in least]
    if sum(widths) > width:
        return tuple(max(1, each * width // sum(widths)) for each in widths)
    wants = [max(0, math.ceil(most) - given) for most, given in zip(natural, widths, strict=True)]
    left = width - sum(widths)
    order = sorted(range(len(wants)), key=wants.__getitem__)
    for done, column in enumerate(order):
        rest = [wants[each] for each in order[done:]]
        fits = wants[column] * len(rest) <= left or sum(rest) <= left
        extra = wants[column] if fits else int(left * wants[column] ** 0.5 / sum(each**0.5 for each in rest))
        widths[column] += extra
        left -= extra
    return tuple(each + left * each // sum(widths) for each in widths)


class Measurer:
    def __init__(self, document: doc.Document, tightness: int = 0) -> None:
        self.document = document
        self.page_size = size.PAGE_SIZES[document.paper]
        self.breaker = LineBreaker(document, tightness)
        self.spacing = size.TIGHTENINGS[tightness]
        self.say = document.language.say
        self.styles = self.breaker.styles

    def _height(self, runs: doc.Runs, style: str, width: float) -> int:
        return self.breaker.height(runs, self.styles[style], width)

    def _framed(self, runs: doc.Runs, style: str, width: float, frame: Frame) -> int:
        return frame.top + self._height(runs, style, width - frame.left - frame.right) + frame.bottom

    def _title(self, runs: doc.Runs, width: int) -> int:
        return self._height(runs, "title", width) + size.TITLE_GAP if runs else 0

    def opener(self, chapter: doc.Chapter) -> int:
        title = self._framed(doc.text_runs(chapter.title), "h1", self.page_size.text_width, FRAMES["opener"])
        return title + (self.styles["chapter-number"].leading if chapter.number else 0) + size.OPENER_GAP

    def cover_scale(self) -> float:
        """How far the cover's words must shrink to fit, with no word of the title broken."""
        book, frame = self.document, FRAMES["cover"]
        lines = {name: doc.text_runs(words) for name, words in book.cover_lines.items()}
        longest = least_width(self.breaker.words(lines["cover-title"], self.styles["cover-title"]))
        for tenths in range(10, 2, -1):
            scale = tenths / 10
            width = self.page_size.text_width / scale
            height = scale * sum(self._height(runs, name, width) for name, runs in lines.items())
            if (
                longest < width
                and height + _COVER_RULE + frame.top + frame.bottom < self.page_size.text_height + 120
            ):
                break
        return scale

    def measure(
        self, block: doc.Block, width: int, style: str = "body", gap: int | None = None
    ) -> SlicedBlock:
        """`style` and `gap` are the text style and the space below paragraphs in the block's container."""
        gap = self.spacing.paragraph_gap if gap is None else gap
        match block:
            case ContentsEntry(runs):
                name = block.style
                room = width - size.PAGE_NUMBER_WIDTH - (0 if block.line.is_chapter else size.HANGING_INDENT)
                return unbroken(block, self._framed(runs, name, room, FRAMES.get(name, Frame())))
            case IndexEntry(runs):
                return unbroken(block, self._height(runs, "small", width - size.HANGING_INDENT))
            case doc.Paragraph(runs):
                return self._lines(runs, self.styles[style], width, gap)
            case doc.Heading(level, runs):
                return unbroken(block, self._framed(runs, f"h{level}", width, FRAMES[f"h{level}"]))
            case doc.ItemList():
                return self._list(block, width, style, gap)
            case doc.Table():
                return self._table(block, width)
            case doc.Box():
                return self._box(block, width)
            case doc.StatBlock():
                return self._stat_block(block, width)
            case doc.Chart():
                return self._chart(block, width)
            case doc.Image():
                shown = min(block.width, width)
                height = math.ceil(block.height * shown / block.width)
                fitted = replace(block, width=shown, height=height)
                return unbroken(fitted, height + size.BLOCK_GAP, cramped=shown < block.width)
            case doc.Code(text):
                code, lines = within(self.styles[style], "code"), text.splitlines()
                room = width - 2 * size.CODE_X
                heights = [
                    self.breaker.height((doc.Text(line), doc.LineBreak()), code, room) for line in lines
                ]
                return SlicedBlock(
                    heights or [0],
                    lambda start, stop: replace(block, text="\n".join(lines[start:stop])),
                    2 * size.CODE_Y + self.spacing.paragraph_gap,
                    fewest=2,
                )
            case doc.Wide(inside):  # inside another block, where it cannot span
                blocks, height = self._stack(inside, width, style, gap)
                return unbroken(doc.Wide(blocks), height)
            case doc.Divider():
                return unbroken(block, 1 + size.DIVIDER_GAP)
            case doc.Break():
                return unbroken(block, 0)
        assert_never(block)

    def _stack(self, blocks: doc.Blocks, width: int, style: str, gap: int) -> tuple[doc.Blocks, int]:
        items = [self.measure(block, width, style, gap) for block in blocks]
        return tuple(sliced.whole for sliced in items), sum(sliced.height for sliced in items)

    def _splittable(self, blocks: doc.Blocks, width: int, style: str, gap: int, tallest: int) -> Stack:
        return Stack([self.measure(block, width, style, gap) for block in blocks], tallest)

    def _lines(self, runs: doc.Runs, style: TextStyle, width: int, gap: int) -> SlicedBlock:
        starts: list[int] = []
        heights: list[int] = []
        for start in line_starts(self.breaker.words(runs, style), style, width):
            if start is None:
                heights[-1] += style.leading
            else:
                starts.append(start)
                heights.append(style.leading)

        def part(start: int, stop: int) -> doc.Block:
            if stop - start >= len(starts):
                return doc.Paragraph(runs)
            return doc.Paragraph(cut(runs, starts[start], starts[stop] if stop < len(starts) else None))

        return SlicedBlock(heights or [0], part, gap if heights else 0, fewest=2)

    def _list(self, block: doc.ItemList, width: int, style: str, gap: int) -> SlicedBlock:
        width -= size.LIST_INDENT
        deepest = width - size.LIST_INDENT < _NARROWEST_ITEM
        contents = [tuple(_unnested(item)) if deepest else item for item in block.items]
        items = [self._splittable(item, width, style, 0, _SHORT_ITEM) for item in contents]
        slices = [(number, at) for number, item in enumerate(items) for at in range(len(item.heights))]

        def part(start: int, stop: int) -> doc.Block:
            spans = [list(alike) for _, alike in groupby(slices[start:stop], lambda each: each[0])]
            held = tuple(items[span[0][0]].blocks(span[0][1], span[-1][1] + 1) for span in spans)
            number, at = slices[start] if slices else (0, 0)
            first = None if block.start is None else block.start + number + bool(at)
            if not at:
                return doc.ItemList(held, first)
            return doc.Wide((Continued(held[0]), *([doc.ItemList(held[1:], first)] if held[1:] else [])))

        leading = self.styles[style].leading
        heights = [max(items[n].heights[at], leading) + (0 if at else size.ITEM_GAP) for n, at in slices]
        resumed = max((item.overhead + size.ITEM_GAP + gap for item in items if item.spans), default=0)
        fewest = len(heights) if sum(heights) <= _SHORT_LIST else 2
        cramped = contents != list(block.items) or any(item.cramped for item in items)
        return SlicedBlock(heights or [0], part, gap + resumed, fewest, cramped)

    def _row_pieces(self, row: tuple[doc.Runs, ...], widths: Sequence[int]) -> Iterator[tuple[doc.Runs, ...]]:
        """Splits a tall row into several, with each cell's text continuing from one to the next."""

        def pieces(cell: doc.Runs, width: int) -> Iterator[doc.Runs]:
            lines = self._lines(cell, self.styles["small"], width - 2 * size.CELL_X, 0)
            step = max(1, _ROW_LINES * self.styles["small"].leading // max(1, *lines.heights))
            for start in range(0, len(lines.heights), step):
                piece = lines.part(start, start + step)
                assert isinstance(piece, doc.Paragraph)
                yield piece.runs

        return zip_longest(*map(pieces, row, widths), fillvalue=())

    def _table(self, table: doc.Table, width: int) -> SlicedBlock:
        head, small = self.styles["head"], self.styles["small"]
        grid = [[self.breaker.words(cell, head) for cell in table.head]]
        grid += [[self.breaker.words(cell, small) for cell in row] for row in table.rows]
        columns = list(zip(*grid, strict=True))
        padding = 2 * size.CELL_X
        least = [min(max(map(least_width, cells)), _LONGEST_WORD) + padding for cells in columns]
        widths = _column_widths(least, [max(map(natural_width, cells)) + padding for cells in columns], width)

        def row_height(cells: list[list[Word]], style: TextStyle) -> int:
            pairs = zip(cells, widths, strict=True)
            lines = max((len(line_starts(words, style, room - padding)) for words, room in pairs), default=0)
            return lines * style.leading + 2 * self.spacing.cell_y

        def part(start: int, stop: int) -> doc.Block:
            return SizedTable(
                table.head, tuple(rows[start:stop]), table.alignments, table.title, table.place, widths
            )

        overhead = self._title(table.title, width) + row_height(grid[0], head) + 1 + size.BLOCK_GAP
        rows: list[tuple[doc.Runs, ...]] = []
        heights: list[int] = []
        for row, cells in zip(table.rows, grid[1:], strict=True):
            height = row_height(cells, small)
            # Only in a wide table: a narrow one with such a row is measured again at full width.
            if width > self.page_size.column_width and overhead + height > self.page_size.room * 0.75:
                for piece in self._row_pieces(row, widths):
                    rows.append(piece)
                    heights.append(row_height([self.breaker.words(cell, small) for cell in piece], small))
            else:
                rows.append(row)
                heights.append(height)
        # A short table is easier to read in one piece.
        fewest = len(heights) if sum(heights) < self.page_size.room / 5 else 2
        return SlicedBlock(heights or [0], part, overhead, fewest, cramped=sum(least) > width)

    def _box(self, box: doc.Box, width: int) -> SlicedBlock:
        frame = FRAMES[box.kind]
        width -= frame.left + frame.right
        style, gap = ("small", 0) if box.kind == "ruling" else ("box", self.spacing.paragraph_gap)
        prefix = (doc.Text(f"{self.say('Example')}: "),) if box.kind == "example" and box.title else ()
        overhead = self._title(prefix + box.title, width) + frame.top + frame.bottom + size.BLOCK_GAP
        inside = self._splittable(box.blocks, width, style, gap, self.page_size.room - overhead)
        return SlicedBlock(
            inside.heights,
            lambda start, stop: replace(box, blocks=inside.blocks(start, stop)),
            overhead + inside.overhead,
            cramped=inside.cramped,
        )

    def _side_by_side(self, items: Sequence[tuple[doc.Runs, str]], width: int, gap: int) -> int:
        """The height of items that share a line where they fit, and otherwise start a new one."""
        rows: list[int] = []
        used = math.inf
        for runs, name in items:
            style = self.styles[name]
            words = self.breaker.words(runs, style)
            if used + natural_width(words) > width:
                rows.append(0)
                used = 0
            used += natural_width(words) + gap
            rows[-1] = max(rows[-1], len(line_starts(words, style, width)) * style.leading)
        return sum(rows)

    def _stat_block(self, block: doc.StatBlock, width: int) -> SlicedBlock:
        frame, banner, gap = FRAMES["stat-block"], FRAMES["banner"], size.STAT_PARAGRAPH_GAP
        width -= frame.left + frame.right
        blocks, height = self._stack(block.blocks, width, "box", gap)
        height += self._side_by_side(
            [(block.title, "name"), (block.subtitle, "subtitle")], width, size.BANNER_GAP
        )
        if block.stats:
            stats = [
                ((doc.Styled("strong", label), doc.Text(" "), *value), "box") for label, value in block.stats
            ]
            height += self._side_by_side(stats, width, size.STAT_GAP) + gap
        height += banner.top + banner.bottom + gap + frame.top + frame.bottom + size.BLOCK_GAP
        return unbroken(replace(block, blocks=blocks), height)

    def _chart(self, chart: doc.Chart, width: int) -> SlicedBlock:
        square = (width - size.CHART_LABELS - 1) // max(1, len(chart.columns))
        padding = 2 * size.CHART_Y + 1

        def row_height(label: doc.Badge, cells: tuple[doc.Badge, ...]) -> int:
            heights = [self._height((doc.Text(cell.text),), "square", square - 1) for cell in cells]
            heights.append(self._height((doc.Text(label.text),), "head", size.CHART_LABELS - 1))
            return max(heights) + padding

        corner = self._height(
            doc.text_runs("\n".join(corner_lines(chart, self.document.language))),
            "corner",
            size.CHART_LABELS - 6,
        )
        labels = (self.breaker.text_width(column.text, self.styles["head"]) for column in chart.columns)
        head = max(corner, math.ceil(max(labels, default=0))) + 3 * padding
        heights = [row_height(*row) for row in chart.rows]
        overhead = self._title(chart.title, width) + head + size.BLOCK_GAP
        return SlicedBlock(
            heights or [0],
            lambda start, stop: replace(chart, rows=chart.rows[start:stop]),
            overhead,
            fewest=len(heights) if overhead + sum(heights) <= self.page_size.room else 2,
            cramped=square < _NARROWEST_SQUARE,
        )
