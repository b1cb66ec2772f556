"""The looks that a theme may name, and the checked rules of an author's stylesheet."""

from __future__ import annotations

from msgspec import Struct

DEFAULT_LOOK = "rounded"
# Each look's primary, accent and paper, for a theme that gives none.
LOOK_COLOURS = {
    DEFAULT_LOOK: ("#2d4f7c", "#d98324", "#faf7f0"),
    "parchment": ("#6e1f18", "#b08a3c", "#f3e9d2"),
    "ink": ("#1a1a1a", "#b3261e", "#ffffff"),
    "console": ("#14506b", "#19c3b1", "#eaf0f3"),
    "journal": ("#35563f", "#c9772b", "#f3ecd8"),
    "comic": ("#2456b3", "#ffc72e", "#fff6dc"),
}


class Selector(Struct, frozen=True):
    """`tail` is written straight after the root of the sheet or of a card."""

    tail: str
    dark: bool = False


class StyleRule(Struct, frozen=True, kw_only=True):
    """With no selectors, the body is that of the innermost at-rule, such as `@keyframes`."""

    selectors: tuple[Selector, ...] = ()
    body: str
    within: tuple[str, ...] = ()  # the heads of the at-rules around it, outermost first
    for_cards: bool = False
