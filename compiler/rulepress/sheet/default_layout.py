"""The layout of a system whose author gave none, and the parts that an author's layout leaves out."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rulepress.model.layout import (
    ActionItem,
    FieldItem,
    GridItem,
    Group,
    Item,
    Layout,
    ListItem,
    Tab,
    every_item,
)
from rulepress.model.system import CHARACTER_NAME, KIND, Family, Field, System
from rulepress.model.wording import show_value
from rulepress.sheet.kind_layout import with_kinds

_MOST_ON_ONE_PAGE = 28  # fields and actions; a list counts as _LIST_WEIGHT of them
_LIST_WEIGHT = 6
_MOST_LIST_TABS = 3
_MOST_HEADER_POOLS = 4
_MOST_BESIDE = 8  # sections this short share a line
_MOST_IN_SUMMARY = 4
_MOST_COLUMNS = 6


def layout_of(system: System) -> Layout:
    """The author's layout with a place for every setting, or one made from the fields."""
    layout = system.layout or _default_layout(system)
    for kind in (kind for kind in system.kinds if system.layout and not system.layout.tabs_for(kind)):
        layout = _with_default_for(system, layout, kind)
    layout = _with_settings(system, layout)
    return with_kinds(system, layout) if system.has_kinds else layout


def _with_default_for(system: System, layout: Layout, kind: str) -> Layout:
    own = _default_layout(system, kind)
    placed = {
        item.id for item in layout.header if isinstance(item, FieldItem) and kind in (item.kinds or [kind])
    }
    header = (
        replace(item, kinds=(kind,))
        for item in own.header
        if not (isinstance(item, FieldItem) and item.id in placed)
    )
    tabs = (replace(tab, id=f"{kind}_{tab.id}", kinds=(kind,)) for tab in own.tabs)
    return Layout(header=(*layout.header, *header), tabs=(*layout.tabs, *tabs))


def _with_settings(system: System, layout: Layout) -> Layout:
    placed = {item.id for item, _ in every_item(layout.items) if isinstance(item, FieldItem)}
    omitted = [each for each in system.attributes.values() if each.setting and each.id not in placed]
    if not omitted:
        return layout
    section = Group(label="Settings", style="lines", items=_field_items(omitted))
    tabs = list(layout.tabs)
    home = next((tab for tab in tabs if tab.id == "settings"), None)
    if system.layout is None and len(tabs) == 1:
        home, section = tabs[0], replace(section, folded=True)
    if home is None:
        tabs.append(Tab(id="settings", label="Settings", sections=(section,)))
    else:
        tabs[tabs.index(home)] = replace(home, sections=(*home.sections, section))
    return replace(layout, tabs=tuple(tabs))


def row_layout(system: System, item: ListItem) -> tuple[tuple[Item, ...], tuple[Item, ...]]:
    """A row's summary and details: the author's, or its title, first short fields and buttons."""
    if item.summary or item.details:
        return item.summary, item.details
    rows = system.lists[item.id]
    fields = [each for each in rows.fields.values() if not each.pool]
    short = [each for each in fields if not each.multiline]
    short.sort(key=lambda each: each.id != rows.title_field)
    brief = short[:_MOST_IN_SUMMARY]
    rest = sorted((each for each in fields if each not in brief), key=lambda each: each.multiline)
    buttons, forms = _action_items(system, item.id)
    return _field_items(brief) + buttons, _field_items(rest) + forms


