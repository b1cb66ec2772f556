"""Cuts a formula into tokens."""

from __future__ import annotations

import re

from msgspec import Struct

from rulepress.formula.dice import LABEL
from rulepress.formula.nodes import FormulaError

KEYWORDS = frozenset({"and", "or", "not", "if", "else", "for", "in", "true", "false", "none"})

# `1d6!=3` and `5d6>5` are comparisons, so a suffix here has no count of successes.
DICE_SUFFIX = rf"(?:(?:!!?(?!=[^=])|ro?)(?:[<>]?\d+)?|[kd][hl]\d+)*(?:{LABEL})?"
# `df` may be an id, and `d%2` is a remainder.
_BARE_DICE = r"[dD]\d+ | dF | d%(?!\s*(?!(?:if|else|for|and|or|in|not)\b)[\w(.])"

_TOKEN = re.compile(
    rf"""
    (?u:\s*+)
    (?: (?P<dice>(?:\d+[dD](?:\d+|[fF%]) | {_BARE_DICE}){DICE_SUFFIX}(?:(?<!\w)|\b) | \d+[dD](?=\())
      | (?P<number>(?:\d+\.\d+|\.\d+|\d+))
      | (?P<template>f(?:'[^']*'|"[^"]*"))
      | (?P<text>'[^']*'|"[^"]*")
      | (?P<name>[A-Za-z_]\w*)
      | (?P<symbol>\*\*|//|[=!<>]=|[-+*/%<>()\[\],.}}])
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
_REFERS_ELSEWHERE = re.compile(r"@\{(?!selected\|)[^}|]*\|(?!max\})")
_OTHER_CHARACTER = "a formula reads only its own character; ask for the other's number with an input"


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
        hint = _OTHER_CHARACTER if _REFERS_ELSEWHERE.match(source, at) else _ADVICE.get(text, "")
        raise FormulaError(f"unexpected {text!r} in a formula", at, hint)
    if kind == "dice" and re.fullmatch(r"d\d+\w*[rd]\w*", text):  # such as d6r1, which may be an id
        kind = "name"
    if kind == "name" and text.lower() in KEYWORDS:
        kind, text = "keyword", text.lower()
    return Token(kind, text, at, match.end())
