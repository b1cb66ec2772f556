"""Writes a checked formula the way a rulebook would."""

from __future__ import annotations

from collections.abc import Callable

from rulepress.formula import nodes
from rulepress.formula.nodes import Expr, Operation
from rulepress.formula.numbers import show_number

# Gives the words for an attribute, member, local, collection, choice or function, or for any other
# node that the caller wants to word itself; None leaves the node to this module.
Wording = Callable[[Expr], str | None]

_PHRASE, _OR, _AND, _COMPARISON, _SUM, _PRODUCT, _WORD = range(7)
_INFIX = {
    "or": ("or", _OR),
    "otherwise": ("or else", _OR),
    "and": ("and", _AND),
    "==": ("is", _COMPARISON),
    "!=": ("is not", _COMPARISON),
    "<": ("is below", _COMPARISON),
    "<=": ("is at most", _COMPARISON),
    ">": ("is above", _COMPARISON),
    ">=": ("is at least", _COMPARISON),
    "in": ("is among", _COMPARISON),
    "contains": ("is part of", _COMPARISON),
    "concat": ("and", _SUM),
    "+": ("+", _SUM),
    "-": ("−", _SUM),
    "*": ("×", _PRODUCT),
    "/": ("÷", _PRODUCT),
    "%": ("modulo", _PRODUCT),
}
_PHRASES = {
    "abs": "{} without its sign",
    "sqrt": "the square root of {}",
    "clamp": "{}, kept between {} and {}",
    "sum": "the total of {}",
    "product": "the product of {}",
    "min": "the lowest of {}",
    "max": "the highest of {}",
    "count": "the number of {}",
    "any": "any of {}",
    "all": "all of {}",
    "range": "the numbers from {} to {}",
    "position": "the rank of {}",
    "nth": "item {1} of {0}",
}
_ROUNDINGS = {"floor": "rounded down", "ceil": "rounded up", "round": "rounded"}
_SILENT = ("digits", "signed", "join", "unique")


def to_prose(root: Expr, wording: Wording) -> str:
    return _Writer(wording).write(root, _PHRASE)


def listed(words: list[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


class _Writer:
    def __init__(self, wording: Wording) -> None:
        self.wording = wording

    def write(self, node: Expr, context: int) -> str:
        words = self.wording(node)
        words, binding = (words, _WORD) if words is not None else self._node(node)
        return f"({words})" if binding < context else words

    def _node(self, node: Expr) -> tuple[str, int]:
        match node:
            case nodes.Literal(value) if node.type.is_number:
                return show_number(value).replace("-", "−"), _WORD if value >= 0 else _SUM
            case nodes.Literal(bool() as value):
                return "yes" if value else "no", _WORD
            case nodes.Literal(value):
                return f"“{value}”" if value else "nothing", _WORD
            case nodes.Name(name) | nodes.Attribute(name) | nodes.Collection(name) | nodes.Member(_, name):
                return name.replace("_", " "), _WORD
            case Operation():
                return self._operation(node)
            case nodes.Call(function, args):
                name = self.wording(nodes.Name(function)) or function.replace("_", " ")
                given = ", ".join(self.write(arg, _OR) for arg in args)
                return f"{name} ({given})" if args else name, _WORD
            case nodes.Conditional(condition, then, otherwise):
                start = f"{self.write(then, _OR)} if {self.write(condition, _OR)}"
                if isinstance(otherwise, nodes.Literal) and otherwise.type.is_number and not otherwise.value:
                    return start, _PHRASE
                return f"{start}, otherwise {self.write(otherwise, _PHRASE)}", _PHRASE
            case nodes.ListOf(items):
                return listed([self.write(item, _SUM) for item in items]) or "nothing", _COMPARISON
            case nodes.Comprehension():
                return self._comprehension(node), _COMPARISON
            case nodes.Dice(count, sides, keep):
                kept = keep and f" (keep the {'highest' if keep[1] == 'h' else 'lowest'} {keep[2:]})"
                return f"{self.write(count, _WORD)}d{self.write(sides, _WORD)}{kept}", _WORD
            case nodes.Throw(dice):
                return self._node(dice) if self.wording(dice) is None else (self.write(dice, _WORD), _WORD)
            case nodes.Template(parts):
                pieces = [p.value if isinstance(p, nodes.Literal) else self.write(p, _WORD) for p in parts]
                return "".join(pieces), _COMPARISON
        raise TypeError(f"not a checked formula: {node!r}")

    def _comprehension(self, node: nodes.Comprehension) -> str:
        words = self.write(node.source, _COMPARISON)
        if not isinstance(node.element, nodes.Name):
            words = f"{self.write(node.element, _SUM)} over {words}"
        return f"{words} where {self.write(node.condition, _OR)}" if node.condition else words

    def _operation(self, node: Operation) -> tuple[str, int]:
        op, first = node.op, node.args[0]
        if op in _INFIX:
            sign, binding = _INFIX[op]
            remainder = any(
                isinstance(part, Operation) and part.op == "%" for part in nodes.walk(node.args[1])
            )
            regroups = op in ("+", "and", "or") or (op == "*" and not remainder)
            right = self.write(node.args[1], binding if regroups else binding + 1)
            return f"{self.write(first, binding)} {sign} {right}", binding
        if op == "truth":
            state = "is not 0" if first.type.is_number else "is not blank"
            return f"{self.write(first, _SUM)} {state}", _COMPARISON
        if op in _SILENT:
            words = self.wording(first)
            return (words, _WORD) if words is not None else self._node(first)
        if op == "neg":
            return f"−{self.write(first, _WORD)}", _SUM
        if op == "not" and isinstance(first, Operation) and first.op == "truth":
            state = "is 0" if first.args[0].type.is_number else "is blank"
            return f"{self.write(first.args[0], _SUM)} {state}", _COMPARISON
        if op == "not" and isinstance(first, Operation) and first.op == "in":
            item, items = (self.write(arg, _COMPARISON) for arg in first.args)
            return f"{item} is not among {items}", _COMPARISON
        if op == "not":
            return f"not {self.write(first, _WORD)}", _COMPARISON
        if op in _ROUNDINGS:
            places = self.write(node.args[1], _WORD) if op == "round" else "0"
            precision = "" if places == "0" else f" to {places} places"
            return f"{self.write(first, _SUM)}, {_ROUNDINGS[op]}{precision}", _PHRASE
        if op in ("min", "max") and isinstance(first, nodes.ListOf) and len(first.items) == 2:
            return f"the {'lower' if op == 'min' else 'higher'} of {self.write(first, _PHRASE)}", _PHRASE
        return _PHRASES[op].format(*(self.write(arg, _COMPARISON) for arg in node.args)), _PHRASE
