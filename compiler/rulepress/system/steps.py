"""What an action can do."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct

from rulepress.formula.nodes import Attribute, Expr, Member


class Let(Struct, frozen=True):
    name: str
    value: Expr


class Roll(Struct, frozen=True):
    name: str
    value: Expr


class Assign(Struct, frozen=True):
    target: Attribute | Member
    value: Expr


class Refuse(Struct, frozen=True):
    message: Expr


class Say(Struct, frozen=True):
    message: Expr
    secret: bool = False  # whispered to the GM on a card of its own


class Branch(Struct, frozen=True):
    condition: Expr
    then: tuple[Step, ...]
    otherwise: tuple[Step, ...] = ()


class Each(Struct, frozen=True):
    name: str
    source: Expr
    steps: tuple[Step, ...]


class AddRow(Struct, frozen=True):
    list: str
    values: Mapping[str, Expr]
    name: str = ""  # the local that then holds the new row


class RemoveRow(Struct, frozen=True):
    row: Expr


class Undo(Struct, frozen=True):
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
