"""Writes a checked formula the way a rulebook would."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import assert_never

from rulepress.formula import nodes
from rulepress.formula.builtins import MEANINGS
from rulepress.formula.dice import FATE, MOST_SIDES, Suffix, read_suffix
from rulepress.formula.nodes import Expr, Operation
from rulepress.formula.numbers import show_number
from rulepress.formula.operators import Binding

# Gives the words for an attribute, member, local, collection, choice or function, or for any other
# node that the caller wants to word itself; None leaves the node to this module.
Wording = Callable[[Expr], str | None]


def to_prose(root: Expr, wording: Wording) -> str:
    return _Writer(wording).write(root, Binding.PHRASE)


def listed(words: list[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def counted(number: int, noun: str, *, commas: bool = False) -> str:
    return f"{number:{',' * commas}} {noun}{'s' * (number != 1)}"


def _dice_remarks(rules: Suffix) -> Iterator[str]:
    if rules.reroll:
        yield f"reroll {rules.reroll}{' once' * rules.once}"
    if rules.explode:
        faces = "the highest face" if rules.explode.number > MOST_SIDES else rules.explode
        yield f"on {faces}, roll {'again and add to that die' if rules.compounds else 'another'}"
    if rules.keep:
        verb, end = (
            "keep" if rules.keep[0] == "k" else "drop",
            "highest" if rules.keep[1] == "h" else "lowest",
        )
        yield f"{verb} the {end} {rules.keep[2:]}"


class _Writer:
    def __init__(self, wording: Wording) -> None:
        self.wording = wording

    def write(self, node: Expr, context: int) -> str:
        words = self.wording(node)
        words, binding = (words, Binding.WORD) if words is not None else self._node(node)
        return f"({words})" if binding < context else words

    def _node(self, node: Expr) -> tuple[str, int]:
        match node:
            case nodes.Literal(value) if node.type.is_number:
                return show_number(value).replace("-", "−"), Binding.WORD if value >= 0 else Binding.SUM
            case nodes.Literal(bool() as value):
                return "yes" if value else "no", Binding.WORD
            case nodes.Literal(value) if value and node.type.kind == "dice":
                return value, Binding.SUM if "+" in value or "-" in value else Binding.WORD
            case nodes.Literal(value):
                return f"“{value}”" if value else "nothing", Binding.WORD
            case nodes.Name(name) | nodes.Attribute(name) | nodes.Collection(name) | nodes.Member(_, name):
                return name.replace("_", " "), Binding.WORD
            case Operation():
                return self._operation(node)
            case nodes.Call(function, args):
                name = self.wording(nodes.Name(function)) or function.replace("_", " ")
                given = ", ".join(self.write(arg, Binding.OR) for arg in args)
                return f"{name} ({given})" if args else name, Binding.WORD
            case nodes.Conditional(condition, then, otherwise):
                start = f"{self.write(then, Binding.OR)} if {self.write(condition, Binding.OR)}"
                if isinstance(otherwise, nodes.Literal) and otherwise.type.is_number and not otherwise.value:
                    return start, Binding.PHRASE
                return f"{start}, otherwise {self.write(otherwise, Binding.PHRASE)}", Binding.PHRASE
            case nodes.ListOf(items):
                return listed(
                    [self.write(item, Binding.SUM) for item in items]
                ) or "nothing", Binding.COMPARISON
            case nodes.Comprehension():
                return self._comprehension(node), Binding.COMPARISON
            case nodes.Dice(count, sides, suffix):
                return self._dice(count, sides, suffix), Binding.WORD
            case nodes.Lookup(family, key):
                return f"{family} for {self.write(key, Binding.WORD)}", Binding.WORD
            case nodes.Throw(dice):
                return (
                    self._node(dice)
                    if self.wording(dice) is None
                    else (self.write(dice, Binding.WORD), Binding.WORD)
                )
            case nodes.Template(parts):
                pieces = [
                    p.value if isinstance(p, nodes.Literal) else self.write(p, Binding.WORD) for p in parts
                ]
                return "".join(pieces), Binding.COMPARISON
        assert_never(node)

    def _dice(self, count: Expr, sides: Expr, suffix: str) -> str:
        is_fate = suffix.startswith(FATE)
        number, size = self.write(count, Binding.WORD), FATE if is_fate else self.write(sides, Binding.WORD)
        is_number = isinstance(count, nodes.Literal) or number.startswith("(")
        highest = int(sides.value) if isinstance(sides, nodes.Literal) and not is_fate else 0
        rules = read_suffix(suffix, *((-1, 1) if is_fate else (1, highest or MOST_SIDES + 1)))
        remarks = "; ".join(_dice_remarks(rules))
        return f"{number}{' ' * (not is_number)}d{size} {rules.label}".rstrip() + f" ({remarks})" * bool(
            remarks
        )

    def _comprehension(self, node: nodes.Comprehension) -> str:
        words = self.write(node.source, Binding.COMPARISON)
        if not isinstance(node.element, nodes.Name):
            words = f"{self.write(node.element, Binding.SUM)} over {words}"
        return f"{words} where {self.write(node.condition, Binding.OR)}" if node.condition else words

    def _operation(self, node: Operation) -> tuple[str, int]:
        meaning, first = MEANINGS[node.op], node.args[0]
        if idiom := self._idiom(node):
            return idiom
        if meaning.words == "{}":
            words = self.wording(first)
            return (words, Binding.WORD) if words is not None else self._node(first)
        if meaning.inner is not None:
            return meaning.words.format(
                *(self.write(arg, meaning.inner) for arg in node.args)
            ), meaning.binding
        remainder = any(isinstance(part, Operation) and part.op == "%" for part in nodes.walk(node.args[1]))
        regroups = node.op in ("+", "add_dice", "and", "or") or (node.op == "*" and not remainder)
        right = self.write(node.args[1], meaning.binding if regroups else meaning.binding + 1)
        return meaning.words.format(self.write(first, meaning.binding), right), meaning.binding

    def _idiom(self, node: Operation) -> tuple[str, int] | None:
        """Where English has a shorter way than the operation's own words."""
        match node:
            case Operation("handful", (count, sides, nodes.Literal(suffix))):
                return self._dice(count, sides, suffix), Binding.WORD
            case Operation("add_dice", (left, Operation("negate_dice", (right,)))):
                return f"{self.write(left, Binding.SUM)} − {self.write(right, Binding.PRODUCT)}", Binding.SUM
            case Operation("truth", (value,)) if value.type.is_number:
                return f"{self.write(value, Binding.SUM)} is not 0", Binding.COMPARISON
            case Operation("not", (Operation("truth", (value,)),)):
                return (
                    f"{self.write(value, Binding.SUM)} is {'0' if value.type.is_number else 'blank'}",
                    Binding.COMPARISON,
                )
            case Operation("not", (Operation("in", args),)):
                return " is not among ".join(
                    self.write(arg, Binding.COMPARISON) for arg in args
                ), Binding.COMPARISON
            case Operation("round", (value, nodes.Literal(0))):
                return f"{self.write(value, Binding.SUM)}, rounded", Binding.PHRASE
            case Operation("min" | "max" as op, (nodes.ListOf((_, _)) as pair,)):
                return (
                    f"the {'lower' if op == 'min' else 'higher'} of {self.write(pair, Binding.PHRASE)}",
                    Binding.PHRASE,
                )
        return None
