"""Assembles a system's built files, and says where they go."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path

from rulepress.files import outdated
from rulepress.handbook.build import build_handbook
from rulepress.loader.releases import check_releases
from rulepress.loader.source.files import manifest_of, shown_path
from rulepress.model.system import System
from rulepress.play.build import PLAY_FILE, build_play
from rulepress.problems import ContentError, Problem, Report
from rulepress.sheet.build import build_sheet
from rulepress.sheet.preview_picture import PREVIEW, preview_picture
from rulepress.templating import own_templates


class PublishError(Exception):
    """The files cannot go where they were asked for. The message says why."""


def built_files(
    system: System, translated: Report | None = None, warnings: list[Problem] | None = None
) -> dict[str, bytes]:
    """Each file, by name. Raises one ContentError with the faults of the sheet and the book.

    `translated` asks for a sheet that is marked up for translation, and takes the languages' faults.
    `warnings` takes the book's.
    """
    files: dict[str, str | bytes] = {"README.md": _instructions(system)}
    report = Report()
    check_releases(system, report)
    faults = report.problems
    builds: list[Callable[[], Mapping[str, str | bytes]]] = [
        partial(build_sheet, system, translated=translated),
        lambda: {PREVIEW: preview_picture(system)},
        partial(build_handbook, system, warnings),
    ]
    for build in builds:
        try:
            files |= build()
        except ContentError as error:
            faults += error.problems
    if faults:
        raise ContentError(faults)
    files[PLAY_FILE] = build_play(
        system, {name: text for name, text in files.items() if isinstance(text, str)}
    )
    return {name: data.encode("utf-8") if isinstance(data, str) else data for name, data in files.items()}


def _instructions(system: System) -> str:
    pools = [field.id for field in system.attributes.values() if field.kind == "pool"]
    return own_templates("").get_template("install.md.j2").render(system=system, pools=pools)


def output_folders(systems: Iterable[System], out: Path) -> dict[Path, System]:
    """Where each system's files go."""
    named: dict[str, System] = {}
    for system in systems:
        source = shown_path(system.folders[0])
        if system.library:
            raise PublishError(f"{source} is a library: build a system that extends it")
        # Windows and macOS take names that differ only in case for one folder.
        other = named.setdefault(system.id.casefold(), system)
        if other is not system:
            both = f"{shown_path(other.folders[0])} and {source}"
            raise PublishError(f"{both} would both be built in {out / system.id}; rename one folder")
        if manifest_of(out / system.id):
            raise PublishError(f"{out / system.id} holds a system's own files; choose another --out")
    return {out / system.id: system for system in named.values()}


def stale_files(files: Mapping[Path, bytes]) -> dict[Path, str]:
    """The files that a build would change, each `missing` or `stale`."""
    return {path: "stale" if os.path.lexists(path) else "missing" for path in outdated(files)}
