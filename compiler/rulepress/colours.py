"""Shades and contrast. Every colour is written `#rrggbb`."""

from __future__ import annotations

import re
from functools import cache

COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
WHITE = "#ffffff"
BLACK = "#000000"
TEXT_CONTRAST = 4.5  # WCAG 2, level AA

_SHADE_STEPS = 50


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour.removeprefix("#"))


@cache
def _luminance(colour: str) -> float:
    shares = (channel / 255 for channel in _channels(colour))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def mix(a: str, b: str, share: float) -> str:
    """`a` with a share of `b` stirred in: 0 gives `a`, 1 gives `b`."""
    pairs = zip(_channels(a), _channels(b), strict=True)
    return "#" + bytes(round(x + (y - x) * share) for x, y in pairs).hex()


def contrast(a: str, b: str) -> float:
    """The WCAG ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(a), _luminance(b)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def ink_on(background: str) -> str:
    """White or black, whichever reads better. One of them always reaches 4.5:1."""
    return max((WHITE, BLACK), key=lambda ink: contrast(ink, background))


def readable(colour: str, on: str, ratio: float = TEXT_CONTRAST) -> str:
    """The nearest lighter or darker shade of `colour` that has this contrast with the background."""
    ink = ink_on(on)
    shades = (mix(colour, ink, step / _SHADE_STEPS) for step in range(_SHADE_STEPS))
    return next((shade for shade in shades if contrast(shade, on) >= ratio), ink)
