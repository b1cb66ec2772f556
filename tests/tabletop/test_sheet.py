"""Markup, fields and CSS. Each test names the facts of docs/roll20-facts.md that it holds to."""

import pytest

from rulepress.tabletop.driver import TabletopError

CARD = '<rolltemplate class="sheet-rolltemplate-card"><div class="box">{{x}}</div></rolltemplate>'
RED_CARD = ".sheet-rolltemplate-card .sheet-box { color: rgb(255, 0, 0); }"
RED = "rgb(255, 0, 0)"


def style(frame, selector, name):
    return frame.locator(selector).evaluate("(node, name) => getComputedStyle(node)[name]", name)


def test_h4_h5_h7_unsafe_markup_is_removed_and_reported(play):
    table = play("""<svg><circle/></svg><script>document.title = 1</script><p onclick="x()">Kept</p>
        <img src="data:image/png;base64,AAAA"><a href="javascript:x()">Link</a>
        <select name="attr_s"><optgroup label="G"><option value="a">A</option></optgroup></select>""")
    root = table.sheet.locator(".charsheet")
    assert root.locator("svg, script, optgroup, [onclick], [src], [href]").count() == 0
    assert table.screen().attributes == {"s": "a"}
    assert len(table.problems()) == 6


@pytest.mark.parametrize(
    ("html", "fact"),
    [
        ('<input type="color" name="attr_a">', "H6"),
        ("<p>\U0001f3b2</p>", "H9"),
        ('<input type="radio" name="attr_a">', "H14"),
        ('<fieldset class="repeating_my_gear"></fieldset>', "H26"),
    ],
)
def test_faulty_markup_is_reported_with_its_fact(play, html, fact):
    [problem] = play(html).problems()
    assert (f"({fact})" in problem.message, problem.is_fault) == (True, True)


def test_h10_h13_h14_h20_fields_mirror_and_default(play):
    table = play("""<span name="attr_Title"></span><input type="text" name="attr_title" value="Sir">
        <input type="checkbox" name="attr_box" value="1" checked><textarea name="attr_notes">Hello</textarea>
        <input type="radio" name="attr_pick" value="a"><input type="radio" name="attr_pick" value="b">
        <select name="attr_size"><option value="s">S</option>
        <option value="m" selected>M</option></select>""")
    assert table.screen().attributes == {
        "title": "Sir",
        "box": "1",
        "notes": "Hello",
        "pick": "",
        "size": "m",
    }
    for name, value in {"title": "<b>Dame", "box": False, "notes": "1\n2", "pick": "b", "size": "s"}.items():
        table.type(name, value)
    edited = {"title": "<b>Dame", "box": "0", "notes": "1\n2", "pick": "b", "size": "s"}
    assert table.screen().attributes == table.stored() == edited
    table.new_character()
    assert table.screen().attributes["title"] == "Sir"


def test_h15_h17_a_hidden_input_drives_tabs_and_a_text_input_cannot(play):
    table = play(
        """<input type="hidden" name="attr_tab" value="one"><input type="text" name="attr_t" value="old">
        <label><input type="radio" name="attr_tab" value="one" checked>One</label>
        <label><input type="radio" name="attr_tab" value="two">Two</label>
        <div class="two"><details><summary>A</summary><details><summary>B</summary>
          <input type="number" name="attr_deep"></details></details></div>""",
        css='.two, [type=radio] { display: none; } [type=hidden][value="two"] ~ .two { display: block; }',
    )
    with pytest.raises(TabletopError, match="not visible"):
        table.type("deep", 4)
    table.type("tab", "two")
    table.type("deep", 4)
    table.type("t", "new")
    assert table.stored() == {"tab": "two", "deep": "4", "t": "new"}
    assert table.sheet.locator("[name=attr_t]").get_attribute("value") == "old"


def test_h28_h30_h31_rows_have_roll20s_structure_and_their_own_radios(play):
    section = """<fieldset class="repeating_gear"><input type="radio" name="attr_r" value="a" checked>
        <input type="radio" name="attr_r" value="b"></fieldset>"""
    table = play(section + '<fieldset class="repeating_gear"><span name="attr_r"></span></fieldset>')
    first = table.add_row("gear")
    table.add_row("gear")
    table.type("r", "b", row=first)
    assert [row.fields for row in table.screen().sections["gear"]] == [{"r": "b"}, {"r": "a"}]
    assert table.sheet.locator("fieldset + .repcontainer > .repitem > span").all_inner_texts() == ["b", "a"]


def test_h32_positioned_content_covers_the_delete_button(play):
    table = play(
        '<fieldset class="repeating_gear"><div class="row">Rope</div></fieldset>',
        css=".row { position: relative; height: 40px; }",
    )
    with pytest.raises(TabletopError, match="covered"):
        table.delete_row("gear", table.add_row("gear"))


def test_h33_h35_a_lone_class_loses_to_roll20s_rules(play):
    table = play(
        '<div class="root"><input type="number" class="weak"><input type="number" class="strong"></div>',
        css=".weak, .ui-dialog .charsheet .root .strong { width: 100px; }",
    )
    assert style(table.sheet, ".weak", "width") == "45.5px"
    assert style(table.sheet, "#dialog-window .characterviewer form.sheetform .strong", "width") == "100px"


