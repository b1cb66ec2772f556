"""`rulepress preview`."""

from __future__ import annotations

import os
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import click


@click.command()
@click.argument("name", metavar="SYSTEM|SHEET.html")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default, any free port.")
@click.option("--no-open", is_flag=True, help="Print the address without opening a browser.")
def preview(name: str, port: int, no_open: bool) -> None:
    """Try a sheet on a local stand-in for Roll20.

    The page is served to this computer only, until you press Ctrl+C.
    """
    import webbrowser

    from rulepress.cli.systems import load
    from rulepress.publish import built_files
    from rulepress.tabletop.server import serve

    is_sheet = Path(name).suffix.lower() in (".html", ".htm")
    files = _sheet_files(Path(name)) if is_sheet else built_files(load(name))
    with ExitStack() as running, suppress(KeyboardInterrupt):
        try:
            site = running.enter_context(serve(files, port))
        except OSError as error:
            message = f"cannot serve on port {port}: {error.strerror}. Try another --port."
            raise click.ClickException(message) from None
        click.echo(f"Previewing at {site.url} (Ctrl+C stops)")
        if not no_open and _has_display():
            webbrowser.open(site.url)
        while True:
            time.sleep(3600)  # unlike waiting on a lock, Ctrl+C breaks this on Windows too


def _sheet_files(sheet: Path) -> dict[str, str]:
    """The sheet, with the stylesheet of the same name and whatever else the tabletop can use."""
    from rulepress.system.files import read_source
    from rulepress.system.problems import Report

    click.Path(exists=True, dir_okay=False).convert(sheet, None, click.get_current_context())
    paths = {"sheet.html": sheet, "sheet.css": sheet.with_suffix(".css")}
    paths |= {name: sheet.with_name(name) for name in ("translation.json", "handbook.html")}
    report = Report()
    sources = {name: read_source(path, report) for name, path in paths.items() if path.exists()}
    report.raise_errors()
    return {name: source.text for name, source in sources.items() if source}


def _has_display() -> bool:
    """Without one, a text browser would take over the terminal."""
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
