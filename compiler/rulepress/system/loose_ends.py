"""Finds what a system defines but nobody can see or use."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator

from msgspec.structs import replace

from rulepress.formula import nodes
from rulepress.system import layout, steps
from rulepress.system.layers import Content
from rulepress.system.model import Action, Entry, RowList, System
from rulepress.system.problems import Report

# An entry's kind, the list that it is in, and its id.
Shown = tuple[type[layout.Item], str, str]


def _shown(items: Iterable[layout.Item | None], list_id: str = "") -> Iterator[Shown]:
    for item in items:
        match item:
            case layout.FieldItem() | layout.ActionItem():
                yield type(item), list_id, item.id
            case layout.ListItem():
                yield type(item), "", item.id
                yield from _shown(item.summary + item.details, item.id)
                if not item.summary and not item.details:
                    yield type(item), item.id, ""  # the sheet arranges the whole row
            case layout.Group():
                yield from _shown(item.items, list_id)
            case layout.GridItem():
                yield from _shown((cell for _, cells in item.rows for cell in cells), list_id)


def _left_out(system: System) -> Iterator[tuple[Entry, str]]:
    """Each field, list and action that the layout lacks, with the list that it is in."""
    if system.layout is None:
        return
    sections = (section for tab in system.layout.tabs for section in tab.sections)
    shown = set(_shown([*system.layout.header, *sections]))
    yield from ((each, "") for each in system.lists.values() if (layout.ListItem, "", each.id) not in shown)
    arranged = [
        name
        for name in system.lists
        if (layout.ListItem, "", name) in shown and (layout.ListItem, name, "") not in shown
    ]
    for list_id in ("", *arranged):
        for field in system.fields(list_id).values():
            if (layout.FieldItem, list_id, field.id) not in shown and not field.pool and not field.setting:
                yield field, list_id
        for action in system.actions.values():
            if action.list == list_id and (layout.ActionItem, list_id, action.id) not in shown:
                yield action, list_id


def place_additions(system: System, content: Content) -> System:
    """What a system with no layout adds to one that has a layout goes on a tab of its own."""
    added = [
        entry
        for entry, list_id in _left_out(system)
        if not list_id and entry.place and "sheet" not in content.layer_of(entry.place).tree
    ]
    if not added or system.layout is None:
        return system
    kinds = {RowList: layout.ListItem, Action: layout.ActionItem}
    items = tuple(kinds.get(type(entry), layout.FieldItem)(id=entry.id) for entry in added)
    tab = layout.Tab(id="rp_more", label="More", sections=(layout.Group(items=items),))
    return replace(system, layout=replace(system.layout, tabs=(*system.layout.tabs, tab)))


def warn_of_loose_ends(system: System, content: Content, mentioned: Collection[str], report: Report) -> None:
    """`mentioned` holds every name that some formula or type uses."""

    def warn(entry: Entry, message: str, hint: str) -> None:
        if entry.place and content.layer_of(entry.place) is content.layers[-1]:
            report.warn(entry.place, message, hint)

    every = [step for action in system.actions.values() for step in steps.every_step(action.steps)]
    targets = (step.target for step in every if isinstance(step, steps.Assign))
    written = {target.id if isinstance(target, nodes.Attribute) else target.name for target in targets}
    written |= {
        name for step in every if isinstance(step, steps.AddRow) for name in (step.list, *step.values)
    }
    for entry, _ in _left_out(system):
        works_unseen = entry.id in (mentioned if getattr(entry, "rule", None) else written)
        if isinstance(entry, Action) or not works_unseen:
            warn(
                entry, f"`{entry.id}` is missing from the sheet's layout", "add it to a section, or remove it"
            )

    for key, _ in content.tree.entries("routines"):
        if f"{key}:" not in mentioned and content.layer_of(key.place) is content.layers[-1]:
            report.warn(key.place, f"no action runs `{key}`, so it is not checked", "run it or remove it")

    in_prose = {word for chapter in system.book.chapters for word in re.findall(r"\w+", chapter.prose.text)}
    # A generated book prints every table.
    tables = system.tables.values() if system.book.chapters and "reference" not in in_prose else ()
    if not system.library:
        for entry in (*system.constants.values(), *system.functions.values(), *tables):
            if entry.id not in mentioned and entry.id not in in_prose:
                warn(entry, f"nothing uses `{entry.id}`", "use it in a formula or the book, or remove it")
