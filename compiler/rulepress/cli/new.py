"""`rulepress new`."""

from __future__ import annotations

import os
import shlex
from pathlib import Path

import click


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--extends", "names", metavar="SYSTEM", multiple=True, help="Write house rules for this system."
)
def new(folder: Path, names: tuple[str, ...]) -> None:
    """Start a small game, or house rules for another."""
    from rulepress.cli.reporting import show_problems, writing
    from rulepress.cli.systems import load
    from rulepress.files import write_files
    from rulepress.loader.load import load_system
    from rulepress.problems import ContentError
    from rulepress.scaffold import starter_files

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
