"""What many fights come to."""

from __future__ import annotations

import statistics
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from rulepress.model.system import System
from rulepress.simulate.estimates import mean, rate, share
from rulepress.simulate.fight import FightRecord
from rulepress.simulate.setup import SIDES, Setup


class FighterSummary(Struct, frozen=True, kw_only=True):
    """Means for one fight."""

    name: str
    side: str
    dealt: float
    taken: float
    out: float  # the share of fights that it ended out
    lost_turns: float
    uses: dict[str, float]  # the most used first, and those never used too


class Simulation:
    """A pair is for side A and side B."""

    def __init__(
        self, system: System, setup: Setup, options: Sequence[Sequence[str]], records: Sequence[FightRecord]
    ) -> None:
        self.system, self.setup, self.fights = system, setup, len(records)
        ends = Counter(each.standing for each in records)
        self.wins = (ends[0,], ends[1,])
        self.both_out = ends[()]
        self.unfinished = self.fights - sum(self.wins)  # those with both out too
        self.rounds = dict(sorted(Counter(each.rounds for each in records).items()))
        self.median_rounds = statistics.median(each.rounds for each in records)
        self.mean_rounds = mean([each.rounds for each in records])

        def totals(side: int, what: str) -> list[int]:
            members = [number for number, each in enumerate(setup.entrants) if each.side == side]
            return [sum(getattr(record.scores[each], what) for each in members) for record in records]

        self.win_rates = tuple(rate([each.standing == (side,) for each in records]) for side in (0, 1))
        self.unfinished_rate = rate([len(each.standing) != 1 for each in records])
        self.damage_taken = tuple(mean(totals(side, "taken")) for side in (0, 1))
        self.hits = tuple(mean(totals(side, "hits")) for side in (0, 1))
        self.empty_hits = tuple(share(totals(side, "empty_hits"), totals(side, "hits")) for side in (0, 1))
        self.fighters = [self._fighter(number, names, records) for number, names in enumerate(options)]

    def _fighter(self, number: int, options: Sequence[str], records: Sequence[FightRecord]) -> FighterSummary:
        entrant, scores = self.setup.entrants[number], [each.scores[number] for each in records]
        uses = Counter(dict.fromkeys(options, 0))
        for score in scores:
            uses.update(score.uses)
        return FighterSummary(
            name=entrant.name,
            side=SIDES[entrant.side],
            dealt=statistics.fmean(each.dealt for each in scores),
            taken=statistics.fmean(each.taken for each in scores),
            out=statistics.fmean(each.is_out for each in scores),
            lost_turns=statistics.fmean(each.lost_turns for each in scores),
            uses={name: count / self.fights for name, count in uses.most_common()},
        )
