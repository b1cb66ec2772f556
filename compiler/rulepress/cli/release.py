"""`rulepress release`."""

from __future__ import annotations

import click


@click.command()
@click.argument("name", metavar="SYSTEM")
def release(name: str) -> None:
    """Record this version's names, before players start to use it.

    From then on, a change that would lose their data fails the build until it has a migration.
    """
    from rulepress.cli.systems import load
    from rulepress.publish import check_build
    from rulepress.system.files import replace_file, shown_path
    from rulepress.system.releases import next_record, record_path
    from rulepress.system.values import BadValue

    system = load(name)
    check_build(system)
    path = record_path(system)
    try:
        replace_file(path, next_record(system).encode("utf-8"))
    except BadValue as error:
        raise click.ClickException(str(error)) from None
    except OSError as error:
        raise click.ClickException(f"cannot write {path}: {error.strerror}") from None
    click.echo(
        f"Recorded {system.name} {system.version} in {shown_path(path)}. Keep that file with the rules."
    )
