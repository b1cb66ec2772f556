"""What things are called in Roll20. Macros and stored characters depend on these names."""

import re
from collections.abc import Iterable

OWN_PREFIX = "rp_"
VERSION = "rp_version"
NAME_AS_TEXT = "rp_who"  # the character's name, escaped for a macro
ROW_OPEN = "rp_row_open"  # the box that unfolds a row
MODE = "rp_edit"  # 1 in edit mode, 0 in play
# All that the worker keeps for itself.
BOOKKEEPING = (
    VERSION,
    "rp_system",
    "rp_follow",
    "rp_filled",
    "rp_undo",
    "rp_build",
    "rp_history",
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


def button(action_id: str, given: Iterable[tuple[str, str]] = ()) -> str:
    """The name after `act_`, where an underscore would stop a row's click (H23), with any arguments."""
    values = (re.sub("[^a-z0-9]+", "-", re.sub("^-", "minus-", text.lower())).strip("-") for _, text in given)
    return "-".join([action_id.replace("_", "-"), *(value or "none" for value in values)])


def macro_call(action_id: str) -> str:
    """The hidden attribute behind an action's macro-bar handle (H24)."""
    return f"rp_call_{action_id}"
