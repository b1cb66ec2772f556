"""A handful of dice, and what its suffix does with the faces. sheet_workers/core/dice/ is its twin."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

MOST_DICE = 999  # Roll20's own cap (R11)
MOST_SIDES = 1_000_000
MOST_EXPLOSIONS = 20  # of one die
MOST_ROUNDS = 20  # of rerolls; later dice are thrown among the faces that stand, which has the same odds

FATE = "F"
LABEL = r"\[[^\[\]\r\n]{1,30}\]"
_FACES = r"[<>=]?\d{1,7}"
CLAUSE = rf"(?:!!?|ro?)(?:{_FACES})?|[kd][hl][1-9]\d{{0,2}}|[<>=]\d{{1,7}}"
_SORTS = {"!": "explode", "r": "reroll", "k": "keep", "d": "keep"}


class Faces(NamedTuple):
    """Some of a die's faces. As on Roll20, `>5` is 5 or more and `<2` is 2 or less."""

    sign: str
    number: int

    def has(self, face: int) -> bool:
        return face == self.number or self.sign == (">" if face > self.number else "<")

    def __str__(self) -> str:
        return f"{self.number}{ {'>': ' or more', '<': ' or less'}.get(self.sign, '') }"


class Suffix(Struct, frozen=True):
    explode: Faces | None = None
    compounds: bool = False
    reroll: Faces | None = None
    once: bool = False
    keep: str = ""  # such as kh1 or dl2
    success: Faces | None = None
    label: str = ""


class Die(Struct, frozen=True):
    value: int
    exploded: bool = False
    rerolled: bool = False
    dropped: bool = False
    success: bool = False

    def __str__(self) -> str:
        face = f"{self.value}{'!' * self.exploded}{'✓' * self.success}"
        return f"({face})" if self.rerolled or self.dropped else face


class Fall(Struct, frozen=True):
    """How a handful came out."""

    total: int
    kept: tuple[int, ...] = ()  # as they lie, or best first where the handful keeps some
    dice: tuple[Die, ...] = ()

    @property
    def dropped(self) -> tuple[int, ...]:
        return tuple(die.value for die in self.dice if die.dropped)


def clauses(suffix: str) -> dict[str, str] | None:
    """A suffix's parts by what they do. None if it has two of a sort."""
    found = re.findall(CLAUSE, suffix.partition("[")[0])
    by_sort = {_SORTS.get(clause[0], "success"): clause for clause in found}
    return by_sort if len(by_sort) == len(found) else None


@lru_cache(maxsize=256)
def read_suffix(suffix: str, lowest: int, highest: int) -> Suffix:
    parts = clauses(suffix) or {}

    def faces(sort: str, otherwise: int) -> Faces | None:
        written = re.search(r"([<>]?)(\d+)", parts.get(sort, ""))
        return (
            Faces(written[1], int(written[2])) if written else Faces("", otherwise) if sort in parts else None
        )

    reroll, once = faces("reroll", lowest), parts.get("reroll", "").startswith("ro")
    never_ends = reroll and not once and reroll.has(lowest) and reroll.has(highest)
    return Suffix(
        explode=faces("explode", highest),
        compounds=parts.get("explode", "").startswith("!!"),
        reroll=None if never_ends else reroll,
        once=once,
        keep=parts.get("keep", ""),
        success=faces("success", 0),
        label=suffix.partition("[")[2][:-1],
    )


class Handful(NamedTuple):
    """Like dice thrown together, such as `2d20kh1`. Fate dice have three sides and a suffix from F."""

    number: int
    sides: int
    suffix: str = ""

    def __str__(self) -> str:
        return f"{self.number}d{'' if self.suffix.startswith(FATE) else self.sides}{self.suffix}"

    @property
    def faces(self) -> range:
        return range(-1, 2) if self.suffix.startswith(FATE) else range(1, self.sides + 1)

    @property
    def rules(self) -> Suffix:
        return read_suffix(self.suffix, self.faces[0], self.faces[-1])

    @property
    def standing(self) -> Sequence[int]:
        """The faces that a die can end on."""
        reroll = None if self.rules.once else self.rules.reroll
        return [face for face in self.faces if not reroll.has(face)] if reroll else self.faces

    def settle(self, throw: Callable[[int, Sequence[int]], Sequence[int]]) -> Fall:
        """`throw` gives so many faces from among some. Extra dice come in rounds, from left to right."""
        rules = self.rules
        chains: list[list[Die]] = [[] for _ in range(self.number)]
        pending, rounds = chains, 0
        while pending:
            faces = throw(len(pending), self.faces if rounds < MOST_ROUNDS else self.standing)
            for chain, face in zip(pending, faces, strict=True):
                chain.append(_next_die(rules, chain, face))
            pending = [chain for chain in pending if chain[-1].exploded or chain[-1].rerolled]
            rounds += 1
        return self.fall(
            [die for chain in chains for die in (_compounded(chain) if rules.compounds else chain)]
        )

    def fall(self, dice: Sequence[Die]) -> Fall:
        """Keeps, drops and counts dice that have stopped rolling."""
        keep, success = self.rules.keep, self.rules.success
        live = kept = [place for place, die in enumerate(dice) if not die.rerolled]
        if keep:
            best_first = sorted(live, key=lambda place: dice[place].value, reverse=keep[:2] in ("kh", "dl"))
            kept = best_first[: int(keep[2:]) if keep[0] == "k" else max(0, len(live) - int(keep[2:]))]
        marked, values = list(dice), tuple(dice[place].value for place in kept)
        for place in {*live} - {*kept}:
            marked[place] = replace(dice[place], dropped=True)
        for place in kept if success else ():
            marked[place] = replace(dice[place], success=bool(success and success.has(dice[place].value)))
        return Fall(sum(die.success for die in marked) if success else sum(values), values, tuple(marked))


def _next_die(rules: Suffix, chain: list[Die], face: int) -> Die:
    if rules.reroll and rules.reroll.has(face) and not (rules.once and chain and chain[-1].rerolled):
        return Die(face, rerolled=True)
    explodes = rules.explode and rules.explode.has(face)
    return Die(face, exploded=bool(explodes and sum(die.exploded for die in chain) < MOST_EXPLOSIONS))


def _compounded(chain: list[Die]) -> list[Die]:
    parts = [die.value for die in chain if not die.rerolled]
    return [*(die for die in chain if die.rerolled), Die(sum(parts), exploded=len(parts) > 1)]
