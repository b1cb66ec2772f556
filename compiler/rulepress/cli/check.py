"""`rulepress check`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from rulepress.cli.reporting import fail, show_problems
from rulepress.formula.prose import counted

if TYPE_CHECKING:
    from rulepress.problems import Problem


@click.command()
@click.argument("names", metavar="[SYSTEM]...", nargs=-1)
def check(names: tuple[str, ...]) -> None:
    """Report every fault, and run the worked examples.

    With no SYSTEM, checks every bundled game. Writes nothing.
    """
    from rulepress.cli.systems import load_each
    from rulepress.engine.examples import check_examples
    from rulepress.problems import ContentError
    from rulepress.publish import built_files

    faults: list[Problem] = []
    for system in load_each(names, faults):
        found = check_examples(system)
        warnings: list[Problem] = []
        try:
            built_files(system, warnings=warnings)  # prose shows its faults only when it is rendered
        except ContentError as error:
            found += error.problems
        show_problems(warnings)
        if not found:
            examples = sum(not example.inherited for example in system.examples)
            click.echo(f"{system.name}: no faults, {counted(examples, 'example')} passed")
        faults += found
    if faults:
        fail(faults)
