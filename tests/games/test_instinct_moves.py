"""Instinct's book of moves, on the engine alone."""

import re
from itertools import permutations

import pytest

from rulepress import Character

STATS = ["strength", "intelligence", "constitution", "wisdom", "dexterity"]


@pytest.fixture(scope="module")
def read(instinct):
    return Character(instinct).evaluate


def mean_of(dice):
    thrown = sum(int(count) * (int(sides) + 1) / 2 for count, sides in re.findall(r"(\d+)d(\d+)", dice))
    return thrown + sum(int(term) for term in dice.split("+") if term.isdigit())


def merits(read, move):
    """More is better on each count. Types and stats are taken as equals, so neither excuses a weak move."""

    def cell(column):
        return read(f"move_book.{move}.{column}")

    squares = re.search(r"\d+", cell("range"))
    use = "healing" if cell("heals") else "damage"
    return {
        f"{use} dice": mean_of(cell("dice")),
        f"{use} share": sum(cell(f"{stat}_share") for stat in STATS),
        "hits": cell("hits"),
        "pp": -cell("pp_cost"),
        "hp": -cell("hp_cost"),
        "accuracy": cell("accuracy") if cell("rolls_to_hit") else 99,
        "range": int(squares[0]) if squares else {"Self": 0, "Melee": 1, "Sight": 99}[cell("range")],
        "area": cell("reach") in ("area", "allies"),
        "drains": cell("drains"),
        "lingers": cell("lingers"),
        f"as {cell('timing')}": cell("timing") != "action",
        f"inflicts {cell('inflicts')}": cell("chance") if cell("inflicts") else 0,
        f"raises {cell('raises')}": cell("percent") * cell("turns") if cell("raises") else 0,
    }


def matches_on_every_count(one, other):
    return all(one.get(count, 0) >= other.get(count, 0) for count in one | other)


def wild(instinct, level, **more):
    foe = Character(instinct)
    for name, value in {"species": "charmander", "level": level, **more}.items():
        foe.set(name, value)
    foe.do("make_wild")
    return foe


def known(character):
    return {row["move"] for row in character.rows("moves")}


def test_each_type_has_three_extra_moves_of_different_tiers(read):
    for kind in read("[each for each in types]"):
        tiers = read(f"[each.tier for each in move_book if each.extra and each.type == '{kind}']")
        assert len(tiers) == len(set(tiers)) == 3, kind


def test_no_extra_move_dominates_another_of_its_tier_or_is_dominated(read):
    extra = read("[each for each in move_book if each.extra]")
    dominated = []
    for tier in read("[each for each in tiers]"):
        moves = {
            move: merits(read, move)
            for move in read(f"[each for each in move_book if each.tier == '{tier}']")
        }
        dominated += [
            (one, other)
            for one, other in permutations(moves, 2)
            if (one in extra or other in extra) and matches_on_every_count(moves[one], moves[other])
        ]
    assert dominated == []


def test_the_comparison_sees_that_power_tackle_outdoes_mud_punch(read):
    assert matches_on_every_count(merits(read, "power_tackle"), merits(read, "mud_punch"))
    assert not matches_on_every_count(merits(read, "mud_punch"), merits(read, "power_tackle"))


def test_every_move_changes_whom_it_is_for(instinct, read):
    for move in read("[each for each in move_book]"):
        user, other = Character(instinct), Character(instinct)
        for character in (user, other):
            character.set("level", 20)
            character.set("hp", 60)
            character.set("pp", 12)
        user.set("strength", 80)
        user.set("intelligence", 80)
        row = user.add_row("moves", {"move": move, "rolls_to_hit": False})
        receiver = user if row["reach"] == "self" else other
        state = "f'{hp} {ailments} {count(buffs)}'"
        earlier = receiver.evaluate(state)
        user.do("use_move", {"row": row}, target=other)
        assert receiver.evaluate(state) != earlier, move


def test_wild_moves_follow_the_level_and_spare_what_the_gm_added(instinct):
    foe = wild(instinct, 40)
    assert known(foe) == {"melee", "ember", "cinder_spit", "blazing_rush", "firestorm"}
    foe.add_row("moves", {"move": "moonfall"})
    foe.set("level", 5)
    foe.do("make_wild")
    assert known(foe) == {"melee", "ember", "cinder_spit", "moonfall"}


def test_the_setting_keeps_extra_moves_from_wild_pokemon(instinct):
    assert known(wild(instinct, 40, extra_moves=False)) == {"melee", "ember"}
