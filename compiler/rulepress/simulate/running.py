"""Shares the appraisals and the fights out among processes."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TypeVar

from rulepress.engine.character import Character
from rulepress.loader.load import load_system
from rulepress.problems import ContentError
from rulepress.simulate.appraisal import TRIALS, Appraisal, appraise
from rulepress.simulate.arena import Arena
from rulepress.simulate.fight import Fight, FightRecord, name_of
from rulepress.simulate.setup import MOST_FIGHTS, MOST_ON_A_SIDE, MOST_ROUNDS, Setup, check_count, entrants_of
from rulepress.simulate.summary import Simulation

_BATCH = 10  # fights; Ctrl+C waits for the batches in hand
_FIGHTS_PER_CORE = 50  # fewer do not repay the start of a process
_MOST_CORES = 61  # Windows can wait on no more

_T = TypeVar("_T")
_Job = Callable[[Arena], _T]
_arena: Arena | None = None  # in a process of the pool


def simulate_fights(
    side_a: Sequence[Character],
    side_b: Sequence[Character],
    *,
    fights: int = 1000,
    seed: int = 0,
    rounds: int = 100,
    area: int = 2,
    trials: int = TRIALS,
    cores: int | None = 1,
    progress: Callable[[int, int], None] | None = None,
) -> Simulation:
    """Has copies of the characters fight. `cores=None` uses all there are. Raises BadValue."""
    check_count("the number of fights", fights, MOST_FIGHTS)
    check_count("the limit on rounds", rounds, MOST_ROUNDS)
    check_count("the number that an area catches", area, MOST_ON_A_SIDE)
    check_count("the number of trials", trials, MOST_FIGHTS)
    setup = Setup(entrants=entrants_of([side_a, side_b]), seed=seed, rounds=rounds, area=area, trials=trials)
    arena = Arena(side_a[0].system, setup)
    names = [[name_of(arena, option) for option in each.options()] for each in arena.fighters]
    records: list[FightRecord] = []
    if progress:
        progress(0, fights)
    with _pool(arena, min(cores or _all_cores(), fights // _FIGHTS_PER_CORE, _MOST_CORES)) as pool:
        known = list(_results(pool, arena, [partial(_appraise, each.number) for each in arena.fighters]))
        batches = [range(fights)[start : start + _BATCH] for start in range(0, fights, _BATCH)]
        for batch in _results(pool, arena, [partial(_play, known, each) for each in batches]):
            records += batch
            if progress:
                progress(len(records), fights)
    return Simulation(arena.system, setup, names, records)


def _appraise(number: int, arena: Arena) -> list[Appraisal | None]:
    """In the order of the fighter's options, since a row cannot go to another process."""
    fighter = arena.fighters[number]
    return [
        None if fighter.is_out else appraise(arena, fighter, each, arena.setup.trials)
        for each in fighter.options()
    ]


def _play(appraisals: list[list[Appraisal | None]], numbers: range, arena: Arena) -> list[FightRecord]:
    known = []
    for fighter, found in zip(arena.fighters, appraisals, strict=True):
        fighter.reset()
        fighter.character.state.cache.clear()  # of rows that came and went
        known.append({option: each for option, each in zip(fighter.options(), found, strict=True) if each})
    return [Fight(arena, known, number).play() for number in numbers]


def _all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _pool(arena: Arena, cores: int) -> Iterator[ProcessPoolExecutor | None]:
    if cores < 2:
        yield None
        return
    # Spawning is all that Windows has, so every platform does it.
    pool = ProcessPoolExecutor(
        cores,
        multiprocessing.get_context("spawn"),
        _start,
        (arena.system.folders[0], arena.setup, sys.getrecursionlimit(), sys.get_int_max_str_digits()),
    )
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def _results(pool: ProcessPoolExecutor | None, arena: Arena, jobs: Sequence[_Job[_T]]) -> Iterator[_T]:
    if pool is None:
        yield from (job(arena) for job in jobs)
        return
    with _interrupts_held_back():
        futures = [pool.submit(_work, job) for job in jobs]
    for job, future in zip(jobs, futures, strict=True):
        result = future.result()
        yield job(arena) if result is None else result


@contextmanager
def _interrupts_held_back() -> Iterator[None]:
    """A process that starts meanwhile inherits this, so Ctrl+C cannot catch it while it imports."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start(folder: Path, setup: Setup, recursion_limit: int, most_digits: int) -> None:
    global _arena
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends the pool
    threading.Thread(target=_end_with_parent, daemon=True).start()
    sys.setrecursionlimit(recursion_limit)
    sys.set_int_max_str_digits(most_digits)
    _arena = Arena(load_system(folder), setup)


def _end_with_parent() -> None:
    """A parent that is killed cannot end its pool."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(job: _Job[_T]) -> _T | None:
    """A fault in content cannot be sent whole, so None has the parent do the job and meet it too."""
    assert _arena
    try:
        return job(_arena)
    except ContentError:
        return None
