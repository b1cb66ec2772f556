"""Arranges an action's button, with its form and its handle."""

from __future__ import annotations

from msgspec.structs import replace

from rulepress.formula import nodes
from rulepress.model import layout
from rulepress.model.markdown import as_plain_text
from rulepress.model.values import read_as
from rulepress.model.wording import show_value
from rulepress.roll20 import names as roll20_names
from rulepress.sheet import view
from rulepress.sheet.arranging.fields import arrange_field
from rulepress.sheet.arranging.own_actions import row_name
from rulepress.sheet.arranging.scope import Scope


def arrange_button(item: layout.ActionItem, scope: Scope) -> view.ActionPart:
    system, handles = scope.system, scope.sheet.handles
    action = system.actions[item.id]
    inputs = tuple(
        arrange_field(each, layout.FieldItem(id=each.id), scope, "fields")
        for each in map(action.form_field, action.form_inputs)
    )
    # Of roll buttons with one name, only the last works (H21).
    handle = action.macro and action.id not in handles and not item.given
    handles.update([action.id] * handle)
    answers = [
        show_value(system, action.inputs[name].type, read_as(action.inputs[name].type, text, system.tables))
        for name, text in item.given
    ]
    label = item.label or " ".join([action.label, *answers])
    return view.ActionPart(
        id=action.id,
        label=label,
        words=_words(item, scope),
        is_name=item.is_name,
        button=roll20_names.button(action.id, item.given),
        tip=as_plain_text(action.help) or action.label * item.is_name,
        inputs=tuple(replace(each, label=f"{action.label}: {each.label}") for each in inputs),
        call=roll20_names.macro_call(action.id) if handle else "",
        aims=action.target is not None,
        aims_when=scope.flag(action.aims_if),
        aim_call=roll20_names.macro_call(action.id, is_aimed=True) if handle and action.target else "",
        row_title=(action.list and system.lists[action.list].title_field) or "",
    )


def _words(item: layout.ActionItem, scope: Scope) -> str:
    if item.words:
        return scope.words(item.words)
    name = (
        row_name(scope.system, scope.list_id) if item.is_name and scope.list_id and not item.label else None
    )
    if isinstance(name, nodes.Member) and nodes.is_own_row(name.owner):
        return name.name
    return scope.words(name) if name else ""
