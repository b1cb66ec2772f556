"""Finds a system's folder and reads its files."""

from __future__ import annotations

import io
import os
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from rulepress.formula.vocabulary import suggestion
from rulepress.loader.limits import LARGEST_FILE, TEXT
from rulepress.problems import Place, Report, Source

MANIFEST = "system.yaml"
MANIFESTS = (MANIFEST, "system.yml")
_MISNAMED = [name + ending for name in MANIFESTS for ending in ("", ".txt", ".yaml", ".yml")]


class UnknownSystem(LookupError):
    """The name is neither a bundled system nor a folder with a system.yaml."""


def bundled_systems() -> dict[str, Path]:
    root = Path(import_module("rulepress.content").__path__[0])
    return {manifest.parent.name: manifest.parent for manifest in sorted(root.glob(f"*/{MANIFEST}"))}


def manifest_of(folder: Path) -> Path | None:
    # Path.is_file raises on over-long names, and in a folder that cannot be read.
    return next(filter(os.path.isfile, (folder / name for name in MANIFESTS)), None)


def find_system(name: str | Path, beside: Path = Path()) -> Path:
    """A folder wins over a bundled system of the same name."""
    folder = beside / name
    if folder.name in MANIFESTS or (folder.name.lower() in _MISNAMED and os.path.lexists(folder)):
        folder = folder.parent
    if manifest_of(folder):
        return folder.resolve()
    bundled = bundled_systems()
    if name in bundled:
        return bundled[str(name)]
    advice = _why_no_manifest(folder) or suggestion(str(name), bundled)
    raise UnknownSystem(
        f"`{name}` is neither a bundled system nor a folder with a {MANIFEST}{advice and '; '}{advice}"
    )


def _why_no_manifest(folder: Path) -> str:
    try:
        for path in sorted(folder.iterdir()):
            if path.name.lower() in _MISNAMED and path.is_file():
                return f"rename {shown_path(path)} to {MANIFEST} (a file manager may hide its last ending)"
    except PermissionError as error:
        return f"it cannot be read: {error.strerror}"
    except (OSError, ValueError):  # ValueError: a NUL in the name
        pass
    return ""


def shown_path(path: Path) -> str:
    with suppress(ValueError, OSError):  # OSError: the current folder was deleted
        path = path.relative_to(Path.cwd())
    # A name that is not in the system's encoding holds lone surrogates, which cannot be written.
    return str(path).encode("utf-8", "backslashreplace").decode("utf-8")


def start_of(path: Path) -> Place:
    """For a fault of a whole file."""
    return Place(Source(shown_path(path), ""))


def why_not_read(path: Path, within: Path | None, largest: int) -> tuple[str, str] | None:
    """What is wrong with a file, and the fix. It may raise OSError, or RuntimeError for a loop of links."""
    if within and not path.resolve().is_relative_to(within):
        return "lies outside the system's folder", "copy it into the folder"
    if path.stat().st_size > largest:
        return _too_large(largest)
    if within and not path.is_file():  # reading a pipe or a device may never end
        return "is not an ordinary file", ""
    return None


def _too_large(largest: int) -> tuple[str, str]:
    return f"is larger than {largest >> 20} MB", "make it smaller"


def read_bytes(path: Path, report: Report, within: Path | None = None) -> bytes | None:
    """With `within`, a link that leads out of that folder is refused."""
    try:
        if not (fault := why_not_read(path, within, LARGEST_FILE)):
            with path.open("rb") as file:
                data = file.read(LARGEST_FILE + 1)  # a pipe tells no size
            if len(data) <= LARGEST_FILE:
                return data
            fault = _too_large(LARGEST_FILE)
        report.error(start_of(path), f"this file {fault[0]}", fault[1])
    except (OSError, RuntimeError) as error:  # RuntimeError: a loop of links
        report.error(start_of(path), f"cannot read this file: {getattr(error, 'strerror', error)}")
    return None


def read_source(
    path: Path, report: Report, within: Path | None = None, newline: str | None = None
) -> Source | None:
    data, start = read_bytes(path, report, within), start_of(path)
    if data is None:
        return None
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig", newline=newline).read()
    except UnicodeDecodeError as error:
        place = Place(start.source, len(error.object[: error.start + 1].splitlines()))
        report.error(place, "this file is not UTF-8 text", "save it with the encoding UTF-8")
        return None
    report.spend(TEXT, len(text), start)
    return Source(start.source.name, text)


def find_named(
    written: str, kinds: Mapping[str, str], place: Place, folder: Path, report: Report
) -> Path | None:
    """A file that content names. Matching against the folder's own files leaves no way out of it.

    `kinds` has a name for each suffix that is allowed, the usual one first.
    """
    found = (
        Path(parent, name)
        for parent, _, names in os.walk(folder)
        for name in names
        if name.lower().endswith(tuple(kinds))
    )
    files = {_plain_path(path.relative_to(folder).as_posix()): path for path in found}
    path = files.get(_plain_path(written))
    if path is None:
        kind = kinds.get(Path(written).suffix.lower()) or next(iter(kinds.values()))
        report.error(place, f"the system's folder has no {kind} file `{written}`", suggestion(written, files))
    return path


def read_chapter(written: str, place: Place, folder: Path, report: Report) -> Source | None:
    path = find_named(written, {".md": "Markdown"}, place, folder, report)
    return read_source(path, report, within=folder) if path else None


def _plain_path(written: str) -> str:
    """Windows writes backslashes, and macOS stores accents apart from their letters."""
    return unicodedata.normalize("NFC", written).replace("\\", "/").removeprefix("./")
