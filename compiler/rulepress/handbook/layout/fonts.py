"""The fonts that a book can use: those whose files and widths ship with Rulepress."""

from __future__ import annotations

import base64
import json
from functools import cache
from importlib.resources import files
from typing import Any

from rulepress.model.system import Theme

# The first of each is the default. A text family has all four faces, so it can serve for headings too.
TEXT_FAMILIES = ("Crimson Text", "Lato")
DISPLAY_FAMILIES = ("Bebas Neue", "Cinzel", *TEXT_FAMILIES)

# The characters in each of a face's two files.
_SUBSETS = {
    "latin-ext": "U+100-2FF,U+304,U+308,U+329,U+1D00-1DBF,U+1E00-1EFF,U+2020,U+20A0-20C0,U+2113,U+2C60-2C7F,"
    "U+A720-A7FF",
    "latin": "U+0-FF,U+131,U+152-153,U+2BB-2BC,U+2C6,U+2DA,U+2DC,U+300-329,U+2000-206F,U+20AC,U+2122,U+2191,"
    "U+2193,U+2212,U+2215,U+FEFF,U+FFFD",
}


def _chosen(name: str, families: tuple[str, ...]) -> str:
    return next((family for family in families if family.casefold() == name.strip().casefold()), families[0])


def body_family(theme: Theme) -> str:
    return _chosen(theme.body_font, TEXT_FAMILIES)


def heading_family(theme: Theme) -> str:
    return _chosen(theme.heading_font, DISPLAY_FAMILIES)


def _read(name: str) -> bytes:
    return (files("rulepress.templates") / "handbook" / "fonts" / name).read_bytes()


def _stem(family: str) -> str:
    return family.lower().replace(" ", "-")


@cache
def _metrics() -> Any:
    return json.loads(_read("metrics.json"))


@cache
def advances(family: str, bold: bool, italic: bool) -> dict[str, float]:
    """The width of each character that the face has, in ems."""
    face = _metrics()[f"{_stem(family)}-{700 if bold else 400}-{'italic' if italic else 'normal'}"]
    return {each: int(width) / face["em"] for width, alike in face["widths"].items() for each in alike}


def font_face_css(theme: Theme) -> str:
    """Rules that embed the faces which a book in this theme uses."""
    faces = [(body_family(theme), weight, style) for weight in (400, 700) for style in ("normal", "italic")]
    rules = []
    for family, weight, style in dict.fromkeys([*faces, (heading_family(theme), 400, "normal")]):
        for subset, characters in _SUBSETS.items():
            data = base64.b64encode(_read(f"{_stem(family)}-{subset}-{weight}-{style}.woff2")).decode("ascii")
            rules.append(
                f"@font-face {{ font-family: '{family}'; font-weight: {weight}; font-style: {style}; "
                f"src: url(data:font/woff2;base64,{data}) format('woff2'); unicode-range: {characters}; }}\n"
            )
    return "".join(rules)


def font_import_css(theme: Theme) -> str:
    """Rules that load the same faces from Google Fonts, as documents on the sites do (G29)."""
    families = [f"{body_family(theme)}:400,400i,700,700i", f"{heading_family(theme)}:400"]
    address = "https://fonts.googleapis.com/css?family="
    return "".join(f"@import url('{address}{family.replace(' ', '+')}');\n" for family in families)
