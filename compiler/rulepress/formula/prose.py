"""Writes a checked formula the way a rulebook would. Every part that can change its value is said."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import assert_never

from rulepress.formula import nodes
from rulepress.formula.builtins import MEANINGS
from rulepress.formula.dice import FATE, MOST_SIDES, Suffix, read_suffix
from rulepress.formula.nodes import Expr, Literal, Operation
from rulepress.formula.numbers import show_number
from rulepress.formula.operators import Binding
from rulepress.formula.prose_lists import ListWriter, Phrase, flattened, listed

__all__ = ["counted", "limit_of", "listed", "to_prose"]

# Gives the words for a node; None leaves it to this module.
Wording = Callable[[Expr], str | None]

_OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_TIMES = {1: "once", 2: "twice"}
_DETERMINERS = ("the ", "its ", "your ", "this ", "that ", "their ", "his ", "her ", "a ", "an ")


def to_prose(root: Expr, labels: Wording, instead: Wording) -> str:
    """`labels` names things. For a member it gives the field's label alone, or a blank for a title.

    `instead` may give all the words of any node.
    """
    return _Writer(labels, instead).write(root, Binding.PHRASE)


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


def _is_number(node: Expr, number: int) -> bool:
    return isinstance(node, Literal) and node.type.is_number and node.value == number


def limit_of(node: Expr) -> tuple[Expr, str, Literal] | None:
    """`max(0, x)` as x, "least" and 0."""
    match node:
        case Operation(
            "min" | "max" as op, (nodes.ListOf((Literal() as limit, value) | (value, Literal() as limit)),)
        ) if not isinstance(value, Literal):
            return value, "most" if op == "min" else "least", limit
    return None


class _Writer(ListWriter):
    def write(self, node: Expr, context: int) -> str:
        words, binding = self._phrase(node, context)
        return f"({words})" if binding < context else words

    def _phrase(self, node: Expr, context: int) -> Phrase:
        if isinstance(node, nodes.Name) and node.id in self.loops:
            return self.loops[node.id].one, Binding.WORD
        words = self.instead(node)
        if isinstance(node, nodes.Member):
            return self._member(node) if words is None else (words, Binding.WORD)
        words = self.labels(node) if words is None else words
        return self._node(node, context) if words is None else (words, Binding.WORD)

    def _node(self, node: Expr, context: int) -> Phrase:
        match node:
            case Literal(value) if node.type.is_number:
                return show_number(value).replace("-", "−"), Binding.WORD
            case Literal(bool() as value):
                return "yes" if value else "no", Binding.WORD
            case Literal(value) if value and node.type.kind == "dice":
                is_sum = "+" in value or "-" in value
                return value.replace("-", "−"), Binding.SUM if is_sum else Binding.WORD
            case Literal(value):
                return f"“{value}”" if value else "nothing", Binding.WORD
            case nodes.Name(name) | nodes.Attribute(name) | nodes.Collection(name) | nodes.Member(_, name):
                return name.replace("_", " "), Binding.WORD
            case Operation():
                return self.of_list(node) or self._test(node) or self._idiom(node) or self._operation(node)
            case nodes.Call():
                return self._call(node, context), Binding.WORD
            case nodes.Conditional():
                return self._conditional(node), Binding.PHRASE
            case nodes.ListOf() | nodes.Comprehension():
                return self.items(node)
            case nodes.Dice(count, sides, suffix):
                return self._dice(count, sides, suffix), Binding.WORD
            case nodes.Lookup(family, key):
                return f"{family} for {self.write(key, Binding.WORD)}", Binding.WORD
            case nodes.Throw(part) | nodes.Template((part,)):
                return self._phrase(part, context)
            case nodes.Template(parts):
                return f"“{''.join(map(self._in_text, parts))}”", Binding.WORD
        assert_never(node)

    def _in_text(self, part: Expr) -> str:
        return str(part.value) if isinstance(part, Literal) else f"[{self.write(part, Binding.PHRASE)}]"

    def _member(self, node: nodes.Member) -> Phrase:
        owner, label = node.owner, self.labels(node)
        if not label:
            return self._phrase(owner, Binding.WORD)
        if isinstance(owner, nodes.Name) and owner.id in self.loops:
            return self.loops[owner.id].field(label, node.type.kind == "boolean"), Binding.WORD
        if nodes.is_own_row(owner):
            return label, Binding.WORD
        whose, binding = self._phrase(owner, Binding.WORD)
        if isinstance(owner, nodes.Conditional) or binding == Binding.OR:
            return f"the {label} of ({whose})", Binding.WORD
        if binding < Binding.WORD or not isinstance(
            owner, nodes.Name | nodes.Attribute | nodes.Member | Literal
        ):
            return f"the {label} of {whose}", binding
        if not isinstance(owner, Literal) and not whose.lower().startswith(_DETERMINERS):
            whose = f"the {whose}"
        return f"{whose}’{'s' * (not whose.endswith('s'))} {label}", binding

    def _call(self, node: nodes.Call, context: int) -> str:
        name = self.write(nodes.Name(node.function), Binding.WORD)
        if not node.args:
            return name
        is_one = len(node.args) == 1
        given = listed([self.write(arg, Binding.SUM) for arg in node.args])
        # Without brackets, what follows could be taken for more of the arguments.
        is_closed = is_one and not node.args[0].type.is_number
        return f"{name} for {given}" if is_closed or context < Binding.OR else f"{name} (for {given})"

    def _conditional(self, node: nodes.Conditional, is_added: bool = False) -> str:
        """What is added only on a condition needs no "otherwise 0"."""
        cases, rest = [], node
        while True:
            cases.append(f"{self.write(rest.then, Binding.OR)} if {self.write(rest.condition, Binding.OR)}")
            if not isinstance(rest.otherwise, nodes.Conditional):
                break
            rest = rest.otherwise
        if not (is_added and _is_number(rest.otherwise, 0)):
            cases.append(self.write(rest.otherwise, Binding.TRAILING))
        return f"{';' if len(cases) > 2 else ','} otherwise ".join(cases)

    def _dice(self, count: Expr, sides: Expr, suffix: str) -> str:
        is_fate = suffix.startswith(FATE)
        number, size = self.write(count, Binding.WORD), FATE if is_fate else self.write(sides, Binding.WORD)
        is_number = isinstance(count, Literal) or number.startswith("(")
        highest = int(sides.value) if isinstance(sides, Literal) and not is_fate else 0
        rules = read_suffix(suffix, *((-1, 1) if is_fate else (1, highest or MOST_SIDES + 1)))
        remarks = "; ".join(_dice_remarks(rules))
        return f"{number}{' ' * (not is_number)}d{size} {rules.label}".rstrip() + f" ({remarks})" * bool(
            remarks
        )

    def _operation(self, node: Operation) -> Phrase:
        meaning, first = MEANINGS[node.op], node.args[0]
        if meaning.words in ("{}", "{0}"):
            return self._phrase(first, Binding.PHRASE)
        if meaning.binding == Binding.TRAILING:  # one remark can follow another
            start, binding = self._phrase(first, Binding.TRAILING)
            start = start if binding >= Binding.TRAILING else f"({start})"
            rest = (self.write(arg, Binding.SUM) for arg in node.args[1:])
            return meaning.words.format(start, *rest), meaning.binding
        if meaning.inner is not None:
            return meaning.words.format(
                *(self.write(arg, meaning.inner) for arg in node.args)
            ), meaning.binding
        regroups = node.op in ("+", "add_dice", "*")
        left = self._operand(node, first, meaning.binding + (meaning.binding == Binding.COMPARISON))
        right = self._operand(node, node.args[1], meaning.binding if regroups else meaning.binding + 1)
        if meaning.binding == Binding.SUM and right.startswith("−"):
            right = f"({right})"
        return meaning.words.format(left, right), meaning.binding

    def _operand(self, node: Operation, part: Expr, context: int) -> str:
        if node.op in ("+", "-") and isinstance(part, nodes.Conditional) and self.instead(part) is None:
            return f"({self._conditional(part, is_added=True)})"
        return self.write(part, context)

    def _test(self, node: Operation, holds: bool = True) -> Phrase | None:
        """A condition, or its opposite, where English has a better way than the operation's own words."""
        verb = "is" if holds else "is not"

        def said(subject: Expr, rest: str) -> Phrase:
            return f"{self.write(subject, Binding.SUM)} {rest}", Binding.COMPARISON

        match node:
            case Operation("not", (Operation() as inner,)) if holds:
                return self._test(inner, False) or self.found(inner, False)
            case Operation("not", (nodes.Member(nodes.Name(name)) as mark,)) if holds and name in self.loops:
                words = self.write(mark, Binding.WORD)
                if " is marked " in words:
                    return words.replace(" is marked ", " is not marked ", 1), Binding.COMPARISON
            case Operation("in", (Literal(""), nodes.ListOf(items))) if items and holds:
                either = listed([self.write(each, Binding.SUM) for each in items], "or")
                return f"{'either ' * (len(items) > 1)}{either} is blank", Binding.COMPARISON
            case Operation("and" | "or" as op) if holds:
                # Readers do not know which of the two binds tighter, so a mixture has brackets.
                parts = [self.write(part, Binding.COMPARISON) for part in flattened(node, op)]
                return f" {op} ".join(parts), MEANINGS[op].binding
            case Operation("truth", (value,)):
                nothing = "0" if value.type.is_number else "empty" if value.type.kind == "list" else "blank"
                return self.found(node, holds) or said(value, f"{'is not' if holds else 'is'} {nothing}")
            case Operation("==" | "!=" as op, (value, Literal("" | None))):
                return said(value, "is blank" if holds == (op == "==") else "is not blank")
            case Operation(op, args) if op in _OPPOSITE and not holds:
                return self._operation(Operation(_OPPOSITE[op], args))
            case Operation("in", (value, nodes.ListOf(items))) if items:
                return said(
                    value, f"{verb} {listed([self.write(each, Binding.SUM) for each in items], 'or')}"
                )
            case Operation("in", (value, Operation("range", ends))):
                first, last = (self.write(end, Binding.SUM) for end in ends)
                return said(value, f"{verb} a whole number from {first} to {last}")
            case Operation("in", (value, items)):
                return said(value, f"{verb} one of {self.write(items, Binding.COMPARISON)}")
            case Operation("contains", (part, text)):
                return said(part, f"{verb} part of {self.write(text, Binding.SUM)}")
        return None

    def _idiom(self, node: Operation) -> Phrase | None:
        """Where English has a shorter way than the operation's own words."""

        def trailed(value: Expr, remark: str) -> Phrase:
            return f"{self.write(value, Binding.TRAILING)}, {remark}", Binding.TRAILING

        if limit := limit_of(node):
            return trailed(limit[0], f"but at {limit[1]} {self.write(limit[2], Binding.SUM)}")
        match node:
            case Operation("handful", (count, sides, Literal(suffix))):
                return self._dice(count, sides, suffix), Binding.WORD
            case Operation("read_dice", (nodes.Template(parts),)):
                pieces = (p.value if isinstance(p, Literal) else self.write(p, Binding.WORD) for p in parts)
                return "".join(pieces), Binding.COMPARISON
            case Operation("add_dice", (left, Operation("negate_dice", (right,)))):
                return f"{self.write(left, Binding.SUM)} − {self.write(right, Binding.PRODUCT)}", Binding.SUM
            case Operation("neg" | "negate_dice", (value,)):
                words = self.write(value, Binding.WORD)
                return f"−({words})" if words.startswith("−") else f"−{words}", Binding.WORD
            case Operation("round", (value, Literal(0))):
                return trailed(value, "rounded to the nearest whole number")
            case Operation("round", (value, Literal(1))):
                return trailed(value, "rounded to 1 decimal place")
            case Operation("repeat", (dice, Literal(times))) if times in _TIMES:
                return trailed(dice, f"thrown {_TIMES[times]}")
            case Operation("scale_dice", (dice, Literal(2))):
                return trailed(dice, "with twice as many dice")
            case Operation("min" | "max" as op, (nodes.ListOf((_, _)) as pair,)):
                which = "lower" if op == "min" else "higher"
                return f"the {which} of {self.write(pair, Binding.PHRASE)}", Binding.PHRASE
        return None
