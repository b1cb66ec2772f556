"""Tokens, targets, chat buttons, seats and turns. Tests name the facts of docs/roll20-facts.md."""

import pytest

from rulepress.tabletop.driver import TabletopError
from rulepress.tabletop.records import Bar, Token, Turn

SHEET = """
<input type="number" name="attr_hp" value="10"><input type="number" name="attr_ac" value="12">
<button type="action" name="act_attack">Attack</button><button type="action" name="act_hurt" hidden></button>
<button type="action" name="act_count">Count</button>
<button type="roll" name="roll_aim" value="[[1d20+?{Bonus|0}]] at @{target|Foe|token_name}">Aim</button>
<rolltemplate class="sheet-rolltemplate-hit">{{ac}} [<span>Apply</span>](~{{who}}|hurt||d{{computed::harm}})
</rolltemplate>
<script type="text/worker">
let counted = 0;
on("clicked:count change:hp", () => setAttrs({counted: ++counted, now: Date.now(), date: +new Date()}));
on("clicked:attack", async () => {
  const {rollId, results} = await startRoll(
    "&{template:hit} {{harm=[[1d6]]}} {{ac=[[@{target|Foe|ac}]]}} {{who=@{target|Foe|character_id}}}");
  finishRoll(rollId, {harm: results.harm.result * 2});
});
on("clicked:hurt", ({originalRollId}) => {
  startRoll("Ouch", ({rollId}) => finishRoll(rollId));
  setAttrs({got: originalRollId || "nothing"});
});
</script>"""


@pytest.fixture
def table(seat_at):
    return seat_at({"sheet.html": SHEET})


def texts(table, **options):
    return [message.text for message in table.chat(**options)]


def kinds(table):
    return [problem.kind for problem in table.problems(clear=True)]


def test_x17_linked_tokens_share_a_sheet_and_unlinked_ones_keep_their_own_bars(table):
    orc = table.new_character({"hp": 8, "hp_max": 9}, "Orc")
    linked, mook = table.add_token(orc, links=["hp"]), table.add_token(orc, name="Orc 2")
    table.edit_token(linked, bar1_value="-3")
    table.edit_token(mook, bar1_value=-1, bar1_max=4, statusmarkers="red@2,skull")
    table.remove_token(table.token_of(orc))
    empty = [Bar("", "", "")] * 2
    assert table.tokens() == [
        Token(linked, "Orc", orc, [Bar("hp", "5", "9"), *empty], []),
        Token(mook, "Orc 2", orc, [Bar("", "-1", "4"), *empty], ["red@2", "skull"]),
    ]
    assert (table.stored(orc)["hp"], table.token_of(orc)) == ("5", linked)
    with pytest.raises(TabletopError, match="no colour"):
        table.edit_token(mook, colour="red")
    with pytest.raises(TabletopError, match="no character"):
        table.add_token(None, links=["hp"])


def test_x13_x14_x16_one_pick_for_each_label(table):
    orc = table.new_character({"hp": 8, "hp_max": 9}, "Orc")
    foe, crate = table.token_of(orc), table.add_token(None, name="Crate")
    table.edit_token(crate, bar1_value=3)
    table.say(
        "@{target|A|hp}/@{target|A|hp|max} @{target|B|token_name} @{target|B|bar1} @{target|A|ac} "
        "@{target|B|token_id} @{target|A|character_id}",
        targets=[foe, crate],
    )
    assert (texts(table), kinds(table)) == ([f"8/9 Crate 3 12 {crate} {orc}"], [])
    table.say("@{target|hp|max}", targets=[foe])
    table.say("@{target|A|hp}", targets=[crate])
    assert kinds(table) == ["attribute", "token"]


def test_x15_noerror_leaves_the_name_of_what_was_not_found(table):
    foe, crate = table.token_of(table.new_character(name="Orc")), table.add_token(None, name="Crate")
    table.say("@{target|A|luck} @{target|B|hp} @{Nobody|hp} &{noerror}", targets=[foe, crate])
    assert (texts(table), kinds(table)) == (["Orc|luck Crate|hp Nobody|hp"], [])


def test_x16_a_cancelled_pick_never_calls_back_and_an_unexpected_one_is_a_problem(table):
    table.new_character({"hp": 3, "hp_max": 4})
    table.press("attack", targets=[None])
    assert (texts(table), kinds(table)) == ([], [])
    table.press("attack", targets=[])
    assert (texts(table), kinds(table)) == ([], ["prompt"])
    with pytest.raises(TabletopError, match="no token"):
        table.press("attack", targets=["missing"])
    table.say("@{target|hp} @{target|hp|max} @{target|Foe|ac}")
    assert texts(table) == ["3 4 12"]


def test_x2_a_templates_button_carries_a_computed_payload_to_a_closed_sheet(table):
    orc, hero = table.new_character({"ac": 15}), table.new_character()
    for face in (2, 3):
        table.press("attack", dice=[face], targets=[table.token_of(orc)])
    table.click_in_chat("Apply", message=0, times=2)
    assert texts(table) == ["15 Apply", "15 Apply", "Ouch", "Ouch"]
    assert (table.stored(orc)["got"], table.stored(hero)) == ("d4", {})
    for _ in range(30):
        table.say("Filler")
    table.click_in_chat("Apply", times=3)
    assert (table.stored(orc)["got"], texts(table).count("Ouch"), kinds(table)) == ("d6", 5, [])
    with pytest.raises(TabletopError, match="2 messages"):
        table.click_in_chat("Apply", message=2)


