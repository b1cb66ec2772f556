"""Odds as text, as JSON and as a page of charts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from msgspec import Struct

from rulepress.engine.character_file import plain
from rulepress.formula.numbers import round_half_up, show_number
from rulepress.formula.types import Value
from rulepress.model.system import System
from rulepress.model.wording import show_value
from rulepress.odds.charts import Chart, chart_as_text
from rulepress.odds.distribution import MOST_EXACT_FALLS, Distribution, Odds
from rulepress.odds.page import page_of_charts

_MOST_SHARES = 7


class Scenario(Struct, frozen=True):
    """The odds under one system, at one point of a sweep."""

    system: System
    series: str  # which system, where two are compared
    point: str  # the swept value
    odds: Odds
    shown: str = ""  # the swept value as a reader sees it
    place: float | None = None  # the same, if it is a number


def percent(chance: Fraction) -> str:
    return "<0.01%" if 0 < chance < Fraction(1, 10_000) else f"{float(chance):.2%}"


def _short(number: Fraction | None) -> str:
    return "" if number is None else show_number(round_half_up(number, 2))


def _find(scenario: Scenario, name: str) -> Distribution | None:
    return next((each for each in scenario.odds.results if each.name == name), None)


def _found(scenarios: Sequence[Scenario], name: str) -> list[tuple[Scenario, Distribution]]:
    return [(scenario, each) for scenario in scenarios if (each := _find(scenario, name))]


def _names(scenarios: Sequence[Scenario]) -> list[str]:
    return list(dict.fromkeys(each.name for scenario in scenarios for each in scenario.odds.results))


def _spread(name: str, scenarios: Sequence[Scenario]) -> Chart:
    found = _found(scenarios, name)
    label, ordered = found[0][1].label, all(each.type.is_number for _, each in found)
    labels = _value_labels(found)
    values = sorted(labels, key=lambda value: (isinstance(value, str), isinstance(value, tuple), value))
    head, rows = [label], [[labels[value]] for value in values]
    for scenario, each in found:
        head += [scenario.series or "Chance"] + ["At least"] * ordered
        at_least = sum(each.chances.values(), Fraction(0))
        for value, row in zip(values, rows, strict=True):
            chance = each.chances.get(value, Fraction(0))
            row += [percent(chance)] + [percent(at_least)] * ordered
            at_least -= chance
    means = [f"{scenario.series} {_short(each.mean)}".strip() for scenario, each in found if ordered]
    series = [
        (scenario.series, [float(each.chances.get(v, 0)) * 100 for v in values]) for scenario, each in found
    ]
    title = f"{label}: mean {', '.join(means)}" if means else label
    places = [float(value) for value in values if ordered]
    return Chart(
        title, head, rows, series, "Chance of each result", is_percent=True, adds_up=True, places=places
    )


def _value_labels(found: Sequence[tuple[Scenario, Distribution]]) -> dict[Value, str]:
    return {
        value: show_value(scenario.system, each.type, value) or "none"
        for scenario, each in found
        for value in each.chances
    }


def _in_order(scenarios: Sequence[Scenario]) -> list[Scenario]:
    """Numbers run upwards, however they were typed."""
    points = list(dict.fromkeys(each.point for each in scenarios))
    return sorted(scenarios, key=lambda each: (each.place or 0, points.index(each.point)))


def _means(name: str, scenarios: Sequence[Scenario], swept: str) -> Chart:
    """A number's mean at each point, or the chance of a yes."""
    results = [each for _, each in _found(scenarios, name)]
    points = [each for each in scenarios if each.series == scenarios[0].series]
    head, rows, series = [swept], [[each.shown] for each in points], []
    is_flag = all(each.type.kind == "boolean" for each in results)
    measures = ["chance"] if is_flag else ["mean", "Lowest", "Highest"]
    for label in dict.fromkeys(scenario.series for scenario in scenarios):
        head += [f"{label} {measures[0]}" if label else measures[0].capitalize(), *measures[1:]]
        lengths = []
        for row, scenario in zip(rows, (each for each in scenarios if each.series == label), strict=True):
            found = _find(scenario, name)
            if found is None:
                row += ["refused" if scenario.odds.refusals else "", "", ""][: len(measures)]
            elif is_flag:
                row.append(percent(found.mean or Fraction(0)))
            else:
                ends = (show_value(scenario.system, found.type, end(found.chances)) for end in (min, max))
                row += [_short(found.mean), *ends]
            lengths.append(float(found.mean or 0) * (100 if is_flag else 1) if found else None)
        series.append((label, lengths))
    return Chart(
        f"{results[0].label}, by {swept}",
        head,
        rows,
        series,
        f"{'Chance' if is_flag else 'Mean'} at each {swept}",
        is_percent=is_flag,
        places=_places(points),
    )


