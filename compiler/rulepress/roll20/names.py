"""What things are called in Roll20. Macros and stored characters depend on these names."""

import re
from collections.abc import Iterable

OWN_PREFIX = "rp_"
VERSION = "rp_version"
NAME_AS_TEXT = "rp_who"  # the character's name, escaped for a macro
ROW_OPEN = "rp_row_open"  # the box that unfolds a row
MODE = "rp_edit"  # 1 in edit mode, 0 in play
APPLIED = "rp_applied"  # the cards whose buttons have been used
SHARED = "rp_shared"  # 1 where several tokens share the sheet; 2 if the Mod keeps each of them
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
# M16
MARKERS = """red blue green brown purple pink yellow dead skull sleepy half-heart half-haze interdiction snail
    lightning-helix spanner chained-heart chemical-bolt death-zone drink-me edge-crack ninja-mask stopwatch
    fishing-net overdrive strong fist padlock three-leaves fluffy-wing pummeled tread arrowed aura back-pain
    black-flag bleeding-eye bolt-shield broken-heart cobweb broken-shield flying-flag radioactive trophy
    broken-skull frozen-orb rolling-bomb white-tower grab screaming grenade sentry-gun all-for-one
    angel-outfit archery-target""".split()  # noqa: SIM905


def section(list_id: str) -> str:
    """A section's name cannot hold underscores (H26)."""
    return "repeating_" + list_id.replace("_", "")


def button(action_id: str, given: Iterable[tuple[str, str]] = ()) -> str:
    """The name after `act_`, where an underscore would stop a row's click (H23), with any arguments."""
    values = (re.sub("[^a-z0-9]+", "-", re.sub("^-", "minus-", text.lower())).strip("-") for _, text in given)
    return "-".join([action_id.replace("_", "-"), *(value or "none" for value in values)])


def macro_call(action_id: str, *, is_aimed: bool = False) -> str:
    """The hidden attribute behind an action's macro-bar handle (H24)."""
    return f"rp_{'aim' if is_aimed else 'call'}_{action_id}"


def aimed(name: str) -> str:
    """The twin of a button that picks targets first."""
    return f"{name}--aim"
