"""The distribution of some actions' results for one character."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from msgspec import Struct

from rulepress.engine.character import Character
from rulepress.engine.dice_cup import DiceCup
from rulepress.engine.outcome import Refused
from rulepress.engine.scene import Scene
from rulepress.formula.nodes import HAS_TARGET, TARGET, Expr, FormulaError
from rulepress.formula.types import BOOLEAN, Type, Value
from rulepress.model.action_calls import with_those_sent
from rulepress.model.names import compile_formula
from rulepress.model.steps import Roll, every_step
from rulepress.model.system import ActionCall, System
from rulepress.model.values import BadValue
from rulepress.odds.cups import EveryFall, detail_needed
from rulepress.odds.falls import TooManyFalls
from rulepress.odds.wording import call_in_words, in_words

MOST_EXACT_FALLS = 20_000
SAMPLES = 10_000
# An exploding die is followed until one more explosion is this unlikely: the first that the limit allows.
TAILS = (Fraction(1, 1_000_000), Fraction(1, 1000))

_EARLIER_RESULT = re.compile(r"\{(.+)\}")


class Distribution(Struct, frozen=True):
    """Each value's chance. They add up to 1, less the chance of a refusal."""

    name: str
    type: Type
    chances: Mapping[Value, Fraction]
    label: str = ""

    @property
    def mean(self) -> Fraction | None:
        """Of the passes that were not refused. A boolean counts as 1 or 0."""
        total = sum(self.chances.values())
        if not total or not (self.type.is_number or self.type.kind == "boolean"):
            return None
        return Fraction(sum(value * chance for value, chance in self.chances.items()) / total)


class Odds(Struct, frozen=True):
    results: tuple[Distribution, ...]
    refusals: Mapping[str, Fraction]
    falls: int  # how many were gone through, or sampled
    exact: bool
    left_out: Fraction = Fraction(0)  # the chance that a die would have exploded further than it was followed


class Question:
    """Some calls, and what to measure after them. An input written `{formula}` sees the earlier results."""

    def __init__(
        self,
        system: System,
        calls: Sequence[ActionCall],
        results: Sequence[str] = (),
        targets: Sequence[Character] = (),
    ) -> None:
        self.system, self.calls, self.targets = system, calls, targets
        self._types: dict[str, Type] = {TARGET: BOOLEAN, HAS_TARGET: BOOLEAN} if targets else {}
        self._rolls: set[str] = set()
        self._passed_on: list[dict[str, Expr]] = []
        self._actions = actions = with_those_sent(system.actions, calls, bool(targets))
        for call in calls:
            written = {name: _EARLIER_RESULT.fullmatch(text) for name, text in call.inputs.items()}
            self._passed_on.append(
                {name: self._compile(match[1]) for name, match in written.items() if match}
            )
            for action in with_those_sent(system.actions, [call], bool(targets)):
                self._types |= action.results
                self._rolls |= action.rolls
        steps = [step for action in actions for step in every_step(action.steps)]
        shown = [line.result for action in actions for line in action.card.lines if line.result]
        rolled = [step.name for step in steps if isinstance(step, Roll)]
        self._only_if_made = not results
        self.results = {name: self._compile(name) for name in results or shown or rolled}
        if not self.results:
            raise BadValue("these actions show no result", "name what to measure with --result")
        passed_on = [formula for each in self._passed_on for formula in each.values()]
        self.detail = detail_needed(steps, [*self.results.values(), *passed_on])

    def title(self, swept: Sequence[str] = ()) -> str:
        return ", then ".join(
            call_in_words(
                self.system, call, {name: self._words(each) for name, each in earlier.items()}, swept
            )
            for call, earlier in zip(self.calls, self._passed_on, strict=True)
        )

    def _words(self, formula: Expr) -> str:
        return in_words(self.system, formula, self._actions)

    def _compile(self, text: str) -> Expr:
        try:
            formula = compile_formula(self.system, text, self._types, self._rolls)
        except FormulaError as error:
            raise BadValue(f"in `{text}`: {error.message}", error.hint) from None
        if "row" in (formula.type.kind, formula.type.element.kind):
            raise BadValue(f"`{text}` gives rows", "name one of their fields")
        return formula

    def answer(self, character: Character, seed: int = 0) -> Odds:
        """Leaves the character and the targets as they were."""
        for tail in TAILS:
            every = EveryFall(self.detail, tail, MOST_EXACT_FALLS)
            try:
                return self._tally(character, _passes(every), exact=True)
            except TooManyFalls:
                if not every.has_exploded:
                    break
        cup = DiceCup(seed=seed)
        return self._tally(character, (cup for _ in range(SAMPLES)), exact=False)

    def _tally(self, character: Character, cups: Iterator[DiceCup], exact: bool) -> Odds:
        chances: dict[str, dict[Value, Fraction]] = {name: defaultdict(Fraction) for name in self.results}
        refusals: dict[str, Fraction] = defaultdict(Fraction)
        made: set[str] = set()
        passes, left_out = 0, Fraction(0)
        for cup in cups:
            passes += 1
            restorers = [each.state.checkpoint() for each in (character, *self.targets)]
            try:
                scene = self._perform(character, cup)
                made.update(scene.results)
                for name, formula in self.results.items():
                    chances[name][scene.evaluate(formula)] += _weight(cup)
            except Refused as refusal:
                refusals[str(refusal)] += _weight(cup)
            finally:
                for restore in restorers:
                    restore()
            if isinstance(cup, EveryFall) and cup.whole < 1:
                left_out += cup.chance * (1 - cup.whole)
        found = [
            Distribution(
                name, self.results[name].type, dict(sorted(values.items())), self._words(self.results[name])
            )
            for name, values in chances.items()
            if values and (name in made or not self._only_if_made)
        ]
        return Odds(tuple(found), dict(refusals), passes, exact, left_out)

    def _perform(self, character: Character, cup: DiceCup) -> Scene:
        scene = Scene(character, self.targets)
        for call, passed_on in zip(self.calls, self._passed_on, strict=True):
            worked_out = {name: scene.evaluate(formula) for name, formula in passed_on.items()}
            scene.do(call.action, {**call.inputs, **worked_out}, cup)
        return scene


def _passes(cup: EveryFall) -> Iterator[DiceCup]:
    yield cup
    while cup.advance():
        yield cup


def _weight(cup: DiceCup) -> Fraction:
    return cup.chance if isinstance(cup, EveryFall) else Fraction(1, SAMPLES)
