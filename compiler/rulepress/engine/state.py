"""Everything that one character holds, and the changes that follow from an edit."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain

from msgspec import Struct, field

from rulepress.engine.record import Record, Row, runaway
from rulepress.engine.value_cache import ValueCache
from rulepress.formula.evaluate import evaluate
from rulepress.formula.limits import Budget, PastLimit
from rulepress.formula.nodes import Expr
from rulepress.formula.types import Type, Value
from rulepress.model.dependencies import dependencies_of
from rulepress.model.system import System

_DEEPEST_RECURSION = 2


class Journal(Struct):
    """What one action changed, so that it can be taken back."""

    label: str
    earlier: dict[tuple[Record, str], Value | None] = field(default_factory=dict)
    added: list[Row] = field(default_factory=list)
    removed: list[Row] = field(default_factory=list)


class State:
    """Implements `formula.evaluate.World`."""

    def __init__(self, system: System) -> None:
        self.system = system
        self.budget = Budget()
        self.dependencies = dependencies_of(system)
        self.cache = ValueCache()  # a value goes by its record and name, and a list by its id
        self._depth = 0  # of attributes that wait for one another
        self.top = Record(self)
        self.rows: dict[str, list[Row]] = {list_id: [] for list_id in system.lists}
        self._fills = {each.id: each.fill for each in system.lists.values() if each.fill}
        # For each list with a fill: the entries it has offered, and whether it made each one's row.
        self.filled: dict[str, dict[str, bool]] = {}
        self.last_action: Journal | None = None
        self.former_lists: dict[str, list[dict[str, str]]] = {}  # what a file held in lists that are gone

    def attribute(self, name: str) -> Value:
        return self.cache.recall((self.top, name), self._work_out, name)

    def _work_out(self, name: str) -> Value:
        self._depth += 1
        try:
            if self._depth > _DEEPEST_RECURSION:
                self._from_the_bottom(self._missing_under(name))
            return self.top.afresh(name)
        finally:
            self._depth -= 1

    def _from_the_bottom(self, pending: list[str]) -> None:
        """Keeps a long chain of formulas off the call stack, but works out even branches not taken."""
        while pending:
            if missing := self._missing_under(pending[-1]):
                pending += missing
            else:
                self.top[pending.pop()]

    def _missing_under(self, name: str) -> list[str]:
        """The attributes that must be worked out before this one can be."""
        top, known = self.top, self.cache.known
        rule = top.field(name).rule
        if rule is None or (top, name) in known:
            return []
        reads = self.dependencies.of(rule).reads
        return [key for key in reads if (top, key) not in known and key in top.fields]

    def collection(self, of: Type) -> tuple[Value, ...]:
        if of.kind != "row":
            return tuple(self.system.tables[of.of].rows)
        self.cache.note_read(of.of)
        return tuple(self.rows[of.of])

    def member(self, of: Type, owner: Value, name: str) -> Value:
        return owner[name] if of.kind == "row" else self.system.tables[of.of].cell(owner, name)

    def function(self, name: str) -> tuple[Iterable[str], Expr]:
        function = self.system.functions[name]
        return function.parameters, function.formula

    def records(self) -> list[Record]:
        return [self.top, *chain.from_iterable(self.rows.values())]

    def holds(self, record: Record) -> bool:
        return record is self.top or record in self.rows[record.list_id]

    def append(self, row: Row) -> Row:
        self.rows[row.list_id].append(row)
        self.cache.forget(row.list_id)
        return row

    def discard(self, row: Row) -> None:
        self.rows[row.list_id] = [other for other in self.rows[row.list_id] if other is not row]
        self.cache.forget(row.list_id)

    def settle(self, journal: Journal | None = None) -> None:
        """Brings filled lists up to date, and drops edits that their formula has overtaken."""
        while sum(map(self._fill, self._fills)):
            pass  # one list's new rows may change what another wants
        for record in self.records():
            for name in [name for name in record.entered if not record.fields[name].keep_edits]:
                if record.entry(record.fields[name]) is None:
                    value, basis = record.entered.pop(name)
                    if journal and value != basis:
                        journal.earlier.setdefault((record, name), value)

    def _wanted(self, list_id: str) -> dict[str, None]:
        """The entries that a list's fill asks for, in order."""
        try:
            return dict.fromkeys(filter(None, evaluate(self._fills[list_id].entries, self, {})))
        except PastLimit as error:
            raise runaway(self.system.lists[list_id], error) from None

    def _fill(self, list_id: str) -> bool:
        wanted = self.cache.recall(("fill", list_id), self._wanted, list_id)
        offered = self.filled.setdefault(list_id, {})
        if wanted.keys() == offered.keys():
            return False
        fill = self._fills[list_id]
        fields = self.system.lists[list_id].fields
        others = {name for name, each in fields.items() if not each.derived and name != fill.field}
        for entry in [entry for entry in offered if entry not in wanted]:
            spare = (
                row for row in self.rows[list_id] if row[fill.field] == entry and others <= row.untouched
            )
            if offered.pop(entry) and (row := next(spare, None)):
                self.discard(row)
        for entry in [entry for entry in wanted if entry not in offered]:
            offered[entry] = all(row[fill.field] != entry for row in self.rows[list_id])
            if offered[entry]:
                self.append(Row(self, list_id)).enter(fields[fill.field], entry)
        return True

    def take_back(self, journal: Journal) -> None:
        earlier: dict[tuple[Record, str], Value | None] = {}
        for row in journal.removed:
            self.append(row)
            earlier |= {(row, name): value for name, (value, basis) in row.entered.items() if value != basis}
        for row in journal.added:
            self.discard(row)
        # An edit that lasts only until its formula changes needs that formula's inputs back first.
        changes = sorted(
            (earlier | journal.earlier).items(),
            key=lambda change: not change[0][0].fields[change[0][1]].keep_edits,
        )
        for (record, name), value in changes:
            record.enter(record.fields[name], value)

    def checkpoint(self) -> Callable[[], None]:
        """Gives a function that puts everything back as it is now. It works once."""
        entered = [(record, dict(record.entered)) for record in self.records()]
        rows = {list_id: list(rows) for list_id, rows in self.rows.items()}
        filled = {list_id: dict(offered) for list_id, offered in self.filled.items()}
        last_action = self.last_action

        def restore() -> None:
            for record, values in entered:
                record.entered = values
            self.rows, self.filled, self.last_action = rows, filled, last_action
            self.cache.clear()

        return restore

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        restore = self.checkpoint()
        try:
            yield
        except Exception:
            restore()
            raise
