"""Sets a rule that is too tangled for one sentence as steps, a list of conditions or a table of cases."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import accumulate

from rulepress.formula import nodes
from rulepress.formula.nodes import Conditional, Expr, Literal, Operation
from rulepress.formula.prose import limit_of
from rulepress.formula.prose_lists import flattened
from rulepress.handbook import document as doc

_LONGEST_SENTENCE = 110  # characters
_DEEPEST_LIST = 3
_ASIDE = re.compile(r"\(|, (?:rounded|but|kept|ignoring) ")
# What to do with the result so far: when it is the left operand, and when it is the right.
_ARITHMETIC = {
    "+": ("Add {}", "Add {}"),
    "-": ("Subtract {}", "Subtract the result from {}"),
    "*": ("Multiply by {}", "Multiply by {}"),
    "/": ("Divide by {}", "Divide {} by the result"),
}
_FINISHING = {
    "floor": "Round down",
    "ceil": "Round up",
    "abs": "Drop any minus sign",
    "sqrt": "Take the square root",
    "neg": "Change the sign",
    "modified": "Apply any modifiers",
    "clamp": "Keep the result between {} and {}",
}

Move = tuple[str, tuple[Expr, ...]]  # a step's words, with a {} for each of its formulas


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def _cases(node: Expr) -> list[tuple[Expr | None, Expr]]:
    if isinstance(node, Conditional):
        return [(node.condition, node.then), *_cases(node.otherwise)]
    return [(None, node)]


def _size(node: Expr) -> int:
    return len(nodes.walk(node))


def _last_move(node: Expr) -> tuple[Expr, Move] | None:
    """The part to work out first, and the step that then gives the whole."""
    if limit := limit_of(node):
        value, end, bound = limit
        side = "below" if end == "least" else "above"
        return value, (f"If the result is {side} {{0}}, it becomes {{0}}", (bound,))
    match node:
        case Operation(op, (left, right)) if op in _ARITHMETIC:
            # In a sum of plain terms the order as written is the natural one.
            if _size(right) > _size(left) and not isinstance(right, Conditional):
                return right, (_ARITHMETIC[op][1], (left,))
            return left, (_ARITHMETIC[op][0], (right,))
        case Operation("round", (value, Literal(0))):
            return value, ("Round to the nearest whole number", ())
        case Operation("min" | "max" as op, (nodes.ListOf((_, _) as pair),)):
            value, other = sorted(pair, key=_size, reverse=True)
            return value, (f"If {{}} is {'lower' if op == 'min' else 'higher'}, use that instead", (other,))
        case Operation(op, (value, *rest)) if op in _FINISHING:
            return value, (_FINISHING[op], tuple(rest) if op == "clamp" else ())
    return None


class Untangler:
    def __init__(self, words: Callable[[Expr], str]) -> None:
        self.words = words

    def is_tangled(self, node: Expr) -> bool:
        """Whether its sentence is hard to follow, and there is a better way to set it."""
        is_chain = isinstance(node, Operation) and node.op in ("and", "or")
        if not (is_chain or isinstance(node, Conditional) or _last_move(node)):
            return False
        words = self.words(node)
        depth = max(accumulate((letter == "(") - (letter == ")") for letter in words), default=0)
        asides = len(_ASIDE.findall(words))
        return len(_cases(node)) > 2 or depth > 1 or asides > 2 or len(words) > _LONGEST_SENTENCE

    def blocks(self, node: Expr, depth: int = 0) -> doc.Blocks:
        """A sentence if one will do. `depth` counts the lists that it is inside; a table cannot be in one."""
        if not self.is_tangled(node):
            return (doc.Paragraph((self._formula(capitalised(self.words(node))), doc.Text("."))),)
        if isinstance(node, Conditional):
            if depth or any(self.is_tangled(value) for _, value in _cases(node)):
                return (self._case_list(node, depth),)
            rows = tuple(
                (
                    doc.text_runs(capitalised(self.words(test)) if test else "Otherwise"),
                    doc.text_runs(self.words(value)),
                )
                for test, value in _cases(node)
            )
            head = (doc.text_runs("First that applies"), doc.text_runs("Result"))
            return (doc.Table(head, rows, ("left", "left")),)
        if isinstance(node, Operation) and node.op in ("and", "or"):
            items = tuple(self.item((), part, depth) for part in flattened(node, node.op))
            lead = "All of these must hold:" if node.op == "and" else "At least one of these must hold:"
            return (*doc.paragraphs(lead), doc.ItemList(items))
        return (self._steps(node, depth),)

    def item(self, lead: doc.Runs, node: Expr, depth: int) -> doc.Blocks:
        """Some words and then a formula, which goes below them if it is tangled."""
        if depth >= _DEEPEST_LIST or not self.is_tangled(node):
            words = self.words(node) if lead else capitalised(self.words(node))
            return (doc.Paragraph((*lead, doc.Text(f"{' ' * bool(lead)}{words}."))),)
        below = self.blocks(node, depth + 1)
        if not lead:
            return below if isinstance(below[0], doc.Paragraph) else (*doc.paragraphs("As follows:"), *below)
        ending = "" if doc.plain_text(lead).endswith(":") else " this:"
        return (doc.Paragraph((*lead, *doc.text_runs(ending))), *below)

    def _formula(self, words: str) -> doc.Run:
        return doc.Styled("formula", doc.text_runs(words))

    def _case_list(self, node: Expr, depth: int) -> doc.ItemList:
        items: list[doc.Blocks] = []
        for test, value in _cases(node):
            start = f"{'Otherwise, if' if items else 'If'} {self.words(test)}:" if test else "Otherwise:"
            items.append(self.item(doc.text_runs(start), value, depth))
        return doc.ItemList(tuple(items))

    def _steps(self, node: Expr, depth: int) -> doc.ItemList:
        moves: list[Move] = []
        while (last := _last_move(node)) and (not moves or not self._is_plain(node)):
            node, move = last
            moves.insert(0, move)
        items = [self._step(move, depth) for move in [("Start with {}", (node,)), *moves]]
        return doc.ItemList(tuple(items), 1)

    def _is_plain(self, node: Expr) -> bool:
        words = self.words(node)
        return not ({"(", ","} & {*words}) and len(words) <= _LONGEST_SENTENCE

    def _step(self, move: Move, depth: int) -> doc.Blocks:
        match move:
            case "Add {}" | "Subtract {}" as words, (Conditional(test, then, Literal(0)),):
                return doc.paragraphs(f"If {self.words(test)}, {words.lower().format(self.words(then))}.")
            case words, (only,) if words.endswith(" {}"):
                return self.item(doc.text_runs(words.removesuffix(" {}")), only, depth)
        return doc.paragraphs(f"{move[0].format(*map(self.words, move[1]))}.")
