"""One character under one system's rules."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from rulepress.engine.action_run import ActionRun, Watcher
from rulepress.engine.aim import Aim
from rulepress.engine.auditor import Auditor
from rulepress.engine.dice_cup import DiceCup
from rulepress.engine.outcome import Effect, Outcome, Refused, Sending
from rulepress.engine.prompts import NotOffered, Prompt
from rulepress.engine.readiness import check_fields
from rulepress.engine.record import Row
from rulepress.engine.state import State
from rulepress.formula.evaluate import evaluate
from rulepress.formula.nodes import OWN_ROW, Expr
from rulepress.formula.types import Value
from rulepress.formula.vocabulary import suggestion
from rulepress.model.action_calls import check_input_names, find_action
from rulepress.model.dependencies import field_key
from rulepress.model.names import compile_formula
from rulepress.model.system import KIND, LONGEST_RELAY, Action, Edit, Entry, Field, System
from rulepress.model.values import BadValue


class Character:
    """Numbers are exact Fractions, and choices are their ids. A wrong name or value raises BadValue."""

    def __init__(self, system: System) -> None:
        self.system = system
        self.state = State(system)
        self.state.settle()
        self.notices: list[str] = []  # what upgrading had to say when the character was loaded
        self.auditor: Auditor | None = None

    def __getitem__(self, name: str) -> Value:
        return self.state.attribute(name)

    def set(self, name: str, value: object) -> None:
        """Edits an attribute as a player would. A blank or unreadable number counts as the default."""
        self._check_kind(self.state.top.field(name))
        self.state.top.edit(name, value)
        self.state.settle()

    def _check_kind(self, entry: Entry) -> None:
        if not self.state.has(entry):
            raise BadValue(
                f"a {self.state.kind} has no `{entry.id}`", f"first set {KIND} to {entry.kinds[0]}"
            )

    def rows(self, list_id: str) -> tuple[Row, ...]:
        if list_id not in self.system.lists:
            raise BadValue(f"unknown list `{list_id}`", suggestion(list_id, self.system.lists))
        return tuple(self.state.rows[list_id])

    def blank_row(self, list_id: str) -> Row:
        """A row as it looks when first added. It is not part of the list."""
        self.rows(list_id)
        return Row(self.state, list_id)

    def add_row(self, list_id: str, values: Mapping[str, object] | None = None) -> Row:
        row = self.blank_row(list_id)
        self._check_kind(self.system.lists[list_id])
        with self.state.all_or_nothing():
            self.state.append(row)
            for name, value in (values or {}).items():
                row.edit(name, value)
        self.state.settle()
        return row

    def remove_row(self, row: Row) -> None:
        self.state.discard(row)
        self.state.settle()

    def edit(self, edit: Edit) -> None:
        """Makes an example's edit."""
        audit = (
            self.auditor.before_edit([field_key(edit.list, name) for name in edit.values])
            if self.auditor
            else None
        )
        if edit.how == "add":
            self.add_row(edit.list, edit.values)
        elif edit.how == "remove":
            self.remove_row(self.find_row(edit.list, edit.row))
        else:
            holder: Character | Row = self.find_row(edit.list, edit.row) if edit.list else self
            for name, value in edit.values.items():
                holder.set(name, value)
        if audit:
            audit({})

    def find_row(self, list_id: str, name: str) -> Row:
        """The first row whose first text field is `name`, in any case. `#2` is the second row."""
        rows = self.rows(list_id)
        titles = [row.title for row in rows]
        folded = [each.strip().casefold() for each in titles]
        if name in titles:
            return rows[titles.index(name)]
        if name.strip().casefold() in folded:
            return rows[folded.index(name.strip().casefold())]
        if re.fullmatch(r"#\d{1,9}", name) and 1 <= int(name[1:]) <= len(rows):
            return rows[int(name[1:]) - 1]
        hint = suggestion(name, [each or f"#{number}" for number, each in enumerate(titles, 1)])
        raise BadValue(f"{list_id} has no row called `{name}`", hint if rows else "the list is empty")

    def do(
        self,
        action: str,
        inputs: Mapping[str, object] | None = None,
        *,
        dice: DiceCup | Iterable[int] = (),
        watch: Watcher | None = None,
        target: Character | Sequence[Character] = (),
        deliver: bool = True,
        record: bool = True,
    ) -> Outcome:
        """Performs an action, or raises Refused. A row action takes its row as the input `row`.

        Each `target` then takes what is sent to it, as if its button were pressed, unless `deliver` is false.
        Without `record` it is quicker: the card is blank, and an undo cannot take the action back.
        """
        found = find_action(self.system.actions, action)
        targets = (target,) if isinstance(target, Character) else tuple(target)
        if any(each.system is not self.system for each in targets):
            raise BadValue(
                "a target must be a character of the same system", "make both from one load_system"
            )
        cup = dice if isinstance(dice, DiceCup) else DiceCup(dice)
        outcome = self._perform(found, inputs or {}, cup, watch, record, targets)
        return _delivered(outcome, targets, cup, record) if deliver and outcome.sent else outcome

    def take(
        self,
        sending: Sending,
        inputs: Mapping[str, object] | None = None,
        *,
        dice: DiceCup | Iterable[int] = (),
        watch: Watcher | None = None,
        deliver: bool = True,
        record: bool = True,
    ) -> Outcome:
        """Presses the button of something sent or offered. `inputs` answer what an offer leaves open."""
        if sending.recipient not in (None, self):
            raise BadValue("that was meant for another character")
        if sending.row and not self.state.holds(sending.row):
            raise Refused("That row is gone.")
        given = {**(inputs or {}), **sending.inputs, **({OWN_ROW: sending.row} if sending.row else {})}
        cup = dice if isinstance(dice, DiceCup) else DiceCup(dice)
        sender = None if sending.to == "self" else sending.sender
        try:
            outcome = self._perform(
                self.system.actions[sending.action], given, cup, watch, record, sending.targets, sender
            )
        except NotOffered as error:
            raise Refused(error.refusal) from None
        return _delivered(outcome, sending.targets, cup, record) if deliver and outcome.sent else outcome

    def _perform(
        self,
        action: Action,
        inputs: Mapping[str, object],
        cup: DiceCup,
        watch: Watcher | None,
        record: bool,
        targets: Sequence[Character],
        sender: Character | None = None,
    ) -> Outcome:
        if not self.state.has(action):
            raise Refused(f"{action.label} is not for this kind of character.")
        given = self.read_inputs(action, inputs)
        check_fields(self.state, action, given.get(OWN_ROW))
        aim = Aim(self, action, given, targets, sender) if action.target or action.sends else None
        audit = self.auditor.before_action(action.id) if self.auditor else None
        outcome = ActionRun(self.state, action, given, cup, watch, aim).perform(sender is not None, record)
        if audit:
            audit(given)  # which the run has added its results to
        return outcome

    def read_inputs(self, action: Action, inputs: Mapping[str, object]) -> dict[str, Value]:
        """What an action's steps would see of these inputs, with defaults for the rest."""
        check_input_names(action, inputs)
        given: dict[str, Value] = {OWN_ROW: self._row(action.list, inputs[OWN_ROW])} if action.list else {}
        for name, field in action.inputs.items():
            answer = inputs.get(name)
            if field.kind == "row" and answer is not None:
                answer = self._row(field.type.of, answer)
            given[name] = Prompt(self.state, field, given).answer(answer)
        return given

    def _row(self, list_id: str, given: object) -> Row:
        if not isinstance(given, Row):
            return self.find_row(list_id, str(given))
        if given not in self.state.rows[list_id]:
            raise BadValue(f"that row is not in this character's {list_id}")
        return given

    def offered(self, field: Field, earlier: Mapping[str, Value] | None = None) -> list[Value]:
        """What an input or a field with `among` offers now. `earlier` has the row and the earlier answers."""
        return Prompt(self.state, field, earlier or {}).offered or []

    def evaluate(self, formula: Expr | str, local_values: Mapping[str, Value] | None = None) -> Value:
        """Works out any formula without dice for this character."""
        tree = compile_formula(self.system, formula) if isinstance(formula, str) else formula
        return evaluate(tree, self.state, local_values or {})


def _delivered(outcome: Outcome, everyone: Sequence[Character], cup: DiceCup, record: bool) -> Outcome:
    """First sent, first taken. `everyone` stands for an area and for the party."""
    effects: list[Effect] = []
    waiting = outcome.sent
    for _ in range(LONGEST_RELAY):
        first = len(effects)
        for sending in waiting:
            for character in [sending.recipient] if sending.recipient else dict.fromkeys(everyone):
                try:
                    effects.append(
                        Effect(
                            character,
                            sending,
                            character.take(sending, dice=cup, deliver=False, record=record),
                        )
                    )
                except Refused as refusal:
                    effects.append(Effect(character, sending, None, str(refusal)))
        waiting = tuple(each for effect in effects[first:] if effect.outcome for each in effect.outcome.sent)
    return replace(outcome, effects=tuple(effects))
