"""What the driver reads back from the tabletop."""

from dataclasses import dataclass
from typing import Any

Value = str | int | float | bool


@dataclass(frozen=True)
class Row:
    id: str
    fields: dict[str, str]


@dataclass(frozen=True)
class Screen:
    """What the sheet's controls show. Names have no `attr_`, and sections no `repeating_`."""

    attributes: dict[str, str]
    sections: dict[str, list[Row]]


@dataclass(frozen=True)
class Message:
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


@dataclass(frozen=True)
class Prompt:
    label: str
    default: str
    options: list[str]


@dataclass(frozen=True)
class Call:
    function: str
    arguments: list[Any]


@dataclass(frozen=True)
class Problem:
    kind: str
    message: str

    def __str__(self) -> str:
        return f"{self.kind}: {self.message}"


@dataclass(frozen=True)
class Turn:
    name: str
    value: float


@dataclass(frozen=True)
class Bar:
    attribute: str
    value: str
    max: str
