"""Writes a checked formula as a JavaScript expression over the worker's runtime.

In the output `c` is the character, `v` an action's values and `run` its pass through the steps.
"""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Iterable
from fractions import Fraction
from json.encoder import encode_basestring_ascii

from rulepress.formula import nodes
from rulepress.formula.nodes import Expr, Operation
from rulepress.formula.numbers import decimal_places, show_number
from rulepress.formula.types import Value

_LARGEST_PLAIN = 2**53 - 1
_IDENTIFIER = re.compile(r"[A-Za-z_]\w*", re.ASCII)

_CALLS = {
    **{"+": "add", "-": "subtract", "*": "multiply", "/": "divide", "%": "modulo", "neg": "negate"},
    **{"min": "lowest", "max": "highest", "in": "among"},
    **{name: name for name in ("floor", "ceil", "round", "abs", "sqrt", "clamp", "sum", "product")},
    **{name: name for name in ("nth", "unique", "range", "digits", "signed", "truth")},
}
_FORMS = {
    "and": "({} && {})",
    "or": "({} || {})",
    "not": "(!{})",
    "otherwise": "otherwise({}, () => {})",
    "contains": "{1}.includes({0})",
    "concat": "{}.concat({})",
    "any": "{}.some(truth)",
    "all": "{}.every(truth)",
    "count": "{}.length",
    "join": "{}.filter(Boolean).join({})",
    "position": "({1}.indexOf({0}) + 1)",
    **{op: f"(compare({{}}, {{}}) {op} 0)" for op in ("<", "<=", ">", ">=")},
}


def literal(value: Value) -> str:
    if isinstance(value, str):
        # Escaping < keeps text from closing the script block or opening a comment in it (W1).
        return encode_basestring_ascii(value).replace("<", "\\u003c")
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
    kind = type(node)
    if isinstance(node, Operation):
        return node.op not in _CALLS and _FORMS.get(node.op, "(")[0] == "("
    return kind is nodes.Conditional or (kind is nodes.Template and bool(nodes.children(node)))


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
            return f"c.rows({literal(name)})"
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
        case nodes.Dice(count, sides, keep):
            return f"run.dice({', '.join(_arguments((count, sides), bound))}, {literal(keep)})"
        case nodes.Throw(dice):
            return f"throwText(run, {to_javascript(dice, bound)})"
    raise TypeError(f"not a checked formula: {node!r}")


def _arguments(args: Iterable[Expr], bound: frozenset[str]) -> list[str]:
    return [to_javascript(arg, bound) for arg in args]


def _operation(node: Operation, bound: frozenset[str]) -> str:
    op, args = node.op, node.args
    if op in _CALLS:
        return f"{_CALLS[op]}({', '.join(_arguments(args, bound))})"
    if op in _FORMS:
        return _FORMS[op].format(*[_write(arg, bound) for arg in args])
    left, right = args  # of == or !=
    if left.type.is_number or left.type.kind == "list":
        return f"({'!' * (op == '!=')}same({', '.join(_arguments(args, bound))}))"
    return f"({_write(left, bound)} {op}= {_write(right, bound)})"


def _member(node: nodes.Member, bound: frozenset[str]) -> str:
    owner, name = node.owner, literal(node.name)
    if owner.type.kind != "row":
        return f"{member('TABLES', owner.type.of)}.cell({to_javascript(owner, bound)}, {name})"
    if nodes.is_own_row(owner):
        return f"{_write(owner, bound)}.get({name})"
    return f"fieldOf({to_javascript(owner, bound)}, {name}, {literal(node.type.blank)})"
