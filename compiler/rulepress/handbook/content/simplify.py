"""Simplifies a formula for print: substitutes names, then drops the parts that have no effect."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction

from msgspec.structs import replace

from rulepress.formula import nodes, types
from rulepress.formula.nodes import Expr, Literal, Operation
from rulepress.formula.types import Value
from rulepress.model import steps
from rulepress.model.system import Action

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


def without_starting_values(action: Action, evaluate: Evaluate) -> list[steps.Step]:
    """Its steps, with `x = 0` folded into the next `x = x + y` where nothing between them uses `x`."""
    kept: list[steps.Step] = []
    for step in action.steps:
        kept.append(step)
        if not (isinstance(step, steps.Let) and step.name in nodes.free_names(step.value)):
            continue
        earlier = (at for at in reversed(range(len(kept) - 1)) if _uses(kept[at], step.name))
        at = next(earlier, -1)
        match kept[at]:
            case steps.Let(step.name, Literal()) as start:
                kept[-1] = steps.Let(step.name, rewrite(step.value, _with_value(start), evaluate))
                del kept[at]
    return kept


def whole_results(action: Action) -> set[str]:
    """The results that can only be whole numbers, though their type allows a fraction."""
    made = [each for each in steps.every_step(action.steps) if isinstance(each, steps.Let | steps.Roll)]
    whole = {each.name for each in made if each.value.type.is_number}
    while doubtful := {each.name for each in made if each.name in whole and not _is_whole(each.value, whole)}:
        whole -= doubtful
    return whole


def _is_whole(node: Expr, results: set[str]) -> bool:
    match node:
        case _ if node.type == types.INTEGER:
            return True
        case nodes.Name(name):
            return name in results
        case nodes.Conditional(_, then, otherwise):
            return _is_whole(then, results) and _is_whole(otherwise, results)
        case Operation("+" | "-" | "*" | "neg", parts) | Operation("min" | "max", (nodes.ListOf(parts),)):
            return all(_is_whole(each, results) for each in parts)
    return False


def without_idle_rounding(node: Expr, results: set[str]) -> Expr:
    """`results` are known to be whole."""
    if isinstance(node, Operation) and node.op in ("floor", "ceil") and _is_whole(node.args[0], results):
        return without_idle_rounding(node.args[0], results)
    return with_children(node, lambda child: without_idle_rounding(child, results))


def _uses(step: steps.Step, name: str) -> bool:
    parts = steps.parts_of(step)
    is_read = any(name in nodes.free_names(each) for each in parts.formulas)
    return is_read or parts.result == name or any(_uses(each, name) for each in parts.inner)


def _with_value(known: steps.Let) -> Substitute:
    def substitute(node: Expr) -> Expr | None:
        if known.name not in nodes.free_names(node):
            return node
        return known.value if isinstance(node, nodes.Name) else None

    return substitute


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
