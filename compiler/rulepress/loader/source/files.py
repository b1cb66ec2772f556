"""Finds a system's folder and reads its files."""

from __future__ import annotations

import os
import unicodedata
from importlib import import_module
from pathlib import Path

from rulepress.formula.vocabulary import suggestion
from rulepress.loader.limits import LARGEST_FILE, TEXT
from rulepress.problems import Place, Report, Source

MANIFEST = "system.yaml"


class UnknownSystem(LookupError):
    """The name is neither a bundled system nor a folder with a system.yaml."""


def bundled_systems() -> dict[str, Path]:
    root = Path(import_module("rulepress.content").__path__[0])
    return {manifest.parent.name: manifest.parent for manifest in sorted(root.glob(f"*/{MANIFEST}"))}


def find_system(name: str | Path, beside: Path = Path()) -> Path:
    """A folder wins over a bundled system of the same name."""
    folder = beside / name
    if folder.name == MANIFEST:
        folder = folder.parent
    if os.path.isfile(folder / MANIFEST):  # noqa: PTH113 (Path.is_file raises on over-long names)
        return folder.resolve()
    bundled = bundled_systems()
    if name in bundled:
        return bundled[str(name)]
    advice = suggestion(str(name), bundled)
    raise UnknownSystem(
        f"`{name}` is neither a bundled system nor a folder with a {MANIFEST}{advice and '; '}{advice}"
    )


def shown_path(path: Path) -> str:
    try:
        return str(path.relative_to(Path.cwd()))
    except ValueError:
        return str(path)


def why_not_read(path: Path, within: Path | None, largest: int) -> tuple[str, str] | None:
    """What is wrong with a file, and the fix. It may raise OSError, or RuntimeError for a loop of links."""
    if within and not path.resolve().is_relative_to(within):
        return "lies outside the system's folder", "copy it into the folder"
    if path.stat().st_size > largest:
        return f"is larger than {largest >> 20} MB", "make it smaller"
    if within and not path.is_file():  # reading a pipe or a device may never end
        return "is not an ordinary file", ""
    return None


def read_source(
    path: Path, report: Report, within: Path | None = None, newline: str | None = None
) -> Source | None:
    """A file's text. With `within`, a link that leads out of that folder is refused."""
    name = shown_path(path)
    start = Place(Source(name, ""))
    try:
        if fault := why_not_read(path, within, LARGEST_FILE):
            report.error(start, f"this file {fault[0]}", fault[1])
        else:
            with path.open(encoding="utf-8-sig", newline=newline) as file:
                text = file.read()
            report.spend(TEXT, len(text), start)
            return Source(name, text)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        report.error(
            Place(start.source, line), "this file is not UTF-8 text", "save it with the encoding UTF-8"
        )
    except (OSError, RuntimeError) as error:  # RuntimeError: a loop of links
        report.error(start, f"cannot read this file: {getattr(error, 'strerror', error)}")
    return None


def yaml_files(folder: Path, report: Report) -> list[Path]:
    """The manifest first, then the rest in an order that is the same on every machine."""
    found = []
    for parent, folders, names in os.walk(folder):
        # A folder with a manifest of its own is another system.
        folders[:] = [n for n in folders if not n.startswith(".") and not Path(parent, n, MANIFEST).exists()]
        for path in (Path(parent, name) for name in names if not name.startswith(".")):
            if path.suffix.lower() == ".yaml":
                found.append(path)
            elif path.name.lower().endswith((".yml", ".yaml.txt", ".yml.txt")):
                report.warn(Place(Source(shown_path(path), "")), "this file is not read", "name it .yaml")
    return sorted(found, key=lambda path: (path != folder / MANIFEST, path.parts))


def read_named(written: str, suffix: str, place: Place, folder: Path, report: Report) -> Source | None:
    """A file that content names. Matching against the folder's own files leaves no way out of it."""
    found = (
        Path(parent, name)
        for parent, _, names in os.walk(folder)
        for name in names
        if name.lower().endswith(suffix)
    )
    files = {_plain_path(path.relative_to(folder).as_posix()): path for path in found}
    path = files.get(_plain_path(written))
    if path is None:
        kind = {".md": "Markdown", ".csv": "CSV"}[suffix]
        report.error(place, f"the system's folder has no {kind} file `{written}`", suggestion(written, files))
        return None
    return read_source(path, report, within=folder)


def _plain_path(written: str) -> str:
    """Windows writes backslashes, and macOS stores accents apart from their letters."""
    return unicodedata.normalize("NFC", written).replace("\\", "/").removeprefix("./")
