"""Finds what a system defines but nobody can see or use."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping

from msgspec.structs import replace

from rulepress.loader.entries import has_formula
from rulepress.loader.extending import Content
from rulepress.loader.source.yaml_tree import Map
from rulepress.model import layout
from rulepress.model.steps import every_step, parts_of
from rulepress.model.system import KIND, Action, Entry, RowList, System
from rulepress.problems import Report

# An entry's kind, the list that it is in, and its id.
Shown = tuple[type[layout.Item], str, str]


def _shown(items: Iterable[layout.Item]) -> Iterator[Shown]:
    for item, list_id in layout.every_item(items):
        if isinstance(item, layout.FieldItem | layout.ActionItem | layout.ListItem):
            yield type(item), list_id, item.id
        if isinstance(item, layout.ListItem) and not item.summary and not item.details:
            yield type(item), item.id, ""  # the sheet arranges the whole row


def _left_out(system: System) -> Iterator[tuple[Entry, str]]:
    """Each field, list and action that the layout lacks, with the list that it is in."""
    if system.layout is None:
        return
    shown = set(_shown(system.layout.items))
    if system.has_kinds:  # the banner has the kind, and a kind with no tab gets a layout made for it
        bare = [kind for kind in system.kinds if not system.layout.tabs_for(kind)]
        groups: dict[type[layout.Item], Mapping[str, Entry]] = {
            layout.FieldItem: system.attributes,
            layout.ListItem: system.lists,
            layout.ActionItem: system.actions,
        }
        shown |= {(layout.FieldItem, "", KIND)} | {
            (item, "", each.id)
            for item, entries in groups.items()
            for each in entries.values()
            if any(map(each.is_for, bare))
        }
        shown |= {
            (layout.ListItem, each.id, "") for each in system.lists.values() if any(map(each.is_for, bare))
        }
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
            if (
                action.list == list_id
                and action.has_button
                and (layout.ActionItem, list_id, action.id) not in shown
            ):
                yield action, list_id


def _has_layout(tree: Map) -> bool:
    return "sheet" in tree or any("sheet" in spec for _, spec in tree.entries("kinds"))


def place_additions(system: System, content: Content) -> System:
    """What a system with no layout adds to one that has a layout goes on a tab of its own."""
    added = [
        entry
        for entry, list_id in _left_out(system)
        if not list_id and entry.place and not _has_layout(content.layer_of(entry.place).tree)
    ]
    if not added or system.layout is None:
        return system
    kinds = {RowList: layout.ListItem, Action: layout.ActionItem}
    items = tuple(kinds.get(type(entry), layout.FieldItem)(id=entry.id) for entry in added)
    tab = layout.Tab(id="rp_more", label="More", sections=(layout.Group(items=items),))
    return replace(system, layout=replace(system.layout, tabs=(*system.layout.tabs, tab)))


def warn_of_unused(system: System, content: Content, mentioned: Collection[str], report: Report) -> None:
    """`mentioned` holds every name that some formula or type uses."""

    def warn(entry: Entry, message: str, hint: str) -> None:
        if entry.place and content.layer_of(entry.place) is content.layers[-1]:
            report.warn(entry.place, message, hint)

    every = [parts_of(step) for action in system.actions.values() for step in every_step(action.steps)]
    written = {name for step in every for _, name in step.sets} | {step.adds_to for step in every}
    written |= {each.fill.field for each in system.lists.values() if each.fill}
    for entry, _ in _left_out(system):
        works_unseen = entry.id in (mentioned if getattr(entry, "rule", None) else written)
        if isinstance(entry, Action) or not works_unseen:
            warn(
                entry, f"`{entry.id}` is missing from the sheet's layout", "add it to a section, or remove it"
            )

    sent = {step.action for step in system.sends}
    for action in (each for each in system.actions.values() if not each.has_button and each.id not in sent):
        warn(
            action,
            f"`{action.id}` has no button, and nothing sends or offers it",
            "take out `button`, or remove it",
        )

    fields = [each for list_id in ("", *system.lists) for each in system.fields(list_id).values()]
    for entry in (*fields, *system.lists.values(), *system.actions.values()):
        labels = (
            [entry.label, *(line.label for line in entry.card.lines)]
            if isinstance(entry, Action)
            else [entry.label]
        )
        if label := next(filter(has_formula, labels), None):
            hint = "formulas work in a button's label in the layout, and in a card's `title` and `detail`"
            warn(entry, f"the label `{label}` is shown as it is written", hint)

    for key, _ in content.tree.entries("routines"):
        if f"{key}:" not in mentioned and content.layer_of(key.place) is content.layers[-1]:
            report.warn(key.place, f"no action runs `{key}`, so it is not checked", "run it or remove it")

    in_prose = {word for chapter in system.book.chapters for word in re.findall(r"\w+", chapter.prose.text)}
    # A generated book prints every table.
    tables = system.tables.values() if system.book.chapters and "reference" not in in_prose else ()
    if not system.library:
        for entry in (
            *system.constants.values(),
            *(each for each in system.functions.values() if not each.copy_of),
            *tables,
        ):
            if entry.id not in mentioned and entry.id not in in_prose:
                warn(entry, f"nothing uses `{entry.id}`", "use it in a formula or the book, or remove it")
