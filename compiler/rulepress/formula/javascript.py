"""Writes a checked formula as a JavaScript expression over the worker's runtime.

In the output `c` is the character, `v` an action's values and `run` its pass through the steps.
"""

from __future__ import annotations

import json
import re
from collections.abc import Collection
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
    if isinstance(value, Fraction):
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
    bracketed = isinstance(root, nodes.Conditional | Operation | nodes.Template) and _is_one_bracket(text)
    return text[1:-1] if bracketed else text


def _is_one_bracket(text: str) -> bool:
    if text[0] != "(" or text[-1] != ")":
        return False
    depth = 0
    for token in re.finditer(r'"(?:[^"\\]|\\.)*"|[()]', text):
        depth += {"(": 1, ")": -1}.get(token.group(), 0)
        if depth == 0:
            return token.end() == len(text)
    return False


def _write(node: Expr, bound: frozenset[str]) -> str:
    def write(inner: Expr) -> str:
        return _write(inner, bound)

    def argument(inner: Expr) -> str:
        return to_javascript(inner, bound)

    match node:
        case nodes.Literal(value):
            return literal(value)
        case nodes.Attribute(name):
            return f"c.get({literal(name)})"
        case nodes.Name(name):
            return variable(name) if name in bound else member("v", name)
        case nodes.Collection(name) if node.type.element.kind == "row":
            return f"c.rows({literal(name)})"
        case nodes.Collection(name):
            return f"{member('TABLES', name)}.ids"
        case nodes.Member(owner, name) if owner.type.kind != "row":
            return f"{member('TABLES', owner.type.of)}.cell({argument(owner)}, {literal(name)})"
        case nodes.Member(nodes.Name(nodes.OWN_ROW) as owner, name):
            return f"{write(owner)}.get({literal(name)})"
        case nodes.Member(owner, name):
            return f"fieldOf({argument(owner)}, {literal(name)}, {literal(node.type.blank)})"
        case Operation("==" | "!=" as op, (left, right)):
            if left.type.is_number or left.type.kind == "list":
                return f"({'!' * (op == '!=')}same({argument(left)}, {argument(right)}))"
            return f"({write(left)} {op}= {write(right)})"
        case Operation(op, args) if op in _CALLS:
            return f"{_CALLS[op]}({', '.join(map(argument, args))})"
        case Operation(op, args):
            return _FORMS[op].format(*map(write, args))
        case nodes.Call(function, args):
            return f"{member('FUNCTIONS', function)}({', '.join(['c', *map(argument, args)])})"
        case nodes.Conditional(condition, then, otherwise):
            return f"({write(condition)} ? {write(then)} : {write(otherwise)})"
        case nodes.ListOf(items):
            return f"[{', '.join(map(argument, items))}]"
        case nodes.Comprehension(element, name, source, condition):
            inner, text = bound | {name}, write(source)
            if condition:
                text += f".filter(({variable(name)}) => {to_javascript(condition, inner)})"
            if element != nodes.Name(name, type=element.type):
                text += f".map(({variable(name)}) => {to_javascript(element, inner)})"
            return text
        case nodes.Template(parts):
            return f"({' + '.join(map(write, parts))})" if parts else '""'
        case nodes.Dice(count, sides, keep):
            return f"run.dice({argument(count)}, {argument(sides)}, {literal(keep)})"
        case nodes.Throw(dice):
            return f"throwText(run, {argument(dice)})"
    raise TypeError(f"not a checked formula: {node!r}")
