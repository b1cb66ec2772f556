"""Values that a player might really enter. Unreadable ones are `verify`'s business."""

from __future__ import annotations

from fractions import Fraction
from random import Random

from rulepress.engine.character import Character
from rulepress.engine.record import text_of
from rulepress.formula.types import Value
from rulepress.model.system import Field
from rulepress.model.values import fit

_TEXTS = {"text": ("Rope", "Ash", ""), "dice": ("1d6", "2d4+1", "3", ""), "faces": ("", "6, 3, 1", "1")}


def as_typed(value: Value) -> str:
    return str(value).lower() if isinstance(value, bool) else text_of(value)


def likely_value(
    random: Random, character: Character, field: Field, now: Value, offered: list[Value] | None
) -> Value:
    """`offered` narrows a choice or a number."""
    if offered:
        return random.choice(offered)
    if field.kind == "boolean":
        return not now
    if field.kind == "choice":
        rows = [*character.system.tables[field.type.of].rows, *[""] * field.optional]
        # What the character has already is what a second row or a purchase can clash with.
        held = [
            row[name]
            for row in character.state.records()
            for name, each in row.fields.items()
            if each.type == field.type and not each.derived
        ]
        held = [each for each in held if each]
        return random.choice(held if held and random.random() < 0.3 else rows or [""])
    if field.type.is_number:
        limits = [each for each in (field.minimum, field.maximum) if each is not None]
        near = (now + 1, now - 1, now + random.randint(2, 10), now * 2, now // 2, 0, 1, random.randint(1, 20))
        return fit(field, max(Fraction(random.choice([*near, *limits])), min(field.minimum or 0, now)))
    titles = [row.title for rows in character.state.rows.values() for row in rows if row.title]
    if field.kind == "text" and titles and random.random() < 0.6:
        return random.choice((str, str.lower))(random.choice(titles))
    return random.choice(_TEXTS.get(field.kind, ("",)))
