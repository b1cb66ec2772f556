"""Writes files so that a failure or Ctrl+C leaves the old ones whole."""

from __future__ import annotations

import os
import shutil
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path


def contents(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except OSError:
        return None


def outdated(files: Mapping[Path, bytes]) -> dict[Path, bytes | None]:
    """What each file holds now, where that differs."""
    return {path: present for path, data in files.items() if (present := contents(path)) != data}


def write_file(path: str | Path, text: str) -> None:
    """Writes a file that the user named. A link stays a link, and its folder must exist."""
    target = Path(os.path.realpath(path))
    target.parent.stat()
    write_files({target: text.encode("utf-8")})


def write_files(files: Mapping[Path, bytes]) -> None:
    """Writes all of the files or none. An OSError names the file that could not be written."""
    earlier = outdated(files)
    path = Path()
    try:
        with ExitStack() as undo:
            for path in earlier:
                _make_folder(path.parent, undo)
                undo.callback(_quietly_remove, _draft_of(path))
                _draft_of(path).write_bytes(files[path])
                if earlier[path] is not None:
                    shutil.copymode(path, _draft_of(path))
            # Only renames are left, and they need no space. One can still fail, on a locked file.
            for path in earlier:
                _draft_of(path).replace(path)
                undo.callback(_put_back, path, earlier[path])
            undo.pop_all()
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def _draft_of(path: Path) -> Path:
    """Where a file's new contents wait until they are whole."""
    return path.parent / f".{path.name}.{os.getpid()}.tmp"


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