def test_x4_x6_x9_selected_buttons_and_calls_with_payloads(table):
    first, second = table.new_character(name="First"), table.new_character()
    table.say("[Take](~selected|hurt||a+/=||b)")
    table.select_tokens([table.token_of(second), table.token_of(first)])
    table.click_in_chat("Take")
    assert (table.stored(first), table.stored(second)) == ({}, {"got": "a+/=||b"})
    table.select_tokens([])
    table.click_in_chat("Take")
    assert kinds(table) == ["token"]
    table.say("!%{First|hurt||Hello}")
    assert table.stored(first) == {"got": "Hello"}


def test_r24_a_whisper_or_hidden_roll_never_reaches_another_player(table):
    ash, birch = table.new_character(name="Ash Grey"), table.new_character(name="Birch")
    table.new_character(name="Orc")
    ann, bob = table.add_player("Ann", [ash]), table.add_player("Bob", [birch])
    table.say('/w gm secret-gm [Use](!x)\n!secret-hidden\n/w "Ash Grey" secret-ash\n/w Bob for-bob')
    table.sit(ann)
    table.say("open\n/w gm secret-ann\n/gmroll 77\n!secret-own\n/w Orc secret-orc")
    table.say("@{Orc|secret}")
    assert kinds(table) == ["attribute"]
    own = ["open", "secret-ann", "rolling 77 = 77", "!secret-own", "secret-orc"]
    assert texts(table, hidden=True, clear=True)[:-1] == ["secret-ash", *own]
    table.sit(bob)
    assert [(each.speaker, each.text) for each in table.chat(hidden=True)] == [
        ("GM", "for-bob"),
        ("Ann", "open"),
    ]
    assert "secret" not in table.page.locator(".tt-log").inner_html()
    with pytest.raises(TabletopError, match="0 messages"):
        table.click_in_chat("Use")
    table.sit("gm")
    assert texts(table, hidden=True)[1:] == ["!secret-hidden", "secret-ash", "for-bob", *own[:3], own[4]]
    table.say("/w Nobody lost")
    assert kinds(table) == ["macro"]


def test_w6_each_seat_has_its_own_worker_sheet_selection_and_macros(table):
    hero, orc = table.new_character({"ac": 1}), table.new_character({"ac": 2})
    ann = table.add_player("Ann", [hero])
    table.press("count", times=3)
    macro = table.add_macro("aim")
    table.sit(ann)
    table.type("hp", 4)
    assert (table.stored(hero)["counted"], table.screen().attributes["ac"]) == (1, "1")
    for refused in (
        lambda: table.reopen(orc),
        lambda: table.select_token(orc),
        lambda: table.edit_token(table.token_of(orc), bar1_value=0),
    ):
        with pytest.raises(TabletopError, match="Ann does not control"):
            refused()
    with pytest.raises(TabletopError, match="no macro"):
        table.run_macro(macro)
    table.sit("gm")
    table.press("count")
    table.say("@{selected|ac}")
    assert (table.stored(orc)["counted"], texts(table)) == (4, ["2"])
    table.sit(table.add_player("Guest"))
    with pytest.raises(TabletopError, match="no sheet open"):
        table.press("count")


@pytest.mark.parametrize(("saved", "stored"), [(True, {"got": "x"}), (False, {})])
def test_x8_a_click_for_someone_elses_character(table, saved, stored):
    table.configure(foreign_writes_saved=saved)
    orc = table.new_character()
    table.say(f"[Hurt](~{orc}|hurt||x)")
    table.sit(table.add_player("Ann"))
    table.click_in_chat("Hurt")
    assert (table.stored(orc), table.chat()[-1].speaker, kinds(table)) == (stored, "You", [])


def test_r23_m15_each_token_has_its_own_turn(table):
    orc = table.new_character(name="Orc")
    first, second = table.token_of(orc), table.add_token(orc)
    table.set_turns([(first, 9)])
    table.select_tokens([second])
    table.say("[[4 &{tracker}]]")
    table.next_turn()
    assert table.tracker() == [Turn("Orc", 4, second), Turn("Orc", 9, first)]
    assert table.tracker()[0] != Turn("Orc", 4, first)
    table.remove_token(second)
    assert table.tracker() == [Turn("Orc", 9)]


def test_clicks_are_counted_as_a_person_would_make_them(table):
    orc = table.new_character(name="Orc")
    foe, macro = table.token_of(orc), table.add_macro("aim")
    table.sit(table.add_player("Ann", [orc]))
    table.sit("gm")
    table.next_turn()
    assert table.clicks() == 0
    table.run_macro(macro, [10], [2], [foe])
    assert (texts(table), table.clicks(clear=True)) == (["12 at Orc"], 3)
    table.reopen(orc)
    table.select_tokens([foe, table.add_token(orc)])
    table.press("attack", targets=[foe])
    table.click_in_chat("Apply")
    assert table.clicks() == 6


def test_x10_time_passes_in_running_and_later_workers(table):
    hero = table.new_character()
    table.press("count")
    start = table.stored()["now"]
    table.pass_time(3600)
    for seat in ("gm", table.add_player("Ann", [hero])):
        table.sit(seat)
        table.press("count")
        assert [(table.stored()[name] - start) // 60_000 for name in ("now", "date")] == [60, 60]
