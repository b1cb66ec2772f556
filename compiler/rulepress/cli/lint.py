"""`rulepress lint`."""

from __future__ import annotations

import json
from pathlib import Path

import click
from msgspec.structs import asdict

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.argument("html", metavar="SHEET.html", type=_FILE)
@click.argument("css", metavar="[SHEET.css]", type=_FILE, required=False)
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list of the findings, and nothing else.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--all", "show_all", is_flag=True, help="Show every place of a repeated finding.")
def lint(html: Path, css: Path | None, as_json: bool, strict: bool, show_all: bool) -> None:
    """Check any classic Roll20 sheet for common mistakes.

    Its stylesheet, sheet.json and translation.json are read if they lie beside it.
    A comment such as <!-- rulepress-ignore L6 --> silences a rule for a line.
    """
    from rulepress.lint import check_sheet
    from rulepress.lint.report import report

    outcome = check_sheet(html, css)
    if as_json:
        click.echo(json.dumps(list(map(asdict, outcome.findings)), indent=2, ensure_ascii=False))
    else:
        click.echo(report(outcome, show_all=show_all))
    if any(strict or finding.level == "error" for finding in outcome.findings):
        raise click.exceptions.Exit(1)
