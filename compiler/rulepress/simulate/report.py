"""A simulation, or two side by side, as text, as JSON and as a page of charts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from msgspec.structs import asdict

from rulepress.formula.prose import counted
from rulepress.odds.charts import Chart, chart_as_text
from rulepress.odds.page import page_of_charts
from rulepress.simulate.estimates import Estimate
from rulepress.simulate.setup import SIDES
from rulepress.simulate.summary import Simulation

_MOST_BARS = 13  # for the rounds


class Run(NamedTuple):
    series: str  # which system, where two are compared
    result: Simulation


class _Measure(NamedTuple):
    key: str  # the attribute of a Simulation, and its key in JSON
    labels: Sequence[str]
    is_share: bool

    def of(self, result: Simulation) -> list[Estimate | None]:
        found = getattr(result, self.key)
        return list(found) if isinstance(found, tuple) else [found]

    def change(self, runs: Sequence[Run]) -> list[Estimate | None]:
        pairs = zip(*(self.of(run.result) for run in runs), strict=True)
        return [second - first if first and second else None for first, second in pairs]


_ENDS = (
    _Measure("win_rates", [f"Side {each} wins" for each in SIDES], True),
    _Measure("unfinished_rate", ["No winner"], True),
)
_COURSE = (
    _Measure("mean_rounds", ["Rounds"], False),
    _Measure("damage_taken", [f"Damage taken by {each}" for each in SIDES], False),
    _Measure("hits", [f"Hits by {each}" for each in SIDES], False),
    _Measure("empty_hits", [f"Hits by {each} that did nothing" for each in SIDES], True),
)


def _shown(found: Estimate | None, is_share: bool, is_change: bool = False) -> str:
    if found is None:
        return "no hits"
    form = ("+z" if is_change else "") + (".1f" if is_share or abs(found.value) >= 10 else ".2f")
    value, low, high = (
        format(each * (100 if is_share else 1), form) for each in (found.value, found.low, found.high)
    )
    unit = "" if not is_share else " points" if is_change else "%"
    return f"{value}{unit} ({low} to {high})"


def _figures(runs: Sequence[Run], measures: Sequence[_Measure]) -> tuple[list[str], list[list[str]]]:
    rows: list[list[str]] = []
    for measure in measures:
        columns = [[_shown(each, measure.is_share) for each in measure.of(run.result)] for run in runs]
        if len(runs) > 1:
            columns.append([_shown(each, measure.is_share, True) for each in measure.change(runs)])
        rows += map(list, zip(measure.labels, *columns, strict=True))
    return ["", *(run.series or "Mean (95% interval)" for run in runs), *["Change"] * (len(runs) > 1)], rows


def _ends(runs: Sequence[Run]) -> Chart:
    found = [[each for measure in _ENDS for each in measure.of(run.result) if each] for run in runs]
    return Chart(
        "Who wins",
        *_figures(runs, _ENDS),
        [(run.series, [each.value * 100 for each in rates]) for run, rates in zip(runs, found, strict=True)],
        "Share of fights, with its 95% interval",
        [[(each.low * 100, each.high * 100) for each in rates] for rates in found],
        is_percent=True,
    )


def _rounds(runs: Sequence[Run]) -> Chart:
    seen = sorted(rounds for run in runs for rounds, count in run.result.rounds.items() for _ in range(count))
    # The longest twentieth may share the last bar, so that it does not squeeze the rest together.
    usual = seen[len(seen) * 19 // 20]
    starts = range(seen[0], seen[-1] + 1, (usual - seen[0]) // _MOST_BARS + 1)[: _MOST_BARS + 1]
    spans = [range(start, end) for start, end in pairwise([*starts, seen[-1] + 1])]
    series = [
        (name, [100 * sum(result.rounds.get(each, 0) for each in span) / result.fights for span in spans])
        for name, result in runs
    ]
    rows = [
        [
            f"{span[0]}–{span[-1]}" if len(span) > 1 else str(span[0]),
            *(f"{each[at]:.1f}%" for _, each in series),
        ]
        for at, span in enumerate(spans)
    ]
    medians = ", ".join(f"{name} {result.median_rounds:g}".strip() for name, result in runs)
    head = ["Rounds", *(run.series or "Fights" for run in runs)]
    return Chart(
        f"Rounds: median {medians}",
        head,
        rows,
        series,
        "Share of fights, by how many rounds they took",
        is_percent=True,
    )


def _fighters(runs: Sequence[Run]) -> Iterator[Chart]:
    for side in SIDES:
        members = [[each for each in run.result.fighters if each.side == side] for run in runs]
        yield Chart(
            f"Side {side}, in one fight"
            + (f" ({' → '.join(run.series for run in runs)})" if runs[1:] else ""),
            ["", "Dealt", "Taken", "Ends out", "Turns lost"],
            [
                [
                    same[0].name,
                    " → ".join(f"{each.dealt:.1f}" for each in same),
                    " → ".join(f"{each.taken:.1f}" for each in same),
                    " → ".join(f"{each.out:.0%}" for each in same),
                    " → ".join(f"{each.lost_turns:.1f}" for each in same),
                ]
                for same in zip(*members, strict=True)
            ],
            [(run.series, [each.dealt for each in own]) for run, own in zip(runs, members, strict=True)],
            "Damage dealt",
        )


def _choices(runs: Sequence[Run]) -> Chart:
    rows = []
    for same in zip(*(run.result.fighters for run in runs), strict=True):
        options = dict.fromkeys(name for each in same for name in each.uses)
        for at, name in enumerate(options):
            uses = [f"{each.uses[name]:.2f}" if each.uses.get(name) else "never" for each in same]
            rows.append(["" if at else f"{same[0].name} ({same[0].side})", name, *uses])
    head = ["", "Option", *(run.series or "Uses" for run in runs)]
    return Chart("What was chosen, in one fight", head, rows or [["", "none", *[""] * len(runs)]])


def _charts(runs: Sequence[Run]) -> list[Chart]:
    course = Chart("In one fight", *_figures(runs, _COURSE))
    return [_ends(runs), course, _rounds(runs), *_fighters(runs), _choices(runs)]


def _title(result: Simulation) -> str:
    sizes = [sum(each.side == side for each in result.fighters) for side in SIDES]
    return f"{result.fights:,} {'fight' if result.fights == 1 else 'fights'} of {sizes[0]} against {sizes[1]}"


def _remarks(runs: Sequence[Run]) -> list[str]:
    setup, remarks = runs[0].result.setup, []
    for name, result in runs:
        prefix = f"{name}: " if name else ""
        if stopped := result.unfinished - result.both_out:
            remarks.append(
                f"{prefix}{counted(stopped, 'fight')} had not ended after {counted(setup.rounds, 'round')}."
            )
        if result.both_out:
            remarks.append(f"{prefix}{counted(result.both_out, 'fight')} ended with both sides out.")
    return [
        *remarks,
        f"Seed {setup.seed}. Brackets hold 95% intervals, which cover only the luck of the dice.",
        f"Everyone can reach everyone, and an area catches up to {setup.area}.",
    ]


def as_text(runs: Sequence[Run]) -> str:
    first = runs[0].result
    blocks = map(chart_as_text, _charts(runs))
    return "\n\n".join([f"{first.system.name}: {_title(first)}", *blocks, "\n".join(_remarks(runs))])


def as_page(runs: Sequence[Run]) -> str:
    return page_of_charts(runs[0].result.system, _title(runs[0].result), _remarks(runs), _charts(runs))


def _plain(found: Sequence[Estimate | None]) -> Any:
    data = [each and {"value": each.value, "low": each.low, "high": each.high} for each in found]
    return data if len(data) > 1 else data[0]


def _data(result: Simulation) -> dict[str, Any]:
    return {
        "system": result.system.id,
        "seed": result.setup.seed,
        "fights": result.fights,
        "wins": list(result.wins),
        "unfinished": result.unfinished,
        "both_out": result.both_out,
        "median_rounds": result.median_rounds,
        "rounds": result.rounds,
        **{each.key: _plain(each.of(result)) for each in (*_ENDS, *_COURSE)},
        "fighters": [asdict(each) for each in result.fighters],
    }


def as_data(runs: Sequence[Run]) -> dict[str, Any]:
    data = _data(runs[0].result)
    if len(runs) > 1:
        data["compare"] = _data(runs[1].result)
        data["change"] = {each.key: _plain(each.change(runs)) for each in (*_ENDS, *_COURSE)}
    return data
