"""Chooses what a fighter does on its turn. It knows the appraisals and everyone's health, and no dice."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, islice

from rulepress.simulate.appraisal import Appraisal, Harm, Spread, appraise
from rulepress.simulate.arena import Arena, Fighter, Option

HURT = 0.5  # of full health; above it nobody is healed
LATE_TRIALS = 10  # these are paid for in every fight


class Policy:
    """For one fight."""

    def __init__(
        self, arena: Arena, known: Sequence[Mapping[Option, Appraisal]], lots: random.Random
    ) -> None:
        self._arena, self._lots = arena, lots
        # What is learnt in one fight is not kept, or the next would depend on who played which.
        self._known = [dict(each) for each in known]

    def choices(self, actor: Fighter) -> Iterator[tuple[Option, list[Fighter]]]:
        """Each option with those to aim it at, best first. Lots settle ties."""
        foes, allies = self._arena.standing(1 - actor.side), self._arena.standing(actor.side)
        hurt = [each for each in allies if each.health <= HURT * each.full_health]
        options = actor.options()
        self._lots.shuffle(options)
        self._lots.shuffle(foes)
        self._lots.shuffle(hurt)
        ranked = []
        for option in options:
            found = self._appraisal(actor, option)
            if found is None:
                continue
            worth = {
                each: _harm(found.harms[each.number], each) for each in foes if each.number in found.harms
            }
            worth = worth or {
                each: _relief(found.heals[each.number], each) for each in hurt if each.number in found.heals
            }
            # With nothing better to do, it tries what is at least safe.
            worth = worth or {each: 0.0 for each in foes if each.number in found.futile}
            if worth or found.is_private:
                aimed = sorted(worth, key=worth.__getitem__, reverse=True)
                ranked.append((sum(worth[each] for each in self._reached(found, aimed)), option, aimed))
        for _, option, aimed in sorted(ranked, key=lambda each: -each[0]):
            yield option, aimed

    def _reached(self, found: Appraisal, aimed: list[Fighter]) -> list[Fighter]:
        if found.spreads_to:
            return aimed[: self._arena.setup.area] if found.spreads_to == "area" else aimed
        return list(islice(cycle(aimed), max(1, found.picks)))

    def _appraisal(self, actor: Fighter, option: Option) -> Appraisal | None:
        """An option that was refused at the start, or is new, is appraised once it can be used."""
        known = self._known[actor.number]
        if option not in known and (found := appraise(self._arena, actor, option, LATE_TRIALS)):
            known[option] = found
        return known.get(option)


def _harm(harm: Harm, foe: Fighter) -> float:
    """The mean share of the foe's remaining health that it takes."""
    is_marked = harm.marks and all(foe.character[each] for each in harm.marks)
    left = foe.health if foe.health > 0 else 1  # `out` may leave it standing with none
    return (
        sum(min(amount, left) * chance for amount, chance in (harm.at_once if is_marked else harm.in_all))
        / left
    )


def _relief(heal: Spread, ally: Fighter) -> float:
    """The share of the ally's health afterwards that it gave."""
    gain = sum(min(amount, ally.full_health - ally.health) * chance for amount, chance in heal)
    return gain / (max(0, ally.health) + gain) if gain > 0 else 0
