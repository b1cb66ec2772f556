"""Arranges one field: its look, its control, and what goes with them."""

from __future__ import annotations

from msgspec.structs import replace

from rulepress.formula import nodes
from rulepress.formula.types import BOOLEAN, TEXT
from rulepress.model.layout import TRACKS, FieldItem
from rulepress.model.markdown import as_plain_text
from rulepress.model.names import reference
from rulepress.model.system import Field
from rulepress.roll20.names import OWN_PREFIX
from rulepress.sheet import view
from rulepress.sheet.arranging.controls import editor, tooltip
from rulepress.sheet.arranging.prose import prose
from rulepress.sheet.arranging.scope import Scope
from rulepress.sheet.arranging.tracks import maximum_of, track

LONGEST_UNSEARCHED = 40  # options
_MOST_BESIDE = 20  # marks of a track that shares its line

# A row's summary and the cells of a grid or a table are styles of the sheet's own.
_LOOK_IN_STYLE = {
    "fields": "field",
    "tiles": "tile",
    "chips": "chip",
    "lines": "line",
    "inline": "inline",
    "score": "score",
    "summary": "inline",
    "cells": "cell",
}


def look_of(shown: Field, item: FieldItem, scope: Scope, style: str) -> str:
    if shown.multiline and style != "cells":
        return "field"
    if item.widget in TRACKS:
        return _LOOK_IN_STYLE[style] if style in ("cells", "lines") else "meter"
    if item.widget in ("tile", "bar", "chip"):
        return item.widget
    if shown.kind == "pool" and style in ("fields", "tiles"):
        return "bar"
    if (
        style in ("summary", "cells")
        and scope.list_id
        and shown.id == scope.system.lists[scope.list_id].title_field
    ):
        return "title"
    if shown.kind == "boolean" and style in ("fields", "inline", "summary"):
        return "chip"
    return _LOOK_IN_STYLE[style]


def arrange_field(shown: Field, item: FieldItem, scope: Scope, style: str) -> view.FieldPart:
    look = look_of(shown, item, scope, style)
    control = _control(shown, item, scope, look)
    caption = shown.short if shown.short and look != "line" else shown.label
    part = view.FieldPart(
        id=shown.id,
        label=item.label or shown.label,
        caption=""
        if look in ("title", "cell") or (look == "score" and item.label is None)
        else caption
        if item.label is None
        else item.label,
        look=look,
        control=control,
        tip=tooltip(scope.system, shown),
        note=as_plain_text(shown.help) if shown.setting and look == "line" else "",
        wide=item.widget == "wide" or shown.multiline,
        tint=scope.tint(item.colour),
        flag=shown.flag,
    )
    if shown.among and control.editable:
        blanks = int(shown.optional or (control.hidden_blank and control.kind == "select"))
        left_out, remark = scope.sheet.display.left_out(shown, shown.among, scope.list_id, blanks)
        scope.sheet.longest_narrowed = max(scope.sheet.longest_narrowed, len(control.options) + 1)
        part = replace(part, left_out=scope.watched(left_out), remark=remark)
    if control.kind == "select" and (item.widget == "search" or len(control.options) > LONGEST_UNSEARCHED):
        part = replace(part, search=_search(shown, scope))
    changed = scope.system.fields(scope.list_id)[f"{shown.id}_max"] if shown.kind == "pool" else shown
    if changed.changes:
        part = replace(part, sources=scope.words(nodes.Operation("sources", (changed.changes,), type=TEXT)))
    if look == "chip" and shown.type.is_number:
        part = replace(part, lit=scope.flag(reference(shown, scope.list_id)))
    return _with_maximum(part, shown, item, scope)


def _search(shown: Field, scope: Scope) -> view.Search:
    box = f"{OWN_PREFIX}{'row_' * bool(scope.list_id)}find_{shown.id}"
    search = view.Search(scope.list_id, shown.id, box, shown.type.of)
    scope.sheet.searches += [search] * (search not in scope.sheet.searches)
    return search


def _with_maximum(part: view.FieldPart, shown: Field, item: FieldItem, scope: Scope) -> view.FieldPart:
    system, is_track = scope.system, item.widget in TRACKS
    is_measured = shown.kind == "pool" or item.widget == "bar" or is_track
    top = maximum_of(system, shown, scope.list_id, item.out_of) if is_measured else None
    if top is None:
        return part
    if shown.kind == "pool":
        own = system.fields(scope.list_id)[f"{shown.id}_max"]
        part = replace(part, maximum=scope.watched(own.id), maximum_tip=tooltip(system, own))
    elif item.out_of or not is_track:
        part = replace(part, maximum=scope.number(top))
    if is_track:
        marks = track(shown, item, top, scope)
        return replace(
            part, track=marks, wide=part.wide or (marks.length > _MOST_BESIDE and not marks.out_of)
        )
    if part.look == "bar":
        fill = scope.sheet.display.fill(reference(shown, scope.list_id), top, scope.list_id)
        return replace(part, fill=scope.watched(fill))
    return part


def _control(shown: Field, item: FieldItem, scope: Scope, look: str) -> view.Control:
    value = reference(shown, scope.list_id)
    is_signed = shown.signed and item.widget not in TRACKS
    if is_signed and (shown.derived or item.widget == "plain"):
        name = scope.words(nodes.Operation("signed", (value,), type=TEXT))
        return (
            view.Control(kind="figure", name=scope.watched(name))
            if shown.derived
            else view.Control(kind="words", name=name)
        )
    if shown.derived and shown.type.is_number:
        return view.Control(kind="figure", name=scope.watched(shown.id))
    if shown.derived or item.widget == "plain":
        if shown.type == BOOLEAN and look == "chip":
            return view.Control(kind="nothing", name=shown.id)
        if shown.type == TEXT and look != "title" and (pieces := prose(value, scope)):
            return view.Control(kind="prose", name=shown.id, pieces=pieces)
        name = scope.words(value) if shown.type.kind in ("choice", "boolean") else shown.id
        blank = editor(scope.system, shown).placeholder if shown.type.is_number else ""
        return view.Control(
            kind="words", name=name, placeholder=shown.label if look == "title" else blank or "—"
        )
    segments = item.widget in ("segments", "pad") and scope.takes_radios(shown.id)
    scope.watched(shown.id)
    control = replace(
        editor(scope.system, shown, segments=segments), pad=item.widget == "pad", signed=is_signed
    )
    return replace(control, placeholder=shown.label) if look == "title" else control
