"""Finds what an option does to each fighter, by trying it with dice of its own and taking it back."""

from __future__ import annotations

import math
import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, lru_cache
from itertools import product

from msgspec import Struct

from rulepress.engine.dice_cup import DiceCup
from rulepress.engine.outcome import Refused
from rulepress.model.dependencies import dependencies_of
from rulepress.model.steps import every_step, parts_of
from rulepress.model.system import System
from rulepress.simulate.arena import Arena, Fighter, Option

TRIALS = 40  # a multiple of the sides of most dice
LATER_TURNS = 3  # of the foe, in which lingering harm is looked for
USES_IN_A_ROW = 5  # to get through a shield that takes the first blows

# Amounts of health, each with its chance.
Spread = tuple[tuple[float, float], ...]


class Harm(Struct, frozen=True):
    at_once: Spread
    in_all: Spread  # with what the foe then loses as its turns end
    marks: tuple[str, ...]  # the booleans that it turns on; while they are on, that part is not had again


class Appraisal(Struct, frozen=True, kw_only=True):
    """Amounts are for one pick, and fighters go by their numbers."""

    picks: int
    spreads_to: str  # `area`, `party` or blank
    harms: Mapping[int, Harm]
    heals: Mapping[int, Spread]
    futile: tuple[int, ...]  # the foes that it reaches and leaves just as they were
    is_private: bool  # it reaches no foe, and changes the one who uses it


class _EvenCup(DiceCup):
    """Over all the trials, the first die rolled shows its faces equally often, and so does each later one."""

    def __init__(self, trial: int, trials: int) -> None:
        super().__init__(seed=trial)
        self._trial, self._trials = trial, trials

    def roll(self, sides: int) -> int:
        self.improvised += 1
        place = _shuffled(self.improvised, self._trials)[self._trial]
        return math.floor((place + 0.5) * sides / self._trials) + 1


@cache
def _shuffled(seed: int, count: int) -> list[int]:
    return random.Random(seed).sample(range(count), count)


class _Findings:
    """What the trials on one fighter showed."""

    def __init__(self) -> None:
        self.at_once: list[float] = []  # the health lost, in each trial that was not refused
        self.in_all: list[float] = []
        self.marks: set[str] = set()
        self.routes: set[str] = set()  # by which anything reached it
        self.changed = self.changed_actor = False


def appraise(arena: Arena, actor: Fighter, option: Option, trials: int = TRIALS) -> Appraisal | None:
    """None if the option is refused, as things stand."""
    try:
        picks = actor.picks(option)
    except Refused:
        return None
    tried: dict[object, _Findings] = {}
    seen = tried.values()

    def attempt(other: Fighter, uses: int = 1) -> _Findings:
        """Fighters who are just alike share their trials."""
        case = (other is actor, other.side, other.key(), uses)
        if case not in tried:
            tried[case] = _try(arena, actor, option, other, trials, uses)
        return tried[case]

    harms: dict[int, Harm] = {}
    futile = []
    for foe in arena.standing(1 - actor.side):
        found, uses = attempt(foe), 1
        if found.changed and not any(found.in_all):
            found, uses = attempt(foe, USES_IN_A_ROW), USES_IN_A_ROW
        if sum(found.in_all) > 0:
            at_once, in_all = (_spread(each, uses * max(1, picks)) for each in (found.at_once, found.in_all))
            harms[foe.number] = Harm(at_once, in_all, tuple(sorted(found.marks)))
        elif found.routes and not found.changed:
            with _wounded(foe):  # healing does nothing to the unhurt
                futile += [] if attempt(foe).changed else [foe.number]
    is_private = not any(each.routes for each in seen) and any(each.changed_actor for each in seen)
    heals = {}
    for ally in () if harms else arena.standing(actor.side):
        with _wounded(ally):
            found = attempt(ally)
        if sum(found.at_once) < 0:
            heals[ally.number] = _spread([-each for each in found.at_once], max(1, picks))
    if not any(each.at_once for each in seen):
        return None
    routes = {route for each in seen for route in each.routes}
    return Appraisal(
        picks=picks,
        spreads_to=next((each for each in ("area", "party") if each in routes), ""),
        harms=harms,
        heals=heals,
        futile=tuple(futile),
        is_private=is_private and not picks,
    )


