"""What an action can do."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from rulepress.formula.nodes import Attribute, Expr, Member


@dataclass(frozen=True)
class Let:
    name: str
    value: Expr


@dataclass(frozen=True)
class Roll:
    name: str
    value: Expr


@dataclass(frozen=True)
class Assign:
    target: Attribute | Member
    value: Expr


@dataclass(frozen=True)
class Refuse:
    message: Expr


@dataclass(frozen=True)
class Say:
    message: Expr
    secret: bool = False  # whispered to the GM on a card of its own


@dataclass(frozen=True)
class Branch:
    condition: Expr
    then: tuple[Step, ...]
    otherwise: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Each:
    name: str
    source: Expr
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class AddRow:
    list: str
    values: Mapping[str, Expr]
    name: str = ""  # the local that then holds the new row


@dataclass(frozen=True)
class RemoveRow:
    row: Expr


@dataclass(frozen=True)
class Undo:
    """Takes back what the last action changed."""


Step = Let | Roll | Assign | Refuse | Say | Branch | Each | AddRow | RemoveRow | Undo


def every_step(steps: Iterable[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        if isinstance(step, Branch):
            yield from every_step(step.then + step.otherwise)
        elif isinstance(step, Each):
            yield from every_step(step.steps)


def formulas_of(step: Step) -> tuple[Expr, ...]:
    """The formulas of the step itself, not of those inside it."""
    match step:
        case Assign(target, value):
            return (target, value)
        case (
            Let(_, one) | Roll(_, one) | Refuse(one) | Say(one) | Branch(one) | Each(_, one) | RemoveRow(one)
        ):
            return (one,)
        case AddRow(_, values):
            return tuple(values.values())
    return ()
