"""Rebuilds something whenever its files change. It knows nothing of what is built."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Protocol

import watchfiles
from msgspec import Struct

_Stamps = dict[Path, tuple[int, int, int]]  # time of change, size and inode
_QUIET_MS = 20  # lets an editor finish a save that takes several steps
_WAKE_MS = 100


class Watched(Struct, frozen=True):
    """The files of some kinds in one folder."""

    folder: Path
    endings: tuple[str, ...]  # of their names, in lower case
    recursive: bool = True


class Rebuildable(Protocol):
    def watched(self) -> set[Watched]:
        """What the latest build read, or tried to."""

    def rebuild(self) -> Iterator[None]:
        """Yields at each point where the build may be abandoned for a newer save."""


def keep_built(target: Rebuildable) -> Iterator[None]:
    """Builds, yields, waits for a change, and so on without end."""
    known: _Stamps = {}
    first = True
    while True:
        started = time.time_ns()
        watched = target.watched()
        known = known or _stamps(watched)
        for _ in target.rebuild():
            if not first and _stamps(watched) != known:
                break
        if target.watched() != watched:
            # The build named other folders. A file there that was saved meanwhile counts as changed.
            watched = target.watched()
            known |= {
                p: stamp for p, stamp in _stamps(watched).items() if p not in known and stamp[0] < started
            }
        yield
        known, first = _wait_for_change(watched, known), False


def _wait_for_change(watched: set[Watched], known: _Stamps) -> _Stamps:
    """Compares stamps after each event, since the events for one save differ from editor to editor."""
    folders = {each.folder for each in watched}
    while True:
        # A folder that is gone, or cannot be watched, is polled.
        with suppress(OSError, RuntimeError, UnicodeError):
            batches = watchfiles.watch(
                *folders,
                watch_filter=None,
                recursive=any(each.recursive for each in watched),
                step=_QUIET_MS,
                debounce=10 * _QUIET_MS,
                rust_timeout=_WAKE_MS,
                yield_on_timeout=True,
            )
            for number, events in enumerate(batches):
                # The first comparison catches a save made before the watch began.
                if (events or number == 0) and (latest := _stamps(watched)) != known:
                    return latest
        time.sleep(_WAKE_MS / 1000)
        if (latest := _stamps(watched)) != known:
            return latest


def _stamps(watched: set[Watched]) -> _Stamps:
    stamps = {}
    for each in watched:
        for parent, folders, names in os.walk(each.folder):
            folders[:] = [name for name in folders if each.recursive and not name.startswith(".")]
            # Editors and spreadsheets name their lock files with a dot, or a tilde and a dollar.
            for path in (Path(parent, name) for name in names if not name.startswith((".", "~$"))):
                if path.name.lower().endswith(each.endings):
                    with suppress(OSError):
                        status = path.stat()
                        stamps[path] = (status.st_mtime_ns, status.st_size, status.st_ino)
    return stamps
