"""How an author arranges the sheet."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import assert_never

from msgspec import Struct

from rulepress.formula.nodes import Expr


class _Item(Struct, frozen=True, kw_only=True):
    label: str | None = None  # None keeps the label of the thing shown
    when: Expr | None = None  # shown only while this holds
    kinds: tuple[str, ...] = ()  # of character that see it; with none, all do
    mode: str = ""  # edit or play, if it shows in only one of the sheet's modes
    span: int = 1  # of a grid's columns


class FieldItem(_Item, frozen=True, kw_only=True):
    """An attribute, or inside a list one of the row's fields."""

    id: str
    widget: str = ""  # empty leaves the choice to the sheet
    out_of: Expr | None = None  # the maximum of a number that is no pool, for a bar or a track
    largest: int = 0  # the most marks that its track draws; 0 leaves that to the sheet
    colour: Expr | None = None


class ActionItem(_Item, frozen=True, kw_only=True):
    id: str
    given: tuple[tuple[str, str], ...] = ()  # inputs that the button answers, each with its stored text
    words: Expr | None = None  # a label with formulas in it
    is_name: bool = False  # drawn as a name that is clicked


class TextItem(_Item, frozen=True, kw_only=True):
    """Words, which may hold formulas. Hidden while they come out empty."""

    text: Expr
    tone: str = "note"
    colour: Expr | None = None


class ListItem(_Item, frozen=True, kw_only=True):
    """`summary` is always in view; `details` folds away. With neither, the sheet arranges the row."""

    id: str
    summary: tuple[Item, ...] = ()
    details: tuple[Item, ...] = ()
    colour: Expr | None = None
    style: str = ""  # table or cards; empty leaves the choice to the sheet
    across: int = 1
    fixed: bool = False  # has no Add or Modify
    only: Expr | None = None  # the rows to show
    chat: bool = True  # each row has a button that shows it in chat


class GridItem(_Item, frozen=True, kw_only=True):
    """Fields in labelled rows and columns. None is an empty cell."""

    columns: tuple[str, ...]
    rows: tuple[tuple[str, tuple[Item | None, ...]], ...]
    across: int = 1


class MapItem(_Item, frozen=True, kw_only=True):
    """A square grid. `mark` gives a table's entry, or none, for the locals `x` and `y`, each from 1."""

    mark: Expr
    size: Expr
    largest: int


class Group(_Item, frozen=True, kw_only=True):
    """A section of a tab, or a group inside one."""

    items: tuple[Item, ...]
    id: str = ""
    style: str = "fields"
    width: str = "full"
    folded: bool = False
    across: int = 1
    column: str = ""  # sections that name the same one stand under each other


Item = FieldItem | ActionItem | TextItem | ListItem | GridItem | MapItem | Group


class Tab(Struct, frozen=True, kw_only=True):
    id: str
    label: str
    sections: tuple[Group, ...]
    when: Expr | None = None
    kinds: tuple[str, ...] = ()  # of character that have it; with none, all do
    mode: str = ""


TRACKS = ("dots", "boxes", "pips", "clock")  # `pips` are boxes
LONGEST_TRACK = 40


class Layout(Struct, frozen=True, kw_only=True):
    header: tuple[Item, ...]  # above the tabs, always in view
    tabs: tuple[Tab, ...]

    def tabs_for(self, kind: str) -> list[Tab]:
        return [tab for tab in self.tabs if not tab.kinds or kind in tab.kinds]

    @property
    def items(self) -> tuple[Item, ...]:
        return (*self.header, *(section for tab in self.tabs for section in tab.sections))


def every_item(items: Iterable[Item | None], list_id: str = "") -> Iterator[tuple[Item, str]]:
    """Items at any depth, each with the list in whose rows it stands."""
    for item in filter(None, items):
        yield item, list_id
        match item:
            case Group():
                yield from every_item(item.items, list_id)
            case GridItem():
                yield from every_item((cell for _, cells in item.rows for cell in cells), list_id)
            case ListItem():
                yield from every_item(item.summary + item.details, item.id)
            case FieldItem() | ActionItem() | TextItem() | MapItem():
                pass
            case _:
                assert_never(item)


def buttons_with_arguments(layout: Layout | None) -> list[ActionItem]:
    found = (item for item, _ in every_item(layout.items if layout else ()) if isinstance(item, ActionItem))
    return list({(item.id, item.given): item for item in found if item.given}.values())
