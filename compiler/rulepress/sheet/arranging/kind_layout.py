"""Marks each part of a layout with the kinds of character that have something in it."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec.structs import replace

from rulepress.model.layout import ActionItem, FieldItem, GridItem, Group, Item, Layout, ListItem, Tab
from rulepress.model.system import System


def with_kinds(system: System, layout: Layout) -> Layout:
    """Afterwards `kinds` names every kind that sees a part. A part that none sees is left out."""
    every = system.kinds
    tabs = (_tab(system, tab, _within(tab.kinds, every)) for tab in layout.tabs)
    return Layout(header=_items(system, layout.header, every), tabs=tuple(tab for tab in tabs if tab.kinds))


def _within(kinds: tuple[str, ...], outer: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(kind for kind in outer if not kinds or kind in kinds)


def _of_any(items: Iterable[Item | None], outer: tuple[str, ...]) -> tuple[str, ...]:
    found = {kind for item in items if item for kind in item.kinds}
    return tuple(kind for kind in outer if kind in found)


def _tab(system: System, tab: Tab, kinds: tuple[str, ...]) -> Tab:
    sections = tuple(each for each in _items(system, tab.sections, kinds) if isinstance(each, Group))
    return replace(tab, sections=sections, kinds=_of_any(sections, kinds))


def _items(system: System, items: Iterable[Item], outer: tuple[str, ...]) -> tuple[Item, ...]:
    return tuple(filter(None, (_item(system, item, outer) for item in items)))


def _item(system: System, item: Item | None, outer: tuple[str, ...]) -> Item | None:
    kinds = _within(item.kinds, outer) if item else ()
    match item:
        case FieldItem():
            kinds = _within(system.attributes[item.id].kinds, kinds)
        case ActionItem():
            kinds = _within(system.actions[item.id].kinds, kinds)
        case ListItem():
            kinds = _within(system.lists[item.id].kinds, kinds)
        case Group():
            item = replace(item, items=_items(system, item.items, kinds))
            kinds = _of_any(item.items, kinds)
        case GridItem():
            rows = tuple(
                (label, tuple(_item(system, cell, kinds) for cell in cells)) for label, cells in item.rows
            )
            item, kinds = (
                replace(item, rows=rows),
                _of_any((cell for _, cells in rows for cell in cells), kinds),
            )
    return replace(item, kinds=kinds) if item and kinds else None
