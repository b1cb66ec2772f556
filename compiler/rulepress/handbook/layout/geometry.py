"""The sizes of the paged book, in CSS pixels. The measuring and the stylesheet both read them from here."""

from __future__ import annotations

import math

from msgspec import Struct
from msgspec.structs import replace

from rulepress.handbook.layout import fonts
from rulepress.model.system import Paper, Theme

GUTTER = 32
INDEX_GUTTER = 16  # between the halves of a column of the index
TOP_MARGIN = 52
SPARE = 36  # two lines at each column's foot, for browsers that wrap text a little differently (B18)

PARAGRAPH_GAP = 8
BLOCK_GAP = 10  # below a table, chart, box or image
WIDE_GAP = 10  # between two columns and a wide block below them
TITLE_GAP = 2
LIST_INDENT = 20
ITEM_GAP = 2
CELL_X, CELL_Y = 5, 3
CHART_Y = 2
CHART_LABELS = 104  # the width of a chart's first column
BADGE_PADDING = 6
ICON_SIZE, ICON_GAP = 11, 4
CODE_SCALE = 0.82
CODE_X, CODE_Y = 8, 6
DIVIDER_GAP = 12
STAT_GAP = 14  # between one stat and the next
STAT_PARAGRAPH_GAP = 5
BANNER_GAP = 10
PAGE_NUMBER_WIDTH = 44  # kept for the page number in a line of the contents
HANGING_INDENT = 14  # the indent of a section in the contents, and of an index entry's later lines
OPENER_GAP = 16  # below the opener: a chapter's number and title


class PageSize(Struct, frozen=True):
    name: str
    width: str
    height: str
    text_width: int
    text_height: int

    @property
    def column_width(self) -> int:
        return (self.text_width - GUTTER) // 2

    @property
    def room(self) -> int:
        return self.text_height - SPARE


# A4 is a little short, or printing would add a blank sheet after each page (G27).
PAGE_SIZES: dict[Paper, PageSize] = {
    "letter": PageSize("letter", "816px", "1056px", 688, 936),
    "a4": PageSize("A4", "210mm", "296.8mm", 672, 1002),
}


class Frame(Struct, frozen=True):
    """What a block's borders and padding take on each side."""

    top: int = 0
    right: int = 0
    bottom: int = 0
    left: int = 0


FRAMES = {
    "note": Frame(8, 12, 2, 16),
    "example": Frame(8, 12, 2, 16),
    "ruling": Frame(0, 0, 0, 12),
    "stat-block": Frame(1, 11, 1, 11),
    "banner": Frame(4, 0, 2, 0),
    "opener": Frame(20, 116, 14, 22),
    "cover": Frame(200, 0, 300, 0),
    "h2": Frame(6, 0, 8, 0),
    "h3": Frame(3, 0, 2, 0),
    "h4": Frame(2, 0, 2, 0),
    "h5": Frame(2, 0, 2, 0),
    "contents-chapter": Frame(10, 0, 0, 0),
}


class TextStyle(Struct, frozen=True):
    family: str
    size: float
    leading: int
    tracking: float = 0
    display: bool = False  # in capitals, and never bold or italic
    bold: bool = False
    italic: bool = False


class Tightening(Struct, frozen=True):
    """One step of setting a chapter closer."""

    smaller: float = 0  # comes off the size of running text
    closer: int = 0  # comes off its leading
    paragraph_gap: int = PARAGRAPH_GAP
    cell_y: int = CELL_Y


TIGHTENINGS = (
    Tightening(),
    Tightening(0, 1),
    Tightening(0.5, 1, 6, 2),
    Tightening(1, 2, 5, 2),
    Tightening(1, 3, 5, 2),
)
_LEAST_LEADING = 1.1  # of the size
_SHORTEST_LINE = 14  # a badge needs this much
# The scale and the extra leading of running text, for scripts that fill more of the line than Latin does.
_TALL_SCRIPTS = dict.fromkeys(("ja", "ko", "zh"), (0.9, 2)) | dict.fromkeys(("ar", "fa", "ur"), (0.95, 3))


def type_styles(theme: Theme, language: str = "en", tightness: int = 0) -> dict[str, TextStyle]:
    body, heading = fonts.body_family(theme), fonts.heading_family(theme)
    # The sizes suit the default fonts, which are small and narrow for their size.
    text_scale = 1 if body == fonts.TEXT_FAMILIES[0] else 0.9
    script_scale, air = _TALL_SCRIPTS.get(language, (1, 0))
    text_scale = min(text_scale, script_scale)
    smaller, closer = TIGHTENINGS[tightness].smaller, TIGHTENINGS[tightness].closer
    display_scale = 1 if heading == fonts.DISPLAY_FAMILIES[0] else 0.75

    def text(size: int, leading: int, bold: bool = False, italic: bool = False) -> TextStyle:
        return TextStyle(body, round(size * text_scale * 2) / 2, leading + air, bold=bold, italic=italic)

    def running(size: int, leading: int) -> TextStyle:
        style = text(size, leading - closer)
        shrunk = style.size - smaller
        return replace(
            style, size=shrunk, leading=max(style.leading, math.ceil(shrunk * _LEAST_LEADING), _SHORTEST_LINE)
        )

    def display(size: int, leading: int, tracking: float = 0.5) -> TextStyle:
        return TextStyle(heading, size * display_scale, leading, tracking, display=True)

    return {
        "body": running(15, 18),
        "box": running(14, 17),
        "small": running(13, 16),
        "square": text(13, 16, bold=True),
        "corner": text(12, 14, italic=True),
        "subtitle": replace(running(14, 17), italic=True),
        "contents-section": running(15, 20),
        "cover-subtitle": text(26, 32, italic=True),
        "h1": display(48, 48),
        "h2": display(28, 30 - closer),
        "h3": display(20, 22 - closer),
        "h4": display(17, 20),
        "h5": display(15, 18),
        "chapter-number": display(18, 22, 3),
        "title": display(17, 20),
        "name": display(20, 22),
        "head": display(14, 16),
        "badge": display(13, max(16 - closer, _SHORTEST_LINE)),
        "contents-chapter": display(21, 26 - closer),
        "cover-title": display(96, 96, 2),
        "cover-authors": display(22, 28, 3),
        "cover-version": display(16, 28, 3),
    }
