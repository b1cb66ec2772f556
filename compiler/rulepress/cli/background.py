"""Does one part of a build on another core, where the platform can fork."""

from __future__ import annotations

import multiprocessing
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, TypeVar

from rulepress.system.problems import ContentError

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_Result = TypeVar("_Result")
_MOST_PROCESSES = 4


@contextmanager
def in_background(work: Callable[[], _Result]) -> Iterator[Callable[[], _Result]]:
    """Starts work that has no side effects, and gives a function to call once in its place."""
    # A fork is unsafe on macOS and beside threads, and a new interpreter would cost more than it saves.
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    if not can_fork or len(multiprocessing.active_children()) >= _MOST_PROCESSES:
        yield work
        return
    receiver, sender = multiprocessing.Pipe(duplex=False)
    process = multiprocessing.get_context("fork").Process(target=_answer, args=(work, sender))
    with sender, suppress(OSError):
        process.start()

    def result() -> _Result:
        try:
            answer: _Result | ContentError = receiver.recv()
        except (EOFError, OSError):
            return work()  # whatever stopped the other process shows here, if it happens again
        if isinstance(answer, ContentError):
            raise answer
        return answer

    try:
        yield result
    finally:
        if process.is_alive():
            process.kill()
            process.join()
        receiver.close()


def _answer(work: Callable[[], object], sender: Connection) -> None:
    with suppress(Exception, KeyboardInterrupt):
        try:
            sender.send(work())
        except ContentError as error:
            sender.send(error)