def _places(scenarios: Sequence[Scenario]) -> list[float]:
    return [each.place for each in scenarios if each.place is not None]


def _shares(name: str, scenarios: Sequence[Scenario], swept: str) -> Chart:
    """What share of the tries gives each text, at each point. The rarest share one column."""
    found = _found(scenarios, name)
    labels = _value_labels(found)
    totals = {value: sum(each.chances.get(value, 0) for _, each in found) for value in labels}
    common = sorted(labels, key=totals.__getitem__, reverse=True)
    columns = [(labels[value], [value]) for value in common]
    if len(columns) > _MOST_SHARES:
        columns[_MOST_SHARES - 1 :] = [("other", common[_MOST_SHARES - 1 :])]
    chances = [each.chances if (each := _find(scenario, name)) else {} for scenario in scenarios]
    shares = [
        (words, [sum((each.get(value, Fraction(0)) for value in values), Fraction(0)) for each in chances])
        for words, values in columns
    ]
    if any(refused := [sum(each.odds.refusals.values(), Fraction(0)) for each in scenarios]):
        shares.append(("refused", refused))
    return Chart(
        f"{found[0][1].label}, by {swept}",
        [swept, *(words for words, _ in shares)],
        [
            [", ".join(filter(None, [each.shown, each.series])), *(percent(share[at]) for _, share in shares)]
            for at, each in enumerate(scenarios)
        ],
        [(words, [float(each) * 100 for each in share]) for words, share in shares],
        f"Share of each result at each {swept}",
        is_percent=True,
        is_stacked=True,
        places=[] if scenarios[0].series else _places(scenarios),
    )


def _chart(name: str, scenarios: Sequence[Scenario], swept: str) -> Chart:
    if not swept:
        return _spread(name, scenarios)
    has_means = all(each.mean is not None for _, each in _found(scenarios, name))
    return (_means if has_means else _shares)(name, _in_order(scenarios), swept)


def tables(scenarios: Sequence[Scenario], swept: str) -> list[Chart]:
    return [_chart(name, scenarios, swept) for name in _names(scenarios)]


def _refusals(scenarios: Sequence[Scenario], swept: str) -> Iterator[str]:
    points: dict[tuple[str, str, Fraction], list[str]] = defaultdict(list)
    for scenario in _in_order(scenarios):
        for reason, chance in scenario.odds.refusals.items():
            points[scenario.series, reason, chance].append(scenario.shown)
    for (series, reason, chance), shown in points.items():
        often = "Always refused" if chance == 1 else f"Refused {percent(chance)} of the time"
        at = " or ".join(filter(None, [", ".join(shown[:-1]), shown[-1]]))
        yield f"{often}{f' in {series}' * bool(series)}{f' when {swept} is {at}' * bool(swept)}: {reason}"


def remarks(scenarios: Sequence[Scenario], swept: str = "") -> list[str]:
    sampled = [scenario.odds.falls for scenario in scenarios if not scenario.odds.exact]
    if sampled:
        method = (
            f"Sampled from {sampled[0]:,} tries, since the dice can fall in over {MOST_EXACT_FALLS:,} ways."
        )
    elif left_out := max(scenario.odds.left_out for scenario in scenarios):
        method = (
            f"Exact, but for the longest explosions: 1 time in {round(1 / left_out):,} a die would go on, "
            "and it is counted as stopping there."
        )
    else:
        method = "Exact: every way that the dice can fall is counted."
    return [*_refusals(scenarios, swept), method]


def as_text(scenarios: Sequence[Scenario], swept: str) -> str:
    blocks = map(chart_as_text, tables(scenarios, swept))
    return "\n\n".join([*blocks, "\n".join(remarks(scenarios, swept))])


def as_data(scenarios: Sequence[Scenario]) -> list[dict[str, Any]]:
    """Chances are fractions in text, so that they stay exact."""
    return [
        {
            "system": scenario.system.id,
            "at": scenario.point or None,
            "exact": scenario.odds.exact,
            **({"left_out": str(scenario.odds.left_out)} if scenario.odds.left_out else {}),
            "refused": {reason: str(chance) for reason, chance in scenario.odds.refusals.items()},
            "results": {
                each.name: {
                    "mean": plain(each.mean),
                    "chances": [
                        {"value": plain(v), "chance": str(chance)} for v, chance in each.chances.items()
                    ],
                }
                for each in scenario.odds.results
            },
        }
        for scenario in scenarios
    ]


def as_page(scenarios: Sequence[Scenario], swept: str, title: str, who: Sequence[str] = ()) -> str:
    said = [*who, *remarks(scenarios, swept)]
    return page_of_charts(scenarios[0].system, title, said, tables(scenarios, swept))
