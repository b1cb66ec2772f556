"""`rulepress examples`."""

from __future__ import annotations

import click

from rulepress.cli.reporting import fail, writing
from rulepress.formula.prose import counted


@click.command()
@click.argument("name", metavar="SYSTEM")
@click.option("--update", is_flag=True, help="Write the new results into the examples' files.")
def examples(name: str, update: bool) -> None:
    """Show the old and new result of each worked example that fails.

    For after a deliberate change of rules. --update changes the results and nothing else in the files.
    """
    from rulepress.changes.rewriting import rewrite_results
    from rulepress.cli.systems import load
    from rulepress.engine.examples import agrees, run_example
    from rulepress.files import write_through_links
    from rulepress.model.wording import show_value

    system = load(name)
    runs = [(each, run_example(system, each)) for each in system.examples if not each.inherited]
    stale = 0
    faults = [problem for each, run in runs for problem in run.problems if problem.place == each.place]
    for example, run in runs:
        checks = [] if run.is_derailed else [check for check in run.checks if not agrees(*check)]
        if checks:
            click.echo(f"{example.title} ({example.place})")
        for expectation, actual in checks:
            old, new = (show_value(system, expectation.formula.type, v) for v in (expectation.value, actual))
            click.echo(f"  {expectation.written}: was {old or 'blank'}, now {new or 'blank'}")
        stale += len(checks)
    if stale and update:
        with writing():
            rewrite = rewrite_results([run for _, run in runs])
            write_through_links(rewrite.files, system.folders[0])
        advice = " Reread the comments and stories beside them." * bool(rewrite.count)
        click.echo(f"Rewrote {counted(rewrite.count, 'result')}.{advice}")
        faults += rewrite.left
    elif stale:
        click.echo(f"{counted(stale, 'result')} changed. If that is meant, run this again with --update.")
    elif not faults:
        click.echo(f"{system.name}: {counted(len(runs), 'example')} passed")
    if faults:
        fail(faults, "A new result alone cannot mend that.")
    if stale and not update:
        raise click.exceptions.Exit(1)
