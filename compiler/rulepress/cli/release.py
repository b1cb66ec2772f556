"""`rulepress release`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from rulepress.model.system import System


@click.command()
@click.argument("name", metavar="SYSTEM")
@click.option("--earlier", metavar="COPY", help="Only record the rules of a past release, from a copy of it.")
def release(name: str, earlier: str | None) -> None:
    """Record this version's names and rules, before players start to use it.

    From then on, a change that would lose their data fails the build until it has a migration.
    """
    from rulepress.changes.record import rules_record_path, with_release
    from rulepress.cli.reporting import fail, writing
    from rulepress.cli.systems import load
    from rulepress.engine.examples import check_examples
    from rulepress.files import write_through_links
    from rulepress.loader.release_record import next_record, record_path
    from rulepress.loader.source.files import shown_path
    from rulepress.model.values import BadValue
    from rulepress.publish import built_files

    system = load(name)
    if earlier:
        _record_earlier(system, earlier)
        return
    if failures := check_examples(system):
        fail(failures, "Nothing was recorded.")
    built_files(system)
    path = record_path(system)
    try:
        record = next_record(system)
    except BadValue as error:
        raise click.ClickException(str(error)) from None
    rules = rules_record_path(system)
    texts = {path: record, rules: with_release(system)}
    # Half a character, which JSON can spell, goes back as the escape that it came from.
    data = {each: text.encode("utf-8", "backslashreplace") for each, text in texts.items()}
    with writing():
        write_through_links(data, path.parent)
    where = f"{shown_path(path)} and {rules.name}"
    click.echo(f"Recorded {system.name} {system.version} in {where}. Keep those files with the rules.")


def _record_earlier(system: System, name: str) -> None:
    from rulepress.changes.record import rules_record_path, with_earlier_release
    from rulepress.cli.reporting import writing
    from rulepress.files import write_file
    from rulepress.loader.load import load_system
    from rulepress.loader.release_record import read_releases
    from rulepress.loader.source.files import shown_path
    from rulepress.problems import Report

    copy, path = load_system(name), rules_record_path(system)
    versions = read_releases(path.parent, Report())[0].versions
    last = next((each for each in reversed(versions) if each != system.version), None)
    if last is None:
        raise click.ClickException(f"{system.name} has no release before version {system.version}")
    if copy.version != last:
        raise click.ClickException(f"that copy is of version {copy.version}; give one of version {last}")
    with writing():
        write_file(path, with_earlier_release(system, copy), within=path.parent)
    click.echo(f"Recorded the rules of {system.name} {last} in {shown_path(path)}.")
