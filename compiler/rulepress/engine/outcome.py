"""What an action gives back."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct

from rulepress.formula.dice import Fall, Handful
from rulepress.formula.types import Value


class Refused(Exception):
    """The rules forbid the action. Nothing was changed."""


class RolledDice(NamedTuple):
    name: str  # of the roll step
    handful: Handful
    faces: tuple[int, ...]  # in the order rolled, dropped and extra dice included
    fall: Fall

    def __str__(self) -> str:
        return f"{self.handful} rolled {', '.join(map(str, self.fall.dice))}"


class CardLine(NamedTuple):
    label: str
    value: str
    detail: str


class CardDie(NamedTuple):
    face: int
    marks: tuple[str, ...]  # dropped, exploded, good or bad


class DicePool(NamedTuple):
    """One handful, as the card draws it."""

    label: str
    colour: str  # blank leaves it to the host, which tells pools apart by their `number`
    number: int  # the same for the same roll's dice of one label
    dice: tuple[CardDie, ...]


class Card(Struct, frozen=True, kw_only=True):
    """The chat card, as text."""

    character: str  # its name
    title: str
    subtitle: str
    banner: str
    text: str
    colour: str
    whispered: bool
    lines: tuple[CardLine, ...]
    notes: tuple[str, ...]
    tone: str = ""  # critical, success, partial or failure
    groups: tuple[str, ...] = ()  # for each line, the heading that it stands under, or a blank
    dice: tuple[DicePool, ...] = ()


class Outcome(Struct, frozen=True, kw_only=True):
    action: str
    values: Mapping[str, Value]  # what the `roll` and `let` steps that ran worked out
    dice_values: Mapping[str, Value]  # `hit.natural`, `hit.faces` and `hit.dropped` for each roll
    card: Card
    secrets: tuple[str, ...]  # notes for the GM alone
    throws: tuple[RolledDice, ...]
