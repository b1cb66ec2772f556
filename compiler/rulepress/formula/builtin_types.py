"""The ways in which built-in functions check their arguments and get their type."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction

from msgspec import Struct

from rulepress.formula import nodes, types
from rulepress.formula.conversion import Converter
from rulepress.formula.nodes import Expr, Literal, Operation
from rulepress.formula.types import DECIMAL, FRACTION, INTEGER, TEXT, UNKNOWN, Type


class BuiltinCall(Struct, frozen=True):
    """A call whose arguments are already checked, and right in number."""

    converter: Converter
    name: str
    args: tuple[Expr, ...]
    at: int
    example: str

    def gives(self, of: Type, *args: Expr) -> Expr:
        return Operation(self.name, args, type=of, at=self.at)

    def number(self, index: int, wanted: Type = FRACTION, left_out: int = 0) -> Expr:
        if index >= len(self.args):
            return Literal(Fraction(left_out), type=INTEGER)
        return self.converter.convert(self.args[index], wanted)

    def needs(self, what: str) -> Expr:
        return self.converter.fail(f"`{self.name}` needs {what}", self.args[0].at, f"write {self.example}")


Check = Callable[[BuiltinCall], Expr]


def number_to(result: Type) -> Check:
    return lambda call: call.gives(result, call.number(0))


def numbers(call: BuiltinCall) -> Expr:
    args = [call.number(index) for index in range(len(call.args))]
    return call.gives(types.widest(*(each.type for each in args)), *args)


def rounded(call: BuiltinCall) -> Expr:
    return call.gives(DECIMAL if len(call.args) == 2 else INTEGER, call.number(0), call.number(1, INTEGER))


def span(call: BuiltinCall) -> Expr:
    return call.gives(types.list_of(INTEGER), call.number(0, INTEGER), call.number(1, INTEGER))


def dice_and_number(call: BuiltinCall) -> Expr:
    return call.gives(types.DICE, call.args[0], call.number(1, INTEGER))


def _not_a_list(call: BuiltinCall) -> Expr | None:
    items = call.args[0]
    if items.type == UNKNOWN:
        return items
    return None if items.type.kind == "list" else call.needs(f"a list, but this is {items.type}")


def list_to(result: Type | None) -> Check:
    """With None, the result has the list's own type."""
    return lambda call: _not_a_list(call) or call.gives(result or call.args[0].type, call.args[0])


def list_of_numbers(call: BuiltinCall) -> Expr:
    """One list, or several numbers."""
    if len(call.args) > 1:
        args = tuple(call.number(index) for index in range(len(call.args)))
        common = types.widest(*(each.type for each in args))
        return call.gives(common, nodes.ListOf(args, type=types.list_of(common), at=call.at))
    if fault := _not_a_list(call):
        return fault
    element = call.args[0].type.element
    if not element.is_number and element != UNKNOWN:
        return call.needs(f"numbers, but each is {element}")
    return call.gives(types.widest(element), call.args[0])


def item(call: BuiltinCall) -> Expr:
    if fault := _not_a_list(call):
        return fault
    items, element = call.args[0], call.args[0].type.element
    if element == UNKNOWN and all(node.type != UNKNOWN for node in nodes.walk(items)):
        return call.converter.fail(f"`{call.name}` cannot tell what this empty list holds", items.at)
    return call.gives(element, items, call.number(1, INTEGER, 1), Literal(element.blank, type=element))


def texts(call: BuiltinCall) -> Expr:
    return _not_a_list(call) or call.gives(TEXT, call.converter.as_texts(call.args[0]))


def joined(call: BuiltinCall) -> Expr:
    if fault := _not_a_list(call):
        return fault
    separator = call.args[1] if len(call.args) > 1 else Literal(", ", type=TEXT)
    return call.converter.joined(call.args[0], call.converter.convert(separator, TEXT))
