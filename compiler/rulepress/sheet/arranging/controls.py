"""Picks the control for a field, and words its tooltip."""

from __future__ import annotations

from rulepress.formula.numbers import show_number
from rulepress.formula.prose import listed
from rulepress.model.markdown import as_plain_text
from rulepress.model.system import Field, System
from rulepress.model.wording import describe
from rulepress.sheet.view import Control

_LONGEST_TIP = 600


def editor(system: System, field: Field, *, segments: bool = False) -> Control:
    if field.type.is_number:
        keypad = field.kind == "pool" or (field.minimum is not None and field.minimum >= 0)
        placeholder = "" if field.follow else show_number(field.default)
        return Control(kind="number", name=field.id, placeholder=placeholder, keypad=keypad)
    if field.kind == "boolean":
        return Control(kind="check", name=field.id)
    if field.kind == "choice":
        table = system.tables[field.type.of]
        blank = [("", system.language.say("None") if segments else "—")] if field.optional else []
        return Control(
            kind="segments" if segments else "select",
            name=field.id,
            options=(*blank, *((row, table.title(row)) for row in table.rows)),
            hidden_blank=field.follow is not None and not field.optional,
        )
    return Control(kind="area" if field.multiline else "text", name=field.id)


def tooltip(system: System, field: Field) -> str:
    """Where the value comes from, then the author's help."""
    rule = describe(system, field.rule) if field.rule else ""
    if len(rule) > _LONGEST_TIP:
        rule = rule[:_LONGEST_TIP].rsplit(" ", 1)[0] + " …"
    if field.derived:
        rule = f"{field.label} = {rule}"
    elif field.follow and field.kind == "pool":
        rule = f"{field.label} follows its maximum until it is first spent or edited."
    elif field.follow:
        rule = f"{field.label} follows {rule}. {_after_an_edit(field)}"
    changers = [
        each.label
        for each in system.modifiers.values()
        if any(field.id in one.targets for one in each.effects)
    ]
    changed = f"Modified by {listed(changers)}." if changers and field.changes else ""
    return "\n".join(filter(None, (rule, changed, _how_to_type(system, field), as_plain_text(field.help))))


def _how_to_type(system: System, field: Field) -> str:
    if field.kind != "modifiers":
        return ""
    families = {each.id: each.label for each in system.families}
    names = [
        system.attributes[name].label if name in system.attributes else families[name] for name in field.to
    ]
    return f"Type changes such as NAME +1, NAME x2 or NAME at least 5. It can change {listed(names)}."


def _after_an_edit(field: Field) -> str:
    if field.edits_for:
        return "An edit lasts until that changes, or what the edit was for."
    if not field.keep_edits:
        return "An edit lasts until that changes."
    if field.kind in ("boolean", "choice"):
        return "An edit is kept."
    return "An edit is kept until you clear it."
