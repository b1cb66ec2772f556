"""What an action can do."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, assert_never

from msgspec import Struct

from rulepress.formula.nodes import Attribute, Expr, Lookup, Member
from rulepress.problems import Place


class Let(Struct, frozen=True):
    name: str
    value: Expr


class Roll(Struct, frozen=True):
    name: str
    value: Expr


class Assign(Struct, frozen=True):
    target: Attribute | Member | Lookup
    value: Expr
    clears: bool = False  # it goes back to its formula or default, and `value` is just the target

    @property
    def targets(self) -> tuple[Attribute | Member, ...]:
        """Each field that it may set."""
        return self.target.members if isinstance(self.target, Lookup) else (self.target,)


class Refuse(Struct, frozen=True):
    message: Expr


class Say(Struct, frozen=True):
    message: Expr
    secret: bool = False  # whispered to the GM on a card of its own


class Branch(Struct, frozen=True):
    condition: Expr
    then: tuple[Step, ...]
    otherwise: tuple[Step, ...] = ()
    place: Place | None = None


class Each(Struct, frozen=True):
    name: str
    source: Expr
    steps: tuple[Step, ...]


class AddRow(Struct, frozen=True):
    list: str
    values: Mapping[str, Expr]
    name: str = ""  # the local that then holds the new row
    source: Expr | None = None  # a row to copy
    copied: tuple[Member, ...] = ()  # the fields of that row which go to their namesakes
    order: tuple[str, ...] = ()  # of a copy's fields, so that a pool comes after what its maximum reads


class RemoveRow(Struct, frozen=True):
    row: Expr


class Undo(Struct, frozen=True):
    """Takes back what the last action changed."""


# Who takes what is sent. `self` makes a follow-up button, which waits to be pressed.
Addressee = Literal["target", "area", "party", "sender", "self"]


class Send(Struct, frozen=True):
    """Has an action performed after this one, with some of its inputs given."""

    action: str
    values: Mapping[str, Expr]
    to: Addressee
    label: Expr  # of its button
    private: bool = False  # its button is whispered, and the Mod is not told


class EachTarget(Struct, frozen=True):
    steps: tuple[Step, ...]


Step = Let | Roll | Assign | Refuse | Say | Branch | Each | AddRow | RemoveRow | Undo | Send | EachTarget


class Parts(Struct, frozen=True):
    """What a step is made of, and what it changes."""

    formulas: tuple[Expr, ...] = ()  # its own, not those of the steps inside it
    inner: tuple[Step, ...] = ()
    result: str = ""  # the local that it defines
    sets: tuple[tuple[str, str], ...] = ()  # each field that it gives a value: its list, or "", and its id
    row: Expr | None = None  # the row that it changes or removes
    adds_to: str = ""  # a list
    removes_from: str = ""


def parts_of(step: Step) -> Parts:
    match step:
        case Let(name, value) | Roll(name, value):
            return Parts((value,), result=name)
        case Assign(target, value):
            members = [each for each in step.targets if isinstance(each, Member)]
            names = [(each.owner.type.of, each.name) for each in members]
            names += [("", each.id) for each in step.targets if isinstance(each, Attribute)]
            return Parts((target, value), sets=tuple(names), row=members[0].owner if members else None)
        case Refuse(message) | Say(message):
            return Parts((message,))
        case Branch(condition, then, otherwise):
            return Parts((condition,), then + otherwise)
        case Each(_, source, inner):
            return Parts((source,), inner)
        case AddRow(list_id, values, name, _, copied):
            sets = tuple((list_id, field) for field in (*values, *(each.name for each in copied)))
            return Parts((*values.values(), *copied), result=name, sets=sets, adds_to=list_id)
        case RemoveRow(row):
            return Parts((row,), row=row, removes_from=row.type.of)
        case Undo():
            return Parts()
        case Send(_, values, _, label):
            return Parts((*values.values(), label))
        case EachTarget(inner):
            return Parts(inner=inner)
    assert_never(step)


def every_step(steps: Iterable[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from every_step(parts_of(step).inner)


def formulas_in(steps: Iterable[Step]) -> list[Expr]:
    """At any depth."""
    return [formula for step in every_step(steps) for formula in parts_of(step).formulas]
