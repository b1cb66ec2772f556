"""Whom one run of an action is aimed at, and what it sends them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, islice
from typing import TYPE_CHECKING

from rulepress.engine.outcome import Sending
from rulepress.engine.record import text_of
from rulepress.formula.nodes import HAS_TARGET, OWN_ROW, TARGET
from rulepress.formula.numbers import read_number
from rulepress.formula.types import Value
from rulepress.model.steps import Send
from rulepress.model.system import MOST_TARGETS, Action

if TYPE_CHECKING:
    from rulepress.engine.character import Character


def values_of_target(target: Character, names: Sequence[str]) -> dict[str, Value]:
    """Numbers are as its sheet shows them, since that is all that Roll20 can read."""
    values: dict[str, Value] = {TARGET: True}
    for name in names:
        is_number = target.system.attributes[name].type.is_number
        values[HAS_TARGET + name] = read_number(text_of(target[name])) if is_number else target[name]
    return values


class Aim:
    def __init__(
        self,
        character: Character,
        action: Action,
        given: Mapping[str, Value],
        others: Sequence[Character],
        sender: Character | None,
    ) -> None:
        """Where more are picked than there are `others`, each is picked again in turn."""
        self.character, self.sender, self.others = character, sender, tuple(others)
        count = character.evaluate(action.target, given) if action.target and others else 0
        picked = islice(cycle(others), max(0, min(int(count), MOST_TARGETS)))
        self._picked = [(each, values_of_target(each, action.target_reads)) for each in picked]
        self._target: Character | None = None
        self.sent: list[Sending] = []

    def start(self, local_values: dict[str, Value]) -> None:
        if self._picked:
            self._target, values = self._picked[0]
            local_values |= values

    def each_target(self, local_values: dict[str, Value]) -> Iterator[None]:
        for target, values in self._picked:
            self._target = target
            local_values |= values
            yield
        self.start(local_values)

    def send(
        self, step: Send, values: Mapping[str, Value], label: str, local_values: Mapping[str, Value]
    ) -> None:
        known = {"target": self._target, "sender": self.sender, "self": self.character}
        if step.to in known and known[step.to] is None:
            return
        inputs = {
            name: str(int(each)) if isinstance(each, bool) else text_of(each) for name, each in values.items()
        }
        self.sent.append(
            Sending(
                action=step.action,
                inputs=inputs,
                to=step.to,
                label=label,
                sender=self.character,
                recipient=known.get(step.to),
                row=local_values.get(OWN_ROW) if self.character.system.actions[step.action].list else None,
                targets=self.others if step.to == "self" else (),
                private=step.private,
            )
        )