@pytest.mark.parametrize(
    "css",
    [
        ".medieval {}",
        ".sheet-parent {}",
        '.a::before { content: "\\25cf"; }',
        '.a::before { content: "\u00d7"; }',
        "@media (width < 600px) {}",
        "/** this */",
        "@import url(x.css);",
    ],
)
def test_c3_c5_one_match_unstyles_chat_but_not_the_sheet(play, css):
    table = play(CARD + '<p class="own">Text</p>', css=f"{RED_CARD} .own {{ color: red; }} {css}")
    table.say("&{template:card} {{x=1}}")
    assert [problem.kind for problem in table.problems()] == ["css"]
    assert style(table.page, ".sheet-box", "color") != RED
    assert style(table.sheet, ".own", "color") == RED


def test_c4_c10_r3_only_template_selectors_reach_chat(play):
    css = f'/* this */ {RED_CARD} .sheet-box {{ background: transparent; float: left; content: "\u25cf"; }}'
    table = play(CARD, css=css)
    table.say("&{template:card} {{x=1}}")
    assert table.problems() == []
    assert style(table.page, ".sheet-box", "color") == RED
    assert style(table.page, ".sheet-box", "float") == "none"


def test_c11_variables_in_template_rules_work_and_are_noted(play):
    table = play(CARD, css=".sheet-rolltemplate-card .sheet-box { color: var(--x, red); }")
    table.say("&{template:card} {{x=1}}")
    assert [problem.kind for problem in table.problems()] == ["unverified"]
    assert style(table.page, ".sheet-box", "color") == RED


def test_c10_a_comma_in_brackets_spoils_only_what_follows_it(play):
    css = """.sheet-rolltemplate-card :is(.sheet-box, .sheet-other) { float: left; }
        .sheet-rolltemplate-card :is(.sheet-other, .sheet-box) { clear: both; }
        .sheet-rolltemplate-card input::-webkit-inner-spin-button { margin: 0; }"""
    table = play(CARD, css=css + RED_CARD)
    table.say("&{template:card} {{x=1}}")
    shown = [style(table.page, ".sheet-box", name) for name in ("float", "clear", "color")]
    assert (shown, [problem.kind for problem in table.problems()]) == (
        ["left", "none", RED],
        ["unverified"] * 2,
    )


def test_c9_c12_dark_mode_and_width(play):
    table = play(CARD)
    table.say("&{template:card} {{x=1}}")
    table.set_dark(True)
    table.set_width(400)
    assert style(table.sheet, "body.sheet-darkmode", "backgroundColor") == "rgb(31, 31, 31)"
    assert table.page.locator(".sheet-rolltemplate-card.sheet-rolltemplate-darkmode").count() == 1
    assert table.sheet.evaluate("innerWidth") == 400
    table.set_dark(False)
    table.set_width(900)
    assert table.page.locator(".sheet-rolltemplate-darkmode").count() == 0


def test_p15_bars_follow_and_edit_stored_attributes(play):
    table = play(
        '<input type="number" name="attr_hp"><input type="number" name="attr_mana" value="4">',
        'on("change:hp", e => setAttrs({seen: e.newValue}));',
        stored={"hp": 7, "hp_max": 9},
    )
    table.link_bar(1, "hp")
    table.link_bar(2, "mana")
    table.set_bar(1, "-2")
    assert [(bar.value, bar.max) for bar in table.bars()] == [("5", "9"), ("", ""), ("", "")]
    assert table.screen().attributes["hp"] == table.stored()["seen"] == "5"


def test_the_driver_refuses_what_a_player_could_not_do(play):
    table = play('<input type="text" name="attr_total" readonly><select name="attr_s"><option>a</select>')
    with pytest.raises(TabletopError, match='no editable field "total"'):
        table.type("total", 1)
    with pytest.raises(TabletopError, match='no option "b"'):
        table.type("s", "b")
    with pytest.raises(TabletopError, match='no button "go"'):
        table.press("go")
    with pytest.raises(TypeError, match="replay_delay"):
        table.configure(replay_delay=1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_sheet_opens_as_notepad_saves_it(play, encoding):
    table = play()
    table.load({"sheet.html": '<input type="text" name="attr_arm" value="Épée">'.encode(encoding)})
    assert table.screen().attributes == {"arm": "Épée"}


def test_w10_a_write_that_changes_nothing_leaves_what_is_half_typed(play):
    table = play(
        '<input type="text" name="attr_might" value="2"><input type="text" name="attr_wanted">',
        'on("change:wanted", (event) => setAttrs({might: event.newValue}));',
    )
    might = table.sheet.locator("[name=attr_might]")
    table.link_bar(1, "wanted")
    might.fill("5")
    table.set_bar(1, "2")
    assert (might.input_value(), table.stored()["might"]) == ("5", "2")
    table.set_bar(1, "3")
    assert might.input_value() == "3"
