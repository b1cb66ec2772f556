"""Assembles a system's built files, and writes them without ever spoiling the last good build."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from rulepress.sheet.build import build_sheet
from rulepress.sheet.preview_picture import PREVIEW, preview_picture
from rulepress.system.files import MANIFEST, draft_of, shown_path
from rulepress.system.model import System
from rulepress.system.problems import ContentError, Report
from rulepress.system.releases import check_releases
from rulepress.templating import own_templates


class PublishError(Exception):
    """The files cannot go where they were asked for. The message says why."""


def built_files(
    system: System, book: Callable[[], dict[str, str]], translated: Report | None = None
) -> dict[str, bytes]:
    """Each file, by name. Raises one ContentError with the faults of the sheet and the book.

    `book` gives the handbook's files, which may be under way in another process.
    `translated` asks for a sheet that is marked up for translation, and takes the languages' faults.
    """
    files: dict[str, str | bytes] = {"README.md": _instructions(system)}
    report = Report()
    check_releases(system, report)
    faults = report.problems
    builds: list[Callable[[], Mapping[str, str | bytes]]] = [
        partial(build_sheet, system, translated=translated),
        lambda: {PREVIEW: preview_picture(system)},
        book,
    ]
    for build in builds:
        try:
            files |= build()
        except ContentError as error:
            faults += error.problems
    if faults:
        raise ContentError(faults)
    return {name: data.encode("utf-8") if isinstance(data, str) else data for name, data in files.items()}


def check_build(system: System) -> None:
    """Builds everything here and keeps nothing, since prose shows its faults only when it is rendered."""
    from rulepress.handbook.build import build_handbook  # `build` leaves this import to its second process

    built_files(system, partial(build_handbook, system))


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
        if _contents(out / system.id / MANIFEST) is not None:
            raise PublishError(f"{out / system.id} holds a system's own files; choose another --out")
    return {out / system.id: system for system in named.values()}


def stale_files(files: Mapping[Path, bytes]) -> dict[Path, str]:
    """The files that a build would change, each `missing` or `stale`."""
    return {path: "missing" if present is None else "stale" for path, present in _outdated(files).items()}


def _outdated(files: Mapping[Path, bytes]) -> dict[Path, bytes | None]:
    """What each file holds now, where that differs."""
    return {path: present for path, data in files.items() if (present := _contents(path)) != data}


def write_files(files: Mapping[Path, bytes]) -> None:
    """Writes all of the files or none. Those already right, and any others beside them, are left alone."""
    earlier = _outdated(files)
    path = Path()
    try:
        with ExitStack() as undo:
            for path in earlier:
                _make_folder(path.parent, undo)
                undo.callback(_quietly_remove, draft_of(path))
                draft_of(path).write_bytes(files[path])
            # Only renames are left, and they need no space. One can still fail, on a locked file.
            for path in earlier:
                draft_of(path).replace(path)
                undo.callback(_put_back, path, earlier[path])
            undo.pop_all()
    except OSError as error:
        raise PublishError(f"cannot write {path}: {error.strerror}. Nothing was changed.") from None


def _contents(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except OSError:
        return None


def _make_folder(folder: Path, undo: ExitStack) -> None:
    for each in reversed([folder, *folder.parents]):
        if not each.is_dir():
            each.mkdir()
            undo.callback(_quietly_remove, each)


def _quietly_remove(path: Path) -> None:
    with suppress(OSError):
        if path.is_dir():
            path.rmdir()
        else:
            path.unlink()


def _put_back(path: Path, earlier: bytes | None) -> None:
    if earlier is None:
        path.unlink()
    else:
        path.write_bytes(earlier)
