"""Turns a layout into the view that the templates draw."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import assert_never

from msgspec import Struct, field
from msgspec.structs import replace

from rulepress.formula import nodes
from rulepress.formula.nodes import Expr, Literal
from rulepress.formula.types import BOOLEAN, TEXT
from rulepress.model import layout
from rulepress.model.kinds import is_of_kinds
from rulepress.model.names import reference
from rulepress.model.system import CHARACTER_NAME, KIND, Field, System
from rulepress.model.values import read_as
from rulepress.model.wording import show_value
from rulepress.roll20 import names as roll20_names
from rulepress.sheet import view
from rulepress.sheet.controls import editor, tooltip
from rulepress.sheet.default_layout import layout_of, row_layout
from rulepress.sheet.display_fields import DisplayFields
from rulepress.sheet.stylesheet import map_legend, tab_value

# A row's summary and a grid's cells are styles of the sheet's own.
_LOOK_IN_STYLE = {
    "fields": "field",
    "tiles": "tile",
    "chips": "chip",
    "lines": "line",
    "inline": "inline",
    "summary": "inline",
    "cells": "cell",
}


def arrange(system: System) -> view.View:
    return _Arranger(system).whole_sheet()


class _Scope(Struct):
    """The top level, or one copy of a list's row."""

    list_id: str = ""
    declared: set[str] = field(default_factory=set)  # names that already have an input
    editable: bool = False  # holds a box for the row's title, or any box where rows have no title


