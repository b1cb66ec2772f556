"""`rulepress simulate`."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from rulepress.engine.character import Character
    from rulepress.model.system import System


def _sides(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> list[list[Path]]:
    if len(given) != 2:
        raise click.UsageError("give --side twice, as in --side hero.yaml,friend.yaml --side foe.yaml")
    file = click.Path(exists=True, dir_okay=False)
    sides = [[name.strip() for name in side.split(",")] for side in given]
    if not all(name for side in sides for name in side):
        raise click.BadParameter("a file's name is blank; join the names with single commas")
    return [[Path(str(file.convert(name, param, ctx))) for name in side] for side in sides]


def _characters(system: System, sides: list[list[Path]]) -> list[list[Character]]:
    """One with no name goes by its file's."""
    from rulepress.cli.calculation import load_or_new
    from rulepress.model.system import CHARACTER_NAME

    loaded = {path: load_or_new(system, path) for path in dict.fromkeys(sides[0] + sides[1])}
    for path, character in loaded.items():
        if not character[CHARACTER_NAME].strip():
            character.set(CHARACTER_NAME, path.stem)
    return [[loaded[path] for path in side] for side in sides]


@click.command()
@click.argument("name", metavar="SYSTEM")
@click.option(
    "--side",
    "sides",
    metavar="FILE[,FILE...]",
    multiple=True,
    callback=_sides,
    help="One side's characters. Give it twice. A file may be named several times.",
)
@click.option("--fights", metavar="N", default=1000, show_default=True, help="How many to play.")
@click.option("--seed", metavar="N", default=0, show_default=True, help="Chooses the dice.")
@click.option("--rounds", metavar="N", default=100, show_default=True, help="When to give a fight up.")
@click.option("--area", metavar="N", default=2, show_default=True, help="How many an area catches.")
@click.option("--cores", metavar="N", type=click.IntRange(min=1), help="The most to use; else all.")
@click.option("--compare", "other", metavar="SYSTEM", help="Play the same fights under other rules too.")
@click.option(
    "--html", "page", type=click.Path(dir_okay=False, path_type=Path), help="Write charts to this file."
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")
def simulate(
    name: str,
    sides: list[list[Path]],
    fights: int,
    seed: int,
    rounds: int,
    area: int,
    cores: int | None,
    other: str | None,
    page: Path | None,
    as_json: bool,
) -> None:
    """Play a fight many times, and say how it tends to go."""
    from concurrent.futures import BrokenExecutor

    from rulepress.cli.reporting import progress, writing
    from rulepress.cli.systems import load
    from rulepress.files import write_file
    from rulepress.model.values import BadValue
    from rulepress.simulate import report
    from rulepress.simulate.running import simulate_fights
    from rulepress.simulate.setup import entrants_of, rules_of

    runs = []
    try:
        # What can be found wrong is found before the long part.
        if page:
            with writing():
                page.parent.stat()
        casts = []
        for series in filter(None, [name, other]):
            system = load(series)
            rules_of(system)
            casts.append((series, _characters(system, sides)))
            entrants_of(casts[-1][1])
        for series, (side_a, side_b) in casts:
            with progress(f"{series}: fought" if other else "Fought") as show:
                result = simulate_fights(
                    side_a,
                    side_b,
                    fights=fights,
                    seed=seed,
                    rounds=rounds,
                    area=area,
                    cores=cores,
                    progress=show,
                )
            runs.append(report.Run(series if other else "", result))
    except BadValue as error:
        raise click.UsageError(str(error)) from None
    except BrokenExecutor:
        raise click.ClickException("a process that played the fights ended early; try --cores 1") from None
    if page:
        with writing():
            write_file(page, report.as_page(runs))
    click.echo(json.dumps(report.as_data(runs), indent=2) if as_json else report.as_text(runs))
