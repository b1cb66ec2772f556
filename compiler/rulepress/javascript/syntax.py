"""Lays out JavaScript objects so that a person can read the generated rules."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from rjsmin import jsmin

from rulepress.javascript.formulas import key, literal

_WIDTH = 160


def indent(code: str) -> str:
    return "  " + code.replace("\n", "\n  ")


def js_object(properties: Mapping[str, str | bool | None]) -> str:
    """Values are code. None and False are left out."""
    pairs = [f"{key(name)}: {'true' if code is True else code}" for name, code in properties.items() if code]
    return _enclose("{ ", pairs, " }")


def js_array(items: Iterable[str]) -> str:
    return _enclose("[", list(items), "]")


def names(keys: Iterable[str]) -> str | None:
    return literal(ordered) if (ordered := sorted(keys)) else None


def tightened(script: str) -> str:
    """Every player loads the whole script, so comments and spare spaces go. Names, lines and indents stay."""
    lines = []
    for line in script.split("\n"):
        if code := jsmin(line):
            lines.append("\t" * ((len(line) - len(line.lstrip(" "))) // 2) + code + "\n")
    return "".join(lines)


def _enclose(opening: str, items: list[str], closing: str) -> str:
    line = ", ".join(items)
    if not items:
        return opening.strip() + closing.strip()
    if len(line) <= _WIDTH and "\n" not in line:
        return opening + line + closing
    body = indent(",\n".join(items))
    return f"{opening.strip()}\n{body},\n{closing.strip()}"
