"""Where the engine's dice come from."""

from __future__ import annotations

import random
from collections import deque
from collections.abc import Iterable, Sequence

from rulepress.formula.dice import Fall, Handful
from rulepress.model.values import BadValue


class DiceCup:
    """Gives the listed faces in order, then random ones."""

    def __init__(self, faces: Iterable[int] = (), seed: int | None = None) -> None:
        self._faces = deque(faces)
        self._random = random.Random(seed)
        self.improvised = 0  # how many faces were random

    def throw(self, handful: Handful) -> tuple[tuple[int, ...], Fall]:
        """The faces in the order rolled, extra dice included, and what they come to."""
        rolled: list[int] = []

        def throw_among(count: int, faces: Sequence[int]) -> list[int]:
            rolled.extend(self.face(faces) for _ in range(count))
            return rolled[-count:]

        fall = handful.settle(throw_among)
        return tuple(rolled), fall

    def roll(self, sides: int) -> int:
        if not self._faces:
            self.improvised += 1
            return self._random.randint(1, sides)
        return self._given(range(1, sides + 1))

    def face(self, faces: Sequence[int]) -> int:
        is_plain = faces[0] == 1 and faces[-1] == len(faces)
        return self._given(faces) if self._faces and not is_plain else faces[self.roll(len(faces)) - 1]

    def _given(self, faces: Sequence[int]) -> int:
        face = self._faces.popleft()
        if face not in faces:
            die = "a Fate die" if faces[0] < 1 else f"a d{faces[-1]}"
            raise BadValue(f"{die} cannot show {face}", "give the faces in the order they are rolled")
        return face
