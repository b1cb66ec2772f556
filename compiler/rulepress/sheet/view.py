"""What the templates draw. `when`, `tint`, `lit` and `fill` name the attributes that the CSS watches."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from rulepress.system.model import System


@dataclass(frozen=True, kw_only=True)
class Part:
    macro: ClassVar[str]  # the template macro that draws it
    label: str = ""
    when: str = ""


@dataclass(frozen=True, kw_only=True)
class Control:
    # number, text, area, select, segments or check; or, read-only, figure, words or nothing
    kind: str
    name: str
    placeholder: str = ""
    limits: tuple[tuple[str, str], ...] = ()  # a number's min, max and step
    options: tuple[tuple[str, str], ...] = ()  # id and label
    pad: bool = False  # segments in rows of three
    hidden_blank: bool = False  # blank until the worker fills it, but not the player's to pick

    @property
    def editable(self) -> bool:
        return self.kind not in ("figure", "words", "nothing")


@dataclass(frozen=True, kw_only=True)
class FieldPart(Part):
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


@dataclass(frozen=True, kw_only=True)
class ActionPart(Part):
    macro = "action"
    button: str
    tip: str = ""
    inputs: tuple[FieldPart, ...] = ()
    call: str = ""  # the attribute behind the macro-bar handle


@dataclass(frozen=True, kw_only=True)
class TextPart(Part):
    macro = "text"
    tone: str
    fixed: str = ""
    name: str = ""  # the attribute that holds the words, unless they are fixed
    tint: str = ""


@dataclass(frozen=True, kw_only=True)
class ListPart(Part):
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


@dataclass(frozen=True, kw_only=True)
class GridPart(Part):
    macro = "grid"
    columns: tuple[str, ...]
    rows: tuple[tuple[str, tuple[Part | None, ...]], ...]


@dataclass(frozen=True)
class MapMark:
    name: str
    colour: str
    symbol: str


@dataclass(frozen=True, kw_only=True)
class MapPart(Part):
    macro = "map"
    key: int  # which of the view's `legends` it uses, from 1
    legend: tuple[MapMark, ...]
    lines: tuple[str, ...]  # for each row of squares, the attribute that lists their marks


@dataclass(frozen=True, kw_only=True)
class GroupPart(Part):
    macro = "group"
    parts: tuple[Part, ...]
    style: str
    width: str
    folded: bool


@dataclass(frozen=True, kw_only=True)
class Page:
    id: str
    label: str
    when: str
    sections: tuple[GroupPart, ...]


@dataclass(frozen=True, kw_only=True)
class View:
    system: System  # with the display fields
    header: tuple[Part, ...]
    pages: tuple[Page, ...]
    stored: tuple[str, ...]  # attributes that need a hidden input
    unplaced: tuple[ListPart, ...]  # lists that the layout leaves out
    grid_widths: frozenset[int]
    legends: Mapping[tuple[MapMark, ...], int]  # each with the most squares that a map using it has across
    has_meters: bool
