"""Cuts a formula into tokens."""

from __future__ import annotations

import re

from msgspec import Struct

from rulepress.formula.nodes import FormulaError

KEYWORDS = frozenset({"and", "or", "not", "if", "else", "for", "in", "true", "false", "none"})

_TOKEN = re.compile(
    r"""
    (?u:\s*+)
    (?: (?P<dice>\d*[dD]\d+(?:k[hl]\d+)?\b | \d+[dD](?=\())
      | (?P<number>(?:\d+\.\d+|\.\d+|\d+))
      | (?P<template>f(?:'[^']*'|"[^"]*"))
      | (?P<text>'[^']*'|"[^"]*")
      | (?P<name>[A-Za-z_]\w*)
      | (?P<symbol>\*\*|//|[=!<>]=|[-+*/%<>()\[\],.}])
      | (?P<end>\Z)
      | (?P<stray>.)
    )""",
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
    kind: str  # a group of _TOKEN, or "keyword"
    text: str
    at: int
    end: int


def next_token(source: str, start: int, stop: int) -> Token:
    match = _TOKEN.match(source, start, stop)
    assert match is not None and match.lastgroup, "the last two kinds match whatever is left"
    kind = match.lastgroup
    text, at = match[kind], match.start(kind)
    if kind == "stray":
        raise FormulaError(f"unexpected {text!r} in a formula", at, _ADVICE.get(text, ""))
    if kind == "name" and text.lower() in KEYWORDS:
        kind, text = "keyword", text.lower()
    return Token(kind, text, at, match.end())
