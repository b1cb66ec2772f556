"""`rulepress build`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from rulepress.cli.reporting import fail, show_problems, show_progress, writing
from rulepress.formula.prose import counted

if TYPE_CHECKING:
    from rulepress.model.system import Paper, System
    from rulepress.problems import Problem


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
@click.option("--translate", is_flag=True, help="Mark the sheet up for translation, and check its languages.")
@click.option("--check", is_flag=True, help="Write nothing; fail if a built file is stale or missing.")
@click.option("--pdf", is_flag=True, help="Also write handbook.pdf and sheet.pdf. This needs Chromium.")
@click.option(
    "--paper",
    type=click.Choice(["letter", "a4"], case_sensitive=False),
    help="The page size, in place of the system's own.",
)
def build(
    names: tuple[str, ...], out: Path, check: bool, translate: bool, pdf: bool, paper: Paper | None
) -> None:
    """Build the Roll20 sheet, the handbook and play.html.

    With no SYSTEM, builds every bundled game.
    """
    from rulepress import publish
    from rulepress.files import write_files

    folders, files = _build_all(names, out, translate, paper)
    if check and (stale := publish.stale_files(files)):
        for path, fault in stale.items():
            click.echo(f"{path}: {fault}", err=True)
        raise click.ClickException(f"{counted(len(stale), 'file')} out of date. Build without --check.")
    if not check:
        if pdf:
            files |= _print_pdfs(folders, files)
        # The user vouches for a folder that they typed. A `dist` that came with the game may lead anywhere.
        typed = click.get_current_context().get_parameter_source("out") is not ParameterSource.DEFAULT
        with writing():
            write_files(files, within=out if typed else Path())
    for folder, system in folders.items():
        click.echo(f"{folder} is up to date" if check else f"Built {system.name} in {folder}")


def _build_all(
    names: tuple[str, ...], out: Path, translate: bool, paper: Paper | None
) -> tuple[dict[Path, System], dict[Path, bytes]]:
    """The system for each output folder, and every file. Exits with all the faults, if there are any."""
    from msgspec.structs import replace

    from rulepress import publish
    from rulepress.cli.systems import load_each
    from rulepress.engine.examples import check_examples
    from rulepress.problems import ContentError, Report

    faults: list[Problem] = []
    systems = [
        replace(system, book=replace(system.book, paper=paper or system.book.paper))
        for system in load_each(names, faults)
    ]
    try:
        folders = publish.output_folders(systems, out)
    except publish.PublishError as error:
        raise click.UsageError(str(error)) from None
    files: dict[Path, bytes] = {}
    report = Report()
    for folder, system in folders.items():
        # Someone trying out a changed formula still wants the sheet.
        show_problems(replace(problem, severity="warning") for problem in check_examples(system))
        try:
            built = publish.built_files(system, report if translate else None, report.problems)
            files |= {folder / name: data for name, data in built.items()}
        except ContentError as error:
            faults += error.problems
    show_problems(each for each in report.problems if each.severity == "warning")
    faults += [each for each in report.problems if each.severity == "error"]
    if faults:
        fail(faults, "Nothing was written.")
    return folders, files


def _print_pdfs(folders: dict[Path, System], built: dict[Path, bytes]) -> dict[Path, bytes]:
    from rulepress.handbook.build import compose
    from rulepress.handbook.writers.pdf_writer import PrintError, print_pdf
    from rulepress.play.build import PLAY_FILE
    from rulepress.play.pdf import print_blank_sheet
    from rulepress.tabletop.browser import BrowserMissing, launch_chromium

    files = {}
    try:
        show_progress("Starting Chromium")
        with launch_chromium() as browser:
            for number, (folder, system) in enumerate(folders.items(), 1):
                show_progress(f"Printing {system.name} ({number} of {len(folders)})")
                files[folder / "handbook.pdf"] = print_pdf(compose(system), browser)
                page = built[folder / PLAY_FILE].decode("utf-8")
                files[folder / "sheet.pdf"] = print_blank_sheet(system, page, browser)
    except (BrowserMissing, PrintError) as error:
        raise click.ClickException(f"{error}\nNothing was written. Only --pdf needs Chromium.") from None
    finally:
        show_progress("")
    return files
