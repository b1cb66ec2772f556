"""Finds ids that are distinct in content but would meet in Roll20 or in formulas."""

from __future__ import annotations

import re
from collections.abc import Mapping

from rulepress.formula.nodes import OWN_ROW
from rulepress.model.layout import buttons_with_arguments
from rulepress.model.system import CHARACTER_NAME, Entry, Field, System
from rulepress.problems import Report
from rulepress.roll20 import names as roll20_names


def check_collisions(system: System, report: Report) -> None:
    def clash(entry: Entry, other: Entry, why: str) -> None:
        if place := entry.place or other.place:
            where = f" at {other.place}" if other.place and entry.place else ""
            report.error(
                place, f"`{entry.id}` collides with `{other.id}`{where}: {why}", "rename one of them"
            )

    def check_former(entry: Entry, others: Mapping[str, Entry]) -> None:
        for former in entry.was:
            if entry.place and (former in others or not re.fullmatch(r"[a-z0-9_-]+", former)):
                message = f"`{entry.id}` cannot have been `{former}`, which is in use or is no id"
                report.error(entry.place, message, "to reuse a name, write a migration")

    def stored(list_id: str) -> dict[str, Field]:
        fields = dict(system.fields(list_id))
        for field in system.form_fields(list_id):
            if field.id in fields:
                clash(field, fields[field.id], "a form's input is stored as <action>_<input>")
            fields.setdefault(field.id, field)
        for field in fields.values():
            _check_reserved(field, list_id, report)
            check_former(field, fields)
            if not field.pool and field.id.endswith("_max") and (stem := fields.get(field.id[:-4])):
                clash(field, stem, "Roll20 keeps x_max as the maximum of x; make them one pool")
        return fields

    top_level = stored("")
    taken = set(map(roll20_names.section, system.lists))
    sections: dict[str, Entry] = {}
    for row_list in system.lists.values():
        section = roll20_names.section(row_list.id)
        check_former(
            row_list, {former: row_list for former in row_list.was if roll20_names.section(former) in taken}
        )
        if sections.setdefault(section, row_list) is not row_list:
            clash(row_list, sections[section], f"both are {section} in Roll20")
        for field in stored(row_list.id).values():
            if field.id in top_level and not field.pool:
                clash(
                    field, top_level[field.id], "Roll20 confuses a row's field with an attribute of its name"
                )
    formula_names: list[Mapping[str, Entry]] = [system.attributes, system.lists, system.constants]
    for index, names in enumerate(formula_names):
        for earlier in formula_names[:index]:
            for name in names.keys() & earlier.keys():
                clash(names[name], earlier[name], "a formula could mean either")
    buttons: dict[str, Entry] = {roll20_names.button(name): each for name, each in system.actions.items()}
    for item in buttons_with_arguments(system.layout):
        name, action = roll20_names.button(item.id, item.given), system.actions[item.id]
        if name in buttons:
            clash(action, buttons[name], f"with its arguments, a button of each is called {name}")
        buttons[name] = action
    for family in system.families:
        if not family.of_actions and (function := system.functions.get(family.id)):
            clash(family, function, "a formula could mean either")
    for action in system.actions.values():
        check_former(action, system.actions)
        if action.place and action.id.startswith(roll20_names.OWN_PREFIX):
            report.error(action.place, "ids that start with rp_ are the sheet's own", "choose another id")
        if action.place and "repeating" in action.id.split("_"):
            report.error(
                action.place, "Roll20 takes a name with `repeating` in it for a list", "choose another id"
            )


def _check_reserved(field: Field, list_id: str, report: Report) -> None:
    if field.place is None or field.pool:
        return
    if field.id.startswith(roll20_names.OWN_PREFIX):
        report.error(field.place, "ids that start with rp_ are the sheet's own", "choose another id")
    elif "repeating_" in field.id:
        report.error(
            field.place, "Roll20 takes a name with `repeating_` in it for a list", "choose another id"
        )
    elif field.id == OWN_ROW and list_id:
        report.error(field.place, "`row` is kept for a list's own row", "choose another id")
    elif not list_id and field.id in roll20_names.TAKEN:
        hint = f"every sheet already has `{CHARACTER_NAME}`" if field.id == "name" else "choose another id"
        report.error(field.place, f"Roll20 gives `{field.id}` a meaning of its own", hint)
    elif field.id == CHARACTER_NAME and (field.kind != "text" or field.rule):
        report.error(
            field.place, f"`{CHARACTER_NAME}` is plain text, tied to the journal", "write `type: text`"
        )
