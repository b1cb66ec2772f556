"""Tables of figures with their bars, as text and as a page."""

from __future__ import annotations

import math
from collections.abc import Sequence

from markupsafe import escape
from msgspec import Struct

from rulepress.model.system import System
from rulepress.templating import own_templates

_BAR_WIDTH = 30
_MOST_STEPS = 5


class Chart(Struct, frozen=True):
    title: str
    head: list[str]
    rows: list[list[str]]
    # Each series' name, and its height in each row. With none, it is only a table.
    series: list[tuple[str, list[float]]] = []
    measure: str = ""  # what the heights are
    ranges: list[list[tuple[float, float]]] = []  # where heights are estimates: how low and high each may be

    @property
    def ticks(self) -> list[float]:
        """Round numbers for the axis, which take in 0 and every bar."""
        heights = [0, *(height for _, each in self.series for height in each)]
        heights += (end for each in self.ranges for ends in each for end in ends)
        low, high = min(heights), max(heights)
        least = (high - low or 1) / _MOST_STEPS
        power = 10.0 ** math.floor(math.log10(least))
        step = next(each * power for each in (1, 2, 5, 10) if each * power >= least * (1 - 1e-9))
        first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
        return [each * step for each in range(first, max(last, first + 1) + 1)]


def chart_as_text(chart: Chart) -> str:
    """Only a single series gets bars."""
    widths = [max(map(len, column)) for column in zip(chart.head, *chart.rows, strict=True)]
    heights = chart.series[0][1] if len(chart.series) == 1 else [0] * len(chart.rows)
    tallest = max(heights)
    bars = ["", *("#" * round(_BAR_WIDTH * height / tallest) if tallest > 0 else "" for height in heights)]
    lines = [
        "  ".join(["", *map(str.rjust, row, widths), bar]).rstrip()
        for row, bar in zip([chart.head, *chart.rows], bars, strict=True)
    ]
    return "\n".join([chart.title, *lines])


def page_of_charts(system: System, title: str, remarks: Sequence[str], charts: Sequence[Chart]) -> str:
    page = own_templates("odds", escape).get_template("page.html")
    return page.render(title=title, system=system, tables=charts, remarks=remarks)
