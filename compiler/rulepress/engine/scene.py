"""Some calls in a row, as an example, `calc` and `odds` make them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from rulepress.engine.action_run import Watcher
from rulepress.engine.character import Character
from rulepress.engine.dice_cup import DiceCup
from rulepress.engine.outcome import Outcome, Sending
from rulepress.formula.nodes import HAS_TARGET, TARGET, Expr, free_names
from rulepress.formula.types import Value


class Scene:
    """A call of an action that an earlier one offered presses that follow-up button."""

    def __init__(self, character: Character, targets: Sequence[Character] = ()) -> None:
        self.character, self.targets = character, targets
        self.results: dict[str, Value] = {}  # of all the actions; the character's last has its way
        self.offers: dict[str, Sending] = {}

    def do(
        self, action: str, inputs: Mapping[str, object], cup: DiceCup, watch: Watcher | None = None
    ) -> Outcome:
        if offer := self.offers.get(action):
            outcome = self.character.take(offer, inputs, dice=cup, watch=watch)
            del self.offers[action]
        else:
            outcome = self.character.do(action, inputs, dice=cup, watch=watch, target=self.targets)
        self.offers |= {each.action: each for each in reversed(outcome.offers)}
        for each in (*filter(None, (effect.outcome for effect in outcome.effects)), outcome):
            self.results |= {**each.values, **each.dice_values}
        return outcome

    def evaluate(self, formula: Expr) -> Value:
        """`target.hp` is the first target's, as it is now."""
        if not self.targets:
            return self.character.evaluate(formula, self.results)
        names = (name for name in free_names(formula) if name.startswith(HAS_TARGET))
        of_target = {name: self.targets[0][name.removeprefix(HAS_TARGET)] for name in names}
        return self.character.evaluate(formula, {**self.results, TARGET: True, **of_target})
