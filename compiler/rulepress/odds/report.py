"""Odds as text, as JSON and as a page of charts."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from msgspec import Struct

from rulepress.engine.character_file import plain
from rulepress.formula.numbers import round_half_up, show_number
from rulepress.model.system import System
from rulepress.model.wording import show_value
from rulepress.odds.charts import Chart, chart_as_text, page_of_charts
from rulepress.odds.distribution import MOST_EXACT_FALLS, Distribution, Odds


class Scenario(Struct, frozen=True):
    """The odds under one system, at one point of a sweep."""

    system: System
    series: str  # which system, where two are compared
    point: str  # the swept value
    odds: Odds


def percent(chance: Fraction) -> str:
    return "<0.01%" if 0 < chance < Fraction(1, 10_000) else f"{float(chance):.2%}"


def _short(number: Fraction | None) -> str:
    return "" if number is None else show_number(round_half_up(number, 2))


def _find(scenario: Scenario, name: str) -> Distribution | None:
    return next((each for each in scenario.odds.results if each.name == name), None)


def _names(scenarios: Sequence[Scenario]) -> list[str]:
    return list(dict.fromkeys(each.name for scenario in scenarios for each in scenario.odds.results))


def _spread(name: str, scenarios: Sequence[Scenario]) -> Chart:
    found = [(scenario, each) for scenario in scenarios if (each := _find(scenario, name))]
    labels = {
        v: show_value(scenario.system, each.type, v) or "none"
        for scenario, each in found
        for v in each.chances
    }
    values = sorted(labels)
    ordered = all(each.type.is_number for _, each in found)
    head, rows = [name], [[labels[value]] for value in values]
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
    return Chart(f"{name}: mean {', '.join(means)}" if means else name, head, rows, series, "Chance, %")


def _sweep(name: str, scenarios: Sequence[Scenario], swept: str) -> Chart:
    points = list(dict.fromkeys(scenario.point for scenario in scenarios))
    head, rows, series = [swept], [[point] for point in points], []
    is_flag = all(each.type.kind == "boolean" for scenario in scenarios if (each := _find(scenario, name)))
    measures = ["chance"] if is_flag else ["mean", "Lowest", "Highest"]
    for label in dict.fromkeys(scenario.series for scenario in scenarios):
        head += [f"{label} {measures[0]}".strip().capitalize(), *measures[1:]]
        heights = []
        for row, scenario in zip(rows, (each for each in scenarios if each.series == label), strict=True):
            found = _find(scenario, name)
            if found is None:
                row += ["refused" if scenario.odds.refusals else "", "", ""][: len(measures)]
            elif is_flag:
                row.append(percent(found.mean or Fraction(0)))
            else:
                ends = (show_value(scenario.system, found.type, end(found.chances)) for end in (min, max))
                row += [_short(found.mean), *ends]
            heights.append(float(found.mean or 0) * (100 if is_flag else 1) if found else 0.0)
        series.append((label, heights))
    return Chart(f"{name} by {swept}", head, rows, series, "Chance, %" if is_flag else "Mean")


def tables(scenarios: Sequence[Scenario], swept: str) -> list[Chart]:
    return [
        _sweep(name, scenarios, swept) if swept else _spread(name, scenarios) for name in _names(scenarios)
    ]


def remarks(scenarios: Sequence[Scenario]) -> list[str]:
    refusals = [
        f"{' '.join(filter(None, [scenario.series, scenario.point, 'Refused']))}, {percent(chance)}: {reason}"
        for scenario in scenarios
        for reason, chance in scenario.odds.refusals.items()
    ]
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
    return [*refusals, method]


def as_text(scenarios: Sequence[Scenario], swept: str) -> str:
    blocks = map(chart_as_text, tables(scenarios, swept))
    return "\n\n".join([*blocks, "\n".join(remarks(scenarios))])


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


def as_page(scenarios: Sequence[Scenario], swept: str, title: str) -> str:
    return page_of_charts(scenarios[0].system, title, remarks(scenarios), tables(scenarios, swept))
