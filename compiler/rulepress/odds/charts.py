"""Tables of figures with their bars, and those as text."""

from __future__ import annotations

import math
from collections.abc import Sequence

from msgspec import Struct

_BAR_WIDTH = 30
_MOST_STEPS = 5


class Chart(Struct, frozen=True):
    title: str
    head: list[str]
    rows: list[list[str]]
    # Each series' name, and its length in each row that has one. With no series, it is only a table.
    series: Sequence[tuple[str, Sequence[float | None]]] = ()
    measure: str = ""  # what the lengths are
    ranges: list[list[tuple[float, float]]] = []  # where lengths are estimates: how low and high each may be
    is_percent: bool = False
    is_stacked: bool = False  # the series are shares of one bar
    adds_up: bool = False  # neighbouring rows may be drawn as their sum
    places: list[float] = []  # where rows stand for numbers: each one's

    @property
    def ticks(self) -> list[float]:
        """Round numbers for the axis, which take in 0 and every bar."""
        lengths = [0, 100 * self.is_stacked, *(length or 0 for _, each in self.series for length in each)]
        lengths += (end for each in self.ranges for ends in each for end in ends)
        low, high = min(lengths), max(lengths)
        step = round_step((high - low or 1) / _MOST_STEPS)
        first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
        return [each * step for each in range(first, max(last, first + 1) + 1)]


def round_step(least: float) -> float:
    """1, 2 or 5 times a power of ten."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(each * power for each in (1, 2, 5, 10) if each * power >= least * (1 - 1e-9))


def chart_as_text(chart: Chart) -> str:
    """Only a single series gets bars."""
    widths = [max(map(len, column)) for column in zip(chart.head, *chart.rows, strict=True)]
    lengths = [each or 0 for each in chart.series[0][1]] if len(chart.series) == 1 else [0] * len(chart.rows)
    longest = max(lengths)
    bars = ["", *("#" * round(_BAR_WIDTH * length / longest) if longest > 0 else "" for length in lengths)]
    lines = [
        "  ".join(["", *map(str.rjust, row, widths), bar]).rstrip()
        for row, bar in zip([chart.head, *chart.rows], bars, strict=True)
    ]
    return "\n".join([chart.title, *lines])
