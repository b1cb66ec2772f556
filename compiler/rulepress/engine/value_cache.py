"""Values that have been worked out, each kept until something that it read changes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable

from rulepress.formula.types import Value

_UNKNOWN = object()


class ValueCache:
    """It watches what is read, where the worker plans from the formulas, so each checks the other."""

    def __init__(self) -> None:
        self.known: dict[Hashable, Value] = {}
        self._readers: defaultdict[Hashable, set[Hashable]] = defaultdict(set)
        self._working_on: Hashable = None  # None for a read from outside any formula

    def note_read(self, key: Hashable) -> None:
        self._readers[key].add(self._working_on)

    def recall(self, key: Hashable, work: Callable[[str], Value], name: str) -> Value:
        """What is known under the key, or else `work(name)`."""
        waiting = self._working_on
        self._readers[key].add(waiting)
        value = self.known.get(key, _UNKNOWN)
        if value is _UNKNOWN:
            self._working_on = key
            try:
                value = self.known[key] = work(name)
            finally:
                self._working_on = waiting
        return value

    def forget(self, key: Hashable) -> None:
        """Forgets a value and all that rests on it."""
        pending = [key]
        while pending:
            stale = pending.pop()
            self.known.pop(stale, None)
            pending += self._readers.pop(stale, ())

    def clear(self) -> None:
        self.known.clear()
        self._readers.clear()
