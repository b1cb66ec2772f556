"""The wording of lists and loops: "the total Weight in Bag", "there is an entry in Bag marked Worn"."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from msgspec import Struct

from rulepress.formula import nodes, types
from rulepress.formula.nodes import Comprehension, Expr, Literal, Operation
from rulepress.formula.operators import Binding

Phrase = tuple[str, int]  # words, and their Binding

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_NO_NOUNS = {"each": "entry", "other": "other entry"}
_BOUNDS = {"==": "", "<": "below ", "<=": "at most ", ">": "above ", ">=": "at least "}
_TALLIES = {"sum": "total", "min": "lowest", "max": "highest"}


def listed(words: list[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def flattened(node: Expr, op: str) -> list[Expr]:
    """The operands of a chain such as `a and b and c`."""
    if isinstance(node, Operation) and node.op == op:
        return [part for arg in node.args for part in flattened(arg, op)]
    return [node]


class Loop(Struct):
    """How to speak of the item that a loop has reached."""

    noun: str
    owner: str = "its "  # goes before the label of one of its fields

    @property
    def one(self) -> str:
        return self.noun if len(self.noun) < 3 else f"that {self.noun}"

    @property
    def many(self) -> str:
        return f"{self.noun[:-1]}ies" if self.noun.endswith("entry") else f"values of {self.noun}"

    def field(self, label: str, is_mark: bool) -> str:
        if is_mark and self.owner:
            return f"{'it' if self.owner == 'its ' else self.one} is marked {label}"
        return f"{self.owner}{label}"


def _is_item(node: Expr, loop: Comprehension) -> bool:
    return isinstance(node, nodes.Name) and node.id == loop.variable


class ListWriter:
    def __init__(self, labels: Callable[[Expr], str | None], instead: Callable[[Expr], str | None]) -> None:
        self.labels = labels
        self.instead = instead
        self.loops: dict[str, Loop] = {}

    def write(self, node: Expr, context: int) -> str:
        raise NotImplementedError

    @contextmanager
    def _inside(self, loop: Comprehension) -> Iterator[Loop]:
        """Outer loops' items are called by name meanwhile, since "it" is now this one's."""
        outer, kind = self.loops, loop.source.type.element.kind
        inner = (part for child in (loop.element, loop.condition) if child for part in nodes.walk(child))
        is_alone = not outer and not any(isinstance(part, Comprehension) for part in inner)
        is_entry = is_alone and kind in ("row", "choice")
        own = Loop("entry" if is_entry else _NO_NOUNS.get(loop.variable, loop.variable.replace("_", " ")))
        self.loops = {name: Loop(each.noun, f"{each.one}’s ") for name, each in outer.items()}
        self.loops[loop.variable] = own
        try:
            yield own
        finally:
            self.loops = outer

    def _column(self, loop: Comprehension) -> str | None:
        """The label of the one field that a loop reads; blank if it gives the items themselves."""
        match loop.element:
            case nodes.Member(owner) if _is_item(owner, loop):
                return self.instead(loop.element) or self.labels(loop.element)
        return "" if _is_item(loop.element, loop) else None

    def _among(self, loop: Comprehension, also: Expr | None = None, many: bool = False) -> str:
        """`entry in Bag marked Worn`."""
        tests = [test for test in (loop.condition, also) if test]
        test = Operation("and", tuple(tests), type=types.BOOLEAN) if tests[1:] else next(iter(tests), None)
        source = self.write(loop.source, Binding.COMPARISON)
        with self._inside(loop) as own:
            where = self.write(test, Binding.OR) if test else ""
        noun = own.many if many else own.noun
        is_single = len(re.findall(r"\b(?:its?|and|or)\b", where)) == 1
        if is_single and where.startswith(("it is marked ", "it is not marked ")):
            where = where.removeprefix("it is ")
        elif is_single and where.startswith("its "):
            where = f"whose {where.removeprefix('its ')}"
        elif where:
            where = f"where {where}"
        inside = "among" if isinstance(loop.source, nodes.ListOf | Operation | Comprehension) else "in"
        return f"{noun} {inside} {source} {where}".rstrip()

    def _each(self, loop: Comprehension) -> str:
        """`Weight × Count for each entry in Bag`."""
        parts = nodes.walk(loop.element)
        own = [p for p in parts if isinstance(p, nodes.Member) and _is_item(p.owner, loop)]
        others = {self.labels(p) for p in parts if p not in own}
        with self._inside(loop) as inner:
            if not any(self.labels(p) in others for p in own):
                inner.owner = ""
            words = self.write(loop.element, Binding.SUM)
        return f"{words}{',' * (' for ' in words)} for each {self._among(loop)}"

    def items(self, node: Expr) -> Phrase:
        if isinstance(node, Comprehension):
            if (column := self._column(node)) is None:
                return self._each(node), Binding.COMPARISON
            if column:
                return f"the {column} of each {self._among(node)}", Binding.COMPARISON
            if node.condition:
                return f"the {self._among(node, many=True)}", Binding.COMPARISON
            return self.write(node.source, Binding.COMPARISON), Binding.COMPARISON
        parts = [
            each
            for part in flattened(node, "concat")
            for each in (part.items if isinstance(part, nodes.ListOf) else (part,))
        ]
        words = listed([self.write(part, Binding.SUM) for part in parts]) or "nothing"
        return words, Binding.COMPARISON if len(parts) > 1 else Binding.SUM

    def _said_of_item(self, loop: Comprehension, test: Expr) -> str:
        """`is not blank`, if the test says just one thing about the item."""
        with self._inside(loop) as own:
            words = self.write(test, Binding.COMPARISON)
        is_once = sum(_is_item(part, loop) for part in nodes.walk(test)) == 1
        return words.removeprefix(f"{own.one} ") if is_once and words.startswith(f"{own.one} is ") else ""

    def found(self, node: Operation, holds: bool) -> Phrase | None:
        """`there is an entry in Bag marked Worn`, or `there is no entry…`."""
        match node:
            case Operation(
                "any",
                (
                    Comprehension(
                        test, _, nodes.ListOf((_, _, *_)) | Operation("concat") as some, None
                    ) as loop,
                ),
            ) if rest := self._said_of_item(loop, _as_test(test)):
                return (
                    f"{'any' if holds else 'none'} of {self.write(some, Binding.COMPARISON)} {rest}",
                    Binding.OR,
                )
            case Operation("any" | "truth" as op, (Comprehension() as loop,)):
                words = self._among(loop, _as_test(loop.element) if op == "any" else None)
                start = (
                    "there is no" if not holds else "there is an" if words[:5] == "entry" else "there is some"
                )
                return f"{start} {words}", Binding.OR
        return None

    def of_list(self, node: Operation) -> Phrase | None:
        """An operation on a list, where English has a better way than the operation's own words."""
        match node:
            case Operation("concat"):
                return self.items(node)
            case Operation("any" | "all" as op, (nodes.ListOf(items),)) if len(items) > 1:
                either = Operation("or" if op == "any" else "and", items, type=types.BOOLEAN)
                if all(item.type == types.BOOLEAN for item in items):
                    return self.write(either, Binding.OR), Binding.OR
            case Operation("all", (Comprehension() as loop,)):
                if loop.element.type == types.BOOLEAN and (column := self._column(loop)):
                    return f"every {self._among(loop)} is marked {column}", Binding.OR
                with self._inside(loop):
                    test = self.write(_as_test(loop.element), Binding.OR)
                return f"for every {self._among(loop)}, {test}", Binding.PHRASE
            case Operation("any"):
                return self.found(node, True)
            case Operation("count", (items,)):
                return self._count(items)
            case Operation(op, (Comprehension() as loop,)) if op in _TALLIES and (
                column := self._column(loop)
            ):
                if not loop.condition and isinstance(
                    loop.source, nodes.Collection | nodes.Attribute | nodes.Member | nodes.Name
                ):
                    source = self.write(loop.source, Binding.WORD)
                    return f"the {_TALLIES[op]} {column} in {source}", Binding.WORD
                return f"the {_TALLIES[op]} {column} of the {self._among(loop, many=True)}", Binding.TRAILING
            case Operation("first" | "nth", (items, place, _)):
                is_open = isinstance(items, Comprehension) and items.condition
                return self._nth(items, place), Binding.TRAILING if is_open else Binding.COMPARISON
            case Operation("join", (items, Literal(", "))):
                return f"a list of {self.write(items, Binding.COMPARISON)}", Binding.PHRASE
        return None

    def _count(self, items: Expr) -> Phrase:
        match items:
            case Operation("unique", (Comprehension() as loop,)) if column := self._column(loop):
                words = f"different values of {column} among the {self._among(loop, many=True)}"
            case Operation("unique", (inner,)):
                words = f"different values among {self.write(inner, Binding.COMPARISON)}"
            case Comprehension(_, _, nodes.Name() as source, Operation(op, (item, bound))) if (
                op in _BOUNDS and _is_item(item, items) and item.type.is_number and isinstance(bound, Literal)
            ):
                among, limit = self.write(source, Binding.WORD), self.write(bound, Binding.SUM)
                words = f"{among.removeprefix('the ')} that are {_BOUNDS[op]}{limit}"
            case Comprehension(_, _, nodes.ListOf() as tests, nodes.Name() as item) if (
                _is_item(item, items) and item.type == types.BOOLEAN
            ):
                return f"the number that apply of {self.write(tests, Binding.COMPARISON)}", Binding.PHRASE
            case Comprehension():
                words = self._among(items, many=True)
            case _:
                words = f"entries in {self.write(items, Binding.SUM)}"
        return f"the number of {words}", Binding.WORD if isinstance(
            items, nodes.Collection
        ) else Binding.PHRASE

    def _nth(self, items: Expr, place: Expr) -> str:
        if not (isinstance(place, Literal) and 1 <= place.value <= len(_ORDINALS)):
            return (
                f"entry number {self.write(place, Binding.WORD)} of {self.write(items, Binding.COMPARISON)}"
            )
        ordinal = _ORDINALS[int(place.value) - 1]
        if isinstance(items, Comprehension) and (column := self._column(items)) is not None:
            return f"{column and f'the {column} of '}the {ordinal} {self._among(items)}"
        joint = "of" if isinstance(items, nodes.ListOf | Operation | Comprehension) else "entry in"
        return f"the {ordinal} {joint} {self.write(items, Binding.COMPARISON)}"


def _as_test(node: Expr) -> Expr:
    return node if node.type == types.BOOLEAN else Operation("truth", (node,), type=types.BOOLEAN)
