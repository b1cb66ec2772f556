"""Carries out one action's steps."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import assert_never

from msgspec.structs import replace

from rulepress.engine.aim import Aim
from rulepress.engine.cards import changes_in_words, work_out_card
from rulepress.engine.dice_cup import DiceCup
from rulepress.engine.outcome import BLANK_CARD, Card, Outcome, Refused, RolledDice
from rulepress.engine.readiness import check_attribute
from rulepress.engine.record import Record, Row, runaway
from rulepress.engine.state import State
from rulepress.engine.undo import entries_in, remember, take_back
from rulepress.formula import nodes
from rulepress.formula.dice import Handful
from rulepress.formula.evaluate import evaluate
from rulepress.formula.limits import PastLimit
from rulepress.formula.nodes import Expr
from rulepress.formula.numbers import ZERO, clamp, show_number
from rulepress.formula.types import Value
from rulepress.model import steps
from rulepress.model.system import Action
from rulepress.model.values import fit

# Told of each result as it is made: its step, its value, the earlier results and the dice behind it.
Watcher = Callable[[steps.Let | steps.Roll, Value, Mapping[str, Value], Sequence[RolledDice]], None]


class ActionRun:
    """Implements `formula.evaluate.Roller`."""

    def __init__(
        self,
        state: State,
        action: Action,
        given: dict[str, Value],
        cup: DiceCup,
        watch: Watcher | None,
        aim: Aim | None = None,
    ) -> None:
        self.state, self.action, self.cup, self.watch = state, action, cup, watch
        self.locals, self.aim = given, aim
        self.earlier: dict[str, Value] = {}  # of each attribute that a step changed
        self.changed_lists: set[str] = set()
        if aim:
            aim.start(given)
        self.added: list[Row] = []
        self.removed: list[Row] = []
        self.notes: list[str] = []
        self.secrets: list[str] = []
        self.throws: list[RolledDice] = []
        self._rolling = ""  # the roll step at hand

    def run_steps(self) -> None:
        try:
            with self.state.all_or_nothing(), self.state.budget:
                self._run(self.action.steps)
        except PastLimit as error:
            raise runaway(self.action, error) from None

    def perform(self, says_changes: bool = False, record: bool = True) -> Outcome:
        state, action = self.state, self.action
        earlier = entries_in(state) if record and state.system.can_undo and action.undoable else None
        self.run_steps()
        state.settle()
        plain = [name for name, of in self.action.results.items() if "row" not in (of.kind, of.element.kind)]
        card = self._card(says_changes) if record else BLANK_CARD
        if earlier is not None:
            # A row's button is told from its fellows by its card's subtitle.
            is_vague = action.list and card.subtitle and card.title == action.label
            name = f"{card.title} ({card.subtitle})" if is_vague else card.title
            remember(state, name, earlier, self.added, self.removed)
        sent = self.aim.sent if self.aim else []
        return Outcome(
            action=self.action.id,
            values={name: self.locals[name] for name in plain if name in self.locals},
            dice_values={
                name: value
                for name, value in self.locals.items()
                if "." in name and not name.startswith(nodes.HAS_TARGET)
            },
            card=card,
            secrets=tuple(self.secrets),
            throws=tuple(self.throws),
            sent=tuple(each for each in sent if each.to != "self"),
            offers=tuple(each for each in sent if each.to == "self"),
        )

    def _card(self, says_changes: bool) -> Card:
        try:
            card = work_out_card(self.action, self.state, self.locals, self.notes, self.throws)
        except PastLimit as error:
            raise runaway(self.action, error) from None
        if not says_changes:
            return card
        lists = self.changed_lists | {row.list_id for row in self.added + self.removed}
        return replace(card, changes=changes_in_words(self.state, self.earlier, lists))

    def _value(self, formula: Expr) -> Value:
        # Half of what steps work out is this plain, and needs no evaluator.
        if type(formula) is nodes.Name:
            return self.locals.get(formula.id, formula.type.blank)
        if type(formula) is nodes.Literal:
            return formula.value
        return evaluate(formula, self.state, self.locals)

    def _run(self, body: Iterable[steps.Step]) -> None:
        self.state.budget.spend(4)
        for step in body:
            match step:
                case steps.Branch():
                    holds = bool(self._value(step.condition))
                    if self.state.trace is not None:
                        self.state.trace.add((str(step.place), holds))
                    self._run(step.then if holds else step.otherwise)
                case steps.Let():
                    self._name(step, self._value(step.value))
                case steps.Assign():
                    self._set(step)
                case steps.Roll():
                    self._roll(step)
                case steps.Refuse(message):
                    refusal = Refused(self._value(message))
                    refusal.title = (
                        self._value(self.action.card.title) if self.action.is_titled_by_row else ""
                    )
                    raise refusal
                case steps.Say(message, secret):
                    if words := self._value(message):
                        (self.secrets if secret else self.notes).append(words)
                case steps.Each(name, source, inner):
                    for item in self._value(source):
                        self.locals[name] = item
                        self._run(inner)
                    self.locals.pop(name, None)
                case steps.AddRow():
                    self._add(step)
                case steps.RemoveRow(formula):
                    if row := self._row(formula):
                        self.removed.append(row)
                        self.state.discard(row)
                case steps.Undo():
                    self.notes += take_back(self.state)
                case steps.Send(_, values, _, label):
                    assert self.aim, "a migration cannot send"
                    given = {name: self._value(each) for name, each in values.items()}
                    self.aim.send(step, given, self._value(label), self.locals)
                case steps.EachTarget(inner):
                    for _ in self.aim.each_target(self.locals) if self.aim else ():
                        self._run(inner)
                case _:
                    assert_never(step)

    def _set(self, step: steps.Assign) -> None:
        named = step.target
        target = named.member(self._value(named.key)) if isinstance(named, nodes.Lookup) else named
        record: Record | None
        if isinstance(target, nodes.Attribute):
            record, name = self.state.top, target.id
            if not self.state.has_field(record, name):
                return
        elif target and (record := self._row(target.owner)):
            name = target.name
        else:
            return
        if step.clears:
            self._enter(record, name, None)
        else:
            self.assign(record, name, self._value(step.value))

    def _row(self, formula: Expr) -> Row | None:
        """A row that is missing or already removed is left alone."""
        row: Row | None = self._value(formula)
        return row if row and self.state.holds(row) else None

    def _name(self, step: steps.Let | steps.Roll, value: Value, throws: Sequence[RolledDice] = ()) -> None:
        if self.watch:
            self.watch(step, value, self.locals, throws)
        self.locals[step.name] = value

    def _roll(self, step: steps.Roll) -> None:
        self._rolling, thrown_before = step.name, len(self.throws)
        total = evaluate(step.value, self.state, self.locals, self)
        throws = self.throws[thrown_before:]
        self._name(step, total, throws)
        self.locals |= {
            f"{step.name}.natural": Fraction(sum(each.fall.total for each in throws)),
            f"{step.name}.faces": tuple(Fraction(face) for each in throws for face in each.fall.kept),
            f"{step.name}.dropped": tuple(Fraction(face) for each in throws for face in each.fall.dropped),
        }

    def throw(self, handful: Handful) -> int:
        self.throws.append(RolledDice(self._rolling, handful, *self.cup.throw(handful)))
        return self.throws[-1].fall.total

    def named(self, attribute: str) -> int:
        check_attribute(self.state, attribute)
        number: Fraction = self.state.attribute(attribute)
        return math.floor(number)

    def assign(self, record: Record, name: str, value: Value) -> None:
        field = record.fields[name]
        most = record[f"{name}_max"] if field.kind == "pool" else None
        kept = fit(field, value if most is None else clamp(value, ZERO, most))
        if most is not None and min(value, record[name]) > most:
            self.notes.append(
                f"{record.words_for(name)} was above its maximum, and is now {show_number(kept)}."
            )
        if kept != record[name]:  # so a pool that loses nothing still follows its maximum
            self._enter(record, name, kept)

    def _enter(self, record: Record, name: str, value: Value | None) -> None:
        if record.list_id:
            self.changed_lists.add(record.list_id)
        else:
            self.earlier.setdefault(name, record[name])
        record.enter(record.fields[name], value)

    def _add(self, step: steps.AddRow) -> None:
        if not self.state.has(self.state.system.lists[step.list]):
            self.locals |= {step.name: None} if step.name else {}
            return
        fields = self.state.system.fields(step.list)
        source: Row | None = self._value(step.source) if step.source else None
        values = {
            each.name: source[each.name]
            for each in step.copied
            if source and not (fields[each.name].follow and source.is_following(each.name))
        }
        values |= {name: self._value(value) for name, value in step.values.items()}
        self.state.budget.spend(len(self.state.rows[step.list]))
        row = self.state.append(Row(self.state, step.list))
        self.added.append(row)
        for name in (name for name in step.order or values if name in values):
            self.assign(row, name, values[name])
        if step.name:
            self.locals[step.name] = row
