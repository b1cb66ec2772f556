"""`rulepress new`."""

from __future__ import annotations

import os
import shlex
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from rulepress.brews.importing import Imported


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--extends", "names", metavar="SYSTEM", multiple=True, help="Write house rules for this system."
)
@click.option(
    "--from",
    "brew",
    metavar="BREW",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Make the chapters from this GMBinder or Homebrewery document.",
)
def new(folder: Path, names: tuple[str, ...], brew: Path | None) -> None:
    """Start a small game, or house rules for another."""
    from rulepress.cli.reporting import show_problems, writing
    from rulepress.cli.systems import load
    from rulepress.files import write_files
    from rulepress.loader.load import load_system
    from rulepress.problems import ContentError
    from rulepress.scaffold import brew_files, starter_files

    if brew and names:
        raise click.UsageError("--from starts a game of its own, so it cannot go with --extends.")
    try:
        imported = brew_files(folder, brew) if brew else None
    except ContentError as error:
        show_problems(error.problems)
        raise click.ClickException("Nothing was written.") from None
    if imported:
        files = {folder / name: text for name, text in imported.files.items()}
    else:
        files = starter_files(folder, [load(name) for name in names])
    with writing():
        in_the_way = [*filter(os.path.lexists, files), *folder.glob("*.yaml"), *folder.glob("system.yml")]
    if in_the_way:
        raise click.ClickException(
            f"{in_the_way[0]} is already there, so nothing was written. Choose another folder."
        )
    with writing():
        write_files({path: text.encode("utf-8") for path, text in files.items()}, within=folder)
    click.echo("\n".join(f"Wrote {path}" for path in files))
    if imported:
        _report(imported, folder)
    try:
        load_system(folder)
    except ContentError as error:
        show_problems(error.problems)
        raise click.ClickException(
            f"The extended systems clash. Settle that in {folder / 'system.yaml'}."
        ) from None
    typed = (
        str(folder) if shlex.quote(folder.name) == folder.name and " " not in str(folder) else f'"{folder}"'
    )
    click.echo(f"\nPlay it, and watch it change as you edit:\n  rulepress preview {typed}")


def _report(imported: Imported, folder: Path) -> None:
    from rulepress.brews.importing import LIST_FILE
    from rulepress.cli.reporting import show_problems

    if imported.omissions:
        click.echo(f"\nNot carried as it was ({folder / LIST_FILE} gives each line):")
        for kind, count in Counter(each.kind for each in imported.omissions).items():
            click.echo(f"  {kind}: {count}")
    if imported.faults:
        show_problems(imported.faults)
        raise click.ClickException(
            f"The chapters do not build yet. `rulepress check {folder}` gives the places in them."
        )
