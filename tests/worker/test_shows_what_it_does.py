"""The sheet never does something else than it shows or says."""

import json

import pytest

from authoring import write_system
from properties.stand_in import StandIn
from rulepress import Character, Refused, load_character, load_system
from rulepress.sheet.build import build_sheet

GAME = """
attributes:
  might: {type: integer, default: 2}
  depth: {type: integer, default: 48}
  blade: {type: dice, default: 1d6}
  claw: {type: dice, follow: blade}
  hp: {label: HP, type: pool, max: depth}
  ac: {label: AC, formula: 10 + might}
lists:
  moves: {fields: {title: {label: Move, type: text}, cost: {type: integer, default: 1}}}
actions:
  strike: {steps: [{roll: {hit: blade + might}}], show: [hit, ac]}
  scratch: {steps: [{roll: {hit: claw}}], show: [hit]}
  bleed: {steps: [{roll: {loss: 1d4}}, {set: {hp: hp - loss}}], show: [loss]}
  hurt: {inputs: {amount: {type: integer, min: 0, default: 1}}, steps: [{set: {hp: hp - amount}}]}
  heal: {form: true, inputs: {amount: {type: integer, min: 0}}, steps: [{set: {hp: hp + amount}}]}
  use: {list: moves, macro: true, steps: [{set: {hp: hp - cost}}]}
  forget: {list: moves, steps: [{remove: row}]}
  learn: {steps: [{add: moves, with: {title: "'Growl'"}}, {set: {might: might + 1}}]}
  spy: {steps: [{whisper: Psst}]}
  undo: {steps: [{undo: last}]}
"""


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    return load_system(write_system(tmp_path_factory.mktemp("game"), GAME))


@pytest.fixture(scope="module")
def files(system):
    return build_sheet(system)


@pytest.fixture
def table(blank_table, files):
    blank_table.load(files)
    return blank_table


def shown(table, *names):
    return [table.screen().attributes[name] for name in names]


def card(table):
    return " ".join(table.chat()[-1].text.split())


def add_move(table, title):
    row = table.add_row("moves")
    table.type("title", title, row)
    return row


@pytest.mark.parametrize("dash", "−–—‑")
def test_any_dash_is_a_minus(table, system, dash):
    table.type("blade", f"1d4{dash}1")
    table.type("might", f"{dash}2")
    table.press("strike", dice=[4])
    assert "Hit 1 AC 8" in card(table)
    hero = Character(system)
    hero.set("blade", f"1d4{dash}1")
    hero.set("might", f"{dash}2")
    assert hero.do("strike", dice=[4]).values == {"hit": 1}


@pytest.mark.parametrize(
    ("name", "text", "action", "reason"),
    [
        ("claw", "2d6 fire", "scratch", 'Claw holds "2d6 fire", which is not dice.'),
        ("blade", "2d6+STR", "scratch", 'Blade holds "2d6+STR", which is not dice.'),
        ("might", "1,5", "strike", 'Might holds "1,5", which is not a number.'),
        ("hp", "12 left", "bleed", 'HP holds "12 left", which is not a number.'),
    ],
)
def test_unreadable_input_stays_is_marked_and_stops_its_buttons(table, name, text, action, reason):
    table.type(name, text)
    table.reopen()
    table.press(action)
    assert (shown(table, name), reason in card(table), table.chat()[-1].dice) == ([text], True, [])
    assert table.sheet.locator(f"span[name=attr_rp_flag_{name}]").is_visible()
    table.press("spy")
    assert "Psst" in card(table)
    table.type(name, "")
    table.press(action)
    assert (shown(table, f"rp_flag_{name}"), "holds" in card(table)) == ([""], False)


def test_a_row_stops_only_its_own_button(table):
    first, second = add_move(table, "Tackle"), add_move(table, "Bite")
    table.type("cost", "two", first)
    table.press("use", second)
    table.press("use", first)
    assert (shown(table, "hp"), 'Cost in Moves holds "two"' in card(table)) == (["47"], True)
    table.press("forget", first)
    table.press("undo")
    assert [row.fields["cost"] for row in table.screen().sections["moves"]] == ["1", "two"]


