"""What the checker needs to know about a system's names."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from typing import Protocol

from rulepress.formula.nodes import Expr
from rulepress.formula.types import Type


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

    def functions(self) -> Collection[str]: ...

    def signature(self, function: str) -> tuple[Mapping[str, Type], Type]: ...

    def excused(self, name: str) -> bool:
        """Whether the name may be defined in a part of the content that could not be read."""


def suggestion(name: str, known: Iterable[str]) -> str:
    """The likely fix for a misspelt name, or all the names where they are few."""
    from rapidfuzz import fuzz, process  # only faults need it

    names = list(dict.fromkeys(known))
    if close := process.extractOne(name.lower().replace(" ", "_"), names, scorer=fuzz.ratio, score_cutoff=65):
        return f"did you mean `{close[0]}`?"
    return f"choose from {', '.join(names)}" if 0 < len(names) <= 12 else ""
