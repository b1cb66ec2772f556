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

_Stamps = dict[Path, tuple[int, int, int]]
_QUIET_MS = 20  # lets an editor finish a save that takes several steps
_WAKE_MS = 100


class Watched(Struct, frozen=True):
    """The files of some kinds in one folder."""

    folder: Path
    suffixes: frozenset[str]
    recursive: bool = True


class Project(Protocol):
    def watched(self) -> set[Watched]:
        """What the latest build read, or tried to."""

    def rebuild(self, changed: set[Path]) -> Iterator[None]:
        """Pauses wherever it may be dropped for a newer save. Nothing has changed the first time."""


def keep_built(project: Project) -> Iterator[None]:
    """Builds, yields, waits for a change, and so on without end."""
    known: _Stamps = {}
    changed: set[Path] = set()
    while True:
        started = time.time_ns()
        watched = project.watched()
        known = known or _stamps(watched)
        for _ in project.rebuild(changed):
            if changed and _stamps(watched) != known:
                break
        if project.watched() != watched:
            # The build named other folders. A file there that was saved meanwhile counts as changed.
            watched = project.watched()
            known |= {
                p: stamp for p, stamp in _stamps(watched).items() if p not in known and _older(stamp, started)
            }
        yield
        latest = _wait_for_change(watched, known)
        changed = {path for path in known.keys() | latest.keys() if known.get(path) != latest.get(path)}
        known = latest


def _older(stamp: tuple[int, int, int], moment: int) -> bool:
    return stamp[0] < moment


def _wait_for_change(watched: set[Watched], known: _Stamps) -> _Stamps:
    """Events only wake us. Comparing stamps makes every editor's way of saving look the same."""
    folders = {each.folder for each in watched}
    while True:
        # A folder that is gone, or cannot be watched, is looked at on a timer.
        with suppress(OSError, RuntimeError):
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
                # The first look catches a save made before the watch began.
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
            # Editors and spreadsheets name their lock files with a dot or a tilde.
            for path in (Path(parent, name) for name in names if not name.startswith((".", "~"))):
                if path.suffix.lower() in each.suffixes:
                    with suppress(OSError):
                        status = path.stat()
                        stamps[path] = (status.st_mtime_ns, status.st_size, status.st_ino)
    return stamps
