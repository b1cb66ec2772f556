"""`rulepress preview`."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path

import click

from rulepress.cli.reporting import show_problems
from rulepress.problems import Problem


@click.command()
@click.argument("name", metavar="SYSTEM|SHEET.html")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default, any free port.")
@click.option("--no-open", is_flag=True, help="Print the address without opening a browser.")
def preview(name: str, port: int, no_open: bool) -> None:
    """Try a sheet on a local stand-in for Roll20.

    The sheet and the book reload whenever you save a file.
    Characters are kept from one run to the next.
    The page is served to this computer only, until you press Ctrl+C.
    """
    import webbrowser

    from rulepress.loader.source.files import find_system
    from rulepress.preview.previews import SheetPreview, SystemPreview
    from rulepress.preview.table_file import TableFile
    from rulepress.preview.watching import keep_built
    from rulepress.tabletop.server import serve

    is_sheet = Path(name).suffix.lower() in (".html", ".htm")
    if is_sheet:
        click.Path(exists=True, dir_okay=False).convert(name, None, click.get_current_context())
    source = Path(name).resolve() if is_sheet else find_system(name)
    # The threads that serve the page must not wait for a build.
    sys.setswitchinterval(0.0005)
    with suppress(KeyboardInterrupt), ExitStack() as running:
        try:
            server = running.enter_context(serve({"sheet.html": ""}, port, TableFile(source)))
        except OSError as error:
            message = f"cannot serve on port {port}: {error.strerror}. Try another --port."
            raise click.ClickException(message) from None
        builds = keep_built((SheetPreview if is_sheet else SystemPreview)(server, source, _announce))
        next(builds)
        click.echo(f"Previewing at {server.url} (Ctrl+C stops)")
        if not no_open and _has_display():
            webbrowser.open(server.url)
        for _ in builds:
            pass


def _announce(problems: Iterable[Problem]) -> None:
    if not show_problems(problems):
        click.echo("No faults now.", err=True)


def _has_display() -> bool:
    """Without one, a text browser would take over the terminal."""
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
