"""What the driver reads back from the tabletop."""

from typing import Any

from msgspec import Struct

Value = str | int | float | bool


class ScreenRow(Struct, frozen=True):
    id: str
    fields: dict[str, str]


class Screen(Struct, frozen=True):
    """What the sheet's controls show. Names have no `attr_`, and sections no `repeating_`."""

    attributes: dict[str, str]
    sections: dict[str, list[ScreenRow]]


class Sight(Struct, frozen=True, kw_only=True):
    """Something to look for on the sheet: what a CSS selector matches, or else a label with these words."""

    selector: str = ""
    words: str = ""
    within: str = ""
    """A selector for the part of the sheet to look in. A row is looked in only if this leads to it."""
    clicked: bool = False
    """It must also take a click, and be neither disabled nor read-only."""


class Message(Struct, frozen=True):
    speaker: str
    whisper: bool
    hidden: bool
    """It began with `!`, so chat does not show it."""
    template: str | None
    text: str
    """The visible text, after CSS."""
    html: str
    fields: dict[str, str]
    """Each template field as plain text, whether or not the template shows it."""
    computed: dict[str, Value]
    dice: list[int]
    """Every face, in the order rolled."""
    expressions: list[str]


class Prompt(Struct, frozen=True):
    label: str
    default: str
    options: list[str]


class WorkerCall(Struct, frozen=True):
    function: str
    arguments: list[Any]


class SheetProblem(Struct, frozen=True):
    kind: str
    message: str

    @property
    def is_fault(self) -> bool:
        """False for what the tabletop does not model, and for what Roll20 may or may not allow."""
        return self.kind not in ("unmodelled", "unverified")

    def __str__(self) -> str:
        return f"{self.kind}: {self.message}"


class Turn(Struct, frozen=True):
    name: str
    value: float
    token: str = ""
    """The token's id. A turn without one equals any turn of the same name and value."""

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Turn):
            return NotImplemented
        same_token = self.token == other.token or not (self.token and other.token)
        return same_token and (self.name, self.value) == (other.name, other.value)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((self.name, self.value))


class Bar(Struct, frozen=True):
    attribute: str
    value: str
    max: str


class Token(Struct, frozen=True):
    id: str
    name: str
    character: str | None
    """The id of the character that it represents."""
    bars: list[Bar]
    markers: list[str]
