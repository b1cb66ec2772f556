"""Formulas that ask for a character's kind."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from rulepress.formula import nodes, types
from rulepress.formula.nodes import Expr, Literal, Operation
from rulepress.model.system import KIND, Field


def is_of_kinds(attributes: Mapping[str, Field], kinds: Sequence[str]) -> Expr | None:
    """None where there is nothing to ask."""
    if not kinds or KIND not in attributes:
        return None
    of = attributes[KIND].type
    options = nodes.ListOf(tuple(Literal(str(kind), type=of) for kind in kinds), type=types.list_of(of))
    return Operation("in", (nodes.Attribute(KIND, type=of), options), type=types.BOOLEAN)
