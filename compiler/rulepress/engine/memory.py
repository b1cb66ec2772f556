"""Values that have been worked out, each kept until something that it read changes."""

from __future__ import annotations

from collections.abc import Callable, Hashable

from rulepress.formula.types import Value


class Memory:
    """It watches what is read, where the worker plans from the formulas, so each checks the other."""

    def __init__(self) -> None:
        self.known: dict[Hashable, Value] = {}
        self._readers: dict[Hashable, set[Hashable]] = {}
        self._working_on: Hashable = None

    def note_read(self, key: Hashable) -> None:
        if self._working_on is not None:
            if key in self._readers:
                self._readers[key].add(self._working_on)
            else:
                self._readers[key] = {self._working_on}

    def recall(self, key: Hashable, work: Callable[[str], Value], name: str) -> Value:
        """What is known under the key, or else `work(name)`."""
        self.note_read(key)
        if key not in self.known:
            waiting, self._working_on = self._working_on, key
            try:
                self.known[key] = work(name)
            finally:
                self._working_on = waiting
        return self.known[key]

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
