"""The Mod, in the tabletop's strict sandbox."""

import pytest


@pytest.fixture
def modded(game):
    game.table.set_mod(True)
    game.table.say("!rulepress trust on")
    return game


def crowd(game, count):
    game.table.sit("gm")
    return [game.table.add_token(game.rat, name=f"Rat {number}") for number in range(1, count + 1)]


def bar(game, token):
    return game.token(token).bars[0].value


def test_a_hit_and_what_comes_back_need_no_click(modded):
    game = modded
    game.sit(game.ash)
    game.table.type("hp", 10)
    game.aim(game.ash, "bite", game.rat, dice=[8, 5])
    assert (game.hp(game.rat), game.hp(game.ash)) == (15, 12)
    assert "20 → 15" not in " ".join(each.text for each in game.table.chat(hidden=True))
    game.table.sit("gm")
    game.table.click_in_chat("Wound → Rat")
    assert (game.hp(game.rat), game.last("refused")) == (15, "That has been done already.")


def test_until_the_gm_trusts_them_players_hits_wait_for_a_click(game):
    game.table.set_mod(True)
    game.sit(game.ash)
    game.table.say("!rulepress trust on")
    assert game.table.chat()[-1].text == "Only the GM can do that."
    game.aim(game.ash, "bite", game.rat, dice=[8, 1])
    assert game.hp(game.rat) == 20
    game.table.sit("gm")
    game.table.click_in_chat("Wound → Rat")
    assert game.hp(game.rat) == 19


def test_a_player_cannot_act_for_anothers_character(modded):
    game = modded
    game.table.set_mod(False)
    game.aim(game.rat, "bite", game.ash, dice=[8, 1])
    command = game.table.chat(hidden=True)[-2].text
    assert command.startswith("!rulepress sent ")
    game.table.set_mod(True)
    game.sit(game.bea)
    for typed in (command, command.replace("sent", "apply"), "!rulepress party mend"):
        game.table.say(typed)
    assert [each.text for each in game.table.chat()[-2:]] == [
        "That is for the GM or the character's player to press.",
        "Only the GM can do that.",
    ]
    assert game.hp(game.ash) == 20


def test_twelve_foes_share_a_sheet_and_keep_their_own_bars_and_conditions(modded):
    game, table = modded, modded.table
    rats = crowd(game, 12)
    sheet = table.stored(game.rat)
    game.sit(game.ash)
    table.press("frost", dice=[6])
    table.sit("gm")
    table.select_tokens(rats[:2])
    table.click_in_chat("Wound → all selected", times=2)
    # A total of 6 reaches only the armour of one that is slowed.
    for rat in (rats[0], rats[2]):
        game.aim(game.ash, "bite", rat, dice=[4, 1])
    assert [bar(game, each) for each in rats[:4]] == ["13", "14", "20", "20"]
    assert [game.token(each).markers for each in rats[:3]] == [["snail"], ["snail"], []]
    assert table.stored(game.rat) == sheet


@pytest.mark.parametrize("knows_selection", [True, False])
def test_a_shared_sheets_buttons_act_for_one_token(modded, knows_selection):
    game, table = modded, modded.table
    table.configure(start_roll_has_selected=knows_selection)
    rats = crowd(game, 2)
    table.edit_token(rats[1], statusmarkers="snail,red", bar1_value="9")
    game.sit(game.rat)
    table.set_turns([(rats[0 if knows_selection else 1], 5)])
    table.select_tokens(rats[1:])
    for face, left in ((11, 20), (12, 14)):
        table.press("bite--aim", targets=[table.token_of(game.ash)], dice=[face, 6])
        assert game.hp(game.ash) == left
    assert [bar(game, each) for each in rats] == ["20", "12"]
    table.press("undo")
    assert (bar(game, rats[1]), game.token(rats[1]).markers) == ("9", ["snail", "red"])


def test_markers_follow_a_sheet_and_set_its_conditions(modded):
    game, table = modded, modded.table
    token = table.token_of(game.ash)
    game.sit(game.ash)
    table.type("slowed", True)
    table.type("hp", 0)
    assert game.token(token).markers == ["snail", "dead"]
    table.edit_token(token, statusmarkers="dead")
    assert (table.screen().attributes["slowed"], table.screen().attributes["armour"]) == ("0", "10")


def test_initiative_for_all_selected_then_the_tracker_ends_turns(modded):
    game, table = modded, modded.table
    rats = crowd(game, 3)
    table.select_tokens(rats)
    table.say("!rulepress initiative", dice=[3, 19, 8])
    assert [(each.name, each.value) for each in table.tracker()] == [
        ("Rat 2", 19),
        ("Rat 3", 8),
        ("Rat 1", 3),
    ]
    for rat in rats:
        table.edit_token(rat, statusmarkers="snail")
    table.next_turn()
    table.set_turns([(rats[0], 1), (rats[2], 2), (rats[1], 3)])  # an edit, not a turn
    assert [bar(game, each) for each in rats] == ["20", "19", "20"]
    table.select_tokens(rats)
    table.say("!rulepress reset")
    assert [(bar(game, each), game.token(each).markers) for each in rats] == [("20", [])] * 3


def test_the_party_is_every_players_character(modded):
    game, table = modded, modded.table
    for each in (game.ash, game.bea, game.rat):
        game.sit(each)
        table.type("hp", 1)
    table.say("!rulepress party mend amount=3")
    table.press("feast")
    assert [game.hp(each) for each in (game.ash, game.bea, game.rat)] == [9, 9, 1]


def test_a_row_that_the_mod_adds_is_whole(modded):
    game, table = modded, modded.table
    game.sit(game.ash)
    row = table.add_row("bag")
    table.type("item", "@{x} [[1d6]]", row)
    game.aim(game.ash, "hand-over", game.bea, row=row)
    game.sit(game.bea)
    (got,) = table.screen().sections["bag"]
    table.press("swing", got.id)
    table.click_in_chat("Sharpen")
    assert [(each.fields["item"], each.fields["edge"]) for each in table.screen().sections["bag"]] == [
        ("@{x} [[1d6]]", "2")
    ]


@pytest.mark.parametrize(
    "words",
    [
        "",
        "constructor",
        "apply",
        "apply rp-x-y",
        "sent x",
        "do",
        "do __proto__",
        "do mend amount=NaN",
        "party mend x=1",
        "trust maybe",
    ],
)
def test_nonsense_is_answered_and_stops_nothing(modded, words):
    game, table = modded, modded.table
    table.clear()
    table.say(f"!rulepress {words}")
    assert len(table.chat()) == 1 and "went wrong" not in table.chat()[0].text
    (rat, _) = crowd(game, 2)
    table.edit_token(rat, bar1_value="lots")
    game.aim(game.ash, "bite", rat, dice=[20, 1])
    assert bar(game, rat) == "lots"
    game.aim(game.ash, "bite", game.bea, dice=[20, 1])
    assert game.hp(game.bea) == 19


def test_an_error_stays_inside_its_handler(game):
    files = game.files
    game.table.load(
        {**files, "mod.js": files["mod.js"].replace("const party=()=>", "const party=()=>missing||")}
    )
    game.table.set_mod(True)
    game.table.say("!rulepress party mend")
    assert "went wrong" in game.table.chat()[-1].text
    game.aim(game.rat, "bite", game.ash, dice=[20, 1])
    assert game.hp(game.ash) == 19
