"""The built-in functions: how many arguments each takes, and of what types."""

from __future__ import annotations

from fractions import Fraction

from rulepress.formula import nodes, types
from rulepress.formula.conversion import Converter
from rulepress.formula.nodes import Expr, Literal, Operation
from rulepress.formula.types import BOOLEAN, DECIMAL, FRACTION, INTEGER, TEXT, UNKNOWN, Type

ANY_NUMBER = 10_000

# name: (fewest arguments, most, an example for the message)
BUILTINS = {
    "floor": (1, 1, "floor(x / 2)"),
    "ceil": (1, 1, "ceil(x / 2)"),
    "round": (1, 2, "round(x) or round(x, 2)"),
    "abs": (1, 1, "abs(x)"),
    "sqrt": (1, 1, "sqrt(x)"),
    "clamp": (3, 3, "clamp(x, lowest, highest)"),
    "min": (1, ANY_NUMBER, "min(a, b)"),
    "max": (1, ANY_NUMBER, "max(a, b)"),
    "sum": (1, 1, "sum(item.weight for item in bag)"),
    "product": (1, 1, "product(item.factor for item in bag)"),
    "any": (1, 1, "any(item.worn for item in bag)"),
    "all": (1, 1, "all(item.worn for item in bag)"),
    "count": (1, 1, "count(item for item in bag if item.worn)"),
    "first": (1, 1, "first(item for item in bag if item.worn)"),
    "nth": (2, 2, "nth(grades, 3)"),
    "unique": (1, 1, "unique(item.kind for item in bag)"),
    "join": (1, 2, "join(names, ' and ')"),
    "range": (2, 2, "range(1, 6)"),
    "position": (1, 1, "position(grade)"),
    "signed": (1, 1, "signed(bonus)"),
}


def check_builtin(converter: Converter, name: str, args: tuple[Expr, ...], at: int) -> Expr:
    """Types a call whose arguments are already checked."""
    fewest, most, example = BUILTINS[name]
    if not fewest <= len(args) <= most:
        return converter.fail(f"`{name}` cannot take {len(args)} arguments", at, f"write {example}")

    def result(of: Type, *parts: Expr) -> Expr:
        return Operation(name, parts, type=of, at=at)

    def number(index: int, wanted: Type = FRACTION) -> Expr:
        return converter.convert(args[index], wanted)

    match name:
        case "round" if len(args) == 2:
            return result(DECIMAL, number(0), number(1, INTEGER))
        case "round":
            return result(INTEGER, number(0), Literal(Fraction(0), type=INTEGER))
        case "floor" | "ceil" | "sqrt" | "signed":
            return result({"sqrt": FRACTION, "signed": TEXT}.get(name, INTEGER), number(0))
        case "abs" | "clamp":
            numbers = [number(index) for index in range(len(args))]
            return result(types.widest(*(each.type for each in numbers)), *numbers)
        case "range":
            return result(types.list_of(INTEGER), number(0, INTEGER), number(1, INTEGER))
        case "position":
            return position(converter, args[0])
        case "min" | "max" if len(args) > 1:
            numbers = [number(index) for index in range(len(args))]
            common = types.widest(*(each.type for each in numbers))
            return result(common, nodes.ListOf(tuple(numbers), type=types.list_of(common), at=at))

    items = args[0]
    if items.type == UNKNOWN:
        return items
    if items.type.kind != "list":
        return converter.fail(
            f"`{name}` needs a list, but this is {items.type}", items.at, f"write {example}"
        )
    element = items.type.element
    match name:
        case "count":
            return result(INTEGER, items)
        case "any" | "all":
            return result(BOOLEAN, items)
        case "unique":
            return result(items.type, items)
        case "join":
            separator = converter.convert(args[1], TEXT) if len(args) > 1 else Literal(", ", type=TEXT)
            return converter.joined(items, separator)
        case "first" | "nth" if element == UNKNOWN and all(n.type != UNKNOWN for n in nodes.walk(items)):
            return converter.fail(f"`{name}` cannot tell what this empty list holds", items.at)
        case "first" | "nth":
            index = number(1, INTEGER) if name == "nth" else Literal(Fraction(1), type=INTEGER)
            return Operation("nth", (items, index, Literal(element.blank, type=element)), type=element, at=at)
    if not element.is_number and element != UNKNOWN:
        return converter.fail(f"`{name}` needs numbers, but each is {element}", items.at, f"write {example}")
    return result(types.widest(element), items)


def position(converter: Converter, choice: Expr) -> Expr:
    """A choice's place in its table, from 1."""
    if choice.type == UNKNOWN:
        return choice
    if choice.type.kind != "choice":
        return converter.fail(f"expected a choice, but this is {choice.type}", choice.at)
    table = nodes.Collection(choice.type.of, type=types.list_of(choice.type))
    return Operation("position", (choice, table), type=INTEGER, at=choice.at)
