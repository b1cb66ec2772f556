"""`rulepress playtest`."""

from __future__ import annotations

import click


@click.command()
@click.argument("name", metavar="SYSTEM")
@click.option(
    "--cases",
    metavar="N",
    type=click.IntRange(min=1),
    default=200,
    show_default=True,
    help="How many games to play.",
)
@click.option("--seed", metavar="N", type=int, default=0, show_default=True, help="Chooses the games.")
def playtest(name: str, cases: int, seed: int) -> None:
    """Play random games on the engine, to break what must `always` hold.

    Each break is printed as a short example, ready to paste.
    """
    from rulepress.cli.reporting import note, progress
    from rulepress.cli.systems import load
    from rulepress.playtest import run

    system = load(name)
    if not system.invariants:
        note("the system has no `always`, so this only shows what is never reached")
    with progress("Played") as show_progress:
        report = run.playtest(system, cases=cases, seed=seed, progress=show_progress)
    for each in report.breaks:
        click.echo(str(each))
    verdict = f"{len(report.breaks)} broken" if report.breaks else "nothing broken"
    click.secho(f"{system.name}: {verdict}.", fg="red" if report.breaks else "green", bold=True)
    click.echo(report.summary())
    if report.breaks:
        raise click.exceptions.Exit(1)