def _default_layout(system: System, kind: str = "") -> Layout:
    """For one kind of character, or for all at once."""
    in_banner = (CHARACTER_NAME, *[KIND] * system.has_kinds)
    fields = [
        each
        for each in system.attributes.values()
        if not (each.setting or each.pool or each.id in in_banner) and (not kind or each.is_for(kind))
    ]
    grids = tuple(_family_grids(system, {each.id for each in fields if not each.multiline}))
    in_grids = {(type(item), getattr(item, "id", "")) for item, _ in every_item(grids)}
    fields = [each for each in fields if (FieldItem, each.id) not in in_grids]
    pools = [each for each in fields if each.kind == "pool"]
    notes = [each for each in fields if each.multiline]
    flags = [each for each in fields if each.kind == "boolean" and not each.derived]
    rest = [each for each in fields if each not in pools + notes + flags]
    numbers = [each for each in rest if each.type.is_number and not each.derived]
    derived = [each for each in rest if each.type.is_number and each.derived]
    details = [each for each in rest if not each.type.is_number]
    buttons, forms = _action_items(system, "")
    buttons = tuple(each for each in buttons if (ActionItem, getattr(each, "id", "")) not in in_grids)

    main = grids + _sized(
        Group(label="Pools", items=_field_items(pools[_MOST_HEADER_POOLS:])),
        Group(label="Stats", style="tiles", items=_field_items(numbers)),
        Group(label="Derived stats", style="tiles", items=_field_items(derived)),
        Group(label="Details", items=_field_items(details)),
        Group(label="Status", style="chips", items=_field_items(flags)),
        Group(label="Actions", items=buttons + forms),
    )
    lists = tuple(
        Group(id=rows.id, label=rows.label, items=(ListItem(id=rows.id),)) for rows in system.lists.values()
    )
    writing = (Group(label="Notes", items=_field_items(notes)),) if notes else ()

    header = _field_items(pools[:_MOST_HEADER_POOLS])
    if len(fields) + len(buttons + forms) + _LIST_WEIGHT * len(lists) <= _MOST_ON_ONE_PAGE:
        return Layout(header=header, tabs=(Tab(id="main", label="Main", sections=main + lists + writing),))
    list_tabs = [Tab(id=f"list_{each.id}", label=each.label or "", sections=(each,)) for each in lists]
    if len(lists) > _MOST_LIST_TABS:
        list_tabs = [Tab(id="lists", label="Lists", sections=lists)]
    tabs = (
        Tab(id="main", label="Main", sections=main),
        *list_tabs,
        Tab(id="notes", label="Notes", sections=writing),
    )
    return Layout(header=header, tabs=tuple(tab for tab in tabs if tab.sections))


def _family_grids(system: System, fields: set[str]) -> Iterator[Group]:
    """Families with the same entries stand side by side, with a row for each entry."""
    buttons = {each.id for each in system.actions.values() if not each.form}
    alike: dict[object, list[Family]] = defaultdict(list)
    for family in (each for each in system.families if each.members and not each.list):
        if {*family.members.values()} <= (buttons if family.of_actions else fields):
            alike[family.key, tuple(family.members)].append(family)
    for families in (each[:_MOST_COLUMNS] for each in alike.values() if len(each) > 1):
        first = families[0]
        rows = tuple(
            (
                show_value(system, first.key, key),
                tuple(
                    ActionItem(id=each.members[key], label=each.label)
                    if each.of_actions
                    else FieldItem(id=each.members[key])
                    for each in families
                ),
            )
            for key in first.members
        )
        grid = GridItem(columns=tuple("" if each.of_actions else each.label for each in families), rows=rows)
        label = system.tables[first.key.of].label if first.key.of else first.label
        yield Group(label=label, items=(grid,), width="half")


def _sized(*sections: Group) -> tuple[Group, ...]:
    """The sections that hold something, the short ones at half width."""
    return tuple(
        replace(section, width="half" if len(section.items) <= _MOST_BESIDE else "full")
        for section in sections
        if section.items
    )


def _field_items(fields: Iterable[Field]) -> tuple[Item, ...]:
    return tuple(FieldItem(id=each.id) for each in fields)


def _action_items(system: System, list_id: str) -> tuple[tuple[Item, ...], tuple[Item, ...]]:
    """Bare buttons, and those that come with a form."""
    actions = [each for each in system.actions.values() if each.list == list_id]
    return (
        tuple(ActionItem(id=each.id) for each in actions if not each.form),
        tuple(ActionItem(id=each.id) for each in actions if each.form),
    )
