"""Plays one fight, and keeps its score."""

from __future__ import annotations

import math
import random
from collections.abc import Mapping, Sequence

from msgspec import Struct, field

from rulepress.engine.dice_cup import DiceCup
from rulepress.engine.outcome import Refused
from rulepress.simulate.appraisal import Appraisal
from rulepress.simulate.arena import Arena, Event, Fighter, Option
from rulepress.simulate.policy import Policy


class Score(Struct):
    """One fighter's, in one fight."""

    dealt: float = 0  # the health that foes lost on its turns
    taken: float = 0  # from any cause
    hits: int = 0
    empty_hits: int = 0
    lost_turns: int = 0
    is_out: bool = False
    uses: dict[str, int] = field(default_factory=dict)  # by the option's name


class FightRecord(Struct, frozen=True):
    standing: tuple[int, ...]  # the sides that are left
    rounds: int
    scores: list[Score]


def name_of(arena: Arena, option: Option) -> str:
    """A row's title is enough where only one action acts on its list."""
    action = arena.system.actions[option.action]
    title = " ".join(option.row.title.split()) if option.row else ""
    is_shared = sum(arena.system.actions[each].list == action.list for each in arena.rules.turn) > 1
    return f"{action.label} {title}" if title and is_shared else title or action.label


class Fight:
    def __init__(self, arena: Arena, known: Sequence[Mapping[Option, Appraisal]], number: int) -> None:
        """Everything follows from the seed and the fight's number."""
        self._arena = arena
        self._lots = random.Random(f"{arena.setup.seed}/{number}")
        # With a cup each, a rule that changes one fighter's rolls leaves the others' as they were.
        self._cups = [DiceCup(seed=self._lots.getrandbits(64)) for _ in arena.fighters]
        self._policy = Policy(arena, known, self._lots)
        self._scores = [Score() for _ in arena.fighters]

    def play(self) -> FightRecord:
        arena = self._arena
        for fighter in arena.fighters:
            fighter.reset()
        order = sorted(
            self._lots.sample(arena.fighters, len(arena.fighters)), key=self._initiative, reverse=True
        )
        rounds = 0
        while rounds < arena.setup.rounds and self._goes_on():
            rounds += 1
            for fighter in order:
                if not fighter.is_out and self._goes_on():
                    self._turn(fighter)
        for fighter, score in zip(arena.fighters, self._scores, strict=True):
            score.is_out = fighter.is_out
        return FightRecord(tuple(side for side in (0, 1) if arena.standing(side)), rounds, self._scores)

    def _goes_on(self) -> bool:
        return bool(self._arena.standing(0) and self._arena.standing(1))

    def _initiative(self, fighter: Fighter) -> float:
        """One who cannot roll goes last."""
        arena, name = self._arena, self._arena.rules.order
        if not name or fighter.is_out:
            return -math.inf
        try:
            outcome, events = arena.play(fighter, Option(name), (), self._cups[fighter.number])
        except Refused:
            return -math.inf
        self._count(fighter, events)
        return float(outcome.values.get(arena.system.actions[name].tracker, -math.inf))

    def _turn(self, actor: Fighter) -> None:
        arena, cup, score = self._arena, self._cups[actor.number], self._scores[actor.number]
        for option, aimed in self._policy.choices(actor):
            name = name_of(arena, option)
            try:
                _, events = arena.play(actor, option, aimed, cup)
            except Refused:
                continue
            score.uses[name] = score.uses.get(name, 0) + 1
            self._count(actor, events)
            break
        else:
            score.lost_turns += 1
        if self._goes_on():
            self._count(actor, arena.end_turn(actor, cup))

    def _count(self, actor: Fighter, events: Sequence[Event]) -> None:
        score = self._scores[actor.number]
        for fighter, to, lost, changed in events:
            self._scores[fighter.number].taken += max(0, lost)
            if fighter.side != actor.side:
                score.dealt += max(0, lost)
                if to == "target":  # in an area, whether it hit is for the receiver's rules to say
                    score.hits += 1
                    score.empty_hits += not changed
