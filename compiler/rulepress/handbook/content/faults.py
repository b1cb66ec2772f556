"""The error for a fault in prose, and look-ups that raise it with a suggestion."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import TypeVar

from rulepress.formula.vocabulary import suggestion

T = TypeVar("T")

# A noncharacter that stands where nothing true can be printed. Its passage is then left out.
GAP = "\ufdd3"


class ProseError(Exception):
    """One fault. `word` is the text to point at, and `offset` a place inside it."""

    def __init__(self, message: str, hint: str = "", word: str = "", offset: int = 0) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.word = word
        self.offset = offset


class Stale(ProseError):
    """Words that the rules no longer bear out. They are left out, with a warning."""


def unknown(noun: str, name: str, known: Collection[str]) -> ProseError:
    return ProseError(f"unknown {noun} `{name[:80]}`", suggestion(name[:80], known), name)


def pick(noun: str, name: object, known: Mapping[str, T]) -> T:
    if str(name) not in known:
        raise unknown(noun, str(name), known)
    return known[str(name)]
