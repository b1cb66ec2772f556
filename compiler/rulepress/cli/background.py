"""A second process, so that a book and its sheet are built on two cores."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from typing import TypeVar

from rulepress.cli.interpreter import tune_interpreter

_Argument = TypeVar("_Argument")
_Result = TypeVar("_Result")


class Background:
    """Work that the other process cannot do, or cannot be sent, is done in this one."""

    def __init__(self, pool: ProcessPoolExecutor | None) -> None:
        self._pool = pool

    def start(self, work: Callable[[_Argument], _Result], argument: _Argument) -> Callable[[], _Result]:
        """Queues work that has no side effects, and gives a function that waits for its result."""
        future = None
        with suppress(BrokenExecutor):
            future = self._pool and self._pool.submit(work, argument)
        if not future:
            return partial(work, argument)

        def result() -> _Result:
            with suppress(BrokenExecutor, RecursionError):
                return future.result()
            return work(argument)

        return result


@contextmanager
def background(modules: Sequence[str] = ()) -> Iterator[Background]:
    """The process begins by importing `modules`."""
    # A spawned Python would import from the current folder, which may be a stranger's game.
    os.environ["PYTHONSAFEPATH"] = "1"
    others = set(multiprocessing.active_children())
    try:
        pool = ProcessPoolExecutor(
            1, multiprocessing.get_context("fork" if _can_fork() else "spawn"), _settle_in
        )
        pool.submit(_import_all, modules)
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


def _import_all(modules: Sequence[str]) -> None:
    for module in modules:
        import_module(module)
