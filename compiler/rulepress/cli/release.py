"""`rulepress release`."""

from __future__ import annotations

import click


@click.command()
@click.argument("name", metavar="SYSTEM")
def release(name: str) -> None:
    """Record this version's names, before players start to use it.

    From then on, a change that would lose their data fails the build until it has a migration.
    """
    from rulepress.cli.reporting import fail, writing
    from rulepress.cli.systems import load
    from rulepress.engine.examples import check_examples
    from rulepress.files import write_file
    from rulepress.loader.release_record import next_record, record_path
    from rulepress.loader.source.files import shown_path
    from rulepress.model.values import BadValue
    from rulepress.publish import built_files

    system = load(name)
    if failures := check_examples(system):
        fail(failures, "Nothing was recorded.")
    built_files(system)
    path = record_path(system)
    try:
        record = next_record(system)
    except BadValue as error:
        raise click.ClickException(str(error)) from None
    with writing():
        write_file(path, record, within=path.parent)
    click.echo(
        f"Recorded {system.name} {system.version} in {shown_path(path)}. Keep that file with the rules."
    )
