"""Simplifies a formula for print: substitutes names, then drops the parts that have no effect."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction

from msgspec.structs import replace

from rulepress.formula import nodes, types
from rulepress.formula.nodes import Expr, Literal, Operation
from rulepress.formula.types import Value

Substitute = Callable[[Expr], Expr | None]
Evaluate = Callable[[Expr], Value]

_NEUTRAL = {"+": Fraction(0), "-": Fraction(0), "*": Fraction(1), "/": Fraction(1)}


def with_children(node: Expr, change: Callable[[Expr], Expr]) -> Expr:
    changes: dict[str, Value] = {}
    for name in () if isinstance(node, Literal) else node.__struct_fields__:
        held = getattr(node, name)
        if isinstance(held, Expr):
            changes[name] = change(held)
        elif isinstance(held, tuple):
            changes[name] = tuple(map(change, held))
    return replace(node, **changes) if changes else node


def rewrite(node: Expr, substitute: Substitute, evaluate: Evaluate) -> Expr:
    """Substitutes, and simplifies only what changed: the author's own `2 * 3` stays as written."""
    if (replacement := substitute(node)) is not None:
        return replacement
    if isinstance(node, nodes.Lookup):  # its members stay fields
        key = rewrite(node.key, substitute, evaluate)
        picked = node.member(key.value) if isinstance(key, Literal) else None
        return rewrite(picked, substitute, evaluate) if picked else replace(node, key=key)
    if isinstance(node, Operation) and node.op == "modified":  # and its modifiers are worded on their own
        return replace(node, args=(rewrite(node.args[0], substitute, evaluate), *node.args[1:]))
    changed = with_children(node, lambda child: rewrite(child, substitute, evaluate))
    return node if changed == node else _simplify(changed, evaluate)


def drop_neutral(node: Expr, is_neutral: Callable[[Expr, Fraction], bool], evaluate: Evaluate) -> Expr:
    """Leaves out each term that `is_neutral` finds to be 0, and each factor that it finds to be 1."""

    def substitute(part: Expr) -> Expr | None:
        if isinstance(part, Operation) and part.op in _NEUTRAL:
            left, right = part.args
            if is_neutral(right, _NEUTRAL[part.op]):
                return drop_neutral(left, is_neutral, evaluate)
            if part.op in "+*" and is_neutral(left, _NEUTRAL[part.op]):
                return drop_neutral(right, is_neutral, evaluate)
        return None

    return rewrite(node, substitute, evaluate)


def _is(node: Expr, value: Value) -> bool:
    return isinstance(node, Literal) and node.value == value


def _fixed(node: Expr) -> bool:
    return isinstance(node, Literal) or (isinstance(node, nodes.ListOf) and all(map(_fixed, node.items)))


def _simplify(node: Expr, evaluate: Evaluate) -> Expr:
    match node:
        case nodes.Conditional(Literal(holds), then, otherwise):
            return then if holds else otherwise
        case Operation() | nodes.Member() if node.type.kind != "list" and all(
            map(_fixed, nodes.children(node))
        ):
            return Literal(evaluate(node), type=node.type)
        case Operation(
            "and" | "or" as op, (Literal(holds) as known, other) | (other, Literal(holds) as known)
        ):
            return other if bool(holds) == (op == "and") else known
        case Operation("*", (left, right)) if _is(left, 0) or _is(right, 0):
            return Literal(Fraction(0), type=types.INTEGER)
        case Operation(op, (left, right)) if op in _NEUTRAL and _is(right, _NEUTRAL[op]):
            return left
        case Operation("+" | "*" as op, (left, right)) if _is(left, _NEUTRAL[op]):
            return right
        case Operation("+" | "-" | "*", (left, right)):
            return replace(node, type=types.widest(left.type, right.type))
        case Operation("floor" | "ceil", (whole,)) if whole.type == types.INTEGER:
            return whole
    return node
