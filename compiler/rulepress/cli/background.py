"""A second process, so that a book and its sheet are built on two cores."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from typing import TypeVar

_Argument = TypeVar("_Argument")
_Result = TypeVar("_Result")


class Background:
    def __init__(self, pool: ProcessPoolExecutor) -> None:
        self._pool = pool

    def start(self, work: Callable[[_Argument], _Result], argument: _Argument) -> Callable[[], _Result]:
        """Queues work that has no side effects, and gives a function that waits for its result."""
        try:
            future = self._pool.submit(work, argument)
        except BrokenExecutor:
            return partial(work, argument)

        def result() -> _Result:
            try:
                return future.result()
            except BrokenExecutor:
                return work(argument)  # whatever stopped the other process shows here, if it happens again

        return result


@contextmanager
def background(modules: Sequence[str] = ()) -> Iterator[Background]:
    """The process begins by importing `modules`."""
    context = multiprocessing.get_context("fork" if _can_fork() else "spawn")
    # A spawned Python would import from the current folder, which may be a stranger's game.
    os.environ["PYTHONSAFEPATH"] = "1"
    settings = (gc.get_threshold(), sys.get_int_max_str_digits())
    pool = ProcessPoolExecutor(1, context, _settle_in, settings)
    try:
        pool.submit(_import_all, modules)
        yield Background(pool)
    finally:
        pool.shutdown(cancel_futures=True)


def _can_fork() -> bool:
    """A fork starts at once, but is unsafe on macOS and beside threads."""
    return sys.platform == "linux" and threading.active_count() == 1


def _settle_in(gc_threshold: tuple[int, int, int], most_digits: int) -> None:
    gc.set_threshold(*gc_threshold)
    sys.set_int_max_str_digits(most_digits)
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
