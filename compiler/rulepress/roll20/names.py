"""What things are called in Roll20. Macros and stored characters depend on these names."""

from msgspec.structs import replace

from rulepress.model.system import Action, Field, System

OWN_PREFIX = "rp_"
VERSION = "rp_version"
ROW_OPEN = "rp_row_open"  # the box that unfolds a row
# All that the worker keeps for itself.
BOOKKEEPING = (
    VERSION,
    "rp_system",
    "rp_follow",
    "rp_filled",
    "rp_undo",
    "rp_migrated",
    "rp_pending",
    "rp_before",
)
ROW_BOOKKEEPING = ("rp_row_follow", "rp_row_order", ROW_OPEN)
# Roll20 gives these a meaning of its own (H12).
TAKEN = frozenset(
    {"name", "avatar", "token_name", "token_id", "character_id", "character_avatar", "character_token"}
    | {"bar1", "bar2", "bar3"}
)


def section(list_id: str) -> str:
    """A section's name cannot hold underscores (H26)."""
    return "repeating_" + list_id.replace("_", "")


def button(action_id: str) -> str:
    """The name after `act_`, where an underscore would stop a row's click (H23)."""
    return action_id.replace("_", "-")


def form_input(action_id: str, input_id: str) -> str:
    return f"{action_id}_{input_id}"


def macro_call(action_id: str) -> str:
    """The hidden attribute behind an action's macro-bar handle (H24)."""
    return f"rp_call_{action_id}"


def form_fields(action: Action) -> list[Field]:
    """An action's inputs as fields of the sheet, under their Roll20 names."""
    return [replace(each, id=form_input(action.id, each.id)) for each in action.form_inputs]


def form_fields_in(system: System, list_id: str) -> list[Field]:
    """Those of all the forms that stand among the attributes, or in a list's rows."""
    return [
        each for action in system.actions.values() if action.list == list_id for each in form_fields(action)
    ]
