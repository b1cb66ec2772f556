"""The sheet's colours in light and dark, derived from a theme so that any theme stays readable."""

from __future__ import annotations

from collections.abc import Iterable

from rulepress.colours import BLACK, TEXT_CONTRAST, WHITE, ink_on, mix, readable
from rulepress.model.system import Theme
from rulepress.sheet.theming.looks import LOOKS

_GREY = "#808080"
_GOOD = "#1f8a3d"
_BAD = "#d1302a"
_MIXED = "#2f6fdd"
_PALE_PAPER = 16.0  # contrast with black
_OUTLINE_CONTRAST = 3.0


def fill_and_ink(colour: str) -> tuple[str, str]:
    """A background and its text. Mid-tones darken a little to take white, which reads better than black."""
    ink = WHITE if readable(colour, on=WHITE, ratio=3.6) == colour.lower() else ink_on(colour)
    return readable(colour, on=ink), ink


def shades(theme: Theme, *, dark: bool) -> dict[str, str]:
    """Every text colour here reads on every surface here; each `x-ink` reads on its `x`."""
    look = LOOKS[theme.look]
    if dark:
        page = mix(look.night, theme.primary, 0.07)
        panel = mix(page, WHITE, 0.055 if look.panel_lift else 0)
        well = mix(page, BLACK, 0.25)
        body = look.chalk
    else:
        page = readable(theme.paper, on=BLACK, ratio=_PALE_PAPER)
        panel = mix(page, WHITE, look.panel_lift)
        well = mix(page, WHITE, look.well_lift)
        body = mix(look.pen, theme.primary, 0.1)
    wash = {"primary": theme.primary, "accent": theme.accent, "grey": _GREY}[look.wash]
    surfaces = {
        "page": page,
        "panel": panel,
        "well": well,
        "soft": mix(mix(panel, WHITE, 0.04), wash, look.wash_shares[1])
        if dark
        else mix(panel, wash, look.wash_shares[0]),
        "good-soft": mix(panel, _GOOD, 0.14),
        "bad-soft": mix(panel, _BAD, 0.12),
    }
    lit_heading = mix(theme.accent, WHITE, 0.35) if look.is_gilt else mix(theme.primary, WHITE, 0.62)
    texts = {
        "ink": body,
        "muted": mix(body, panel, 0.36),
        "heading": lit_heading if dark else theme.primary,
        "good": _GOOD,
        "bad": _BAD,
        "mixed": _MIXED,
    }
    primary, primary_ink = fill_and_ink(theme.primary)
    ribbon = mix(look.night, theme.primary, 0.12)
    trim, trim_ink = fill_and_ink(theme.accent)
    refusal, refusal_ink = fill_and_ink(mix(_BAD, BLACK, 0.25))
    return {
        **surfaces,
        **{name: _readable_on_all(colour, surfaces.values()) for name, colour in texts.items()},
        "rule": mix(panel, mix(body, theme.primary, 0.4), 0.2),
        "edge": _readable_on_all(mix(panel, body, 0.4), (panel, well), _OUTLINE_CONTRAST),
        "primary": primary,
        "primary-ink": primary_ink,
        "accent": theme.accent,
        "trim": trim,  # the accent, as a ground for text
        "trim-ink": trim_ink,
        "frame": _readable_on_all(theme.accent, surfaces.values(), _OUTLINE_CONTRAST),  # and as a line
        "ribbon": ribbon,
        "ribbon-ink": readable(mix(theme.accent, WHITE, 0.25), on=ribbon),
        "refusal": refusal,
        "refusal-ink": refusal_ink,
    }


def _readable_on_all(colour: str, surfaces: Iterable[str], ratio: float = TEXT_CONTRAST) -> str:
    # One mode's surfaces are all light or all dark, so each pass pushes the same way.
    for surface in surfaces:
        colour = readable(colour, on=surface, ratio=ratio)
    return colour
