"""What the templates draw. `when`, `tint`, `lit` and `fill` name the attributes that the CSS watches."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import ClassVar, Literal

from msgspec import Struct

from rulepress.model.system import System


class _Part(Struct, frozen=True, kw_only=True):
    macro: ClassVar[str]  # the template macro that draws it
    id: str = ""  # of the field, action, list or section
    label: str = ""
    when: str = ""
    mode: str = ""  # edit or play, if it shows in only one
    span: int = 1


class Words(Struct, frozen=True):
    fixed: str = ""
    name: str = ""  # the attribute that holds the words, unless they are fixed
    weight: int = 0  # 1 for italic, 2 for bold, 3 for both


class Block(Struct, frozen=True):
    """An item of a list, or a cell of a table."""

    style: str
    pieces: tuple[Piece, ...]


class Switch(Struct, frozen=True):
    """Shows the case that an attribute counts to, from 0."""

    name: str
    cases: tuple[tuple[Piece, ...], ...]


Piece = Words | Block | Switch  # of formatted text

# Each is a macro in templates/sheet/controls.html. The last four are read-only.
ControlKind = Literal[
    "number", "text", "area", "select", "segments", "check", "figure", "words", "prose", "nothing"
]


class Control(Struct, frozen=True, kw_only=True):
    kind: ControlKind
    name: str
    placeholder: str = ""
    keypad: bool = False  # a number that cannot be negative, so a phone's keypad will do
    options: tuple[tuple[str, str], ...] = ()  # id and label
    pad: bool = False  # segments in rows of three
    hidden_blank: bool = False  # blank until the worker fills it, but not the player's to pick
    signed: bool = False
    pieces: tuple[Piece, ...] = ()

    @property
    def editable(self) -> bool:
        return self.kind not in ("figure", "words", "prose", "nothing")


class Track(Struct, frozen=True, kw_only=True):
    shape: str  # dots, boxes or clock
    length: int  # the marks drawn
    marks: str  # their type of input; blank if they cannot be clicked
    out_of: str  # says how many are in use, unless all are
    overflows: str  # holds while the marks cannot show the numbers


class Search(Struct, frozen=True):
    """The box in which a choice is looked for."""

    list_id: str
    name: str
    box: str
    table: str

    @property
    def miss(self) -> str:
        """The attribute that says why nothing was picked."""
        return f"{self.box}_miss"


class FieldPart(_Part, frozen=True, kw_only=True):
    macro = "field"
    caption: str  # may be short or empty; `label` is what a screen reader says
    look: str  # field, tile, bar, meter, chip, line, inline, score, title or cell
    control: Control
    tip: str = ""
    note: str = ""  # help that is printed, not only in the tooltip
    wide: bool = False
    maximum: str = ""
    maximum_tip: str = ""
    fill: str = ""
    track: Track | None = None
    search: Search | None = None
    tint: str = ""
    lit: str = ""
    flag: str = ""  # says why the entry does not count as it stands
    left_out: str = ""  # lists the options that are not on offer
    remark: str = ""  # says so if the chosen one is among them
    sources: str = ""  # names each modifier that is at work


class ActionPart(_Part, frozen=True, kw_only=True):
    macro = "action"
    button: str
    words: str = ""  # the attribute that holds its label, which stands in while that is blank
    is_name: bool = False
    tip: str = ""
    inputs: tuple[FieldPart, ...] = ()
    call: str = ""  # the attribute behind the macro-bar handle
    aims: bool = False  # has a twin that picks targets first
    aims_when: str = ""  # the flag that shows the twin
    aim_call: str = ""  # the attribute behind the twin's handle
    row_title: str = ""  # the field that tells this row's handle from the others


class TextPart(_Part, frozen=True, kw_only=True):
    macro = "text"
    tone: str
    fixed: str = ""
    name: str = ""  # the attribute that holds the words, unless they are fixed
    pieces: tuple[Piece, ...] = ()  # drawn in place of those, if it is formatted
    tint: str = ""


class Column(Struct, frozen=True):
    heading: str
    width: int  # in px
    growth: int  # its share of the room left over
    mode: str


class ListPart(_Part, frozen=True, kw_only=True):
    macro = "list"
    section: str
    titled: bool = True
    note: str = ""
    summary: tuple[Part, ...] = ()
    details: tuple[Part, ...] = ()
    columns: tuple[Column, ...] = ()  # one for each part of the summary, in a table
    across: int = 1
    least: int = 0  # the width that a row needs, in px
    fixed: bool = False
    only: str = ""  # the flag of the rows to show
    has_details: str = ""  # the flag of those with something to unfold
    details_mode: str = ""
    adder: str = ""  # the button that stands in for +Add
    shower: str = ""  # the button that shows a row in chat
    tint: str = ""
    starts_open: bool = False
    stored: tuple[str, ...] = ()  # row fields that need a hidden input


class GridPart(_Part, frozen=True, kw_only=True):
    macro = "grid"
    columns: tuple[str, ...]
    rows: tuple[tuple[str, tuple[Part | None, ...]], ...]
    has_labels: bool
    key: int  # which of the view's `grids` it uses, from 1
    across: int


class MapMark(Struct, frozen=True):
    name: str
    colour: str
    symbol: str


class MapPart(_Part, frozen=True, kw_only=True):
    macro = "map"
    key: int  # which of the view's `legends` it uses, from 1
    legend: tuple[MapMark, ...]
    lines: tuple[str, ...]  # for each row of squares, the attribute that lists their marks


class GroupPart(_Part, frozen=True, kw_only=True):
    macro = "group"
    parts: tuple[Part, ...]
    style: str
    width: str
    folded: bool
    across: int = 1


Part = FieldPart | ActionPart | TextPart | ListPart | GridPart | MapPart | GroupPart


class Page(Struct, frozen=True, kw_only=True):
    id: str
    label: str
    flags: tuple[str, ...]  # it shows unless one of these holds 0
    sections: tuple[GroupPart, ...]


class View(Struct, frozen=True, kw_only=True):
    system: System  # with the display fields, the sheet's own actions, and its cards' text formatted
    banner: tuple[Part, ...]
    header: tuple[Part, ...]
    pages: tuple[Page, ...]
    stored: tuple[str, ...]  # attributes that need a hidden input
    unplaced: tuple[ListPart, ...]  # lists that the layout leaves out
    has_modes: bool
    out: str  # the flag of a character that is out of the fight
    searches: tuple[Search, ...]
    grids: tuple[str, ...]  # the columns of each shape of grid, in CSS
    widths: tuple[int, ...]  # that tables use
    legends: Mapping[tuple[MapMark, ...], int]  # each with the most squares that a map using it has across
    longest_track: int
    longest_clock: int
    longest_narrowed: int  # the most options of a choice that has `among`
    most_cases: int  # of a Switch
    news: str = ""  # what to tell a character of an earlier version

    @property
    def parts(self) -> tuple[Part, ...]:
        return (*self.banner, *self.header, *(section for page in self.pages for section in page.sections))


def every_part(parts: Iterable[Part | None]) -> Iterator[Part]:
    """At any depth."""
    for part in filter(None, parts):
        yield part
        if isinstance(part, GroupPart):
            yield from every_part(part.parts)
        elif isinstance(part, GridPart):
            yield from every_part(cell for _, cells in part.rows for cell in cells)
        elif isinstance(part, ListPart):
            yield from every_part(part.summary + part.details)
        elif isinstance(part, ActionPart):
            yield from every_part(part.inputs)
