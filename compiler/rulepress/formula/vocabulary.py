"""What the checker needs to know about a system's names."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from typing import Protocol

from rulepress.formula.nodes import Expr, Literal
from rulepress.formula.types import Type, Value


class Members(Protocol):
    """A family of fields: the id of each by its key."""

    @property
    def label(self) -> str: ...

    @property
    def key(self) -> Type: ...

    @property
    def members(self) -> Mapping[Value, str]: ...


class Vocabulary(Protocol):
    def resolve(self, name: str) -> Expr | None:
        """The typed node for an attribute, constant, list or table."""

    def names(self) -> Iterable[str]: ...

    def members(self, owner: Type) -> Collection[str]:
        """The fields of a row, or the columns of a choice."""

    def member_type(self, owner: Type, name: str) -> Type: ...

    def title_member(self, owner: Type) -> str | None:
        """The member that stands for a row or a choice in text."""

    def options(self, table: str) -> Collection[str] | None:
        """A table's entries, or None where the table itself is faulty."""

    def family(self, list_id: str, name: str) -> Members | None:
        """A family of a list's fields, or with "" of attributes."""

    def fixed(self, node: Expr) -> Literal | None:
        """A checked node's value, if it rests on nothing but tables and constants."""

    def variant(self, function: str, args: tuple[Expr, ...]) -> str:
        """The function to call with these arguments. It may be a copy that knows the fixed ones."""

    def functions(self) -> Collection[str]: ...

    def parameters(self, function: str) -> Mapping[str, Type]: ...

    def result(self, function: str) -> Type: ...

    def excused(self, name: str) -> bool:
        """Whether the name may be defined in a part of the content that could not be read."""


def suggestion(name: str, known: Iterable[str], closeness: int = 65) -> str:
    """The likely fix for a misspelt name, or all the names where they are few."""
    from rapidfuzz import fuzz, process  # only faults need it

    names = list(dict.fromkeys(known))
    if close := process.extractOne(
        name.lower().replace(" ", "_"), names, scorer=fuzz.ratio, score_cutoff=closeness
    ):
        return f"did you mean `{close[0]}`?"
    return f"choose from {', '.join(names)}" if 0 < len(names) <= 12 else ""
