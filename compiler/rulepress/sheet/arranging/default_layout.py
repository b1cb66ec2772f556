"""The layout of a system whose author gave none, and the parts that an author's layout leaves out."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rulepress.formula.types import Value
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
from rulepress.model.system import CHARACTER_NAME, KIND, Family, Field, RowList, System
from rulepress.model.wording import show_value
from rulepress.sheet.arranging.kind_layout import with_kinds
from rulepress.sheet.arranging.tracks import maximum_of, upper_bound

_MOST_ON_ONE_PAGE = 28  # fields and actions; a list counts as _LIST_WEIGHT of them
_LIST_WEIGHT = 6
_MOST_LIST_TABS = 3
_MOST_HEADER_POOLS = 4
_MOST_BESIDE = 8  # sections this short share a line
_MOST_IN_SUMMARY = 4
_MOST_COLUMNS = 6
_MOST_BOXES, _MOST_DOTS = 12, 6
_MOST_IN_A_COLUMN = 12  # rows, before a grid or a filled list flows into several


def layout_of(system: System) -> Layout:
    """The author's layout with a place for every setting, or one made from the fields."""
    layout = system.layout or _default_layout(system)
    for kind in (kind for kind in system.kinds if system.layout and not system.layout.tabs_for(kind)):
        layout = _with_default_for(system, layout, kind)
    layout = _with_settings(system, layout)
    layout = replace(layout, tabs=tuple(replace(tab, sections=_stacked(tab.sections)) for tab in layout.tabs))
    return with_kinds(system, layout) if system.has_kinds else layout


def _stacked(sections: tuple[Group, ...]) -> tuple[Group, ...]:
    """Sections that name one column become a stack, where the first of them stands."""
    stacks: dict[object, list[Group]] = defaultdict(list)
    for place, section in enumerate(sections):
        stacks[section.column or place].append(section)
    return tuple(
        Group(id=each[0].column, style="stack", width=each[0].width, items=tuple(each))
        if each[0].column
        else each[0]
        for each in stacks.values()
    )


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
    say = system.language.say
    placed = {item.id for item, _ in every_item(layout.items) if isinstance(item, FieldItem)}
    omitted = [each for each in system.attributes.values() if each.setting and each.id not in placed]
    if not omitted:
        return layout
    section = Group(
        label=say("Settings"), style="lines", items=tuple(FieldItem(id=each.id) for each in omitted)
    )
    if system.layout is None:
        section = replace(section, mode="edit")
    tabs = list(layout.tabs)
    home = next((tab for tab in tabs if tab.id == "settings"), None)
    if system.layout is None and len(tabs) == 1:
        home, section = tabs[0], replace(section, folded=True)
    if home is None:
        tabs.append(Tab(id="settings", label=say("Settings"), sections=(section,)))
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
    summary: tuple[Item, ...] = _field_items(system, brief, rows.id)
    first = system.actions[buttons[0].id] if buttons else None
    if first and first.rolls and not first.macro and brief and brief[0].id == rows.title_field:
        # In play the title is the button.
        name = ActionItem(id=first.id, is_name=True, mode="play")
        summary = (replace(summary[0], mode="edit"), name, *summary[1:])
        buttons = (replace(buttons[0], mode="edit"), *buttons[1:])
    return summary + buttons, _field_items(system, rest, rows.id) + forms


def _default_layout(system: System, kind: str = "") -> Layout:
    """For one kind of character, or for all at once."""
    say = system.language.say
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
    buttons = tuple(each for each in buttons if (ActionItem, each.id) not in in_grids)
    stats = _field_items(system, numbers)

    main = grids + _sized(
        Group(label=say("Pools"), items=_field_items(system, pools[_MOST_HEADER_POOLS:])),
        Group(label=say("Stats"), style="tiles", items=tuple(each for each in stats if not each.widget)),
        Group(
            label=say("Ratings"), style="lines", across=2, items=tuple(each for each in stats if each.widget)
        ),
        Group(label=say("Derived stats"), style="tiles", items=_field_items(system, derived)),
        Group(label=say("Details"), items=_field_items(system, details)),
        Group(label=say("Status"), style="chips", items=_field_items(system, flags)),
        Group(label=say("Actions"), items=buttons + forms),
    )
    lists = tuple(
        Group(id=rows.id, label=rows.label, items=(_list_item(system, rows),))
        for rows in system.lists.values()
    )
    writing = (Group(label=say("Notes"), items=_field_items(system, notes)),) if notes else ()

    header = _field_items(system, pools[:_MOST_HEADER_POOLS])
    if len(fields) + len(buttons + forms) + _LIST_WEIGHT * len(lists) <= _MOST_ON_ONE_PAGE:
        return Layout(
            header=header, tabs=(Tab(id="main", label=say("Main"), sections=main + lists + writing),)
        )
    list_tabs = [Tab(id=f"list_{each.id}", label=each.label or "", sections=(each,)) for each in lists]
    if len(lists) > _MOST_LIST_TABS:
        list_tabs = [Tab(id="lists", label=say("Lists"), sections=lists)]
    tabs = (
        Tab(id="main", label=say("Main"), sections=main),
        *list_tabs,
        Tab(id="notes", label=say("Notes"), sections=writing),
    )
    return Layout(header=header, tabs=tuple(tab for tab in tabs if tab.sections))


