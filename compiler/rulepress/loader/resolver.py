"""Checks formulas in the order that their types need, and finds cycles."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping

from msgspec import Struct, field
from msgspec.structs import replace

from rulepress.formula import types
from rulepress.formula.checker import Checker
from rulepress.formula.nodes import OWN_ROW, Expr, FormulaError, Literal
from rulepress.formula.parser import parse_formula, parse_template
from rulepress.formula.types import UNKNOWN, Type
from rulepress.loader.limits import FORMULA_PARTS, LONGEST_CHAIN
from rulepress.loader.source.yaml_tree import Map, Text
from rulepress.model.names import Names
from rulepress.problems import Report


class Scope(Struct):
    """The local names that a formula sees."""

    types: dict[str, Type] = field(default_factory=dict)
    rolls: set[str] = field(default_factory=set)

    @classmethod
    def of_row(cls, list_id: str) -> Scope:
        return cls({OWN_ROW: types.row_of(list_id)} if list_id else {})


class _NotYetChecked(Exception):
    def __init__(self, key: str) -> None:
        self.key = key


class Resolver(Names):
    """Rules wait under a key: `level`, `bag.weight`, `bag` for its fill, or `modifier()`."""

    def __init__(self, names: Names, report: Report) -> None:
        super().__init__(names.constants, names.attributes, names.lists, names.tables, names.defined)
        self.report = self._whole_report = report  # the first is swapped while an inherited example is read
        self._waiting: dict[str, tuple[Text, Callable[[], None]]] = {}
        self.own_files: Collection[str] = ()  # a cycle is reported there, not in an extended system
        self._in_cycle: set[str] = set()
        self._chains: dict[str, int] = {}  # for each checked rule, the longest chain that ends in it
        self._longest_read = 0

    def defer(self, key: str, written: Text, check: Callable[[], None]) -> None:
        self._waiting[key] = (written, check)

    def check_deferred(self) -> None:
        """A stack in place of recursion: a long chain of formulas is fine, and a cycle shows its path."""
        for first in list(self._waiting):
            stack = [first] if first in self._waiting else []
            while stack:
                try:
                    self._check(stack[-1])
                    del self._waiting[stack.pop()]
                except _NotYetChecked as needed:
                    if needed.key in stack:
                        self._report_cycle([*stack[stack.index(needed.key) :], needed.key])
                    else:
                        stack.append(needed.key)

    def _check(self, key: str) -> None:
        written, check = self._waiting[key]
        self._longest_read = 0
        check()
        self._chains[key] = self._longest_read + (not key.isidentifier())
        if self._longest_read == LONGEST_CHAIN < self._chains[key]:
            message = f"this rests on a chain of {LONGEST_CHAIN} functions and row fields, which is the limit"
            self.report.error(written.place, message, "merge some of them")

    def _report_cycle(self, path: list[str]) -> None:
        self._in_cycle.add(path[0])
        message = f"these formulas depend on each other in a cycle: {' -> '.join(path)}"
        fix = "rewrite one of them so that it does not read the next"
        places = [self._waiting[key][0].place for key in path]
        self.report.error(
            next((p for p in places if p.source.name in self.own_files), places[0]), message, fix
        )

    def _require(self, key: str) -> None:
        self.report.mentioned.add(key.rpartition(".")[2].removesuffix("()"))
        if key in self._waiting and key not in self._in_cycle:
            raise _NotYetChecked(key)
        self._longest_read = max(self._longest_read, self._chains.get(key, 0))

    def resolve(self, name: str) -> Expr | None:
        self._require(name)
        return super().resolve(name)

    def member_type(self, owner: Type, name: str) -> Type:
        if owner.kind == "row":
            self._require(f"{owner.of}.{name}")
        return super().member_type(owner, name)

    def signature(self, function: str) -> tuple[Mapping[str, Type], Type]:
        self._require(f"{function}()")
        return super().signature(function)

    def options(self, table: str) -> Collection[str] | None:
        rows = super().options(table)
        return None if self.report.failed and (not rows or self.tables[table].damaged) else rows

    def excused(self, name: str) -> bool:
        return name in self.report.excused

    def formula(self, written: Text, scope: Scope, wanted: Type = UNKNOWN) -> Expr:
        if wanted == UNKNOWN:
            return self.compile(written, scope, Checker.infer)
        return self.compile(written, scope, lambda checker, tree: checker.expect(tree, wanted))

    def optional(self, spec: Map, key: str, scope: Scope, wanted: Type) -> Expr | None:
        return self.formula(spec[key], scope, wanted) if key in spec else None

    def text(self, written: Text, scope: Scope) -> Expr:
        """Words with formulas in braces."""
        trimmed = Text.at(written.place, written.rstrip(), written.style)
        return self.compile(trimmed, scope, Checker.infer, parse=parse_template)

    def compile(
        self,
        written: Text,
        scope: Scope,
        check: Callable[[Checker, Expr], Expr],
        parse: Callable[[str], Expr] = parse_formula,
        rolling: bool = False,
    ) -> Expr:
        checker = Checker(self, scope.types, scope.rolls, rolling)
        try:
            checked = check(checker, parse(str(written)))
        except FormulaError as error:
            checker.errors.append(error)
            checked = Literal("")
        self._whole_report.spend(FORMULA_PARTS, checker.parts, written.place)
        for fault in checker.errors:
            hint = fault.hint
            is_word = fault.message.startswith("unknown name") and fault.offset == 0
            if written.style and ((is_word and not hint) or hint.endswith("text goes in quotes")):
                hint = "the outer quotes are YAML's; text in a formula needs its own: \"'...'\""
            self.report.error(written.locate(fault.offset), fault.message, hint)
        return replace(checked, type=types.TEXT) if checked.type == types.NONE else checked
