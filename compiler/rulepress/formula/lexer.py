"""Cuts a formula into tokens."""

from __future__ import annotations

import re

from msgspec import Struct

from rulepress.formula.nodes import FormulaError

KEYWORDS = frozenset({"and", "or", "not", "if", "else", "for", "in", "true", "false", "none"})

_TOKEN = re.compile(
    r"""
      (?P<dice>\d*[dD]\d+(?:k[hl]\d+)?\b | \d+[dD](?=\())
    | (?P<number>(?:\d+\.\d+|\.\d+|\d+))
    | (?P<template>f(?:'[^']*'|"[^"]*"))
    | (?P<text>'[^']*'|"[^"]*")
    | (?P<name>[A-Za-z_]\w*)
    | (?P<symbol>\*\*|//|[=!<>]=|[-+*/%<>()\[\],.}])
    """,
    re.VERBOSE | re.ASCII,
)

_ADVICE = {
    "=": "to compare, write ==",
    "&": "write `and`",
    "|": "write `or`",
    "!": "write `not`, or != for 'differs from'",
    "^": "there is no power operator; write x * x",
    "?": "write `a if condition else b`",
    "@": "write the attribute's id alone, without @{...}",
    "{": "a formula needs no braces; write the name alone",
    "×": "write * to multiply",
    "÷": "write / to divide",
    "−": "write the keyboard's - to subtract",
    "–": "write the keyboard's - to subtract",
    "'": "close the quote",
    '"': "close the quote",
    **dict.fromkeys("‘’“”", "use straight quotes"),
}


class Token(Struct, frozen=True):
    kind: str  # a group of _TOKEN, "keyword" or "end"
    text: str
    at: int

    @property
    def end(self) -> int:
        return self.at + len(self.text)


def next_token(source: str, start: int, stop: int) -> Token:
    while start < stop and source[start].isspace():
        start += 1
    if start >= stop:
        return Token("end", "", stop)
    match = _TOKEN.match(source, start, stop)
    if match is None:
        character = source[start]
        raise FormulaError(f"unexpected {character!r} in a formula", start, _ADVICE.get(character, ""))
    kind, text = match.lastgroup or "", match.group()
    if kind == "name" and text.lower() in KEYWORDS:
        return Token("keyword", text.lower(), start)
    return Token(kind, text, start)