@pytest.mark.parametrize(
    ("text", "reason", "flag"),
    [
        ("abc", 'Amount: "abc" is not a number.', "Not a number"),
        ("-3", "Amount must be at least 0.", "At least 0"),
    ],
)
def test_a_bad_answer_is_refused(table, system, text, reason, flag):
    table.press("hurt", answers=[text])
    assert reason in card(table)
    table.type("heal_amount", text)
    table.press("heal")
    assert (reason in card(table), shown(table, "hp", "heal_amount", "rp_flag_heal_amount")) == (
        True,
        ["48", text, flag],
    )
    with pytest.raises(Refused, match=reason):
        Character(system).do("hurt", {"amount": text})


def test_undo_takes_back_the_last_press_and_names_it(table):
    row = add_move(table, "Tackle")
    table.press("hurt", answers=[20])
    table.press("use", row)
    table.press("strike")
    for name, hp in [("Strike", "27"), ("Use (Tackle)", "28"), ("Hurt", "48")]:
        table.press("undo")
        assert (f"Took back: {name}." in card(table), shown(table, "hp")) == (True, [hp])
    table.press("undo")
    assert "nothing to undo" in card(table)


def test_undo_keeps_five_presses(table):
    table.press("hurt", answers=[1] * 7, times=7)
    table.press("undo", times=7)
    assert shown(table, "hp") == ["46"]


def test_undo_leaves_what_was_typed_since(table):
    table.press("hurt", answers=[20])
    table.press("learn")
    table.type("hp", 40)
    table.type("cost", 3, table.rows("moves")[0])
    table.press("undo")
    assert (shown(table, "might"), len(table.rows("moves"))) == (["2"], 1)
    assert "Changed since, and left alone: Moves." in card(table)
    table.press("undo")
    assert (shown(table, "hp"), "left alone: HP." in card(table)) == (["40"], True)


def test_undo_follows_a_row_that_it_brought_back(table):
    table.press("learn")
    table.press("forget", table.rows("moves")[0])
    table.press("undo", times=2)
    assert (table.rows("moves"), shown(table, "might")) == ([], ["2"])


def test_a_pool_on_a_bar(table):
    table.link_bar(1, "hp")
    table.set_bar(1, "30")
    table.set_bar(1, "-40")
    table.type("heal_amount", 30)
    table.press("heal")
    assert shown(table, "hp") == ["30"]
    for action in ("hurt", "bleed"):
        table.set_bar(1, "999")
        table.press(action, answers=[10])
        assert "HP was above its maximum, and is now 48." in card(table)


def test_a_maximum_below_0(table, system):
    table.type("depth", -5)
    assert shown(table, "hp", "hp_max", "rp_bar_1") == ["0", "0", "0"]
    hero = Character(system)
    hero.set("depth", -5)
    assert (hero["hp"], hero["hp_max"]) == (0, 0)


def test_a_bar_on_a_derived_total_is_put_right(table):
    table.link_bar(1, "ac")
    table.set_bar(1, "20")
    assert (shown(table, "ac"), table.bars()[0].value) == (["12"], "12")


def test_every_card_names_its_character(table):
    table.rename("Mud {{Pie}}")
    table.press("strike")
    table.press("spy")
    table.press("hurt", answers=["abc"])
    assert [(each.speaker, "Mud {{Pie}}" in each.text) for each in table.chat()] == [("You", True)] * 4


def test_a_macro_whose_row_is_gone_says_so(table, files):
    character = table.new_character(name="Birch")
    row = add_move(table, "Tackle")
    assert table.sheet.locator(".repitem .rp-handle").text_content() == "Tackle: Use"
    table.say(f"%{{{character}|repeating_moves_{row}_use-macro}}")
    table.delete_row("moves", row)
    table.load(files)
    for button in ("use-macro", "use"):
        table.say(f"%{{{character}|repeating_moves_{row}_{button}}}")
        assert card(table).startswith("Birch Use That row is gone")
    assert shown(table, "hp") == ["47"]