def _family_grids(system: System, fields: set[str]) -> Iterator[Group]:
    """Families with the same entries stand side by side, with a row for each entry."""
    buttons = {each.id for each in system.actions.values() if each.has_button and not each.form}
    alike: dict[object, list[Family]] = defaultdict(list)
    for family in (each for each in system.families if each.members and not each.list):
        if {*family.members.values()} <= (buttons if family.of_actions else fields):
            alike[family.key, tuple(family.members)].append(family)
    for families in (each[:_MOST_COLUMNS] for each in alike.values() if len(each) > 1):
        first = families[0]
        roll = next((each for each in families if each.of_actions and _is_a_roll(system, each)), None)
        families.sort(key=lambda each: each is not roll)
        rows = tuple(
            (
                show_value(system, first.key, key),
                tuple(_cell(system, each, key, each is roll) for each in families),
            )
            for key in first.members
        )
        grid = GridItem(
            columns=tuple("" if each.of_actions else each.label for each in families),
            rows=rows,
            across=_across(len(rows), len(families)),
        )
        label = system.tables[first.key.of].label if first.key.of else first.label
        yield Group(label=label, items=(grid,), width="half" if grid.across == 1 else "full")


def _is_a_roll(system: System, family: Family) -> bool:
    return all(system.actions[name].rolls for name in family.members.values())


def _cell(system: System, family: Family, key: Value, is_name: bool) -> Item:
    if family.of_actions:
        return ActionItem(id=family.members[key], label=None if is_name else family.label, is_name=is_name)
    return _field_items(system, [system.attributes[family.members[key]]])[0]


def _across(rows: int, columns: int) -> int:
    return min(-(-rows // _MOST_IN_A_COLUMN), 3 if columns <= 3 else 2)


def _list_item(system: System, rows: RowList) -> ListItem:
    entries = system.tables[rows.fields[rows.fill.field].type.of].rows if rows.fill else ()
    return ListItem(id=rows.id, across=_across(len(entries), len(rows.fields)) or 1)


def _sized(*sections: Group) -> tuple[Group, ...]:
    """The sections that hold something, the short ones at half width."""
    return tuple(
        replace(section, width="half" if len(section.items) <= _MOST_BESIDE else "full")
        for section in sections
        if section.items
    )


def _field_items(system: System, fields: Iterable[Field], list_id: str = "") -> tuple[FieldItem, ...]:
    return tuple(FieldItem(id=each.id, widget=_widget(system, each, list_id)) for each in fields)


def _widget(system: System, field: Field, list_id: str) -> str:
    """Boxes for a small pool, and dots for a small rating."""
    top = maximum_of(system, field, list_id)
    most = upper_bound(system, top) if top else None
    if most is None or most < 1 or field.kind not in ("integer", "pool") or field.signed:
        return ""
    if field.kind == "pool":
        return "boxes" * (most <= _MOST_BOXES)
    return "dots" * (field.minimum in (0, 1) and most <= _MOST_DOTS and not field.derived)


def _action_items(system: System, list_id: str) -> tuple[tuple[ActionItem, ...], tuple[ActionItem, ...]]:
    """Bare buttons, and those that come with a form."""
    actions = [each for each in system.actions.values() if each.list == list_id and each.has_button]
    return (
        tuple(ActionItem(id=each.id) for each in actions if not each.form),
        tuple(ActionItem(id=each.id) for each in actions if each.form),
    )
