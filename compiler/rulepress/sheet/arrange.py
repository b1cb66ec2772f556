"""Turns a layout into the view that the templates draw."""

from __future__ import annotations

from typing import assert_never

from msgspec.structs import replace

from rulepress.formula import nodes
from rulepress.formula.nodes import Literal
from rulepress.model import layout
from rulepress.model.system import CHARACTER_NAME, KIND, System
from rulepress.roll20 import names as roll20_names
from rulepress.sheet import view
from rulepress.sheet.arranging.buttons import arrange_button
from rulepress.sheet.arranging.conditions import all_of, condition, mode_of, of_kinds, shared_mode
from rulepress.sheet.arranging.default_layout import layout_of
from rulepress.sheet.arranging.fields import arrange_field
from rulepress.sheet.arranging.grids import arrange_grid
from rulepress.sheet.arranging.lists import arrange_list
from rulepress.sheet.arranging.prose import prose
from rulepress.sheet.arranging.scope import Scope, Sheet
from rulepress.sheet.stylesheet import map_legend, tab_value


def arrange(system: System) -> view.View:
    plan = layout_of(system)
    sheet = Sheet(system, plan)
    top = Scope(sheet, declared={CHARACTER_NAME})
    kind = layout.FieldItem(id=KIND, label="")
    banner = (arrange_field(system.attributes[KIND], kind, top, "inline"),) if system.has_kinds else ()
    header = tuple(_part(item, top, "fields") for item in plan.header)
    pages = tuple(_page(tab, number, top) for number, tab in enumerate(plan.tabs, 1))
    out = sheet.display.flag(system.fight.out if system.fight else None, "")
    unplaced = tuple(
        view.ListPart(id=name, section=roll20_names.section(name), stored=Scope(sheet, name).stored())
        for name in system.lists
        if all(each.id != name for each in sheet.lists)
    )
    actions = {
        name: sheet.formatter.action(each) for name, each in {**system.actions, **sheet.own_actions}.items()
    }
    return view.View(
        system=replace(sheet.display.added_to_system(), actions=actions, tables=sheet.formatter.tables),
        banner=banner,
        header=header,
        pages=pages,
        stored=top.stored(),
        unplaced=unplaced,
        has_modes=sheet.has_modes,
        out=out,
        searches=tuple(sheet.searches),
        grids=tuple(sheet.grids),
        widths=tuple(sorted(sheet.widths)),
        legends=sheet.legends,
        longest_track=sheet.longest_track,
        longest_clock=sheet.longest_clock,
        longest_narrowed=sheet.longest_narrowed,
        most_cases=sheet.most_cases,
    )


def _page(tab: layout.Tab, number: int, top: Scope) -> view.Page:
    when = top.sheet.display.flag(all_of(of_kinds(tab.kinds, top), tab.when), "")
    is_for_editing = "edit" in (tab.mode, shared_mode(tab.sections))
    top.sheet.has_modes |= is_for_editing
    with top.sheet.seen_by(tab.kinds):
        parts = [_part(section, top, "") for section in tab.sections]
    return view.Page(
        id=tab_value(tab.id, number),
        label=tab.label,
        flags=tuple(filter(None, (when, roll20_names.MODE * is_for_editing))),
        sections=tuple(each for each in parts if isinstance(each, view.GroupPart)),
    )


def _part(item: layout.Item, scope: Scope, style: str) -> view.Part:
    flag, mode = scope.flag(all_of(of_kinds(item.kinds, scope), condition(item, scope, style))), mode_of(item)
    scope.sheet.has_modes |= bool(mode)
    with scope.sheet.seen_by(item.kinds):
        return replace(_unconditional(item, scope, style), when=flag, mode=mode, span=item.span)


def _unconditional(item: layout.Item, scope: Scope, style: str) -> view.Part:
    match item:
        case layout.FieldItem():
            return arrange_field(scope.system.fields(scope.list_id)[item.id], item, scope, style)
        case layout.ActionItem():
            return arrange_button(item, scope)
        case layout.TextItem():
            return _text(item, scope, style)
        case layout.ListItem():
            return arrange_list(item, scope, _part)
        case layout.GridItem():
            return arrange_grid(item, scope, _part)
        case layout.MapItem():
            return _map(item, scope)
        case layout.Group():
            return _group(item, scope, style)
    assert_never(item)


def _is_under_heading(scope: Scope, style: str) -> bool:
    """In a table's cell, whose label stands once above all rows."""
    return style == "cells" and bool(scope.list_id)


def _group(item: layout.Group, scope: Scope, style: str) -> view.GroupPart:
    parts = tuple(_part(each, scope, item.style) for each in item.items)
    if len(parts) == 1 and parts[0].label == item.label:
        parts = (_untitled(parts[0]),)
    elif item.label:
        parts = tuple(
            _untitled(part) if isinstance(part, view.ListPart) and part.label == item.label else part
            for part in parts
        )
    return view.GroupPart(
        id=item.id,
        label="" if _is_under_heading(scope, style) else item.label or "",
        parts=parts,
        style=item.style,
        width=item.width,
        folded=item.folded,
        across=item.across,
    )


def _untitled(part: view.Part) -> view.Part:
    """Without the heading that would only repeat its section's."""
    if isinstance(part, view.ListPart):
        return replace(part, titled=False)
    if isinstance(part, view.FieldPart) and part.look in ("field", "meter"):
        return replace(part, caption="")
    return part


def _text(item: layout.TextItem, scope: Scope, style: str) -> view.TextPart:
    parts = item.text.parts if isinstance(item.text, nodes.Template) else (item.text,)
    fixed = [str(part.value) for part in parts if isinstance(part, Literal)]
    changes = len(fixed) < len(parts)
    return view.TextPart(
        label="" if _is_under_heading(scope, style) else item.label or "",
        tone=item.tone,
        fixed="" if changes else "".join(fixed),
        name=scope.words(item.text) if changes else "",
        pieces=prose(item.text, scope),
        tint=scope.tint(item.colour),
    )


def _map(item: layout.MapItem, scope: Scope) -> view.MapPart:
    system, legends = scope.system, scope.sheet.legends
    legend = map_legend(system.tables[item.mark.type.of], system.theme)
    legends[legend] = max(item.largest, legends.get(legend, 0))
    lines = (
        scope.sheet.display.map_line(item, number, scope.list_id) for number in range(1, item.largest + 1)
    )
    return view.MapPart(
        label=item.label or "",
        key=list(legends).index(legend) + 1,
        legend=legend,
        lines=tuple(map(scope.watched, lines)),
    )
