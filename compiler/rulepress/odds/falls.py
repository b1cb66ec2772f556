"""The ways that one handful can fall, merged as far as the rules cannot tell them apart."""

from __future__ import annotations

import math
from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from typing import Literal

import icepool
from msgspec import Struct

from rulepress.formula.dice import MOST_EXPLOSIONS, Die, Fall, Handful

# How much of a handful the rules look at: its total, which faces came up, or those faces in their order.
Detail = Literal["total", "faces", "order"]
_Chances = dict[tuple[int, ...], Fraction]

_MOST_KEPT_POOL = 60  # dice in a handful that keeps some; beyond it exact totals take too long
_MOST_WORK = 30  # times the limit on falls


class TooManyFalls(Exception):
    """There are more ways for the dice to fall than the limit."""


class Falls(Struct, frozen=True):
    each: list[tuple[Fall, Fraction]]
    cut_short: Fraction  # the chance that some die would have gone on exploding


@lru_cache(maxsize=256)
def falls_of(handful: Handful, detail: Detail, tail: Fraction, limit: int) -> Falls:
    """A die counts as stopping where a further explosion is less likely than `tail`."""
    if handful.sides > limit:
        raise TooManyFalls
    chains, cut = _one_die(handful, tail, limit)
    cut_short = 1 - (1 - cut) ** handful.number
    rules = handful.rules
    is_simple = not rules.keep or not (rules.success or any(len(chain) > 1 for chain in chains))
    if detail == "total" and is_simple:
        return Falls(_totals(handful, chains, limit), cut_short)
    merged: dict[Fall, Fraction] = defaultdict(Fraction)
    for faces, chance in _pools(handful.number, chains, detail == "order", limit).items():
        fall = handful.fall([Die(face) for face in faces])
        merged[Fall(fall.total) if detail == "total" else fall] += chance
    return Falls(list(merged.items()), cut_short)


def _one_die(handful: Handful, tail: Fraction, limit: int) -> tuple[_Chances, Fraction]:
    """The dice that one die becomes, and the chance that they were cut short."""
    rules, standing = handful.rules, handful.standing
    faces = dict.fromkeys(standing, Fraction(1, len(standing)))
    if rules.reroll and rules.once:
        again = sum((chance for face, chance in faces.items() if rules.reroll.has(face)), Fraction(0))
        faces = {face: chance * (again + (not rules.reroll.has(face))) for face, chance in faces.items()}
    ended: _Chances = defaultdict(Fraction)
    going: _Chances = {(): Fraction(1)}
    for explosions in range(MOST_EXPLOSIONS + 1):
        if len(ended) + len(going) * len(faces) > limit:
            raise TooManyFalls
        earlier, going = going, defaultdict(Fraction)
        for chain, chance in earlier.items():
            for face, share in faces.items():
                explodes = rules.explode and rules.explode.has(face) and explosions < MOST_EXPLOSIONS
                longer = (sum(chain) + face,) if rules.compounds else (*chain, face)
                (going if explodes else ended)[longer] += chance * share
        if sum(going.values()) < tail:
            break
    for chain, chance in going.items():
        ended[chain] += chance
    return {chain: chance for chain, chance in ended.items() if chance}, sum(going.values(), Fraction(0))


def _totals(handful: Handful, chains: _Chances, limit: int) -> list[tuple[Fall, Fraction]]:
    keep, success, number = handful.rules.keep, handful.rules.success, handful.number
    scale = math.lcm(*(chance.denominator for chance in chains.values()))
    weights: dict[int, int] = defaultdict(int)
    for chain, chance in chains.items():
        weights[sum(map(success.has, chain) if success else chain)] += int(chance * scale)
    kept = len(handful.fall([Die(1)] * number).kept)
    if kept * (max(weights) - min(weights)) >= limit or (kept < number > _MOST_KEPT_POOL):
        raise TooManyFalls
    die = icepool.Die(weights)
    if not kept:
        return [(Fall(0), Fraction(1))]
    if kept == number:
        totals = number @ die
    else:
        totals = die.highest(number, kept) if keep[:2] in ("kh", "dl") else die.lowest(number, kept)
    return [(Fall(int(total)), Fraction(ways, totals.denominator())) for total, ways in totals.items()]


def _pools(number: int, chains: _Chances, in_order: bool, limit: int) -> _Chances:
    pools: _Chances = {(): Fraction(1)}
    work = 0
    for _ in range(number):
        work += len(pools) * len(chains)
        if work > _MOST_WORK * limit:
            raise TooManyFalls
        earlier, pools = pools, defaultdict(Fraction)
        for faces, chance in earlier.items():
            for chain, share in chains.items():
                pools[faces + chain if in_order else tuple(sorted(faces + chain))] += chance * share
            if len(pools) > limit:
                raise TooManyFalls
    return pools
