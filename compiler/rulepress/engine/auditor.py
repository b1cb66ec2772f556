"""Checks a system's invariants around each action and edit of one character."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping

from rulepress.engine.record import Row, runaway
from rulepress.engine.state import State
from rulepress.formula import nodes
from rulepress.formula.evaluate import Evaluator, Locals, evaluate
from rulepress.formula.limits import PastLimit
from rulepress.formula.types import Value
from rulepress.model.dependencies import dependencies_of
from rulepress.model.system import Invariant


class _LookingBack(Evaluator):
    """Works `before(...)` out on an earlier copy, in which a row stands for its earlier self."""

    def __init__(self, state: State) -> None:
        super().__init__(state, None)
        self._earlier = earlier = State(state.system)
        earlier.top.entered = dict(state.top.entered)
        self._then: dict[Row, Row] = {}
        for row in (row for rows in state.rows.values() for row in rows):
            self._then[row] = earlier.append(Row(earlier, row.list_id))
            self._then[row].entered = dict(row.entered)
        self._now = {copy: row for row, copy in self._then.items()}

    def value(self, node: nodes.Expr, scope: Locals) -> Value:
        if not (isinstance(node, nodes.Operation) and node.op == nodes.BEFORE):
            return super().value(node, scope)
        inner = {name: _swapped(value, self._then) for name, value in scope.items()}
        return _swapped(evaluate(node.args[0], self._earlier, inner), self._now)


def _swapped(value: Value, rows: Mapping[Row, Row]) -> Value:
    if isinstance(value, tuple):
        return tuple(_swapped(each, rows) for each in value)
    return rows.get(value) if isinstance(value, Row) else value


class Auditor:
    def __init__(self, state: State, invariants: Iterable[Invariant]) -> None:
        self.state, self.invariants = state, tuple(invariants)
        self.broken: list[Invariant] = []
        # One that a new character breaks has no excuse later.
        new = State(state.system)
        new.settle()
        self._never_held = {each.id for each in self.invariants if each.is_standing and not _holds(each, new)}

    def standing(self) -> set[str]:
        """The ids of those that speak of the character alone, and hold now."""
        return {each.id for each in self.invariants if each.is_standing and _holds(each, self.state)}

    def before_action(self, action_id: str) -> Callable[[Locals], None]:
        """Gives what to call afterwards, with the action's inputs and results."""
        return self._watch([each for each in self.invariants if action_id in each.actions])

    def before_edit(self, keys: Iterable[str]) -> Callable[[Locals], None]:
        return self._watch([each for each in self.invariants if not each.edits.isdisjoint(keys)])

    def _watch(self, due: list[Invariant]) -> Callable[[Locals], None]:
        # What was broken already, by hand, is not this change's fault.
        due = [
            each
            for each in due
            if not each.is_standing or each.id in self._never_held or _holds(each, self.state)
        ]
        looking_back = _LookingBack(self.state) if any(each.looks_back for each in due) else None

        def check(local_values: Locals) -> None:
            self.broken += (each for each in due if not _holds(each, self.state, local_values, looking_back))

        return check


def _applies(invariant: Invariant, state: State) -> bool:
    """One that speaks of the character alone is for the kinds that have all that it reads."""
    system = state.system
    if not (invariant.is_standing and system.has_kinds):
        return True
    names = {key.partition(".")[0] for key in dependencies_of(system).of(invariant.holds).reads}
    return all(state.has(system.attributes.get(name) or system.lists[name]) for name in names)


def _holds(
    invariant: Invariant, state: State, local_values: Locals | None = None, evaluator: Evaluator | None = None
) -> bool:
    if not _applies(invariant, state):
        return True
    try:
        with state.budget:
            return bool((evaluator or Evaluator(state, None)).value(invariant.holds, local_values or {}))
    except PastLimit as error:
        raise runaway(invariant, error) from None
