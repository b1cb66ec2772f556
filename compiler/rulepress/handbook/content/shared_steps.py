"""Prints a long run of steps once: a later action that shares it points back."""

from __future__ import annotations

from difflib import SequenceMatcher

from rulepress.handbook import document as doc

_SHORTEST_RUN = 4
_MOST_COMPARED = 30  # of the latest actions, so that the work grows only with the game's size
_MOST_STEPS = 200


class SharedSteps:
    def __init__(self) -> None:
        self._printed: list[tuple[str, tuple[doc.Blocks, ...]]] = []

    def shortened(self, label: str, steps: doc.ItemList) -> doc.ItemList:
        items = self._shortened(steps.items) if len(steps.items) <= _MOST_STEPS else steps.items
        # A step that points back is never pointed at, so that a reader turns the page only once.
        if _SHORTEST_RUN <= len(items) <= _MOST_STEPS:
            self._printed.append((label, tuple(item if item in steps.items else () for item in items)))
        return doc.ItemList(items, steps.start)

    def _shortened(self, items: tuple[doc.Blocks, ...]) -> tuple[doc.Blocks, ...]:
        runs = (
            (label, SequenceMatcher(None, items, earlier, autojunk=False).find_longest_match())
            for label, earlier in self._printed[-_MOST_COMPARED:]
        )
        best = max(runs, key=lambda each: each[1].size, default=None)
        if not best or best[1].size < _SHORTEST_RUN:
            return items
        label, (here, there, size) = best
        pointer = doc.Paragraph(
            (doc.Text(f"Follow steps {there + 1} to {there + size} of "), doc.strong(label), doc.Text("."))
        )
        return (*self._shortened(items[:here]), (pointer,), *self._shortened(items[here + size :]))
