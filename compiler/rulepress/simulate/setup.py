"""Who fights and on what terms, checked, and in a form that can go to another process."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct

from rulepress.engine.character import Character
from rulepress.engine.record import Entered, Row
from rulepress.model.system import CHARACTER_NAME, Fight, System
from rulepress.model.values import BadValue

SIDES = ("A", "B")
MOST_FIGHTS, MOST_ROUNDS, MOST_ON_A_SIDE = 100_000, 1000, 50


class Entrant(Struct, frozen=True):
    """A character as each fight finds it."""

    name: str
    side: int
    attributes: Mapping[str, Entered]
    lists: Mapping[str, list[dict[str, Entered]]]
    filled: Mapping[str, dict[str, bool]]

    def character(self, system: System) -> Character:
        character = Character(system)
        state = character.state
        state.top.entered = dict(self.attributes)
        for list_id, rows in self.lists.items():
            state.rows[list_id] = []
            for entered in rows:
                state.append(Row(state, list_id)).entered = dict(entered)
        state.filled = {list_id: dict(offered) for list_id, offered in self.filled.items()}
        state.cache.clear()
        return character


class Setup(Struct, frozen=True, kw_only=True):
    entrants: tuple[Entrant, ...]
    seed: int
    rounds: int  # after which a fight is unfinished
    area: int  # how many an area catches
    trials: int  # of each option on each fighter, to find what it does


def rules_of(system: System) -> Fight:
    fight = system.fight
    if fight is None:
        raise BadValue(
            f"{system.name} does not say how a fight goes", "add `fight: {turn: [ACTION], health: ATTRIBUTE}`"
        )
    if not fight.turn:
        raise BadValue(f"the `fight` of {system.name} has no `turn`", "list the actions to choose from")
    if not fight.health:
        raise BadValue(f"the `fight` of {system.name} has no `health`", "name the number that damage lowers")
    return fight


def is_out(character: Character, rules: Fight) -> bool:
    return bool(character.evaluate(rules.out) if rules.out else character[rules.health] <= 0)


def check_count(what: str, count: int, most: int) -> None:
    if not 1 <= count <= most:
        raise BadValue(f"{what} must be from 1 to {most:,}, not {count:,}")


def entrants_of(sides: Sequence[Sequence[Character]]) -> tuple[Entrant, ...]:
    """Namesakes are numbered."""
    for label, side in zip(SIDES, sides, strict=True):
        check_count(f"the number of characters on side {label}", len(side), MOST_ON_A_SIDE)
    system = sides[0][0].system
    if any(each.system is not system for side in sides for each in side):
        raise BadValue("all must be characters of the same system", "make them from one load_system")
    rules = rules_of(system)
    entrants = []
    for number, side in enumerate(sides):
        names = [" ".join(each[CHARACTER_NAME].split()) or "Unnamed" for each in side]
        if all(is_out(each, rules) for each in side):
            raise BadValue(
                f"side {SIDES[number]} is out before the fight starts",
                f"check the `{rules.health}` of {', '.join(dict.fromkeys(names))}",
            )
        seen = Counter[str]()
        for name, character in zip(names, side, strict=True):
            seen[name] += 1
            state = character.state
            entrants.append(
                Entrant(
                    f"{name} {seen[name]}" if names.count(name) > 1 else name,
                    number,
                    dict(state.top.entered),
                    {list_id: [dict(row.entered) for row in rows] for list_id, rows in state.rows.items()},
                    {list_id: dict(offered) for list_id, offered in state.filled.items()},
                )
            )
    return tuple(entrants)
