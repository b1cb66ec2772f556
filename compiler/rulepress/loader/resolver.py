"""Checks formulas in the order that their types need, and finds cycles."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping

from msgspec import Struct, field
from msgspec.structs import replace

from rulepress.formula import types
from rulepress.formula.checker import UNBOUND, Bound, Checker
from rulepress.formula.nodes import OWN_ROW, Expr, FormulaError, Literal
from rulepress.formula.parser import parse_formula, parse_template
from rulepress.formula.types import UNKNOWN, Type
from rulepress.loader.limits import FORMULA_PARTS, LONGEST_CHAIN
from rulepress.loader.source.yaml_tree import Map, Text
from rulepress.model.language import Language
from rulepress.model.names import Names
from rulepress.problems import Report


class Scope(Struct):
    """The local names that a formula sees."""

    types: dict[str, Type] = field(default_factory=dict)
    rolls: set[str] = field(default_factory=set)
    bound: Bound = UNBOUND

    @classmethod
    def of_row(cls, list_id: str, bound: Bound = UNBOUND) -> Scope:
        return cls({OWN_ROW: types.row_of(list_id)} if list_id else {}, bound=bound)


class _NotYetChecked(Exception):
    def __init__(self, key: str) -> None:
        self.key = key


class Resolver(Names):
    """Rules wait under a key: `level`, `bag.weight`, `bag` for its fill, or `modifier()`."""

    def __init__(self, names: Names, report: Report) -> None:
        super().__init__(names.constants, names.attributes, names.lists, names.tables, names.defined)
        self.families = names.families
        self.report = self._whole_report = report  # the first is swapped while an inherited example is read
        self._waiting: dict[str, tuple[Text, Callable[[], None]]] = {}
        self.language = Language()
        self.own_files: Collection[str] = ()  # a cycle is reported there, not in an extended system
        # For each function, what makes a copy that knows some arguments; and those that are called so.
        self.copiers: dict[str, Callable[[Mapping[str, Literal]], str]] = {}
        self._copied: set[str] = set()
        self._in_cycle: set[str] = set()
        self._chains: dict[str, int] = {}  # for each checked rule, the longest chain that ends in it
        self._longest_read = 0

    def defer(self, key: str, written: Text, check: Callable[[], None]) -> None:
        self._waiting[key] = (written, check)

    def check_deferred(self) -> None:
        """A stack in place of recursion: a long chain of formulas is fine, and a cycle shows its path."""
        pending: list[str] = []
        while pending := pending or list(reversed(self._waiting)):  # checking a call may add a copy
            stack = [first] if (first := pending.pop()) in self._waiting else []
            while stack:
                try:
                    self._check(stack[-1])
                    del self._waiting[stack.pop()]
                except _NotYetChecked as needed:
                    cycle = stack[stack.index(needed.key) :] if needed.key in stack else []
                    if not cycle:
                        stack.append(needed.key)
                    elif (
                        shared := {key[:-2] for key in cycle if key[:-2] in self.copiers and "(" in key}
                        - self._copied
                    ):
                        # Its arguments may keep each caller clear of the branch that closes the circle.
                        self._copied |= shared
                        del stack[1:]
                    else:
                        self._report_cycle([*cycle, needed.key])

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
        names = [re.sub(r"\$\d+", "", key) for key in path]
        message = f"these formulas depend on each other in a cycle: {' -> '.join(names)}"
        fix = "rewrite one of them so that it does not read the next"
        if any("(" in key for key in path) and any("." in key for key in path):
            fix += "; for bonuses from rows, use `modifiers`"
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

    def variant(self, function: str, args: tuple[Expr, ...]) -> str:
        if function not in self._copied:
            return function
        self.report.mentioned.add(function)
        pairs = zip(self.parameters(function), map(self.fixed, args), strict=True)
        known = {name: value for name, value in pairs if value and value.type.kind != "list"}
        return self.copiers[function](known) if known else function

    def result(self, function: str) -> Type:
        self._require(f"{function}()")
        return super().result(function)

    def options(self, table: str) -> Collection[str] | None:
        rows = super().options(table)
        return None if self.report.failed and (not rows or self.tables[table].damaged) else rows

    def excused(self, name: str) -> bool:
        return name in self.report.excused

    def formula(self, written: Text, scope: Scope, wanted: Type = UNKNOWN) -> Expr:
        if wanted == UNKNOWN:
            return self.compile(written, scope, Checker.infer)
        return self.compile(written, scope, lambda checker, tree: checker.expect(tree, wanted))

    def without_character(self) -> Resolver:
        """One that knows only constants and tables."""
        return Resolver(Names(self.constants, {}, {}, self.tables, {}), self.report)

    def attempt(self, read: Callable[[], Expr]) -> Expr | None:
        """What reading gives, or None and no report if it is faulty."""
        report, trial = self.report, Report()
        self.report = trial
        try:
            formula = read()
        finally:
            self.report = report
        if not trial.failed:
            report.mentioned |= trial.mentioned
        return None if trial.failed else formula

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
        checker = Checker(self, scope.types, scope.rolls, rolling, scope.bound)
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
        for doubt in checker.warnings if written.place.source.name in self.own_files else ():
            self.report.warn(written.locate(doubt.offset), doubt.message, doubt.hint)
        return replace(checked, type=types.TEXT) if checked.type == types.NONE else checked
