"""The hidden attributes through which macros reach a sheet."""

from __future__ import annotations

from rulepress.model.system import Action, System
from rulepress.roll20 import names as roll20_names


def handles_of(action: Action) -> dict[str, str]:
    """The attribute behind each of an action's macro-bar handles, and the button that it presses (H24)."""
    button = roll20_names.button(action.id)
    handles = {roll20_names.macro_call(action.id): button} if action.macro else {}
    if action.macro and action.target:
        handles[roll20_names.macro_call(action.id, is_aimed=True)] = roll20_names.aimed(button)
    return handles


def escapes_name(system: System) -> bool:
    """Whether a macro needs the character's name: a row's handle, or the picking of a target."""
    return any(each.target or (each.macro and each.list) for each in system.actions.values())
