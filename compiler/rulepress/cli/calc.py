"""`rulepress calc`."""

from __future__ import annotations

import re
from pathlib import Path

import click

from rulepress.cli import options
from rulepress.cli.reporting import writing


def _faces(ctx: click.Context, param: click.Parameter, given: str | None) -> list[int] | None:
    if given is None:
        return None
    words = given.replace(",", " ").split()
    for word in words:
        if not re.fullmatch(r"-1|[0-9]{1,7}", word):
            raise click.BadParameter(f"`{word}` is not the face of a die; write them like 17,4,2")
    return [int(word) for word in words]


@click.command()
@options.system_and_character
@options.edits_and_calls
@options.targets
@click.option("--dice", "faces", metavar="17,4,2", callback=_faces, help="The faces, in the order rolled.")
@click.option("--seed", metavar="N", type=int, help="Make random dice repeatable.")
@click.option("--explain", metavar="ID", multiple=True, help="Show how an attribute or a result came about.")
@click.option("--save", type=click.Path(dir_okay=False, path_type=Path), help="Write the character here.")
@click.option(
    "--all", "everything", is_flag=True, help="Print every value by its id, shown on the sheet or not."
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")
def calc(
    name: str,
    character_file: Path | None,
    edits: tuple[str, ...],
    calls: tuple[str, ...],
    target_files: tuple[Path, ...],
    faces: list[int] | None,
    seed: int | None,
    explain: tuple[str, ...],
    save: Path | None,
    everything: bool,
    as_json: bool,
) -> None:
    """Work out a character, and perform actions.

    Applies each --set in order, as an edit on the sheet, then each --do.
    """
    from rulepress.cli.calc_output import json_output, text_output
    from rulepress.cli.calculation import Calculation, load_or_new
    from rulepress.cli.systems import load
    from rulepress.engine.character_file import save_character
    from rulepress.model.values import BadValue

    system = load(name)
    character = load_or_new(system, character_file)
    calculation = Calculation(character, explain, [load_or_new(system, each) for each in target_files])
    try:
        calculation.run(edits, calls, faces, seed)
    except BadValue as error:
        raise click.UsageError(str(error)) from None
    refusal = calculation.refusal
    if save and not refusal:
        with writing():
            save_character(character, save)
    if output := json_output(calculation) if as_json else text_output(calculation, everything):
        click.echo(output)
    if refusal:
        click.echo(f"`{refusal.action}` was refused: {refusal.reason}", err=True)
        if save:
            click.echo("Nothing was saved.", err=True)
        raise click.exceptions.Exit(1)
