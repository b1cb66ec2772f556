"""How an author arranges the sheet."""

from __future__ import annotations

from msgspec import Struct

from rulepress.formula.nodes import Expr


class Item(Struct, frozen=True, kw_only=True):
    label: str | None = None  # None keeps the label of the thing shown
    when: Expr | None = None  # shown only while this holds


class FieldItem(Item, frozen=True, kw_only=True):
    """An attribute, or inside a list one of the row's fields."""

    id: str
    widget: str = ""  # empty leaves the choice to the sheet
    out_of: Expr | None = None  # the maximum of a number that is no pool, for a bar, a clock or pips
    colour: Expr | None = None


class ActionItem(Item, frozen=True, kw_only=True):
    id: str


class TextItem(Item, frozen=True, kw_only=True):
    """Words, which may hold formulas. Hidden while they come out empty."""

    text: Expr
    tone: str = "note"
    colour: Expr | None = None


class ListItem(Item, frozen=True, kw_only=True):
    """`summary` is always in view; `details` folds away. With neither, the sheet arranges the row."""

    id: str
    summary: tuple[Item, ...] = ()
    details: tuple[Item, ...] = ()
    colour: Expr | None = None


class GridItem(Item, frozen=True, kw_only=True):
    """Fields in labelled rows and columns. None is an empty cell."""

    columns: tuple[str, ...]
    rows: tuple[tuple[str, tuple[Item | None, ...]], ...]


class MapItem(Item, frozen=True, kw_only=True):
    """A square grid. `mark` gives a table's entry, or none, for the locals `x` and `y`, each from 1."""

    mark: Expr
    size: Expr
    largest: int


class Group(Item, frozen=True, kw_only=True):
    """A section of a tab, or a group inside one."""

    items: tuple[Item, ...]
    id: str = ""
    style: str = "fields"
    width: str = "full"
    folded: bool = False


class Tab(Struct, frozen=True, kw_only=True):
    id: str
    label: str
    sections: tuple[Group, ...]
    when: Expr | None = None


class Layout(Struct, frozen=True, kw_only=True):
    header: tuple[Item, ...]  # above the tabs, always in view
    tabs: tuple[Tab, ...]
