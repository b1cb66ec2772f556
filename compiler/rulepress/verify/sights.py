"""Lists what the layout puts in view, given the values on screen."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, assert_never

from msgspec import Struct
from msgspec.structs import replace

from rulepress.model.system import CHARACTER_NAME
from rulepress.roll20.names import aimed
from rulepress.sheet import view
from rulepress.tabletop.records import Screen, Sight
from rulepress.verify.controls import FOLD, MODE, NOTICE, REPLACED, REPORT, TAB, TRANSFER, mode_value
from rulepress.verify.moves import row_words
from rulepress.verify.screen import rows_on

_TEXT_BOX = "input[type=text]"
_TAGS = {"area": "textarea", "select": "select", "check": "input[type=checkbox]"}


class InView(NamedTuple):
    what: str
    sight: Sight
    state: tuple[object, ...]  # the values that its look depends on
    folded_row: str  # the id of a row that must be unfolded first


class _Place(Struct, frozen=True):
    """A part of the sheet, or a row."""

    within: str
    values: Mapping[str, str]
    words: str = ""
    prefix: str = ""  # of the names of a row's fields
    state: tuple[object, ...] = ()
    folded_row: str = ""
    mode: str = "1"

    def shows(self, flag: str) -> bool:
        return self.values.get(flag) != "0"

    def in_mode(self, mode: str) -> bool:
        return not mode or mode_value(mode) == self.mode

    def styled_by(self, *names: str) -> _Place:
        return replace(self, state=(*self.state, *map(self.values.get, names)))

    def thing(self, what: str, selector: str, *, clicked: bool = False, size: int = 0) -> InView:
        sight = Sight(selector=selector, within=self.within, clicked=clicked)
        return InView(what + self.words, sight, (*self.state, size), self.folded_row)

    def field(self, what: str, tag: str, name: str, *, clicked: bool = False) -> InView:
        # A much longer value may take the room of something else, so it is worth another look.
        size = len(self.values.get(name, "")).bit_length() // 2
        return self.thing(what, f'{tag}[name="attr_{self.prefix}{name}" i]', clicked=clicked, size=size)

    def said(self, what: str, name: str) -> Iterator[InView]:
        if self.values.get(name, "").strip():
            yield self.field(what, "span", name)

    def option(self, label: str, name: str, value: str) -> Iterator[InView]:
        yield self.field(f"The option “{label}”", f'input[type=radio][value="{value}"]', name, clicked=True)
        yield from self.labels(label)

    def button(self, label: str, name: str) -> InView:
        return self.thing(f"The button “{label}”", f'button[name="act_{name}"]', clicked=True)

    def labels(self, *texts: str, clicked: bool = False) -> Iterator[InView]:
        for text in filter(str.strip, texts):
            sight = Sight(words=text, within=self.within, clicked=clicked)
            yield InView(f"The label “{text}”{self.words}", sight, self.state, self.folded_row)


class Sights:
    def __init__(self, sheet: view.View, screen: Screen, has_macro_bar: bool = True) -> None:
        self._sheet, self._screen, self._has_macro_bar = sheet, screen, has_macro_bar
        self._top = _Place("", screen.attributes, mode=screen.attributes.get(MODE, "1"))
        self.pages = [page for page in sheet.pages if all(map(self._top.shows, page.flags))]

    @property
    def open_page(self) -> view.Page | None:
        """The first tab in view stands in for a stored one that is hidden."""
        stored = (page for page in self.pages if page.id == self._screen.attributes.get(TAB))
        return next(stored, next(iter(self.pages), None))

    def now(self) -> Iterator[InView]:
        yield from self._frame()
        if page := self.open_page:
            yield from (each for each in self.on(page) if not each.folded_row)

    def on(self, page: view.Page) -> Iterator[InView]:
        """What a tab holds once it is open and its rows are unfolded."""
        words = f" on the tab {page.label}" if len(self._sheet.pages) > 1 else ""
        within = f".rp-page-{self._sheet.pages.index(page) + 1}"
        return self._parts(page.sections, replace(self._top, within=within, words=words))

    def _frame(self) -> Iterator[InView]:
        system, top = self._sheet.system, self._top
        if top.values.get(NOTICE):
            yield from top.said("The notice", NOTICE)
            yield top.button("Dismiss", "rp-dismiss")
        header = replace(top, within=".rp-top", state=(bool(top.values.get(NOTICE)),))
        yield header.field("The character's name", _TEXT_BOX, CHARACTER_NAME, clicked=True)
        yield from header.labels(system.name)
        yield from self._parts(self._sheet.banner + self._sheet.header, header)
        for label, value in (("Play", "0"), ("Edit", "1")) if self._sheet.has_modes else ():
            yield from replace(header, state=(top.mode,)).option(label, MODE, value)
        for page in self.pages if len(self.pages) > 1 else ():
            tabs = replace(top, within=".rp-tabs", words=" among the tabs", state=(page is self.open_page,))
            yield from tabs.option(page.label, TAB, page.id)
        yield top.thing("The heading of Export and Import", ".rp-transfer > summary", clicked=True)
        yield top.field("The box of Export and Import", "textarea", TRANSFER, clicked=True)
        yield top.button("Export", "rp-export")
        yield top.button("Import", "rp-import")
        if top.values.get(REPLACED):
            yield top.button("Previous character", "rp-replaced")
        yield from top.said("The report of Export and Import", REPORT)
        yield from replace(top, within=".rp-footer").labels(f"{system.name} {system.version}", system.credits)

    def _parts(self, parts: Iterable[view.Part | None], place: _Place) -> Iterator[InView]:
        for part in (each for each in parts if each and place.shows(each.when) and place.in_mode(each.mode)):
            match part:
                case view.FieldPart():
                    yield from _field(part, place)
                case view.ActionPart():
                    yield from self._parts(part.inputs, place)
                    yield place.button(part.label, part.button)
                    if part.aims and place.shows(part.aims_when):
                        yield place.button(f"{part.label}: at a target", aimed(part.button))
                    if part.call and self._has_macro_bar:
                        handle = f'button[name="roll_{part.button}-macro"]'
                        yield place.thing(f"The macro handle of “{part.label}”", handle, clicked=True)
                case view.TextPart():
                    yield from _text(part, place.styled_by(part.tint))
                case view.GroupPart():
                    yield from place.labels(part.label or "More" * part.folded, clicked=part.folded)
                    yield from self._parts(part.parts, place)
                case view.GridPart():
                    yield from place.labels(part.label, *part.columns, *(label for label, _ in part.rows))
                    yield from self._parts((cell for _, cells in part.rows for cell in cells), place)
                case view.ListPart():
                    yield from self._list(part, place)
                case view.MapPart():
                    yield from place.labels(part.label, *(mark.name for mark in part.legend))
                    for _ in filter(place.values.get, part.lines):
                        yield place.thing("A line of the map", ".rp-marks + .rp-squares > i:first-of-type")
                case _:
                    assert_never(part)

    def _list(self, part: view.ListPart, place: _Place) -> Iterator[InView]:
        yield from place.labels(part.label * part.titled, part.note)
        group = f'[data-groupname="{part.section}"]'
        yield from place.labels(*(each.heading for each in part.columns if place.in_mode(each.mode)))
        if part.adder:
            yield place.button("+Add", part.adder)
        for label, kind in () if part.fixed else (("+Add", "add"), ("Modify", "edit"))[bool(part.adder) :]:
            yield place.thing(f"“{label}” under {part.label}", f"{group} > .repcontrol_{kind}", clicked=True)
        for number, shown in enumerate(rows_on(self._screen, part.id)):
            if shown.fields.get(part.only) == "0":
                continue
            row = _Place(
                within=f'{place.within} {group} > [data-reprowid="{shown.id}"]',
                values=shown.fields,
                words=f" in {row_words(self._sheet.system, part.id, number)}{place.words}",
                prefix=f"{part.section}_{shown.id}_",
                mode=place.mode,
            ).styled_by(part.tint)
            yield from self._parts(part.summary, row)
            if part.shower:
                yield row.button("Show in chat", part.shower)
            if not (row.shows(part.has_details) and row.in_mode(part.details_mode)):
                continue
            if part.summary and part.details:
                yield row.field("The arrow", _TAGS["check"], FOLD, clicked=True)
                row = row if shown.fields.get(FOLD) == "1" else replace(row, folded_row=shown.id)
            yield from self._parts(part.details, row)


def _field(part: view.FieldPart, place: _Place) -> Iterator[InView]:
    control = part.control
    name, is_ticked = control.name, control.kind in ("check", "segments")
    place = place.styled_by(part.tint, part.lit, part.flag, name if is_ticked else "")
    what = part.label if name.startswith("rp_") else f"{part.label} ({name})"
    if part.caption:
        yield from place.labels(part.caption, part.note)
    if part.search:
        yield place.field(f"The search box of {what}", _TEXT_BOX, part.search.box, clicked=True)
        yield from place.said(f"The search's remark on {what}", part.search.miss)
    if part.track:
        yield from _track(
            part, part.track, what, place.styled_by(name, part.track.out_of, part.track.overflows)
        )
    elif control.kind == "prose":
        yield from _prose(control.pieces, what, place)
    elif control.kind == "segments":
        left_out = place.values.get(part.left_out, "")
        for value, label in (each for n, each in enumerate(control.options, 1) if f",{n}," not in left_out):
            yield from replace(place, words=f" of {what}{place.words}").option(label, name, value)
    elif control.kind == "words":
        yield from place.said(what, name) if place.values.get(name) else place.labels(control.placeholder)
    elif control.kind != "nothing":
        yield place.field(what, _TAGS.get(control.kind, _TEXT_BOX), name, clicked=control.editable)
    yield from place.said(f"The mark on {what}", part.flag)
    yield from place.said(f"The remark on {what}", part.remark)
    if part.maximum and not part.track:
        yield place.field(f"The maximum of {what}", _TEXT_BOX, part.maximum)
    if part.fill and place.shows(part.fill):
        yield place.thing(f"The bar of {what}", f'[name="attr_{place.prefix}{part.fill}" i] + * > .rp-share')


def _track(part: view.FieldPart, track: view.Track, what: str, place: _Place) -> Iterator[InView]:
    name, count = part.control.name, int(place.values.get(track.out_of) or track.length)
    value, marks = (
        place.values.get(name, ""),
        f'.rp-filled[name="attr_{place.prefix}{name}" i] + .rp-{track.shape}',
    )
    if track.shape == "clock":
        yield place.thing(f"The clock of {what}", marks)
    for number in (
        sorted({1, count, *(n for n in range(1, count) if str(n) == value)})
        if count and track.shape != "clock"
        else ()
    ):
        is_last_filled = track.marks and value == str(number)
        mark = f":nth-child({number}) > i" if is_last_filled else f":nth-child({number + 1}) > :first-child"
        yield place.thing(f"Mark {number} of {what}", f"{marks} > {mark}", clicked=bool(track.marks))
    if place.values.get(track.overflows) == "1" or value not in ("", *map(str, range(track.length + 1))):
        yield place.field(f"The number beside the marks of {what}", _TEXT_BOX, name)


def _prose(pieces: Iterable[view.Piece], what: str, place: _Place) -> Iterator[InView]:
    for piece in pieces:
        if isinstance(piece, view.Switch):
            yield from _prose(piece.cases[int(place.values.get(piece.name) or 0)], what, place)
        elif isinstance(piece, view.Block):
            yield from _prose(piece.pieces, what, place)
        else:
            yield from place.said(what, piece.name) if piece.name else place.labels(piece.fixed)


def _text(part: view.TextPart, place: _Place) -> Iterator[InView]:
    what = f"The layout's text ({part.name})"
    if part.fixed or place.values.get(part.name):
        yield from place.labels(part.label)
        yield from _prose(part.pieces or (view.Words(part.fixed, part.name),), what, place)
