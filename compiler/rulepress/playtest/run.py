"""Plays the games, and reports what broke and what was never reached."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from msgspec import Struct

from rulepress.formula.prose import counted
from rulepress.model.steps import Branch, every_step
from rulepress.model.system import Invariant, System
from rulepress.playtest.as_example import as_example
from rulepress.playtest.player import Player
from rulepress.playtest.shrink import shrink

CASES = 200


class Break(Struct, frozen=True):
    invariant: Invariant
    example: str  # YAML

    def __str__(self) -> str:
        invariant = self.invariant
        heading = f"{invariant.place}: `{invariant.id}` can be broken: {invariant.help or invariant.written}"
        return f"{heading}\n\n{self.example}"


class Playtest(Struct, frozen=True):
    system: System
    cases: int
    performed: int  # actions that were not refused
    breaks: tuple[Break, ...]
    actions_never_performed: tuple[str, ...]
    branches_never_taken: tuple[str, ...]

    def summary(self) -> str:
        counts = {"invariant": len(self.system.invariants), "game": self.cases, "action": self.performed}
        lines = [", ".join(counted(number, noun, commas=True) for noun, number in counts.items())]
        if self.actions_never_performed:
            lines.append(f"Never performed: {', '.join(self.actions_never_performed)}")
        if self.branches_never_taken:
            lines += ["Never taken:", *(f"  {each}" for each in self.branches_never_taken)]
        return "\n".join(lines)


def playtest(
    system: System,
    *,
    cases: int = CASES,
    seed: int = 0,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Playtest:
    player, breaks = Player(system), []
    for number in range(cases):
        game = player.play(seed, number)
        for invariant in {each.id: each for each in game.broken}.values():
            breaks.append(Break(invariant, as_example(shrink(game, invariant), invariant)))
            # So that later games get past it.
            player.invariants = tuple(each for each in player.invariants if each is not invariant)
        progress(number + 1, cases)
    idle = tuple(name for name in system.actions if not player.performed[name])
    return Playtest(
        system,
        cases,
        player.performed.total(),
        tuple(breaks),
        idle,
        tuple(dict.fromkeys(_untaken(system, player))),
    )


def _untaken(system: System, player: Player) -> Iterator[str]:
    """Of those that were reached: what lies inside an untaken branch is not listed again."""
    for action in system.actions.values():
        for step in (each for each in every_step(action.steps) if isinstance(each, Branch) and each.place):
            place = str(step.place)
            was_true, was_false = ((place, way) in player.trace for way in (True, False))
            line = (
                step.place.source.lines[step.place.line - 1].strip().removeprefix("- ") if step.place else ""
            )
            if was_false and not was_true:
                yield f"{place}: {line}"
            elif was_true and not was_false:
                yield f"{place}: always holds: {line}"
