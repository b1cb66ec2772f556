"""What the templates draw. `when`, `tint`, `lit` and `fill` name the attributes that the CSS watches."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar, Literal

from msgspec import Struct

from rulepress.model.system import System


class _Part(Struct, frozen=True, kw_only=True):
    macro: ClassVar[str]  # the template macro that draws it
    label: str = ""
    when: str = ""


# Each is a macro in templates/sheet/controls.html. The last three are read-only.
ControlKind = Literal["number", "text", "area", "select", "segments", "check", "figure", "words", "nothing"]


class Control(Struct, frozen=True, kw_only=True):
    kind: ControlKind
    name: str
    placeholder: str = ""
    keypad: bool = False  # a number that cannot be negative, so a phone's keypad will do
    options: tuple[tuple[str, str], ...] = ()  # id and label
    pad: bool = False  # segments in rows of three
    hidden_blank: bool = False  # blank until the worker fills it, but not the player's to pick

    @property
    def editable(self) -> bool:
        return self.kind not in ("figure", "words", "nothing")


class FieldPart(_Part, frozen=True, kw_only=True):
    macro = "field"
    caption: str  # may be short or empty; `label` is what a screen reader says
    look: str  # field, tile, bar, chip, line, inline, title or cell
    control: Control
    tip: str = ""
    note: str = ""  # help that is printed, not only in the tooltip
    wide: bool = False
    maximum: str = ""
    maximum_tip: str = ""
    fill: str = ""
    meter: str = ""  # clock or pips; `fill` then counts the segments filled, and `segments` all of them
    segments: str = ""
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
    tip: str = ""
    inputs: tuple[FieldPart, ...] = ()
    call: str = ""  # the attribute behind the macro-bar handle
    row_title: str = ""  # the field that tells this row's handle from the others


class TextPart(_Part, frozen=True, kw_only=True):
    macro = "text"
    tone: str
    fixed: str = ""
    name: str = ""  # the attribute that holds the words, unless they are fixed
    tint: str = ""


class ListPart(_Part, frozen=True, kw_only=True):
    macro = "list"
    id: str
    section: str
    titled: bool = True
    note: str = ""
    summary: tuple[Part, ...] = ()
    details: tuple[Part, ...] = ()
    tint: str = ""
    starts_open: bool = False
    stored: tuple[str, ...] = ()  # row fields that need a hidden input


class GridPart(_Part, frozen=True, kw_only=True):
    macro = "grid"
    columns: tuple[str, ...]
    rows: tuple[tuple[str, tuple[Part | None, ...]], ...]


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


Part = FieldPart | ActionPart | TextPart | ListPart | GridPart | MapPart | GroupPart


class Page(Struct, frozen=True, kw_only=True):
    id: str
    label: str
    when: str
    sections: tuple[GroupPart, ...]


class View(Struct, frozen=True, kw_only=True):
    system: System  # with the display fields
    banner: tuple[Part, ...]
    header: tuple[Part, ...]
    pages: tuple[Page, ...]
    stored: tuple[str, ...]  # attributes that need a hidden input
    unplaced: tuple[ListPart, ...]  # lists that the layout leaves out
    grid_widths: frozenset[int]
    legends: Mapping[tuple[MapMark, ...], int]  # each with the most squares that a map using it has across
    has_meters: bool
    longest_narrowed: int  # the most options of a choice that has `among`
