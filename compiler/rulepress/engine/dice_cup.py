"""Where the engine's dice come from."""

from __future__ import annotations

import random
from collections import deque
from collections.abc import Iterable

from rulepress.formula.dice import Handful
from rulepress.model.values import BadValue


class DiceCup:
    """Gives the listed faces in order, then random ones."""

    def __init__(self, faces: Iterable[int] = (), seed: int | None = None) -> None:
        self._faces = deque(faces)
        self._random = random.Random(seed)
        self.improvised = 0  # how many faces were random

    def throw(self, handful: Handful) -> tuple[int, ...]:
        return tuple(self.roll(handful.sides) for _ in range(handful.number))

    def roll(self, sides: int) -> int:
        if not self._faces:
            self.improvised += 1
            return self._random.randint(1, sides)
        face = self._faces.popleft()
        if not 1 <= face <= sides:
            raise BadValue(f"a d{sides} cannot show {face}", "give the faces in the order they are rolled")
        return face
