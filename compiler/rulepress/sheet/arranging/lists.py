"""Arranges a list: as cards, or as a table under one row of headings."""

from __future__ import annotations

from msgspec.structs import replace

from rulepress.model import layout
from rulepress.model.markdown import as_plain_text
from rulepress.model.system import Action, RowList
from rulepress.roll20 import names as roll20_names
from rulepress.sheet import view
from rulepress.sheet.arranging.cell_widths import column_of
from rulepress.sheet.arranging.conditions import all_of, any_shows, shared_mode
from rulepress.sheet.arranging.default_layout import row_layout
from rulepress.sheet.arranging.own_actions import adder, shower
from rulepress.sheet.arranging.scope import ArrangePart, Scope

_TOOLS = 50  # px, for a row's buttons to show and unfold it
_NARROWEST_CARD = 230


def arrange_list(item: layout.ListItem, scope: Scope, arrange_part: ArrangePart) -> view.ListPart:
    sheet, rows = scope.sheet, scope.system.lists[item.id]
    copies = [row_layout(scope.system, each) for each in sheet.lists if each.id == rows.id]
    laid_out = [
        each for summary, details in copies for each in summary + _worth_posting(summary, details, rows)
    ]
    row = Scope(sheet, rows.id)
    is_table = item.style == "table" or not (item.style or item.summary or item.details)
    in_summary, in_details = row_layout(scope.system, item)
    style = "cells" if is_table else "summary"
    summary = tuple(arrange_part(each, row, style) for each in in_summary)
    details = tuple(arrange_part(each, row, "fields") for each in in_details)
    columns = tuple(
        column_of(part, each, rows) for part, each in zip(summary, in_summary, strict=True) if is_table
    )
    least = sum(each.width + 6 for each in columns) + _TOOLS if columns else _NARROWEST_CARD
    sheet.widths.update([least, *(each.width for each in columns)])
    has_details = any_shows(in_details, row, "fields")
    has_summary = any_shows(in_summary, row, style) if in_summary else has_details
    is_never_empty = not has_summary or (in_details and not has_details)
    if summary and details:
        row.watched(roll20_names.ROW_OPEN)
    added = None if item.fixed else adder(scope.system, item, len(sheet.own_actions) + 1)
    return view.ListPart(
        id=rows.id,
        label=item.label or rows.label,
        section=roll20_names.section(rows.id),
        titled=item.label != "",
        note=as_plain_text(rows.help),
        summary=summary,
        details=details,
        columns=columns,
        across=item.across,
        least=least,
        fixed=item.fixed,
        only=row.flag(
            all_of(item.only, None if is_never_empty else any_shows(in_summary + in_details, row, style))
        ),
        has_details=row.flag(has_details) if summary else "",
        details_mode=shared_mode(in_details),
        adder=_button(added, scope) if added else "",
        shower=_button(shower(scope.system, item, laid_out), scope) if item.chat else "",
        tint=row.tint(item.colour),
        # Copies share the arrow's attribute, so they must agree on its default (W24).
        starts_open=next((_starts_open(rows, *each) for each in copies if each[1]), False),
        stored=row.stored(),
    )


def _worth_posting(
    summary: tuple[layout.Item, ...], details: tuple[layout.Item, ...], rows: RowList
) -> tuple[layout.Item, ...]:
    """Of the details. Where the summary puts the row's figures in words, their boxes would only repeat it."""
    if not any(isinstance(each, layout.TextItem) and each.when is None for each in summary):
        return details
    return tuple(
        each
        for each in details
        if isinstance(each, layout.TextItem)
        or (isinstance(each, layout.FieldItem) and rows.fields[each.id].multiline)
    )


def _button(action: Action, scope: Scope) -> str:
    """Copies of a list with different colours each get an action."""
    own = scope.sheet.own_actions
    if own.get(action.id, action) != action:
        twins = (each for each in own.values() if replace(each, id=action.id) == action)
        action = next(twins, replace(action, id=f"{action.id}_{len(own) + 1}"))
    own[action.id] = action
    return roll20_names.button(action.id)


def _starts_open(rows: RowList, summary: tuple[layout.Item, ...], details: tuple[layout.Item, ...]) -> bool:
    """Or a new row would show no way to say what it is, or hide the box that it is there for."""

    def editable(items: tuple[layout.Item, ...]) -> list[str]:
        fields = (each for each, _ in layout.every_item(items) if isinstance(each, layout.FieldItem))
        return [each.id for each in fields if each.widget != "plain" and not rows.fields[each.id].derived]

    can_be_named = rows.title_field in editable(summary) if rows.title_field else bool(editable(summary))
    return not can_be_named or any(
        rows.fields[name].multiline and not rows.fields[name].follow for name in editable(details)[:1]
    )
