"""Turns typed text into a field's value."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from fractions import Fraction

from rulepress.colours import COLOUR
from rulepress.formula.changes import misfit
from rulepress.formula.dice import MOST_DICE
from rulepress.formula.dice_text import read_dice
from rulepress.formula.numbers import (
    LARGEST_STORED,
    STORED_PLACES,
    ZERO,
    clamp,
    read_number,
    round_half_up,
    show_number,
    with_plain_minus,
)
from rulepress.formula.types import Type, Value
from rulepress.formula.vocabulary import suggestion
from rulepress.model.changeable import changeable
from rulepress.model.system import Field, System, Table

_LARGEST_FACE = Fraction(999_999_999)


class BadValue(ValueError):
    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(f"{message}; {hint}" if hint else message)
        self.message, self.hint = message, hint


def read_boolean(text: str) -> bool | None:
    word = text.strip().lower()
    return (
        True if word in ("true", "yes", "on", "1") else False if word in ("false", "no", "off", "0") else None
    )


def read_as(
    of: Type, text: str, tables: Mapping[str, Table], names: Mapping[str, str] | None = None
) -> Value:
    """Reads text as a value of one type, or says why it cannot be. `names` is as for `read_dice`."""
    word = text.strip()
    if of.kind == "choice":
        return _read_choice(tables[of.of], word)
    if of.is_number:
        number = read_number(word)
        if number is None:
            raise BadValue(
                f"`{text}` is not a number", "use a point for decimals, and no separators" * ("," in word)
            )
        return number
    if of.kind == "boolean":
        flag = read_boolean(word)
        if flag is None:
            raise BadValue(f"`{text}` is neither true nor false")
        return flag
    if of.kind == "dice":
        dice = read_dice(word, names) if word else ""
        if dice is None:
            raise BadValue(f"`{text}` is not dice", "write them like 2d6 or 1d8+2")
        return dice
    return _read_faces(word) if of.kind == "list" else str(text)


def read_typed(system: System, field: Field, text: str, *, former_names: bool = True) -> Value:
    """Reads a field's text, in which dice and modifiers may name the system's attributes."""
    if field.kind == "modifiers":
        names = changeable(system, field)
        if (name := misfit(text, names)) is not None:
            hint = suggestion(name, names) if name not in names else ""
            raise BadValue(f"`{text}` is not understood", hint or "write them like: Armour +1, Speed x2")
    attributes = system.dice_names if former_names else {name: name for name in system.dice_names.values()}
    return read_as(field.type, text, system.tables, attributes)


def _read_faces(text: str) -> tuple[Fraction, ...]:
    faces = [each for each in re.split(r"[\s,]+", with_plain_minus(text)) if each]
    if len(faces) > MOST_DICE or not all(re.fullmatch(r"[+-]?[0-9]{1,9}", each) for each in faces):
        raise BadValue(f"`{text}` is not the faces of dice", "write them like 6, 3, 1")
    return tuple(Fraction(int(each)) for each in faces)


def _read_choice(table: Table, word: str) -> str:
    if not word or word in table.rows:
        return str(word)
    if word in table.renamed:
        return table.renamed[word]
    folded = word.casefold()
    alike = table.rows_by_spelling.get(folded, [])
    if len(alike) == 1:
        return alike[0]
    if not alike and folded == "none":
        return ""
    raise BadValue(f"`{word}` is not in {table.id}", suggestion(word, alike or table.rows))


def read_exactly(field: Field, text: str, tables: Mapping[str, Table]) -> Value:
    """Reads a value written in content, where anything that would need adjusting is a slip."""
    of = field.type if field.kind == "faces" else field.type.item or field.type
    value = read_as(of, text, tables)
    if field.kind == "colour" and value:
        if not COLOUR.fullmatch(value):
            raise BadValue(f"`{text}` is not a colour", 'write it like "#2d4f7c"')
        return value.lower()
    if of.kind == "integer" and value.denominator != 1:
        raise BadValue(f"`{text}` is not a whole number", "use the type `number` to allow decimals")
    if of.is_number and (nearest := _within_limits(field, value)) != value:
        side = "below the minimum" if value < nearest else "above the maximum"
        raise BadValue(f"`{text}` is {side} of {show_number(nearest)}")
    return value


def _within_limits(field: Field, number: Fraction) -> Fraction:
    lowest = -LARGEST_STORED if field.minimum is None else field.minimum
    return clamp(number, lowest, LARGEST_STORED if field.maximum is None else field.maximum)


def fit(field: Field, value: Value) -> Value:
    """The nearest value that an editable field can hold."""
    if field.kind == "choice" and not value and not field.optional:
        return field.default
    if field.kind == "faces":  # in order, so that `odds` need not tell one order from another
        return tuple(sorted((clamp(each, -_LARGEST_FACE, _LARGEST_FACE) for each in value), reverse=True))[
            :MOST_DICE
        ]
    if not field.type.is_number:
        return value
    number = trimmed(field, value)
    return _within_limits(field, max(ZERO, number) if field.kind == "pool" else number)


def trimmed(field: Field, number: Fraction) -> Fraction:
    """With no more decimals than the field holds."""
    return Fraction(math.floor(number)) if field.kind == "integer" else round_half_up(number, STORED_PLACES)
