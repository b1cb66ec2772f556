"""Means and shares over many fights, each with a 95% interval."""

from __future__ import annotations

import math
from collections.abc import Sequence
from statistics import NormalDist

from msgspec import Struct

_Z = NormalDist().inv_cdf(0.975)


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float
    # How far each fight pulls the value, so that two runs can be compared fight by fight.
    pulls: Sequence[float] = ()

    def __repr__(self) -> str:
        return f"Estimate({self.value:g}, from {self.low:g} to {self.high:g})"

    def __sub__(self, other: Estimate) -> Estimate:
        """Of two runs with the same seed. Luck that both had cancels out."""
        pulls = [mine - theirs for mine, theirs in zip(self.pulls, other.pulls, strict=True)]
        if len(pulls) < 2:
            return Estimate(self.value - other.value, self.low - other.high, self.high - other.low, pulls)
        return _around(self.value - other.value, pulls)


def _around(value: float, pulls: Sequence[float]) -> Estimate:
    count = len(pulls)
    margin = _Z * math.hypot(*pulls) / math.sqrt(count * max(1, count - 1))
    return Estimate(value, value - margin, value + margin, pulls)


def mean(values: Sequence[float]) -> Estimate:
    """Of amounts that cannot be negative."""
    value = math.fsum(values) / len(values)
    found = _around(value, [each - value for each in values])
    return Estimate(value, max(0, found.low), found.high, found.pulls)


def rate(happened: Sequence[bool]) -> Estimate:
    """Wilson's interval, which stays honest near never and always."""
    count, found = len(happened), mean(happened)
    weight = _Z**2 / count
    middle = (found.value + weight / 2) / (1 + weight)
    margin = _Z * math.sqrt((found.value * (1 - found.value) + weight / 4) / count) / (1 + weight)
    low, high = min(found.value, max(0, middle - margin)), max(found.value, min(1, middle + margin))
    return Estimate(found.value, low, high, found.pulls)


def share(parts: Sequence[int], wholes: Sequence[int]) -> Estimate | None:
    """Of all the wholes together. The hits of one fight are alike, so its interval counts fights."""
    if not (whole := sum(wholes)):
        return None
    value, usual = sum(parts) / whole, whole / len(wholes)
    found = _around(value, [(part - value * each) / usual for part, each in zip(parts, wholes, strict=True)])
    return Estimate(value, max(0, found.low), min(1, found.high), found.pulls)
