"""Play between characters with no Mod."""

import re

import pytest


def link(game):
    return re.findall(r'href="~([^"]*)"', game.table.chat()[-1].html)[0]


def test_a_hit_is_applied_once_through_the_targets_own_rules(game):
    table = game.table
    game.sit(game.ash)
    table.type("hp", 10)
    game.aim(game.ash, "bite", game.rat, dice=[8, 5])
    assert "SUCCESS" in table.chat()[0].text.upper()
    assert game.hp(game.rat) == 20
    game.sit(game.bea)
    table.sit("gm")
    table.click_in_chat("Wound → Rat", times=2)
    assert game.hp(game.rat) == 15
    said = [each.fields.get("changes") or each.fields.get("refused") for each in table.chat()[2:]]
    assert sorted(filter(None, said)) == ["Hp 20 → 15", "That has been done already."]
    game.sit(game.ash)
    table.click_in_chat("Mend")
    assert game.hp(game.ash) == 12


def test_each_character_undoes_its_own_part(game):
    game.aim(game.rat, "bite", game.ash, dice=[8, 1])
    game.sit(game.ash)
    game.table.click_in_chat("Wound → Ash")
    game.table.press("undo")
    assert (game.hp(game.ash), game.last("notes")) == (20, "Took back: Wound.")


def test_a_cancelled_pick_spends_nothing_and_blocks_nothing(game):
    game.sit(game.ash)
    row = game.table.add_row("bag")
    game.table.type("item", "Rope", row)
    game.table.press("hand-over--aim", row, targets=[None])
    assert (game.table.chat(), game.table.rows("bag")) == ([], [row])
    game.table.press("bite", dice=[20, 3], targets=[])
    assert "Wound" not in game.table.chat()[-1].text


def test_an_item_and_a_name_stay_text(game):
    table, nasty = game.table, "a](b) [[1d6]] @{x} }} | -Z_é <i>"
    game.sit(game.bea)
    table.type("character_name", nasty)
    game.sit(game.ash)
    row = table.add_row("bag")
    table.type("item", nasty, row)
    game.aim(game.ash, "hand-over", game.bea, row=row)
    game.sit(game.bea)
    table.click_in_chat(f"Pocket → {nasty}")
    assert [each.fields["item"] for each in table.screen().sections["bag"]] == [nasty]
    assert not any(each.dice for each in table.chat(hidden=True))


def test_a_foes_attack_gives_players_the_button_and_nothing_else(game):
    game.aim(game.rat, "bite", game.ash, dice=[17, 6])
    for player in (game.ash, game.bea):
        game.sit(player)
        (card,) = game.table.chat(hidden=True)
        assert (card.dice, re.findall(r"\d", card.text)) == ([], [])
        assert "Wound → Ash" in card.text


def test_a_foes_follow_up_is_whispered(game):
    game.aim(game.rat, "bite", game.ash, dice=[1, 6])
    assert "Try again" in game.table.chat()[-1].text
    game.sit(game.ash)
    assert game.table.chat(hidden=True) == []


def test_a_follow_up_keeps_its_results_and_target_and_asks_for_the_rest(game):
    game.aim(game.ash, "bite", game.bea, dice=[1, 4])
    game.table.click_in_chat("Try again", answers=[9])
    assert game.last("refused") == "Not enough luck."
    game.table.click_in_chat("Try again", answers=[2])
    game.table.click_in_chat("Try again", answers=[1])
    assert game.last("refused") == "That has been done already."
    game.sit(game.bea)
    game.table.click_in_chat("Wound → Bea")
    assert (game.hp(game.bea), int(game.table.stored(game.ash)["luck"])) == (16, 1)


def test_a_rows_follow_up_keeps_its_row(game):
    game.sit(game.ash)
    rows = [game.table.add_row("bag") for _ in "ab"]
    for row, name in zip(rows, "ab", strict=True):
        game.table.type("item", name, row)
    game.table.press("swing", rows[1])
    game.table.click_in_chat("Sharpen")
    assert [each.fields["edge"] for each in game.table.screen().sections["bag"]] == ["1", "2"]


