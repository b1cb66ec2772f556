"""`rulepress lint`."""

from __future__ import annotations

import json
from pathlib import Path

import click
from msgspec.structs import asdict

from rulepress.formula.prose import counted

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.argument("html", metavar="SHEET.html", type=_FILE)
@click.argument("css", metavar="[SHEET.css]", type=_FILE, required=False)
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list of the findings, and nothing else.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def lint(html: Path, css: Path | None, as_json: bool, strict: bool) -> None:
    """Check any classic Roll20 sheet for common mistakes.

    Its stylesheet, sheet.json and translation.json are read if they lie beside it.
    """
    from rulepress.lint import lint_sheet

    findings = lint_sheet(html, css)
    errors = sum(finding.level == "error" for finding in findings)
    if as_json:
        click.echo(json.dumps(list(map(asdict, findings)), indent=2, ensure_ascii=False))
    else:
        summary = f"{counted(errors, 'error')}, {counted(len(findings) - errors, 'warning')}."
        click.echo("\n".join([*map(str, findings), summary]))
    if errors or (strict and findings):
        raise click.exceptions.Exit(1)
