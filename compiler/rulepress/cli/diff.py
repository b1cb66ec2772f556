"""`rulepress diff`."""

from __future__ import annotations

import textwrap
from typing import TYPE_CHECKING

import click

from rulepress.cli.reporting import note

if TYPE_CHECKING:
    from rulepress.changes.news import News
    from rulepress.model.system import System

_WIDTH = 100


@click.command()
@click.argument("name", metavar="SYSTEM")
@click.option("--from", "other", metavar="SYSTEM", help="Compare with this system, or this older copy.")
@click.option("--all", "is_whole", is_flag=True, help="Spell out every change, however many.")
def diff(name: str, other: str | None, is_whole: bool) -> None:
    """Say in a player's words what changed since the last release.

    House rules that have no release of their own are compared with the games that they change.
    """
    from rulepress.changes.news import against
    from rulepress.changes.summary import LONG, WHOLE
    from rulepress.cli.systems import load
    from rulepress.loader.load import load_system

    system = load(name)
    news = (
        against(system, [load_system(other)], WHOLE if is_whole else LONG)
        if other
        else _latest(system, is_whole)
    )
    click.echo(f"{news.title}\n{news.lead}")
    for section in news.sections:
        click.echo(f"\n{section.title}")
        for line in section.lines:
            words = f"{line.subject}. {line.words}"
            click.echo(textwrap.fill(words, _WIDTH, initial_indent="  - ", subsequent_indent="    "))
    if not news.sections:
        click.echo("\nNo rule differs.")


def _latest(system: System, is_whole: bool) -> News:
    from rulepress.changes.news import against, base_games, previous_release, since_release
    from rulepress.changes.record import read_editions
    from rulepress.changes.summary import LONG, SHORT, WHOLE
    from rulepress.loader.release_record import read_releases
    from rulepress.problems import Report

    length, editions = WHOLE if is_whole else SHORT, read_editions(system)
    versions = read_releases(system.folders[0], Report())[0].versions
    unrecorded = ""
    if versions and all(each.version != versions[-1] for each in editions):
        unrecorded = f"version {versions[-1]} was released without a record of its rules"
    if not editions:
        if bases := base_games(system):
            if unrecorded:
                note(unrecorded)
            return against(system, bases, WHOLE if is_whole else LONG)
        why = unrecorded or f"{system.name} has not been released"
        raise click.ClickException(f"{why}, so there is nothing to compare with; give --from an older copy")
    if unrecorded:
        note(unrecorded)
    news = since_release(system, editions[-1], length)
    if editions[-1].version == system.version:
        if news.sections:
            note(f"version {system.version} is already released; raise `version` before the next release")
        elif previous := previous_release(system):
            return since_release(system, previous, length)
    return news
