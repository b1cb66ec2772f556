"""`rulepress verify`."""

from __future__ import annotations

import click


@click.command()
@click.argument("name", metavar="SYSTEM")
@click.option(
    "--cases",
    metavar="N",
    type=click.IntRange(min=0),
    default=50,
    show_default=True,
    help="How many generated cases follow the worked examples.",
)
@click.option("--seed", metavar="N", type=int, default=0, show_default=True, help="Chooses the cases.")
@click.option("--play", is_flag=True, help="Verify play.html, in place of the Roll20 sheet.")
def verify(name: str, cases: int, seed: int, play: bool) -> None:
    """Play the sheet in Chromium, and compare it with the engine.

    A mismatch is printed as the fewest steps that show it.
    """
    from rulepress.cli.reporting import progress
    from rulepress.cli.systems import load
    from rulepress.tabletop.browser import BrowserMissing
    from rulepress.verify import run

    system = load(name)
    try:
        with progress("Played") as show_progress:
            report = run.verify(system, cases=cases, seed=seed, progress=show_progress, play=play)
    except BrowserMissing as error:
        raise click.ClickException(str(error)) from None
    if report.mismatch:
        click.secho(f"{system.name} failed verification.", fg="red", bold=True)
        click.echo(f"\n{report.mismatch}")
        raise click.exceptions.Exit(1)
    click.secho(
        f"{system.name}: {'play.html' if play else 'the sheet'} agrees with the engine.",
        fg="green",
        bold=True,
    )
    click.echo(report.summary())
