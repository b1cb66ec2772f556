"""Finds how narrow a table or chart of the web page can be. In less room, each row is set as a card."""

from __future__ import annotations

import math

from msgspec.structs import replace

from rulepress.handbook import document as doc
from rulepress.handbook.layout.lines import LineBreaker, least_width, natural_width
from rulepress.handbook.layout.scripts import SQUARE

# Sizes on a phone, as in web.css.j2.
_TABLE_TEXT, _CELL_PADDING, _HEAD_TRACKING = 15, 10, 0.6
_CHART_TEXT, _SQUARE, _CHART_LABELS = 12, 14, 46
_SENTENCE, _SENTENCE_ROOM = 220, 96  # a cell longer than the first is unreadable in less than the second
_PHONE = 420  # what needs more than this may be seen at a larger screen's sizes
_LARGER = 1.25
_ALWAYS_FITS = 120
_SQUARE_COLUMN = 58  # three characters and the padding


def _rounded(width: float) -> int:
    """To a few sizes, since each has its own CSS. 0 where no screen is too narrow."""
    if width <= _ALWAYS_FITS:
        return 0
    return math.ceil(width / 8) * 8 if width <= _PHONE else min(math.ceil(width * _LARGER / 40) * 40, 800)


class Narrowest:
    def __init__(self, document: doc.Document) -> None:
        self.breaker = LineBreaker(document)
        self.text, self.head = self.breaker.styles["body"], self.breaker.styles["head"]
        # Chinese and Japanese may break anywhere, so a browser would squeeze a column to one character.
        self.least_column = _SQUARE_COLUMN if SQUARE.search(document.characters) else 0

    def table(self, table: doc.Table) -> int:
        text = replace(self.text, size=_TABLE_TEXT)
        head = replace(self.head, size=_TABLE_TEXT, tracking=_HEAD_TRACKING)
        width = 0.0
        for heading, *cells in zip(table.head, *table.rows, strict=True):
            words = [self.breaker.words(heading, head), *(self.breaker.words(cell, text) for cell in cells)]
            has_sentences = any(natural_width(each) > _SENTENCE for each in words[1:])
            least = max(*map(least_width, words), _SENTENCE_ROOM * has_sentences) + _CELL_PADDING
            width += max(least, self.least_column)
        return _rounded(width)

    def chart(self, chart: doc.Chart) -> int:
        text = replace(self.text, size=_CHART_TEXT, bold=True)
        head = replace(self.head, size=_CHART_TEXT, tracking=_HEAD_TRACKING)
        labels = (least_width(self.breaker.words((doc.Text(label.text),), head)) for label, _ in chart.rows)
        width = max(_CHART_LABELS, max(labels, default=0) + 2)
        for cells in zip(*(cells for _, cells in chart.rows), strict=True):
            words = (self.breaker.words((doc.Text(cell.text),), text) for cell in cells)
            width += max(_SQUARE, max(map(least_width, words)) + 1)
        return _rounded(width)
