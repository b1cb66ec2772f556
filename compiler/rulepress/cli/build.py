"""`rulepress build`."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulepress.cli.reporting import counted, fail, show_problems

if TYPE_CHECKING:
    from rulepress.system.problems import Problem


@click.command()
@click.argument("names", metavar="[SYSTEM]...", nargs=-1)
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    default="dist",
    show_default=True,
    help="Each system goes in DIR/<its folder's name>.",
)
@click.option("--check", is_flag=True, help="Write nothing; fail if a built file is stale or missing.")
def build(names: tuple[str, ...], out: Path, check: bool) -> None:
    """Build the Roll20 sheet and the handbook.

    With no SYSTEM, builds every bundled game.
    """
    from rulepress import publish
    from rulepress.cli.systems import load_each
    from rulepress.engine.examples import check_examples
    from rulepress.system.problems import ContentError

    faults: list[Problem] = []
    systems = list(load_each(names, faults))
    try:
        folders = publish.output_folders(systems, out)
    except publish.PublishError as error:
        raise click.UsageError(str(error)) from None
    files: dict[Path, str] = {}
    for folder, system in folders.items():
        # Someone trying out a changed formula still wants the sheet.
        show_problems(replace(problem, severity="warning") for problem in check_examples(system))
        try:
            files |= {folder / name: text for name, text in publish.built_files(system).items()}
        except ContentError as error:
            faults += error.problems
    if faults:
        fail(faults, "Nothing was written.")

    if check and (stale := publish.stale_files(files)):
        for path, fault in stale.items():
            click.echo(f"{path}: {fault}", err=True)
        raise click.ClickException(f"{counted(len(stale), 'file')} out of date. Build without --check.")
    if not check:
        try:
            publish.write_files(files)
        except publish.PublishError as error:
            raise click.ClickException(str(error)) from None
    for folder, system in folders.items():
        click.echo(f"{folder} is up to date" if check else f"Built {system.name} in {folder}")
