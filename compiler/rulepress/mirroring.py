"""Mirrors our own stylesheets for a language that is written from right to left."""

from __future__ import annotations

import re

# A declaration follows a brace or a semicolon. One that holds an address is left alone.
_DECLARATION = re.compile(r"(?<=[{;])(\s*)([a-z][a-z-]*): ((?:(?!url\()[^;{}])+)(?=;)")
_SIDE = re.compile(r"\b(left|right)\b")
_VALUE = re.compile(r"(?:[^\s()]|\((?:[^()]|\([^()]*\))*\))+")
_FOUR_SIDES = {"margin", "padding", "inset", "border-width", "border-style", "border-color"}


def mirrored(css: str) -> str:
    return _DECLARATION.sub(
        lambda found: f"{found[1]}{_swapped(found[2])}: {_value(found[2], found[3])}", css
    )


def _swapped(text: str) -> str:
    return _SIDE.sub(lambda side: "right" if side[0] == "left" else "left", text)


def _value(name: str, value: str) -> str:
    parts = _VALUE.findall(value)
    if name in ("text-align", "float", "clear"):
        return _swapped(value)
    if name in _FOUR_SIDES and len(parts) == 4 and "!" not in value:
        return " ".join(parts[at] for at in (0, 3, 2, 1))
    if name == "border-radius" and len(parts) > 1 and "/" not in value:
        corners = {2: (1, 0), 3: (1, 0, 1, 2), 4: (1, 0, 3, 2)}[len(parts)]
        return " ".join(parts[at] for at in corners)
    if name == "transform":
        return re.sub(r"rotate\((-?)", lambda turn: "rotate(" if turn[1] else "rotate(-", value)
    if name == "background":
        return re.sub(r"(?<=linear-gradient\()(\d+)(?=deg)", lambda angle: str(360 - int(angle[0])), value)
    if name == "clip-path":
        return re.sub(r"(?:(?<=polygon\()|(?<=, ))(calc\([^()]*\)|[\d.]+(?:%|px)?)(?= )", _from_right, value)
    return value


def _from_right(x: re.Match[str]) -> str:
    return "100%" if x[0] == "0" else f"calc(100% - {x[0]})"
