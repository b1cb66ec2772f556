"""Dice written as text, as in a table cell or a field that a player fills in."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from rulepress.formula.numbers import with_plain_minus

MOST_DICE = 999  # Roll20's own cap (R11)
MOST_SIDES = 1_000_000

_TERM = r"(?:(\d{0,3})d([1-9]\d{0,5})(k[hl][1-9]\d{0,2})?|(\d{1,9}))"
_SUM = re.compile(rf"[+-]?{_TERM}(?:[+-]{_TERM}){{0,9}}", re.ASCII)
_SIGNED_TERM = re.compile(rf"([+-]?){_TERM}", re.ASCII)


class Handful(NamedTuple):
    """Like dice thrown together, such as `2d20kh1`."""

    number: int
    sides: int
    keep: str = ""

    def __str__(self) -> str:
        return f"{self.number}d{self.sides}{self.keep}"

    def kept(self, faces: Sequence[int]) -> list[int]:
        """The faces that count: all of them as rolled, or those kept, best first."""
        if not self.keep:
            return list(faces)
        return sorted(faces, reverse=self.keep[1] == "h")[: int(self.keep[2:])]


def read_dice(text: str) -> str | None:
    """Dice text in its standard spelling, or None where it is blank or unreadable."""
    if re.search(r"\d\s+\d", text):  # "2d6 1" must not become 2d61
        return None
    tidy = with_plain_minus("".join(text.split()).lower())
    return tidy if _SUM.fullmatch(tidy) else None


def dice_terms(dice: str) -> list[tuple[int, Handful | int]]:
    """Each term of standard dice text, with its sign."""
    return [
        (-1 if sign == "-" else 1, Handful(int(count or 1), int(sides), keep) if sides else int(flat))
        for sign, count, sides, keep, flat in _SIGNED_TERM.findall(dice)
    ]
