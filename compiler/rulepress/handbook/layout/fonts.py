"""The fonts that a book can use: those whose files and widths ship with Rulepress."""

from __future__ import annotations

import base64
import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from rulepress.handbook.layout.scripts import RANGES, is_in
from rulepress.model.system import Theme

# The first of each is the default. A text family has all four faces, so it can serve for headings too.
TEXT_FAMILIES = ("Crimson Text", "Lato")
DISPLAY_FAMILIES = ("Bebas Neue", "Cinzel", *TEXT_FAMILIES)

# None of those has Cyrillic, Greek or Arabic, so a book with such letters takes them from these.
_CONDENSED, _ARABIC = "Sofia Sans Extra Condensed", "Noto Naskh Arabic"
_COMPANIONS = {
    "Crimson Text": "EB Garamond",
    "Lato": "Source Sans 3",
    "Bebas Neue": _CONDENSED,
    "Cinzel": "EB Garamond",
}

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


def _face(family: str, weight: int, style: str) -> dict[str, float]:
    face = _metrics()[f"{_stem(family)}-{weight}-{style}"]
    return {each: int(width) / face["em"] for width, alike in face["widths"].items() for each in alike}


def _companion(family: str, script: str) -> str:
    """The family that sets a script which this one lacks."""
    return _ARABIC if script == "arabic" else _COMPANIONS[family]


def _nearest(family: str, weight: int, style: str) -> tuple[str, int, str]:
    """The face that a browser takes from those that ship."""
    return family, 700 if family == _CONDENSED else weight, "normal" if family == _ARABIC else style


@cache
def advances(family: str, bold: bool, italic: bool) -> dict[str, float]:
    """The width of each character that the face or its companions have, in ems."""
    weight, style = 700 if bold else 400, "italic" if italic else "normal"
    widths: dict[str, float] = {}
    for script in RANGES:
        face = _face(*_nearest(_companion(family, script), weight, style))
        widths |= {each: width for each, width in face.items() if is_in(script, each)}
    return widths | _face(family, weight, style)


def font_stack(family: str, scripts: Sequence[str]) -> str:
    """As CSS, without the reader's own fonts."""
    names = dict.fromkeys([family, *(_companion(family, script) for script in scripts)])
    return ", ".join(f"'{name}'" for name in names)


def _faces(theme: Theme) -> list[tuple[str, int, str]]:
    faces = [(body_family(theme), weight, style) for weight in (400, 700) for style in ("normal", "italic")]
    return list(dict.fromkeys([*faces, (heading_family(theme), 400, "normal")]))


def _companion_faces(theme: Theme, script: str) -> list[tuple[str, int, str]]:
    faces = (_nearest(_companion(family, script), weight, style) for family, weight, style in _faces(theme))
    return list(dict.fromkeys(faces))


def font_face_css(theme: Theme, scripts: Sequence[str] = ()) -> str:
    """Rules that embed the faces which a book in this theme, and with these scripts, uses."""

    def rule(face: tuple[str, int, str], folder: str, subset: str, characters: str) -> str:
        family, weight, style = face
        file = _read(f"{folder}{_stem(family)}-{subset}-{weight}-{style}.woff2")
        return (
            f"@font-face {{ font-family: '{family}'; font-weight: {weight}; font-style: {style}; "
            f"src: url(data:font/woff2;base64,{base64.b64encode(file).decode('ascii')}) format('woff2'); "
            f"unicode-range: {characters}; }}\n"
        )

    rules = [rule(face, "", *subset) for face in _faces(theme) for subset in _SUBSETS.items()]
    for script in scripts:
        characters = ",".join(f"U+{low:X}-{high:X}" for low, high in RANGES[script])
        rules += [rule(face, f"{script}/", script, characters) for face in _companion_faces(theme, script)]
    return "".join(rules)


def font_import_css(theme: Theme, scripts: Sequence[str] = ()) -> str:
    """Rules that load the same faces from Google Fonts, as documents on the sites do (G29)."""
    faces = [*_faces(theme), *(face for script in scripts for face in _companion_faces(theme, script))]
    families: dict[str, list[str]] = {}
    for family, weight, style in dict.fromkeys(faces):
        families.setdefault(family.replace(" ", "+"), []).append(f"{weight}{'i' * (style == 'italic')}")
    address = "https://fonts.googleapis.com/css?family="
    return "".join(f"@import url('{address}{name}:{','.join(cuts)}');\n" for name, cuts in families.items())