def paste_in(table, data):
    table.type("rp_transfer", data if isinstance(data, str) else json.dumps(data))
    table.press("rp-import")


def test_a_second_import_is_harmless(table):
    table.type("might", 9)
    text = json.dumps({"attributes": {"character_name": "Cedar", "might": 5}})
    table.type("rp_transfer", text)
    table.press("rp-import", times=2)
    table.press("rp-import")
    assert shown(table, "might", "rp_report") == ["5", "Imported Cedar."]
    button, report = (
        table.sheet.locator(each).bounding_box() for each in ("[name=act_rp-import]", ".rp-report")
    )
    assert 0 < report["y"] - button["y"] < 50
    paste_in(table, text)
    table.press("rp-replaced")
    table.press("rp-import")
    assert shown(table, "character_name", "might") == ["Ash", "9"]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        ({"attributes": {}}, "holds no character"),
        ({"attributes": {}, "lists": {"moves": []}}, "holds no character"),
        ({"system": "Other", "version": "1", "attributes": {"might": 3}}, "from another game, Other"),
        ({"attributes": {"might": 3}, "systems": [1]}, "damaged"),
    ],
)
def test_an_import_that_would_wipe_the_character_is_refused(table, data, reason):
    table.type("depth", 9)
    paste_in(table, data)
    assert (shown(table, "depth"), reason in table.stored()["rp_report"]) == (["9"], True)


def test_unreadable_input_survives_an_export(table, system, tmp_path):
    table.type("claw", "2d6 fire")
    table.press("rp-export")
    text = table.stored()["rp_transfer"]
    table.new_character()
    paste_in(table, text)
    assert shown(table, "claw", "rp_flag_claw") == ["2d6 fire", "Not dice"]
    (tmp_path / "hero.json").write_text(text, encoding="utf-8")
    with pytest.raises(Refused, match="not dice"):
        load_character(system, tmp_path / "hero.json").do("scratch")


def test_without_its_styles_the_sheet_says_where_to_look(table, files):
    line = table.sheet.get_by_text("open a character in the game")
    assert not line.is_visible()
    table.load({**files, "sheet.json": '{"legacy": true}'})
    assert table.sheet.get_by_text("open a character in the game").is_visible()


@pytest.fixture
def roll20(files):
    """For what the tabletop cannot stage: lost replies, odd events and races."""
    stand_in = StandIn(now=1000)
    stand_in.paste(files["sheet.html"])
    stand_in.fire("sheet:opened")
    stand_in.settle()
    return stand_in


def test_presses_behind_a_lost_roll_are_dropped(roll20):
    roll20.configure(losesRolls=True)
    roll20.fire("clicked:strike")
    roll20.settle()
    roll20.fire("clicked:learn")
    roll20.fire("clicked:learn")
    roll20.configure(losesRolls=False, now=61_000)
    roll20.type("might", "5")
    stored = roll20.settle()["stored"]
    assert (stored["might"], stored["ac"]) == ("5", 15)
    assert stored["rp_notice"] == "No answer came in time, so this was not done: Strike, Learn."


def test_a_row_click_with_no_source_attribute(roll20):
    roll20.type("repeating_moves_-Row_cost", "7")
    roll20.fire("clicked:repeating_moves:use", triggerName="clicked:repeating_moves_-row_use")
    assert roll20.settle()["stored"]["hp"] == 41
    roll20.fire("clicked:repeating_moves:use", triggerName="clicked:repeating_moves:use", htmlAttributes={})
    state = roll20.settle()
    assert (state["stored"]["hp"], state["cards"]) == (41, ["refused"])


def test_an_entry_made_while_a_new_rows_defaults_are_on_their_way_is_kept(roll20):
    roll20.type("repeating_moves_-Row_title", "Tackle")
    roll20.call("deliver", 4)  # the row is read, and the write is sent
    roll20.type("repeating_moves_-Row_cost", "7")
    assert roll20.settle()["stored"]["repeating_moves_-row_cost"] == "7"
