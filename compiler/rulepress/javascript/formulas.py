"""Writes a checked formula as a JavaScript expression over the runtime in sheet_workers/core/.

In the output `c` is the character, `v` an action's values and `run` its pass through the steps.
"""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Iterable
from fractions import Fraction
from typing import assert_never

from rulepress.formula import nodes
from rulepress.formula.builtins import MEANINGS
from rulepress.formula.nodes import Expr, Operation
from rulepress.formula.numbers import decimal_places, show_number
from rulepress.formula.types import Value

_LARGEST_PLAIN = 2**53 - 1
_IDENTIFIER = re.compile(r"[A-Za-z_]\w*", re.ASCII)

_PLAIN_CALL = re.compile(r"\w+\(")


def literal(value: Value) -> str:
    if isinstance(value, str):
        # Escaping < keeps text from closing the script block or opening a comment in it (W1).
        return json.dumps(value).replace("<", "\\u003c")
    if type(value) is Fraction:
        if value.denominator == 1 and abs(value.numerator) <= _LARGEST_PLAIN:
            return str(value.numerator)
        if max(abs(value.numerator), value.denominator) <= _LARGEST_PLAIN or decimal_places(value) is None:
            return f"divide({value.numerator}, {value.denominator})"
        return f'readNumber("{show_number(value)}")'
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(literal, value))}]"
    return json.dumps(value)


def key(name: str) -> str:
    return name if _IDENTIFIER.fullmatch(name) else literal(name)


def member(owner: str, name: str) -> str:
    return f"{owner}.{name}" if _IDENTIFIER.fullmatch(name) else f"{owner}[{literal(name)}]"


def variable(name: str) -> str:
    """The $ keeps an author's name apart from the runtime's and from JavaScript's own words."""
    return f"${name}"


def to_javascript(root: Expr, bound: Collection[str] = ()) -> str:
    """`bound` names the locals that are JavaScript variables; the rest are in `v`."""
    text = _write(root, frozenset(bound))
    return text[1:-1] if _is_bracketed(root) else text


def _is_bracketed(node: Expr) -> bool:
    """Whether `_write` puts the whole of it in one pair of brackets."""
    if isinstance(node, Operation):
        return MEANINGS[node.op].javascript.startswith("(")
    return isinstance(node, nodes.Conditional) or (isinstance(node, nodes.Template) and bool(node.parts))


def _write(node: Expr, bound: frozenset[str]) -> str:
    match node:
        case nodes.Literal():
            return literal(node.value)
        case Operation():
            return _operation(node, bound)
        case nodes.Name():
            return variable(node.id) if node.id in bound else member("v", node.id)
        case nodes.Attribute():
            return f"c.get({literal(node.id)})"
        case nodes.Member():
            return _member(node, bound)
        case nodes.Conditional(condition, then, otherwise):
            return f"({_write(condition, bound)} ? {_write(then, bound)} : {_write(otherwise, bound)})"
        case nodes.Call(function, args):
            return f"{member('FUNCTIONS', function)}({', '.join(['c', *_arguments(args, bound)])})"
        case nodes.Template(parts):
            return f"({' + '.join(_write(part, bound) for part in parts)})" if parts else '""'
        case nodes.Collection(name) if node.type.element.kind == "row":
            return f"c.items({literal(name)})"
        case nodes.Collection(name):
            return f"{member('TABLES', name)}.ids"
        case nodes.ListOf(items):
            return f"[{', '.join(_arguments(items, bound))}]"
        case nodes.Comprehension(element, name, source, condition):
            inner, text = bound | {name}, _write(source, bound)
            if condition:
                text += f".filter(({variable(name)}) => {to_javascript(condition, inner)})"
            if not (isinstance(element, nodes.Name) and element.id == name):
                text += f".map(({variable(name)}) => {to_javascript(element, inner)})"
            return text
        case nodes.Lookup(_, _, _, (first, *_)):
            holder = "c" if isinstance(first, nodes.Attribute) else to_javascript(first.owner, bound)
            return f"fieldOf({holder}, {member_name(node, bound)}, {literal(node.type.blank)})"
        case nodes.Lookup():
            return literal(node.type.blank)
        case nodes.Dice(count, sides, suffix):
            return f"run.dice({', '.join(_arguments((count, sides), bound))}, {literal(suffix)})"
        case nodes.Throw(dice):
            return f"throwText(run, {to_javascript(dice, bound)})"
    assert_never(node)


def member_name(node: nodes.Lookup, bound: Collection[str]) -> str:
    """The id of the member that a lookup picks, or ""."""
    ids = [each.id if isinstance(each, nodes.Attribute) else each.name for each in node.members]
    keys = literal([each.value for each in node.keys])
    return f"memberFor({to_javascript(node.key, bound)}, {keys}, {literal(ids)})"


def _arguments(args: Iterable[Expr], bound: frozenset[str]) -> list[str]:
    return [to_javascript(arg, bound) for arg in args]


def _operation(node: Operation, bound: frozenset[str]) -> str:
    form = MEANINGS[node.op].javascript
    write = to_javascript if _PLAIN_CALL.match(form) else _write
    return form.format(*(write(arg, bound) for arg in node.args))


def _member(node: nodes.Member, bound: frozenset[str]) -> str:
    owner, name = node.owner, literal(node.name)
    if owner.type.kind != "row":
        return f"{member('TABLES', owner.type.of)}.cell({to_javascript(owner, bound)}, {name})"
    if nodes.is_own_row(owner):
        return f"{_write(owner, bound)}.get({name})"
    return f"fieldOf({to_javascript(owner, bound)}, {name}, {literal(node.type.blank)})"
