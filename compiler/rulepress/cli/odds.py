"""`rulepress odds`."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click
from msgspec.structs import replace

from rulepress.cli import options

if TYPE_CHECKING:
    from rulepress.engine.character import Character
    from rulepress.model.system import ActionCall

MOST_POINTS = 200


class Sweep(NamedTuple):
    names: list[str]
    points: list[str]


def _sweep(ctx: click.Context, param: click.Parameter, given: str | None) -> Sweep:
    if given is None:
        return Sweep([], [""])
    names, _, values = given.replace(" ", "").partition("=")
    span = re.fullmatch(r"(-?\d{1,9})\.\.(-?\d{1,9})(?::([1-9]\d{0,8}))?", values)
    points = range(int(span[1]), int(span[2]) + 1, int(span[3] or 1)) if span else values.split(",")
    if not names or not values or (".." in values and not span) or not 0 < len(points) <= MOST_POINTS:
        raise click.BadParameter(
            f"write level=1..20, level=5..50:5 or level=1,5,10, with up to {MOST_POINTS} values"
        )
    return Sweep(names.split(","), list(dict.fromkeys(map(str, points))))


def _at_point(
    character: Character, calls: list[ActionCall], names: list[str], point: str
) -> Iterator[ActionCall]:
    """Sets the swept attributes, and gives the calls with the swept inputs."""
    from rulepress.model.values import read_exactly

    # Each is read exactly first, so that no row is labelled with one value and holds the odds of another.
    actions, tables = character.system.actions, character.system.tables
    inputs = {name for call in calls for name in actions[call.action].inputs}
    for name in (name for name in names if name not in inputs):
        read_exactly(character.state.top.editable(name), point, tables)
        character.set(name, point)
    for call in calls:
        swept = {name: point for name in names if name in actions[call.action].inputs}
        for name in swept:
            read_exactly(actions[call.action].inputs[name], point, tables)
        yield replace(call, inputs={**call.inputs, **swept})


def _who(
    character: Character,
    file: Path | None,
    edits: Iterable[str],
    sweep: Sweep,
    targets: Iterable[tuple[Character, Path]],
) -> list[str]:
    from rulepress.odds.wording import character_in_words

    edited = [edit.partition("=")[0].strip() for edit in edits]
    return [
        f"For {character_in_words(character, file.name if file else '', edited, sweep.names)}.",
        *(f"Aimed at {character_in_words(target, path.name, (), ())}." for target, path in targets),
    ]


@click.command()
@options.system_and_character
@options.edits_and_calls
@options.targets
@click.option(
    "--result", "results", metavar="FORMULA", multiple=True, help="What to measure; else what cards show."
)
@click.option("--sweep", metavar="ID=1..20", callback=_sweep, help="Vary an attribute or an input.")
@click.option("--compare", "other", metavar="SYSTEM", help="Set another system's odds beside these.")
@click.option(
    "--html", "page", type=click.Path(dir_okay=False, path_type=Path), help="Write charts to this file."
)
@click.option("--seed", metavar="N", type=int, default=0, help="Chooses the samples, where there are any.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")
def odds(
    name: str,
    character_file: Path | None,
    edits: tuple[str, ...],
    calls: tuple[str, ...],
    target_files: tuple[Path, ...],
    results: tuple[str, ...],
    sweep: Sweep,
    other: str | None,
    page: Path | None,
    seed: int,
    as_json: bool,
) -> None:
    """Give the chance of each result of some actions.

    A later --do can take an earlier result as an input: amount={damage}.
    """
    from rulepress.cli.calculation import apply_edits, load_or_new
    from rulepress.cli.reporting import progress, writing
    from rulepress.cli.systems import load
    from rulepress.files import write_file
    from rulepress.model.action_calls import read_call
    from rulepress.model.values import BadValue
    from rulepress.odds import report, wording
    from rulepress.odds.distribution import Question

    if not calls:
        raise click.UsageError('name an action with --do, as in --do "strike penalty=2"')
    systems = {each: load(each) for each in filter(None, [name, other])}
    scenarios: list[report.Scenario] = []
    try:
        with progress("Worked out") as show_progress:
            for series, system in systems.items():
                character = load_or_new(system, character_file)
                apply_edits(character, edits)
                targets = [load_or_new(system, each) for each in target_files]
                plain_calls = [read_call(text, system.actions) for text in calls]
                for point in sweep.points:
                    question = Question(
                        system, list(_at_point(character, plain_calls, sweep.names, point)), results, targets
                    )
                    fields = [wording.swept_field(system, plain_calls, each) for each in sweep.names]
                    swept = " and ".join(each.label for each in fields)
                    if not scenarios:
                        title = question.title(sweep.names)
                        who = _who(
                            character, character_file, edits, sweep, zip(targets, target_files, strict=True)
                        )
                    shown = wording.point_in_words(system, fields[0], point) if fields else ("", None)
                    answer = question.answer(character, seed)
                    scenarios.append(report.Scenario(system, series if other else "", point, answer, *shown))
                    show_progress(len(scenarios), len(systems) * len(sweep.points))
    except BadValue as error:
        raise click.UsageError(str(error)) from None
    if page:
        with writing():
            write_file(page, report.as_page(scenarios, swept, title, who))
    click.echo(
        json.dumps(report.as_data(scenarios), indent=2) if as_json else report.as_text(scenarios, swept)
    )
    if all(sum(scenario.odds.refusals.values()) == 1 for scenario in scenarios):
        raise click.exceptions.Exit(1)
