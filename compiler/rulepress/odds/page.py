"""Draws charts as a page. Bars lie on their side, so that labels and values have room on a phone."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from markupsafe import escape
from msgspec.structs import replace

from rulepress.formula.numbers import round_half_up
from rulepress.model.system import System
from rulepress.odds.charts import Chart, round_step
from rulepress.templating import own_templates

_MOST_ROWS = 60


class Bar(NamedTuple):
    """Places are percentages of the axis."""

    series: int
    words: str
    start: float
    end: float
    low: float
    high: float


class Line(NamedTuple):
    label: str
    gap: float  # the empty rows above it
    bars: list[Bar]


class Drawing(NamedTuple):
    chart: Chart
    ticks: list[tuple[float, str]]
    lines: list[Line]
    is_to_scale: bool


def page_of_charts(system: System, title: str, remarks: Sequence[str], charts: Sequence[Chart]) -> str:
    drawn = [(chart, _draw(_binned(chart)) if chart.series else None) for chart in charts]
    page = own_templates("odds", escape).get_template("page.html")
    return page.render(title=title, system=system, charts=drawn, remarks=remarks)


def _figure(number: float, places: int = 9) -> str:
    """In full, and never with an exponent."""
    rounded = float(round_half_up(Fraction(repr(number)), places))
    return f"{rounded:,.{places}f}".rstrip("0").rstrip(".").replace("-", "−")


def _value(length: float, is_percent: bool) -> str:
    if not is_percent:
        return _figure(
            length, 2 if abs(length) >= 0.1 or not length else 1 - math.floor(math.log10(abs(length)))
        )
    # Only what is certain may look it.
    if 0 < length < 0.05 or 99.95 <= length < 100 - 1e-9:
        return "<0.1%" if length < 1 else ">99.9%"
    return f"{_figure(length, 1)}%"


def _binned(chart: Chart) -> Chart:
    """Too many numbers to draw are summed in ranges of one round size."""
    places = chart.places
    if not chart.adds_up or len(places) <= _MOST_ROWS:
        return chart
    size = round_step((places[-1] - places[0]) / (_MOST_ROWS / 2))
    bins: dict[int, list[int]] = defaultdict(list)
    for row, place in enumerate(places):
        bins[math.floor(place / size + 1e-9)].append(row)
    return replace(
        chart,
        rows=[
            [" to ".join(dict.fromkeys(_figure(places[rows[end]], 2) for end in (0, -1)))]
            for rows in bins.values()
        ],
        series=[
            (name, [sum(each[row] or 0 for row in rows) for rows in bins.values()])
            for name, each in chart.series
        ],
        places=[each * size for each in bins],
    )


def _draw(chart: Chart) -> Drawing:
    steps = [after - before for before, after in pairwise(chart.places)]
    least = min(steps, default=1) or 1
    per_row = max(least, sum(steps) / (2 * _MOST_ROWS))
    gaps = [0, *(round(max(0, step / per_row - 1), 2) for step in steps)] if steps else [0] * len(chart.rows)
    ticks = chart.ticks
    return Drawing(
        chart,
        [
            (
                _along(ticks, tick),
                _figure(tick, 15 if ticks[1] - ticks[0] < 1e-6 else 6) + "%" * chart.is_percent,
            )
            for tick in ticks
        ],
        [Line(row[0], gaps[at], list(_bars(chart, ticks, at))) for at, row in enumerate(chart.rows)],
        is_to_scale=per_row == least,
    )


def _along(ticks: Sequence[float], number: float) -> float:
    return round(100 * (number - ticks[0]) / (ticks[-1] - ticks[0]), 2)


def _bars(chart: Chart, ticks: Sequence[float], row: int) -> Iterator[Bar]:
    start = 0.0
    for series, (_, lengths) in enumerate(chart.series):
        length = lengths[row]
        if chart.is_stacked and not length:
            continue
        end = start + (length or 0)
        ends = (*sorted((start, end)), *(chart.ranges[series][row] if chart.ranges else (end, end)))
        words = "no result" if length is None else _value(length, chart.is_percent)
        yield Bar(series, words, *(_along(ticks, each) for each in ends))
        start = end * chart.is_stacked
