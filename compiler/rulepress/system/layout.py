"""How an author arranges the sheet."""

from __future__ import annotations

from dataclasses import dataclass

from rulepress.formula.nodes import Expr


@dataclass(frozen=True, kw_only=True)
class Item:
    label: str | None = None  # None keeps the label of the thing shown
    when: Expr | None = None  # shown only while this holds


@dataclass(frozen=True, kw_only=True)
class FieldItem(Item):
    """An attribute, or inside a list one of the row's fields."""

    id: str
    widget: str = ""  # empty leaves the choice to the sheet
    out_of: Expr | None = None  # the maximum of a number that is no pool, for a bar, a clock or pips
    colour: Expr | None = None


@dataclass(frozen=True, kw_only=True)
class ActionItem(Item):
    id: str


@dataclass(frozen=True, kw_only=True)
class TextItem(Item):
    """Words, which may hold formulas. Hidden while they come out empty."""

    text: Expr
    tone: str = "note"
    colour: Expr | None = None


@dataclass(frozen=True, kw_only=True)
class ListItem(Item):
    """`summary` is always in view; `details` folds away. With neither, the sheet arranges the row."""

    id: str
    summary: tuple[Item, ...] = ()
    details: tuple[Item, ...] = ()
    colour: Expr | None = None


@dataclass(frozen=True, kw_only=True)
class GridItem(Item):
    """Fields in labelled rows and columns. None is an empty cell."""

    columns: tuple[str, ...]
    rows: tuple[tuple[str, tuple[Item | None, ...]], ...]


@dataclass(frozen=True, kw_only=True)
class MapItem(Item):
    """A square grid. `mark` gives a table's entry, or none, for the locals `x` and `y`, each from 1."""

    mark: Expr
    size: Expr
    largest: int


@dataclass(frozen=True, kw_only=True)
class Group(Item):
    """A section of a tab, or a group inside one."""

    items: tuple[Item, ...]
    id: str = ""
    style: str = "fields"
    width: str = "full"
    folded: bool = False


@dataclass(frozen=True, kw_only=True)
class Tab:
    id: str
    label: str
    sections: tuple[Group, ...]
    when: Expr | None = None


@dataclass(frozen=True, kw_only=True)
class Layout:
    header: tuple[Item, ...]  # above the tabs, always in view
    tabs: tuple[Tab, ...]