class _Arranger:
    def __init__(self, system: System) -> None:
        self.system = system
        self.display = DisplayFields(system)
        self.placed_lists: set[str] = set()
        self.handles: set[str] = set()
        self.radio_groups: set[tuple[str, str]] = set()
        self.grid_widths: set[int] = set()
        self.legends: dict[tuple[view.MapMark, ...], int] = {}
        self.has_meters = False
        self.longest_narrowed = 0

    def whole_sheet(self) -> view.View:
        plan = layout_of(self.system)
        top = _Scope(declared={CHARACTER_NAME})
        kind = layout.FieldItem(id=KIND, label="")
        banner = (
            (self.field(self.system.attributes[KIND], kind, top, "inline"),) if self.system.has_kinds else ()
        )
        header = self.parts(plan.header, top, "fields")
        pages = tuple(self.page(tab, number, top) for number, tab in enumerate(plan.tabs, 1))
        unplaced = tuple(
            view.ListPart(id=name, section=roll20_names.section(name), stored=self.stored(_Scope(name)))
            for name in self.system.lists
            if name not in self.placed_lists
        )
        return view.View(
            system=self.display.added_to_system(),
            banner=banner,
            header=header,
            longest_narrowed=self.longest_narrowed,
            pages=pages,
            stored=self.stored(top),
            unplaced=unplaced,
            grid_widths=frozenset(self.grid_widths),
            legends=self.legends,
            has_meters=self.has_meters,
        )

    def page(self, tab: layout.Tab, number: int, top: _Scope) -> view.Page:
        when = self.display.flag(self.condition(tab), "")
        with self.seen_by(tab.kinds):
            sections = tuple(
                each for each in self.parts(tab.sections, top, "") if isinstance(each, view.GroupPart)
            )
        return view.Page(id=tab_value(tab.id, number), label=tab.label, when=when, sections=sections)

    def condition(self, item: layout.Item | layout.Tab) -> Expr | None:
        """Its own, after that of its kinds if fewer see it than see what it stands in."""
        is_narrower = item.kinds and item.kinds != (self.display.kinds or self.system.kinds)
        of_kinds = is_of_kinds(self.system.attributes, item.kinds) if is_narrower else None
        return _both(of_kinds, item.when) if item.when else of_kinds

    @contextmanager
    def seen_by(self, kinds: tuple[str, ...]) -> Iterator[None]:
        outer = self.display.kinds
        self.display.kinds = kinds if kinds and kinds != self.system.kinds else outer
        yield
        self.display.kinds = outer

    def stored(self, scope: _Scope) -> tuple[str, ...]:
        """Everything the worker reads or writes needs an input (H13), shown or not."""
        fields = [*self.display.added_to_system().fields(scope.list_id).values()]
        fields += self.system.form_fields(scope.list_id)
        names = [name for each in fields for name in (each.id, each.flag) if name]
        handled = [action for action in self.system.actions.values() if action.macro]
        names += [roll20_names.macro_call(action.id) for action in handled if action.list == scope.list_id]
        if not scope.list_id and any(action.list for action in handled):
            names.append(roll20_names.NAME_AS_TEXT)
        names += roll20_names.ROW_BOOKKEEPING if scope.list_id else roll20_names.BOOKKEEPING
        return tuple(name for name in names if name not in scope.declared)

    def watched(self, name: str, scope: _Scope) -> str:
        """Notes that the template gives this attribute an input of its own."""
        scope.declared.add(name)
        return name

    def flag(self, formula: Expr | None, scope: _Scope) -> str:
        return self.watched(self.display.flag(formula, scope.list_id), scope)

    def tint(self, formula: Expr | None, scope: _Scope) -> str:
        return self.watched(self.display.tint(formula, scope.list_id), scope)

    def parts(self, items: tuple[layout.Item, ...], scope: _Scope, style: str) -> tuple[view.Part, ...]:
        return tuple(self.part(item, scope, style) for item in items)

    def part(self, item: layout.Item, scope: _Scope, style: str) -> view.Part:
        when = self.condition(item)
        if isinstance(item, layout.FieldItem):
            shown = self.system.fields(scope.list_id)[item.id]
            is_fixed = shown.derived or item.widget == "plain"
            if is_fixed and shown.type == BOOLEAN and self.look(shown, item, scope, style) == "chip":
                when = _both(when, reference(shown, scope.list_id))  # the chip itself comes and goes
        flag = self.flag(when, scope)
        with self.seen_by(item.kinds):
            return replace(self.unconditional(item, scope, style), when=flag)

    def unconditional(self, item: layout.Item, scope: _Scope, style: str) -> view.Part:
        match item:
            case layout.FieldItem():
                return self.field(self.system.fields(scope.list_id)[item.id], item, scope, style)
            case layout.ActionItem():
                return self.action(item, scope)
            case layout.TextItem():
                return self.text(item, scope)
            case layout.ListItem():
                return self.rows(item, scope)
            case layout.GridItem():
                return self.grid(item, scope)
            case layout.MapItem():
                return self.map(item, scope)
            case layout.Group():
                return self.group(item, scope)
        assert_never(item)

    def group(self, item: layout.Group, scope: _Scope) -> view.GroupPart:
        parts = self.parts(item.items, scope, item.style)
        if len(parts) == 1 and parts[0].label == item.label:
            parts = (_untitled(parts[0]),)
        elif item.label:
            parts = tuple(
                _untitled(part) if isinstance(part, view.ListPart) and part.label == item.label else part
                for part in parts
            )
        return view.GroupPart(
            label=item.label or "",
            parts=parts,
            style=item.style,
            width=item.width,
            folded=item.folded,
        )

    def field(self, shown: Field, item: layout.FieldItem, scope: _Scope, style: str) -> view.FieldPart:
        look = self.look(shown, item, scope, style)
        control = self.control(shown, item, scope, look)
        caption = shown.short if shown.short and look != "line" else shown.label
        value = reference(shown, scope.list_id)
        part = view.FieldPart(
            label=item.label or shown.label,
            caption="" if look in ("title", "cell") else caption if item.label is None else item.label,
            look=look,
            control=control,
            tip=tooltip(self.system, shown),
            note=shown.help if shown.setting and look == "line" else "",
            wide=item.widget == "wide" or shown.multiline,
            tint=self.tint(item.colour, scope),
            flag=shown.flag,
        )
        if shown.among and control.editable:
            blanks = int(shown.optional or (control.hidden_blank and control.kind == "select"))
            left_out, remark = self.display.left_out(shown, shown.among, scope.list_id, blanks)
            self.longest_narrowed = max(self.longest_narrowed, len(control.options) + 1)
            part = replace(part, left_out=self.watched(left_out, scope), remark=remark)
        changed = self.system.fields(scope.list_id)[f"{shown.id}_max"] if shown.kind == "pool" else shown
        if changed.changes:
            lines = nodes.Operation("sources", (changed.changes,), type=TEXT)
            part = replace(part, sources=self.display.words(lines, scope.list_id))
        if look == "chip" and shown.type.is_number:
            part = replace(part, lit=self.flag(value, scope))
        if shown.kind == "pool":
            top = self.system.fields(scope.list_id)[f"{shown.id}_max"]
            part = replace(part, maximum=self.watched(top.id, scope), maximum_tip=tooltip(self.system, top))
            return self.with_meter(part, item.widget, value, reference(top, scope.list_id), scope)
        if item.out_of:
            part = replace(part, maximum=self.watched(self.display.number(item.out_of, scope.list_id), scope))
            return self.with_meter(part, item.widget, value, item.out_of, scope)
        return part

    def with_meter(
        self, part: view.FieldPart, widget: str, value: Expr, top: Expr, scope: _Scope
    ) -> view.FieldPart:
        if widget in ("clock", "pips"):
            self.has_meters = True
            fill, segments = (
                self.watched(self.display.segments(n, scope.list_id), scope) for n in (value, top)
            )
            return replace(part, meter=widget, fill=fill, segments=segments)
        if part.look == "bar":
            return replace(part, fill=self.watched(self.display.fill(value, top, scope.list_id), scope))
        return part

    def look(self, shown: Field, item: layout.FieldItem, scope: _Scope, style: str) -> str:
        if shown.multiline and style != "cells":
            return "field"
        if item.widget in ("clock", "pips"):
            return "meter"
        if item.widget in ("tile", "bar", "chip"):
            return item.widget
        if shown.kind == "pool" and style in ("fields", "tiles"):
            return "bar"
        if style == "summary" and shown.id == self.system.lists[scope.list_id].title_field:
            return "title"
        if shown.kind == "boolean" and style in ("fields", "inline", "summary"):
            return "chip"
        return _LOOK_IN_STYLE[style]

    def control(self, shown: Field, item: layout.FieldItem, scope: _Scope, look: str) -> view.Control:
        if shown.derived and shown.type.is_number:
            return view.Control(kind="figure", name=self.watched(shown.id, scope))
        if shown.derived or item.widget == "plain":
            if shown.type == BOOLEAN and look == "chip":
                return view.Control(kind="nothing", name=shown.id)
            name = shown.id
            if shown.type.kind in ("choice", "boolean"):
                name = self.display.words(reference(shown, scope.list_id), scope.list_id)
            blank = editor(self.system, shown).placeholder if shown.type.is_number else ""
            placeholder = shown.label if look == "title" else blank or "—"
            return view.Control(kind="words", name=name, placeholder=placeholder)
        # A second group of radios would steal the first one's selection (H16).
        segments = item.widget in ("segments", "pad") and (scope.list_id, shown.id) not in self.radio_groups
        if segments:
            self.radio_groups.add((scope.list_id, shown.id))
        scope.editable |= look == "title" or bool(
            scope.list_id and not self.system.lists[scope.list_id].title_field
        )
        self.watched(shown.id, scope)
        control = replace(editor(self.system, shown, segments=segments), pad=item.widget == "pad")
        return replace(control, placeholder=shown.label) if look == "title" else control

    def action(self, item: layout.ActionItem, scope: _Scope) -> view.ActionPart:
        action = self.system.actions[item.id]
        inputs = tuple(
            self.field(each, layout.FieldItem(id=each.id), scope, "fields")
            for each in map(action.form_field, action.form_inputs)
        )
        # Of roll buttons with one name, only the last works (H21).
        handle = action.macro and action.id not in self.handles and not item.given
        self.handles.update([action.id] * handle)
        answers = (
            show_value(
                self.system,
                action.inputs[name].type,
                read_as(action.inputs[name].type, text, self.system.tables),
            )
            for name, text in item.given
        )
        return view.ActionPart(
            label=item.label or " ".join([action.label, *answers]),
            words=self.display.words(item.words, scope.list_id) if item.words else "",
            button=roll20_names.button(action.id, item.given),
            tip=action.help,
            inputs=tuple(replace(each, label=f"{action.label}: {each.label}") for each in inputs),
            call=roll20_names.macro_call(action.id) if handle else "",
            row_title=(action.list and self.system.lists[action.list].title_field) or "",
        )

    def text(self, item: layout.TextItem, scope: _Scope) -> view.TextPart:
        pieces = item.text.parts if isinstance(item.text, nodes.Template) else (item.text,)
        fixed = [str(piece.value) for piece in pieces if isinstance(piece, Literal)]
        changes = len(fixed) < len(pieces)
        return view.TextPart(
            label=item.label or "",
            tone=item.tone,
            fixed="" if changes else "".join(fixed),
            name=self.display.words(item.text, scope.list_id) if changes else "",
            tint=self.tint(item.colour, scope),
        )

    def rows(self, item: layout.ListItem, scope: _Scope) -> view.ListPart:
        rows = self.system.lists[item.id]
        self.placed_lists.add(rows.id)
        row = _Scope(rows.id)
        summary_items, detail_items = row_layout(self.system, item)
        summary = self.parts(summary_items, row, "summary")
        starts_open = not row.editable  # or a new row would show no way to say what it is
        details = self.parts(detail_items, row, "fields")
        tint = self.tint(item.colour, row)
        if summary and details:
            self.watched(roll20_names.ROW_OPEN, row)
        return view.ListPart(
            label=item.label or rows.label,
            id=rows.id,
            section=roll20_names.section(rows.id),
            titled=item.label != "",
            note=rows.help,
            summary=summary,
            details=details,
            tint=tint,
            starts_open=starts_open,
            stored=self.stored(row),
        )

    def grid(self, item: layout.GridItem, scope: _Scope) -> view.GridPart:
        self.grid_widths.add(len(item.columns))
        rows = tuple(
            (label, tuple(self.part(cell, scope, "cells") if cell else None for cell in cells))
            for label, cells in item.rows
        )
        return view.GridPart(label=item.label or "", columns=item.columns, rows=rows)

    def map(self, item: layout.MapItem, scope: _Scope) -> view.MapPart:
        legend = map_legend(self.system.tables[item.mark.type.of], self.system.theme)
        self.legends[legend] = max(item.largest, self.legends.get(legend, 0))
        lines = (self.display.map_line(item, number, scope.list_id) for number in range(1, item.largest + 1))
        return view.MapPart(
            label=item.label or "",
            key=list(self.legends).index(legend) + 1,
            legend=legend,
            lines=tuple(self.watched(name, scope) for name in lines),
        )


def _untitled(part: view.Part) -> view.Part:
    """Without the heading that would only repeat its section's."""
    if isinstance(part, view.ListPart):
        return replace(part, titled=False)
    if isinstance(part, view.FieldPart) and part.look == "field":
        return replace(part, caption="")
    return part


def _both(first: Expr | None, second: Expr) -> Expr:
    return second if first is None else nodes.Operation("and", (first, second), type=BOOLEAN)
