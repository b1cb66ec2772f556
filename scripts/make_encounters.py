"""Finds by simulation how strong Instinct's fair, hard and deadly foes are, and writes the table.

Run it with the environment's Python: python scripts/make_encounters.py
"""

import csv
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from random import Random

from rulepress import Character, DiceCup, System, load_system, simulate_fights

TABLE = Path(__file__).resolve().parent.parent / "content" / "instinct" / "gm" / "encounters.csv"
LEVELS = (3, 5, 10, 20, 50)
MATCHUPS, FIGHTS = 8, 10  # for each level that is tried
TRIALS = 6  # of each move on each foe; with new fighters in every matchup, these take most of the time


@cache
def instinct() -> System:
    return load_system("instinct")


def pokemon(level: int, random: Random) -> Character:
    """A random ordinary species, with the points and moves that the sheet gives a wild one."""
    character = Character(instinct())
    species = [
        name for name, row in instinct().tables["pokedex"].rows.items() if row["standing"] == "ordinary"
    ]
    character.set("species", random.choice(species))
    character.set("level", level)
    character.do("make_wild", dice=DiceCup(seed=random.randrange(2**32)))
    return character


@cache
def win_rate(level: int, foe_level: int, is_boss: bool) -> float:
    """In 100. Each level of foe meets the same species."""
    size, wins = int(str(instinct().constants["measured_party"].default)), 0
    for matchup in range(MATCHUPS):
        random = Random(matchup)
        party = [pokemon(level, random) for _ in range(size)]
        foes = [pokemon(foe_level, random) for _ in range(1 if is_boss else size)]
        wins += simulate_fights(party, foes, fights=FIGHTS, seed=matchup, rounds=30, trials=TRIALS).wins[0]
    return 100 * wins / (MATCHUPS * FIGHTS)


def strongest(level: int, is_boss: bool, wanted: float) -> int:
    """The highest level of foe that the party beats often enough, to a twentieth of its own."""
    step = max(1, level // 10 if is_boss else level // 20)
    low, high = 0, (4 * level if is_boss else 3 * level // 2 + 1) // step
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if win_rate(level, middle * step, is_boss) >= wanted else (low, middle)
    return max(1, low * step)


def cells(level: int, is_boss: bool) -> dict[str, int]:
    dangers = instinct().tables["dangers"].rows
    found = {name: strongest(level, is_boss, int(str(row["wins"]))) for name, row in dangers.items()}
    print(
        level,
        "boss" if is_boss else "group",
        {each: win_rate(level, each, is_boss) for each in found.values()},
        flush=True,
    )
    return {name + "_boss" * is_boss: each for name, each in found.items()}


def main() -> None:
    with ProcessPoolExecutor() as pool:
        groups, bosses = (pool.map(cells, LEVELS, [is_boss] * len(LEVELS)) for is_boss in (False, True))
        rows = [
            {"id": f"level_{level}", "level": level, **group, **boss}
            for level, group, boss in zip(LEVELS, groups, bosses, strict=True)
        ]
    with TABLE.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)


if __name__ == "__main__":
    main()
