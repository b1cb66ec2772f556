"""Dots, boxes and clocks: a mark for each point, as many as the maximum could ever be."""

from __future__ import annotations

import math
from fractions import Fraction

from rulepress.formula import nodes
from rulepress.formula.nodes import Expr, Literal, Operation
from rulepress.formula.types import BOOLEAN, FRACTION
from rulepress.model.layout import LONGEST_TRACK, FieldItem
from rulepress.model.names import reference
from rulepress.model.system import Field, System
from rulepress.sheet import view
from rulepress.sheet.arranging.scope import Scope

_DEEPEST = 6  # rules looked into for a bound


def maximum_of(system: System, shown: Field, list_id: str, written: Expr | None = None) -> Expr | None:
    if shown.kind == "pool":
        top = system.fields(list_id)[f"{shown.id}_max"]
        return top.formula if isinstance(top.formula, Literal) else reference(top, list_id)
    return written or (None if shown.maximum is None else Literal(shown.maximum, type=FRACTION))


def track(shown: Field, item: FieldItem, top: Expr, scope: Scope) -> view.Track:
    sheet, most = scope.sheet, upper_bound(scope.system, top)
    length = max(1, min(item.largest or LONGEST_TRACK, LONGEST_TRACK if most is None else math.floor(most)))
    sheet.longest_track = max(sheet.longest_track, length)
    sheet.longest_clock = max(sheet.longest_clock, length * (item.widget == "clock"))
    is_fixed = isinstance(top, Literal) and top.value == length
    value, drawn = reference(shown, scope.list_id), Literal(Fraction(length), type=FRACTION)
    too_many = tuple(Operation(">", pair, type=BOOLEAN) for pair in ((value, top), (top, drawn)))
    return view.Track(
        shape="boxes" if item.widget == "pips" else item.widget,
        length=length,
        marks="" if shown.derived else "radio" if scope.takes_radios(shown.id) else "checkbox",
        out_of="" if is_fixed else scope.watched(sheet.display.marks(top, length, scope.list_id)),
        overflows="" if is_fixed else scope.flag(Operation("or", too_many, type=BOOLEAN)),
    )


def upper_bound(system: System, formula: Expr, depth: int = 0) -> Fraction | None:
    """The most that a formula can give, where that is plain to see."""

    def of(inner: Expr | None) -> Fraction | None:
        return upper_bound(system, inner, depth + 1) if inner and depth < _DEEPEST else None

    def of_field(field: Field) -> Fraction | None:
        return field.maximum if field.maximum is not None else of(field.formula)

    found: list[Fraction | None] = [None]
    match formula:
        case Literal(value):
            found = [value]
        case nodes.Attribute(name):
            found = [of_field(system.attributes[name])]
        case nodes.Member(owner, name) if owner.type.kind == "row":
            found = [of_field(system.fields(owner.type.of)[name])]
        case nodes.Member(owner, name):
            table = system.tables[owner.type.of]
            found = [table.cell(row, name) for row in ("", *table.rows)]
        case nodes.Call(name):
            found = [of(system.functions[name].formula)]
        case nodes.Conditional(_, then, otherwise):
            found = [of(then), of(otherwise)]
        case Operation("max" | "floor", args):
            found = list(map(of, args))
        case Operation("min", args):
            found = [min((each for each in map(of, args) if each is not None), default=None)]
        case Operation("clamp", (_, _, highest)):
            found = [of(highest)]
        case Operation("+", (left, right)):
            first, second = of(left), of(right)
            found = [None if first is None or second is None else first + second]
        case Operation("-", (left, Literal(less))):
            first = of(left)
            found = [None if first is None else first - less]
    known = [each for each in found if isinstance(each, Fraction)]
    return max(known) if len(known) == len(found) else None