def test_several_targets_are_picked_and_read_one_by_one(game):
    game.sit(game.bea)
    game.table.type("slowed", True)
    game.aim(game.rat, "volley", game.ash, game.bea, answers=[2], dice=[3, 3])
    game.table.click_in_chat("Wound → Ash")
    game.table.click_in_chat("Wound → Bea")
    assert (game.hp(game.ash), game.hp(game.bea)) == (17, 16)


def test_an_area_applies_to_each_selected_token_in_turn(game):
    game.sit(game.rat)
    game.table.press("frost", dice=[6])
    for each in (game.ash, game.bea, game.ash):
        game.table.select_tokens([game.table.token_of(each)])
        game.table.click_in_chat("Freeze → selected token")
    assert [game.hp(each) for each in (game.ash, game.bea, game.rat)] == [14, 14, 20]


def test_an_old_or_damaged_button_is_refused_with_the_reason(game):
    game.aim(game.rat, "bite", game.ash, dice=[15, 1])
    call = link(game)
    for altered, reason in [
        (call.replace("-v1-", "-v9-", 1), "damaged"),
        (call[:-30], "damaged"),
        (call.partition("||")[0], "damaged"),
        (call.replace(game.ash, game.bea, 1), "for another character"),
    ]:
        game.table.say(f"%{{{altered}}}")
        assert reason in game.last("refused")
    game.table.pass_time(61 * 60)
    game.table.click_in_chat("Wound → Ash")
    assert "more than an hour old" in game.last("refused")
    assert (game.hp(game.ash), game.hp(game.bea)) == (20, 20)


def resealed(payload):
    body, seal = payload.rpartition("-")[0], 2166136261
    for letter in body:
        seal = (seal ^ ord(letter)) * 16777619 % 2**32
    digits = "0123456789abcdefghijklmnopqrstuvwxyz"
    return body + "-" + "".join(digits[seal // 36**place % 36] for place in range(6, -1, -1)).lstrip("0")


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("-v6-", "-v999-", "Amount must be at most 50."),
        ("-v6-", "-vNaN-", 'Amount: "NaN" is not a number.'),
        ("-wound-", "-undo-", "This button is damaged, so nothing was changed."),
        ("rp-", "rp-0", "This button is from another version of the sheet, so nothing was changed."),
    ],
)
def test_a_forged_payload_is_checked_like_typed_input(game, old, new, reason):
    game.aim(game.rat, "bite", game.ash, dice=[15, 6])
    start, _, payload = link(game).partition("||")
    game.table.say(f"%{{{start}||{resealed(payload.replace(old, new, 1))}}}")
    assert (game.last("refused"), game.hp(game.ash)) == (reason, 20)


def test_a_shared_sheet_reports_the_amount_and_keeps_its_own(game):
    game.sit(game.rat)
    game.table.type("rp_shared", "1")
    game.table.press("frost", dice=[6])
    for _ in range(2):
        game.table.click_in_chat("Freeze → selected token")
        assert game.last("changes").endswith("Mark on the token: Hp -6; Slowed on")
    assert (game.hp(game.rat), game.table.stored(game.rat)["slowed"]) == (20, "0")


def test_a_target_that_cannot_be_read_is_refused(game):
    game.aim(game.ash, "bite", game.table.add_token(None, name="Barrel"))
    assert game.last("refused") == "That token has no character sheet that can be read."
    game.table.sit("gm")
    game.table.reopen(game.rat)
    game.table.link_bar(1, "rp_build")
    game.table.reopen(game.ash)
    game.table.edit_token(game.table.token_of(game.rat), bar1_value="older")
    game.aim(game.ash, "bite", game.rat)
    assert game.last("refused") == "The sheet of Rat must be opened once first."
