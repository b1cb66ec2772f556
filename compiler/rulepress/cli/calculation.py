"""Applies the edits and actions of a call of `calc`. A wrong name or value raises BadValue."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from rulepress.cli.reporting import note
from rulepress.engine.character import Character
from rulepress.engine.character_file import load_character
from rulepress.engine.dice_cup import DiceCup
from rulepress.engine.explain import Workings, explain
from rulepress.engine.outcome import Outcome, Refused
from rulepress.engine.scene import Scene
from rulepress.formula.prose import counted
from rulepress.formula.vocabulary import suggestion
from rulepress.model.action_calls import read_call
from rulepress.model.system import ActionCall, Field, System
from rulepress.model.values import BadValue, read_typed


def apply_edits(character: Character, edits: Sequence[str]) -> None:
    for edit in edits:
        name, equals, value = edit.partition("=")
        if not equals:
            raise BadValue(f"--set takes ID=VALUE, not `{edit}`")
        character.set(name.strip(), value)
        _note_unreadable(character.system, character.system.attributes[name.strip()], value)


def _note_unreadable(system: System, field: Field, text: str) -> None:
    if text.strip() and field.flag and field.kind != "choice":
        try:
            read_typed(system, field, text)
        except BadValue as error:
            outcome = (
                "takes its default"
                if field.type.is_number
                else "cannot be rolled"
                if field.kind == "dice"
                else "does not count"
            )
            note(f"{error.message}, so `{field.id}` {outcome}")


def load_or_new(system: System, character_file: Path | None) -> Character:
    character = load_character(system, character_file) if character_file else Character(system)
    for notice in character.notices:
        note(notice)
    return character


class Refusal(NamedTuple):
    action: str
    reason: str


class Calculation:
    def __init__(
        self, character: Character, to_explain: Sequence[str], targets: Sequence[Character] = ()
    ) -> None:
        self.scene = Scene(character, targets)
        self.character, self.system = character, character.system
        self.to_explain = to_explain
        self.outcomes: list[Outcome] = []
        self.refusal: Refusal | None = None
        self.explanations: dict[str, str] = {}

    def run(
        self, edits: Sequence[str], written_calls: Sequence[str], faces: list[int] | None, seed: int | None
    ) -> None:
        calls = [read_call(text, self.system.actions) for text in written_calls]
        results = [name for call in calls for name in self.system.actions[call.action].results]
        self._check_explainable([*self.system.attributes, *results])
        apply_edits(self.character, edits)
        cup = DiceCup(faces or (), seed)
        for call in calls:
            if not self.refusal:
                self._perform(call, cup)
        if faces is not None and cup.improvised:
            note(f"--dice ran out, so {counted(cup.improvised, 'face')} came at random")
        for name in self.to_explain:
            if name not in results:
                self.explanations[name] = explain(self.character, name)
            self.explanations.setdefault(name, f"No step worked out `{name}` this time.")

    def _check_explainable(self, known: list[str]) -> None:
        for name in self.to_explain:
            if name not in known:
                makers = [action.id for action in self.system.actions.values() if name in action.results]
                hint = f"add --do {makers[0]}" if makers else suggestion(name, known)
                raise BadValue(f"`{name}` is neither an attribute nor a result of a --do action", hint)

    def _perform(self, call: ActionCall, cup: DiceCup) -> None:
        workings = Workings(self.character)
        watch = workings.watch if self.to_explain else None
        try:
            outcome = self.scene.do(call.action, call.inputs, cup, watch)
        except Refused as refused:
            self.refusal = Refusal(call.action, str(refused))
        else:
            self.outcomes.append(outcome)
        self.explanations |= {name: workings.explain(name) for name in self.to_explain if name in workings}
