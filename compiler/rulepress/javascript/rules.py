"""Generates the RULES object that sheet_workers/core/rules.js describes."""

from __future__ import annotations

import hashlib
from collections.abc import Collection, Iterable, Mapping

from rulepress.formula.conversion import Converter
from rulepress.formula.nodes import OWN_ROW, Expr
from rulepress.javascript.actions import write_action
from rulepress.javascript.emitter import Emitter
from rulepress.javascript.formulas import literal, variable
from rulepress.javascript.history import write_history
from rulepress.javascript.syntax import js_object, names
from rulepress.model.names import names_in, reference
from rulepress.model.system import Field, RowList, System

# How to read back a stored total, for the types whose stored text loses nothing.
_TOTAL_READERS = {
    **dict.fromkeys(("integer", "decimal"), "readNumber"),
    **dict.fromkeys(("text", "choice", "dice"), "TEXT.read"),
    "boolean": "BOOLEAN.read",
}


def write_rules(system: System, titled: Iterable[str] = (), news: str = "") -> str:
    """`titled` has the tables whose entries' names the host needs. `news` is for upgraded characters."""
    emitter = Emitter(system)
    for table in titled:
        emitter.table(table, [system.tables[table].title_column])
    fields = [field for list_id in ("", *system.lists) for field in system.fields(list_id).values()]
    fills = [each.fill.entries for each in system.lists.values() if each.fill]
    kept = _kept_totals(emitter, emitter.uses(*fills, *(field.rule for field in fields)).reads)
    attributes = _fields(emitter, "", kept)
    actions = js_object({action.id: write_action(emitter, action) for action in system.actions.values()})
    history = write_history(emitter)
    parts = {each.id: (_fields(emitter, each.id, {}), _fill(emitter, each)) for each in system.lists.values()}
    lists = {
        list_id: js_object(
            {
                "label": literal(system.lists[list_id].label),
                "was": literal(was) if (was := system.lists[list_id].was) else None,
                "kinds": names(system.lists[list_id].kinds),
                "ordered": list_id in emitter.ordered_lists or fill is not None,
                "fill": fill,
                "secret": system.lists[list_id].secret,
                "fields": row_fields,
            }
        )
        for list_id, (row_fields, fill) in parts.items()
    }
    rules = {
        "name": literal(system.name),
        "version": literal(system.version),
        "attributes": attributes,
        "lists": js_object(lists),
        "hasKinds": system.has_kinds,
        "actions": actions if system.actions else None,
        "diceNames": _dice_names(system) if emitter.reads_dice else None,
        "remember": "remember" if system.can_undo else None,
        "dispatch": "dispatch" if system.sends or system.has_mod else None,
        "news": literal(news) if news else None,
        **history,
    }
    shared = {"TABLES": emitter.tables_code(), "FUNCTIONS": emitter.functions_code()}
    build = hashlib.sha256(repr((shared, rules)).encode("utf-8")).hexdigest()[:12]
    declarations = {**shared, "RULES": js_object({"build": literal(build), **rules})}
    return "\n".join(f"const {name} = {code};\n" for name, code in declarations.items() if code != "{}")


def _dice_names(system: System) -> str:
    names = (name if name == now else f"{name}:{now}" for name, now in system.dice_names.items())
    return f"diceNames({literal(' '.join(names))})"


def _kept_totals(emitter: Emitter, read: Collection[str]) -> dict[str, str]:
    """The totals over a list that other rules read, each with what reads its stored text."""
    return {
        field.id: _TOTAL_READERS[field.type.kind]
        for field in emitter.system.attributes.values()
        if field.id in read
        and field.type.kind in _TOTAL_READERS
        and not emitter.uses(field.formula).reads.isdisjoint(emitter.system.lists)
    }


def _fields(emitter: Emitter, list_id: str, kept: Mapping[str, str]) -> str:
    system = emitter.system
    fields = {
        name: _field(emitter, each, list_id, kept.get(name)) for name, each in system.fields(list_id).items()
    }
    for each in system.form_fields(list_id):
        fields[each.id] = js_object(
            {**emitter.editable(each), "flag": each.flag and literal(each.flag), "isInput": True}
        )
    return js_object(fields)


def _field(emitter: Emitter, field: Field, list_id: str, kept: str | None) -> str:
    def function(formula: Expr | None, form: str = "{}") -> str | None:
        parameters = f"(c, {variable(OWN_ROW)})" if list_id else "c"
        return f"{parameters} => {form.format(emitter.code(formula, [OWN_ROW]))}" if formula else None

    uses = emitter.uses(field.rule)
    sources = {"reads": names(uses.reads), "own": names(uses.own), "kinds": names(field.kinds)}
    if not field.derived:
        return js_object(
            {
                "label": literal(field.label),
                **emitter.editable(field),
                "pool": field.kind == "pool",
                **sources,
                "follow": function(field.follow),
                "fleeting": bool(field.follow) and not field.keep_edits,
                "editsFor": function(field.edits_for),
                "was": literal(field.was) if field.was else None,
                "unstored": emitter.old_default(field),
                "flag": field.flag and literal(field.flag),
                "isSetting": field.setting,
            }
        )
    return js_object(
        {
            **sources,
            "kept": kept,
            "default": literal(field.default) if field.kinds else None,
            "formula": function(field.formula, "higher(0, {})" if field.pool else "{}"),
            "text": function(_as_text(emitter.system, field, list_id)) if field.type.kind == "list" else None,
        }
    )


def _as_text(system: System, field: Field, list_id: str) -> Expr:
    return Converter(names_in(system)).as_text(reference(field, list_id))


def _fill(emitter: Emitter, row_list: RowList) -> str | None:
    fill = row_list.fill
    if fill is None:
        return None
    run = f"(c) => fillList(c, {literal(row_list.id)}, {literal(fill.field)}, {emitter.code(fill.entries)})"
    return js_object(
        {"field": literal(fill.field), "reads": literal(sorted(emitter.uses(fill.entries).reads)), "run": run}
    )
