"""A second process, so that a book and its sheet are built on two cores."""

from __future__ import annotations

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import TypeVar, cast

from rulepress.cli.interpreter import tune_interpreter

_Result = TypeVar("_Result")


class Background:
    """Work that the other process cannot do, or cannot be sent, is done in this one."""

    def __init__(self, pool: ProcessPoolExecutor | None) -> None:
        self._pool = pool

    def start(self, work: Callable[..., _Result], *arguments: object) -> Callable[[], _Result]:
        """Queues work that has no side effects, and gives a function that waits for its result."""
        job, future = partial(work, *arguments), None
        with suppress(BrokenExecutor, RecursionError):
            # The pool would pickle it in a thread, which has to share its time with this one.
            future = self._pool and self._pool.submit(_do, pickle.dumps(job))

        def result() -> _Result:
            if future:
                with suppress(BrokenExecutor, RecursionError):
                    return cast("_Result", future.result())
            return job()

        return result


@contextmanager
def background() -> Iterator[Background]:
    # A spawned Python would import from the current folder, which may be a stranger's game.
    os.environ["PYTHONSAFEPATH"] = "1"
    others = set(multiprocessing.active_children())
    try:
        pool = ProcessPoolExecutor(
            1, multiprocessing.get_context("fork" if _can_fork() else "spawn"), _settle_in
        )
        pool.submit(int)  # starts the process
    except (OSError, NotImplementedError):  # some sandboxes allow no process or semaphore
        yield Background(None)
        return
    try:
        yield Background(pool)
    except KeyboardInterrupt:
        for process in set(multiprocessing.active_children()) - others:
            process.kill()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _can_fork() -> bool:
    """A fork starts at once, but is unsafe on macOS and beside threads."""
    return sys.platform == "linux" and threading.active_count() == 1


def _settle_in() -> None:
    tune_interpreter()
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the first process to answer
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A killed build must leave no process behind."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _do(job: bytes) -> object:
    return pickle.loads(job)()
