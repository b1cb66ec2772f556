"""Measures how often each of Instinct's extra moves beats a plain attack of its tier.

Both sides are Normal types with even stats, and every move is made Normal, so that no matchup or
innate ability counts. Half the fights are against a physical attack and half against a special one.
Half of an area move's fights are two against two. A move that heals is used beside the plain attack.
"""

import argparse
from typing import Any

from rulepress import Character, System, load_system, simulate_fights

# The level of the fighters, then the plain attack's dice, share of its stat and PP.
PLAIN = {
    "minor": (8, "2d6", 0.6, 2),
    "normal": (16, "3d6", 0.7, 3),
    "major": (28, "4d8", 0.8, 5),
    "greater": (42, "6d10", 0.95, 8),
}
STATS = ["strength", "intelligence", "constitution", "wisdom", "dexterity"]


def fighter(system: System, level: int, moves: list[dict[str, Any]]) -> Character:
    character = Character(system)
    character.set("level", level)
    character.set("type1", "normal")
    for stat in STATS:
        character.set(stat, level * 12 // 5)
    character.remove_row(character.find_row("moves", "Quick Attack"))
    for move in moves:
        character.add_row("moves", {**move, "move_type": "normal"})
    return character


def win_rate(system: System, move: str, tier: str, fights: int) -> float:
    level, dice, share, pp = PLAIN[tier]
    cell = Character(system).evaluate
    sizes = [1, 2] if cell(f"move_book.{move}.reach") == "area" else [1]
    rates: list[float] = []
    for category, stat in [("physical", "strength"), ("special", "intelligence")]:
        plain: dict[str, Any] = {"name": "Plain", "category": category, "dice": dice, "pp_cost": pp}
        plain |= {f"{stat}_share": share, "move_accuracy": -1}
        known = [{"move": move}, plain] if cell(f"move_book.{move}.heals") else [{"move": move}]
        for size in sizes:
            sides = [[fighter(system, level, moves)] * size for moves in (known, [plain])]
            result = simulate_fights(*sides, fights=max(1, fights // 2 // len(sizes)), seed=len(rates))
            rates.append(result.win_rates[0].value)
    return sum(rates) / len(rates)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("moves", nargs="*", help="ids from move_book; by default, every extra move")
    parser.add_argument("--fights", type=int, default=100, help="for each move")
    arguments = parser.parse_args()
    system = load_system("instinct")
    for tier in PLAIN:
        # A fight has one action a turn and no tactics, so it cannot value these others.
        measurable = f"m.extra and m.tier == '{tier}' and m.timing == 'action' and m.reach != 'allies'"
        moves: Any = Character(system).evaluate(f"[m for m in move_book if {measurable}]")
        for move in moves:
            if move in arguments.moves or not arguments.moves:
                print(f"{tier:8} {move:18} {win_rate(system, move, tier, arguments.fights):4.0%}", flush=True)


if __name__ == "__main__":
    main()
