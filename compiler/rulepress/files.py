"""Writes files so that a failure or Ctrl+C leaves the old ones whole, and no link leads a write astray."""

from __future__ import annotations

import errno
import os
import shutil
import signal
import threading
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


def outdated(files: Mapping[Path, bytes]) -> list[Path]:
    """The files that are missing, or hold something else."""
    return [path for path, data in files.items() if not _holds(path, data)]


def _holds(path: Path, data: bytes) -> bool:
    try:
        # Reading a pipe or a device may never end.
        return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:
        return False


def write_file(path: str | Path, text: str, within: Path | None = None) -> None:
    """Writes one file, whose folder must exist. A link stays a link, and may lead anywhere `within`."""
    # JSON may hold a lone surrogate, and spells it just so.
    path, data = Path(path), text.encode("utf-8", "backslashreplace")
    if within:
        _refuse_links_out(path, within)
    elif path.exists() and not path.is_file():  # a rename would take the place of a pipe or a device
        with _blaming(path):
            path.write_bytes(data)
        return
    target = real_path(path)
    target.parent.stat()
    write_files({target: data}, target.parent)


def write_through_links(files: Mapping[Path, bytes], within: Path) -> None:
    """As `write_files`, for an author's own files: a link stays a link."""
    for path in files:
        _refuse_links_out(path, within)
    write_files({real_path(path): data for path, data in files.items()}, within)


def write_files(files: Mapping[Path, bytes], within: Path) -> None:
    """Writes all of the files or none, and nothing outside `within`. An OSError names the file at fault."""
    for path in files:
        _refuse_links_out(path, within)
    # The names cannot be guessed, so no link can lie in wait under them.
    token = os.urandom(6).hex()
    hidden = {
        path: [path.with_name(f".{path.name}.{token}.{age}.tmp") for age in ("new", "old")]
        for path in outdated(files)
    }
    with _stops_held_back() as stops, ExitStack() as undo:
        for path, (draft, backup) in hidden.items():
            with _blaming(path):
                _make_folder(path.parent, undo)
                undo.callback(_quietly_remove, draft, backup)
                draft.write_bytes(files[path])
                if path.is_file():
                    shutil.copymode(path, draft)
                if os.path.lexists(path):
                    shutil.copy2(path, backup, follow_symlinks=False)
        # Only renames are left, and they need no space. One can still fail, on a locked file.
        for path, (draft, backup) in hidden.items():
            with _blaming(path):
                undo.callback(_put_back, path, draft, backup)
                draft.replace(path)
        if stops:
            raise KeyboardInterrupt
        undo.pop_all()
        _quietly_remove(*(backup for _, backup in hidden.values()))


def real_path(path: Path) -> Path:
    return Path(os.path.realpath(path))  # unlike `resolve`, it bears a loop of links


def _refuse_links_out(path: Path, folder: Path) -> None:
    for part in (*reversed(path.relative_to(folder).parents), path.relative_to(folder)):
        if not real_path(folder / part).is_relative_to(real_path(folder)):
            raise OSError(errno.EPERM, "it is a link that leads out of the folder", str(folder / part))


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or "it is not an ordinary file", str(path)) from None


@contextmanager
def _stops_held_back() -> Iterator[list[int]]:
    """Notes Ctrl+C and requests to stop, and acts on them afterwards, so that none cuts an undo short."""
    stops: list[int] = []
    try:
        with ExitStack() as handlers:
            if threading.current_thread() is threading.main_thread():  # no other gets signals
                for number in (signal.SIGINT, signal.SIGTERM):
                    if signal.getsignal(number) is signal.default_int_handler:
                        usual = signal.signal(number, lambda received, _: stops.append(received))
                        handlers.callback(signal.signal, number, usual)
            yield stops
    finally:
        if stops:
            raise KeyboardInterrupt


def _make_folder(folder: Path, undo: ExitStack) -> None:
    for each in reversed([folder, *folder.parents]):
        if not each.is_dir():
            each.mkdir()
            undo.callback(_quietly_remove, each)


def _quietly_remove(*paths: Path) -> None:
    for path in paths:
        with suppress(OSError):
            if path.is_dir() and not path.is_symlink():
                path.rmdir()
            else:
                path.unlink()


def _put_back(path: Path, draft: Path, backup: Path) -> None:
    if draft.exists():
        return  # it was never renamed
    if os.path.lexists(backup):
        backup.replace(path)
    else:
        path.unlink()
