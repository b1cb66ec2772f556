"""What kinds of value a formula can have."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from msgspec import Struct

# At run time: Fraction, bool, str (text, dice, a choice's id), tuple, a list's row, or None for no row.
Value = Any

# A decimal can be stored as text without loss; a fraction may recur.
_NUMBER_KINDS = ("integer", "decimal", "fraction")
_BLANKS = {**dict.fromkeys(_NUMBER_KINDS, Fraction(0)), "boolean": False, "list": (), "row": None}


class Type(Struct, frozen=True):
    kind: str
    of: str = ""  # the table of a choice, or the list of a row
    item: Type | None = None

    @property
    def is_number(self) -> bool:
        return self.kind in _NUMBER_KINDS

    @property
    def element(self) -> Type:
        return self.item or UNKNOWN

    @property
    def blank(self) -> Value:
        """The value that stands in where there is none."""
        return _BLANKS.get(self.kind, "")

    def __str__(self) -> str:
        if self.is_number:
            return "a number"
        if self.kind in ("choice", "row"):
            return f"a {self.kind} from {self.of}"
        if self.item and self.item != UNKNOWN:
            return f"a list where each is {self.item}"
        return {"boolean": "true or false", "list": "a list"}.get(self.kind, self.kind)


INTEGER = Type("integer")
DECIMAL = Type("decimal")
FRACTION = Type("fraction")
BOOLEAN = Type("boolean")
TEXT = Type("text")
DICE = Type("dice")
NONE = Type("none")
# The type of something already reported as wrong. It fits anywhere, so one slip gives one message.
UNKNOWN = Type("unknown")


def choice_from(table: str) -> Type:
    return Type("choice", table)


def row_of(list_id: str) -> Type:
    return Type("row", list_id)


def list_of(item: Type) -> Type:
    return Type("list", item=item)


def widest(*numbers: Type) -> Type:
    kinds = {number.kind for number in numbers}
    return INTEGER if kinds == {"integer"} else DECIMAL if kinds <= {"integer", "decimal"} else FRACTION
