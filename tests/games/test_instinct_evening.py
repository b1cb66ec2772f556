"""One evening of Instinct, on the sheet and the engine at once. The numbers come from the game's rules."""

import pytest

from rulepress import Refused
from rulepress.tabletop.driver import open_tabletop
from rulepress.verify.session import side_by_side


def names(game, list_id):
    return sorted(row["name"] for row in game.character.rows(list_id))


def make_a_character(game):
    game.type("level", 5)
    game.type("species", "squirtle")
    game.type("effect", "Learnt from my mother.", game.character.find_row("moves", "Bubbles"))
    for species in ("bulbasaur", "squirtle", "charmander"):
        game.type("species", species)
    assert names(game, "moves") == ["Bubbles", "Ember", "Melee"]
    assert names(game, "abilities") == ["Hot Lungs", "Summer Blood"]
    assert game.character.find_row("moves", "Bubbles")["effect"] == "Learnt from my mother."
    assert game["free_points"] == 3 * 5

    for stat, points in {"strength": 10, "constitution": 11, "wisdom": 9}.items():
        game.type(stat, points)
    assert [game[name] for name in ("free_points", "hp", "pp", "belly", "ac")] == [0, 48, 6, 12, 7]
    for bar, pool in enumerate(("hp", "pp", "belly"), 1):
        game.tabletop.link_bar(bar, pool)


def fight(game):
    # `press` checks that the turn tracker holds this result, and then empties it.
    assert game.press("initiative", dice=[11]).values["initiative"] == 11 + 7
    ember = game.press("use_move", {"row": "Ember"}, dice=[12, 3, 4])
    assert (ember.values["to_hit"], ember.values["damage"]) == (14, 21)
    assert [line.detail for line in ember.card.lines[:2]] == ["rolled 12, +2", "(7 + 7.5) × 1.5 STAB"]

    game.press("take_damage", {"amount": 20, "type": "water", "category": "special"})
    assert game["hp"] == 48 - 36
    game.press("undo")
    game.press("afflict", {"condition": "burn", "amount": 3})
    homebrew = {"name": "Flame Wheel", "move_type": "fire", "dice": "2d8", "strength_share": 1}
    wheel = game.press("use_move", {"row": game.add_row("moves", homebrew)}, dice=[20, 2, 3])
    assert wheel.values["damage"] == 22  # (5 + 10) x 1.5 STAB x 2 critical x 0.5 Burn
    game.press("end_turn")
    assert (game["hp"], game["burn_turns"]) == (45, 3)
    game.type("burn", False)


def explore_a_floor(game):
    game.type("pressure", True)
    game.press("tick")
    assert game["belly"] == 10
    apple = game.add_row("items", {"item": "apple"})
    game.press("eat", {"row": apple, "points": 1})
    assert (game["belly"], apple["count"]) == (11, 1)

    rocks = game.add_row("items", {"item": "georock", "count": 2})
    throw = game.press("throw", {"row": rocks}, dice=[12, 2, 3, 51])
    assert (throw.values["to_hit"], throw.values["damage"], rocks["count"]) == (12 + 3 - 2, 5 + 10, 1)
    assert (game["slots_used"], game["slots"]) == (2, 4)
    bars = [(bar.value, bar.max) for bar in game.tabletop.bars()]
    assert bars == [("45", "48"), ("4", "6"), ("11", "12")]
    game.press("short_rest")
    assert (game["hp"], game["pp"]) == (48, 6)


def grow(game):
    game.press("level_up")
    game.press("raise_constitution")
    assert (game["constitution"], game["free_points"], game["hp_max"]) == (13, 2, 3 * 6 + 3 * 13)
    with pytest.raises(Refused, match="Feral Shard"):
        game.press("evolve")
    shard = game.add_row("items", {"item": "feral_shard"})
    game.press("evolve")
    assert (game["species"], shard["count"]) == ("charmeleon", 0)
    assert names(game, "moves") == ["Bubbles", "Ember", "Flame Wheel", "Melee"]


def use_the_macro_bar(game):
    """The engine has no macro bar, so this is the character's last scene."""
    table, ember = game.tabletop, game.character.find_row("moves", "Ember")
    table.type("rp_tab", "battle")
    handles = table.sheet.locator("[name$='use-move-macro']:visible")
    handles.nth(game.character.rows("moves").index(ember)).hover()
    table.page.mouse.down()
    for _ in range(2):  # a browser sends `dragover` only on the second move
        table.page.locator("#macro-bar").hover()
    table.page.mouse.up()
    game.type("name", "Cinder Spit", ember)
    table.rename("Blaze")
    table.clear()
    table.page.locator("#macro-bar button").first.click(timeout=5000)
    table.settle()
    assert [card.fields["who"] for card in table.chat() if card.fields.get("title") == "Cinder Spit"] == [
        "Blaze"
    ]
    assert table.bars()[1].value == "4"  # 6, less 1 doubled by Pressure
    assert table.problems() == []


def meet_a_wild_pokemon(game):
    game.new_character()
    game.type("species", "zubat")
    game.type("level", 5)
    game.press("make_wild", dice=[2, 3])
    stats = [game[stat] for stat in ("strength", "intelligence", "constitution", "wisdom", "dexterity")]
    assert sum(stats) == 12 * 5
    assert max(stats) <= 4 * 5
    assert game.press("use_move", {"row": "Poison Sting"}, dice=[10, 2]).card.whispered


def test_an_evening(browser, instinct, instinct_files):
    with (
        open_tabletop(browser, {"sheet.html": ""}) as table,
        side_by_side(instinct, files=instinct_files, tabletop=table) as game,
    ):
        make_a_character(game)
        fight(game)
        explore_a_floor(game)
        grow(game)
        use_the_macro_bar(game)
        meet_a_wild_pokemon(game)
