"""What an action gives back."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from rulepress.formula.dice import Fall, Handful
from rulepress.formula.types import Value
from rulepress.model.steps import Addressee

if TYPE_CHECKING:
    from rulepress.engine.character import Character
    from rulepress.engine.record import Row


class Refused(Exception):
    """The rules forbid the action. Nothing was changed."""

    title = ""  # of its card, where that is not the action's label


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
    changes: tuple[str, ...] = ()  # what an action that was sent did to the character


BLANK_CARD = Card(
    character="", title="", subtitle="", banner="", text="", colour="", whispered=False, lines=(), notes=()
)


class Sending(Struct, frozen=True, kw_only=True):
    """An action that another has sent or offered. On Roll20 it is a button under the card."""

    action: str
    inputs: Mapping[str, str]  # as typed
    to: Addressee
    label: str
    sender: Character
    recipient: Character | None  # None for an area or the party
    row: Row | None = None  # whose button made the offer
    targets: tuple[Character, ...] = ()  # of the action that made it
    private: bool = False  # its button is whispered


class Effect(NamedTuple):
    """What came of a sending, for one character."""

    character: Character
    sending: Sending
    outcome: Outcome | None
    refusal: str = ""


class Outcome(Struct, frozen=True, kw_only=True):
    action: str
    values: Mapping[str, Value]  # what the `roll` and `let` steps that ran worked out
    dice_values: Mapping[str, Value]  # `hit.natural`, `hit.faces` and `hit.dropped` for each roll
    card: Card
    secrets: tuple[str, ...]  # notes for the GM alone
    throws: tuple[RolledDice, ...]
    sent: tuple[Sending, ...] = ()
    offers: tuple[Sending, ...] = ()
    effects: tuple[Effect, ...] = ()  # of all that was sent, and sent back, in order
