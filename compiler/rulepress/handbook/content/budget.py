"""Limits the work of building one book, so that runaway prose or formulas are refused."""

MOST_WORK = 15_000_000  # roughly, characters handled; counted rather than timed, so every machine agrees


class OverBudget(Exception):
    """The book needs more than `MOST_WORK`."""


class WorkBudget:
    def __init__(self) -> None:
        self._left = MOST_WORK

    def spend(self, work: int) -> None:
        self._left -= work
        if self._left < 0:
            raise OverBudget