def _spread(amounts: Sequence[float], shares: int) -> Spread:
    return tuple((amount / shares, count / len(amounts)) for amount, count in Counter(amounts).items())


def _try(arena: Arena, actor: Fighter, option: Option, other: Fighter, trials: int, uses: int) -> _Findings:
    found, pair = _Findings(), list(dict.fromkeys([actor, other]))
    health, flags, entries = other.health, _flags(other), actor.entries()
    untouched = other.entries()
    for trial in range(trials):
        cup = _EvenCup(trial, trials)
        with actor.on_trial(), other.on_trial(), suppress(Refused):
            for use in range(uses):
                with ExitStack() as stack:
                    if use < uses - 1:  # so that it can pay for the next
                        stack.enter_context(actor.on_trial())
                    _, events = arena.play(actor, option, [other], cup, pair)
            found.routes |= {each.to for each in events if each.fighter is other and each.to != "self"}
            found.changed |= other.entries() != untouched
            found.changed_actor |= actor.entries() != entries
            found.at_once.append(health - other.health)
            is_marked = other.side != actor.side and _apart_from_health(other, untouched)
            found.marks |= _flags(other) - flags if is_marked else set()
            found.in_all.append(found.at_once[-1] + (_later(arena, other, trial, trials) if is_marked else 0))
        if len(found.in_all) > trial and found.in_all[-1] != found.at_once[-1]:
            with other.on_trial():  # what it would have lost anyway
                anyway = _later(arena, other, trial, trials)
            found.in_all[-1] = max(found.at_once[-1], found.in_all[-1] - anyway)
        if not cup.improvised:  # with no dice, every trial is the same
            break
    return found


def _apart_from_health(fighter: Fighter, before: Sequence[Mapping[str, object]]) -> bool:
    """Whether anything else has changed."""
    now, blank = fighter.entries(), {fighter.rules.health: None}
    return now[1:] != before[1:] or {**now[0], **blank} != {**before[0], **blank}


def _flags(fighter: Fighter) -> set[str]:
    return {name for name, each in fighter.character.state.top.entered.items() if each.value is True}


def _later(arena: Arena, fighter: Fighter, trial: int, trials: int) -> float:
    health, cup = fighter.health, _EvenCup(trials - 1 - trial, trials)
    for _ in range(LATER_TURNS):
        arena.end_turn(fighter, cup, [fighter])
    return health - fighter.health


@lru_cache(maxsize=2)
def _levers(system: System, health: str) -> list[str]:
    """The numbers through which actions change health: itself, or what its formula rests on."""
    behind = [health]
    for name in behind:
        reads = dependencies_of(system).of(system.attributes[name].formula).reads
        behind += sorted(each for each in reads if each in system.attributes and each not in behind)
    steps = (step for action in system.actions.values() for step in every_step(action.steps))
    changeable = {name for step in steps for list_id, name in parts_of(step).sets if not list_id}
    return [name for name in behind if name in changeable and system.attributes[name].type.is_number]


@contextmanager
def _wounded(fighter: Fighter) -> Iterator[None]:
    """Takes most of its health for a while, if that can be done without putting it out."""
    character, health = fighter.character, fighter.health
    system = character.system
    levers = (
        each for each in _levers(system, fighter.rules.health) if character.state.has(system.attributes[each])
    )
    for name, part in product(levers, (-0.75, 0.75, -0.25, 0.25)):
        with fighter.on_trial():
            character.set(name, character[name] + math.trunc(health * part))
            fighter.look()
            if fighter.health < health and not fighter.is_out:
                yield
                return
    yield
