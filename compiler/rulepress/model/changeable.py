"""The names by which typed modifiers, such as `AC +1`, reach attributes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from rulepress.formula.changes import plain_name
from rulepress.formula.types import BOOLEAN
from rulepress.model.system import Entry, Family, Field, System


def spellings(
    field: Field, attributes: Mapping[str, Field], families: Iterable[Family]
) -> dict[str, list[str]]:
    """For each attribute that a field of modifiers may change: what it may be called there."""
    by_id = {each.id: each for each in families if not each.list and not each.of_actions}
    found: dict[str, list[str]] = {}
    for name in field.to:
        family = None if name in attributes else by_id.get(name)
        for target in family.members.values() if family else [name] if name in attributes else ():
            shown = attributes[target]
            names = [*_names(shown), shown.short, *(_names(family) if family else ())]
            found[target] = list(
                dict.fromkeys([*found.get(target, ()), *filter(None, map(plain_name, names))])
            )
    return found


def _names(entry: Entry) -> list[str]:
    return [entry.label, entry.id, *entry.was]


def changeable(system: System, field: Field) -> dict[str, bool]:
    """Each such name, and whether it is something to grant."""
    return {
        name: system.attributes[target].type == BOOLEAN
        for target, names in spellings(field, system.attributes, system.families).items()
        for name in names
    }
