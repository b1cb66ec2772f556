"""Whether a worker might write an attribute that has no field.

Workers build names from pieces, so this errs towards yes.
"""

from __future__ import annotations

import re
from functools import cached_property

from tree_sitter import Node

from rulepress.lint.script import Script, find, literal_text, operator, text_of

_GAP = "\0"
_NAME_WITH_GAPS = re.compile(r"[\w\0-]+")
_BUILDS_A_KEY = """[(computed_property_name) (assignment_expression left: (subscript_expression))
    ((property_identifier) @name (#any-of? @name "object" "fromEntries"))] @it"""


class WrittenNames:
    def __init__(self, workers: list[Script]) -> None:
        self._workers = workers
        self._answers: dict[str, bool] = {}

    def has(self, name: str) -> bool:
        """Whether a worker spells the name out, or has a pattern for it such as `${stat}_goal`."""
        if name not in self._answers:
            self._answers[name] = name in self._words or any(_fits(name, each) for each in self._patterns)
        return self._answers[name]

    def might_have(self, name: str) -> bool:
        """Also where a worker builds keys, and has all the pieces of this one."""
        pieces = self._pieces
        return self.has(name) or (
            self._builds_keys
            and all(
                any(part[:cut] in pieces and part[cut:] in pieces for cut in range(min(len(part), 100)))
                for part in re.findall(r"[^\W\d_]+", name)
            )
        )

    @cached_property
    def _text(self) -> str:
        """Listening to a name does not write it."""
        return re.sub(r"\bchange:[\w:-]+", "", "\n".join(each.text for each in self._workers).lower())

    @cached_property
    def _words(self) -> set[str]:
        words = set(re.findall(r"[\w-]+", self._text))
        return words | {word.split("_", 2)[-1] for word in words if word.startswith("repeating_")}

    @cached_property
    def _pieces(self) -> set[str]:
        return {"", *re.findall(r"[^\W\d_]+", self._text)}

    @cached_property
    def _builds_keys(self) -> bool:
        return any(find(worker.root, _BUILDS_A_KEY) for worker in self._workers)

    @cached_property
    def _patterns(self) -> set[tuple[str, ...]]:
        """The fixed parts of each name that is built, in order. Any text may stand between them."""
        found = set()
        for worker in self._workers:
            sums = find(worker.root, '(binary_expression operator: "+") @it')
            inner = {side.id for each in sums for side in each.named_children}
            for node in (*(each for each in sums if each.id not in inner), *worker.strings):
                text = _with_gaps(node).lower()
                if _GAP in text and _NAME_WITH_GAPS.fullmatch(text):
                    found |= {text, text.split("_", 3)[-1] if text.startswith("repeating_") else text}
                    # What comes before the underscore may be a row.
                    found.add(text.removeprefix(f"{_GAP}_"))
        # A pattern with next to no letters of its own, or only `max`, would fit every name.
        telling = (each for each in found if len(re.sub(r"_max$|repeating|[\W_]", "", each)) > 1)
        return {tuple(each.split(_GAP)) for each in telling}


def _with_gaps(node: Node) -> str:
    """A string or a sum of strings, with a gap for each part that is worked out."""
    pieces, pending = [], [node]
    while pending:
        part = pending.pop()
        if operator(part) == "+" or part.type == "template_string":
            pending += reversed(part.named_children)
        elif part.type != "comment":
            text = text_of(part) if part.type == "string_fragment" else literal_text(part)
            pieces.append(_GAP if text is None else text)
    return "".join(pieces)


def _fits(name: str, parts: tuple[str, ...]) -> bool:
    if len(parts) == 1:
        return name == parts[0]
    if not name.startswith(parts[0]):
        return False
    at = len(parts[0])
    for part in parts[1:-1]:
        if (at := name.find(part, at)) < 0:
            return False
        at += len(part)
    return name.endswith(parts[-1], at)
