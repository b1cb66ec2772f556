"""Everything that one character holds, and the changes that follow from an edit."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain

from msgspec import Struct

from rulepress.engine.record import Entered, Record, Row, runaway
from rulepress.engine.value_cache import ValueCache
from rulepress.formula.evaluate import evaluate
from rulepress.formula.limits import Budget, PastLimit
from rulepress.formula.nodes import Expr
from rulepress.formula.types import Type, Value
from rulepress.model.dependencies import dependencies_of
from rulepress.model.history import PlayedUnder
from rulepress.model.system import KIND, Entry, System

_DEEPEST_RECURSION = 2


class Press(Struct, frozen=True):
    """What one action changed, so that it can be taken back. None is no entry."""

    name: str
    changed: list[tuple[Record, str, Entered | None, Entered | None]]  # before and after
    added: dict[Row, dict[str, Entered]]
    removed: dict[Row, dict[str, Entered]]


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
        self.trace: set[tuple[str, bool]] | None = None  # if kept: each `if` reached, by place, and its way
        self.sees_all = False  # while a migration runs
        self.presses: tuple[Press, ...] = ()  # the last few, for undo
        self.played_under: list[PlayedUnder] = []  # as its file recorded
        self.former_lists: dict[str, list[dict[str, str]]] = {}  # what a file held in lists that are gone

    @property
    def kind(self) -> str:
        return str(self.top[KIND]) if self.system.has_kinds else ""

    def has(self, entry: Entry) -> bool:
        """Whether this kind of character has it. What other kinds have stays stored, but is not seen."""
        return not entry.kinds or self.sees_all or self.kind in entry.kinds

    def has_field(self, record: Record, name: str) -> bool:
        return self.has(self.system.lists[record.list_id] if record.list_id else record.fields[name])

    def attribute(self, name: str) -> Value:
        if self.system.has_kinds and not self.has(field := self.top.field(name)):
            return field.default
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
        self.budget.allow_for(len(self.rows[of.of]))
        return tuple(self.rows[of.of]) if self.has(self.system.lists[of.of]) else ()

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

    def settle(self) -> None:
        """Brings filled lists up to date, and drops edits that their formula has overtaken."""
        while sum(map(self._fill, self._fills)):
            pass  # one list's new rows may change what another wants
        for record in self.records():
            for name in [name for name in record.entered if not record.fields[name].keep_edits]:
                is_overtaken = self.has_field(record, name) and record.entry(record.fields[name]) is None
                if is_overtaken and record.entered[name].value is not None:
                    del record.entered[name]

    def _wanted(self, list_id: str) -> dict[str, None]:
        """The entries that a list's fill asks for, in order."""
        try:
            return dict.fromkeys(filter(None, evaluate(self._fills[list_id].entries, self, {})))
        except PastLimit as error:
            raise runaway(self.system.lists[list_id], error) from None

    def _fill(self, list_id: str) -> bool:
        if not self.has(self.system.lists[list_id]):
            return False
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

    def checkpoint(self) -> Callable[[], None]:
        """Gives a function that puts everything back as it is now. Values that still hold are kept."""
        entered = [(record, dict(record.entered)) for record in self.records()]
        rows = {list_id: list(rows) for list_id, rows in self.rows.items()}
        filled = {list_id: dict(offered) for list_id, offered in self.filled.items()}
        presses = self.presses

        def restore() -> None:
            for record, values in entered:
                if record.entered != values:
                    for name in record.entered.keys() | values.keys():
                        if record.entered.get(name) != values.get(name):
                            self.cache.forget((record, name))
                    record.entered = dict(values)
            for list_id, earlier in rows.items():
                if self.rows[list_id] != earlier:
                    self.rows[list_id] = list(earlier)
                    self.cache.forget(list_id)
            self.filled = {list_id: dict(offered) for list_id, offered in filled.items()}
            self.presses = presses

        return restore

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        restore = self.checkpoint()
        try:
            yield
        except Exception:
            restore()
            raise
