"""Tracks, tables, modes, formatted text, search and cards, used as a player would."""

from pathlib import Path

import pytest

from accessibility import faults
from rulepress import load_system
from rulepress.tabletop.driver import open_tabletop
from rulepress.verify.run import verify

SYSTEMS = Path(__file__).parent / "systems"
MARKS = """ticks => [...ticks.querySelectorAll(":scope > :not(.rp-spare) > *")]
    .filter(mark => mark.checkVisibility() && getComputedStyle(mark).pointerEvents != "none")"""
FILLED = f"""ticks => ({MARKS})(ticks)
    .map(mark => getComputedStyle(mark).backgroundColor == "rgb(255, 255, 255)" ? "o" : "x").join("")"""


@pytest.fixture
def table(browser, built):
    with open_tabletop(browser, built("dense")) as opened:
        yield opened
        assert not opened.problems()


def ticks(table, name, copy=0):
    return table.sheet.locator(f".rp-id-{name} .rp-ticks:visible").nth(copy)


def click_mark(table, track, number):
    track.evaluate_handle(f"ticks => ({MARKS})(ticks)[{number - 1}]").click()
    table.settle()


def shows_number(track):
    return track.locator("input[type=text]").first.is_visible()


def add_spell(table, title, **fields):
    table.sheet.get_by_role("group", name="First level").get_by_role("button", name="+Add").click()
    table.settle()
    row = table.rows("spells")[-1]
    for name, value in {"title": title, **fields}.items():
        table.type(name, value, row)
    return row


@pytest.mark.parametrize("copy", [0, 1])
def test_a_click_fills_up_to_a_dot_and_the_last_one_clears(table, copy):
    dots = ticks(table, "grit", copy)
    for number, expected in [(4, "xxxx"), (4, "xxxo"), (1, "xooo"), (1, "oooo"), (3, "xxxo")]:
        click_mark(table, dots, number)
        assert [ticks(table, "grit", each).evaluate(FILLED) for each in (0, 1)] == [expected] * 2
        assert table.screen().attributes["grit"] == str(expected.count("x"))
    assert ticks(table, "scars").evaluate(FILLED) == "xxx"
    assert not shows_number(dots)


def test_a_track_works_by_keyboard(table):
    ticks(table, "stress").locator("input:checked").focus()
    for key, expected in [("ArrowRight", "1"), ("ArrowRight", "2"), ("ArrowLeft", "1"), ("ArrowLeft", "0")]:
        table.page.keyboard.press(key)
        table.settle()
        assert table.screen().attributes["stress"] == expected


def test_a_track_follows_its_maximum(table):
    assert ticks(table, "stress").evaluate(FILLED) == "ooooo"
    table.type("nerve", 6)
    click_mark(table, ticks(table, "stress"), 8)
    assert ticks(table, "stress").evaluate(FILLED) == "xxxxxxxx"


def test_a_value_that_no_mark_can_show_is_shown_as_text(table):
    table.link_bar(1, "doom")
    table.set_bar(1, "lots")
    assert shows_number(ticks(table, "doom"))
    table.type("doom", 2)
    assert not shows_number(ticks(table, "doom"))


def test_a_clock_is_clicked_on_its_wedges(table):
    dial = ticks(table, "doom")
    for (x, y), expected in [
        ((8, 22), "5"),
        ((8, 22), "4"),
        ((27, 10), "1"),
        ((27, 10), "0"),
        ((27, 34), "3"),
    ]:
        dial.click(position={"x": x, "y": y})
        table.settle()
        assert table.screen().attributes["doom"] == expected


def test_a_long_track_breaks_between_groups_of_five(table):
    boxes = ticks(table, "stash").evaluate(f"t => ({MARKS})(t).map(m => m.getBoundingClientRect().toJSON())")
    starts = [
        place
        for place in range(1, 40)
        if not 0 <= boxes[place]["left"] - boxes[place - 1]["right"] < 5
        or boxes[place]["y"] != boxes[place - 1]["y"]
    ]
    assert starts == [5, 10, 15, 20, 25, 30, 35]


def test_a_filtered_table_has_one_heading_and_low_rows(table):
    first, second = (table.sheet.get_by_role("group", name=f"{each} level") for each in ("First", "Second"))
    for title in ("Spark", "Gust"):
        add_spell(table, title)
    second.get_by_role("button", name="+Add").click()
    table.settle()
    assert [row.fields["level"] for row in table.screen().sections["spells"]] == ["1", "1", "2"]
    assert [each.locator(".rp-row:visible").count() for each in (first, second)] == [2, 1]
    assert first.get_by_text("Uses", exact=True).count() == 1
    assert first.locator(".rp-row:visible").first.bounding_box()["height"] <= 26
    heading, cell = (
        first.locator(each).last.bounding_box() for each in (".rp-headings .rp-caption", ".rp-cell:visible")
    )
    assert heading["x"] == pytest.approx(cell["x"], abs=1)


def test_in_play_a_name_is_the_button_and_editing_is_hidden(table):
    add_spell(table, "Spark")
    name = table.sheet.get_by_role("button", name="Spark")
    assert not name.is_visible()
    table.type("rp_edit", "0")
    assert table.sheet.locator(".rp-id-grit:visible").count() == 1
    name.click()
    table.settle()
    assert table.chat()[-1].fields["subtitle"] == "Spark"


def test_signed_numbers_and_spanning_cells(table):
    edge = table.sheet.get_by_role("textbox", name="Edge")
    assert edge.input_value() == "+0"
    table.type("grit", 1)
    assert edge.input_value() == "-1"
    motto, bonus = (
        table.sheet.get_by_role("textbox", name=each).bounding_box() for each in ("Motto", "Bonus")
    )
    assert motto["width"] > 1.9 * bonus["width"]


def test_what_would_stand_empty_is_hidden(table):
    row = "repeating_omens_-Omen000000000000001"
    table.new_character({f"{row}_omen": "Crows", f"{row}_known": "0", f"{row[:-1]}2_omen": "Hail"})
    omens, parts = (
        table.sheet.locator(".rp-id-omens"),
        table.sheet.locator(".rp-tabs, .rp-id-curse, .rp-id-omens .repitem:last-child .rp-unfold"),
    )
    assert omens.locator(".rp-row:visible").count() == 1
    assert omens.locator(".repcontrol_add, .repcontrol_edit").locator("visible=true").count() == 0
    assert [each.is_visible() for each in parts.all()] == [False] * 3
    table.type("cursed", True)
    assert [each.is_visible() for each in parts.all()] == [True] * 3


def test_a_new_note_shows_its_text_box(table):
    table.add_row("diary")
    assert table.sheet.locator(".rp-id-diary .repitem textarea").is_visible()


def test_content_is_formatted_and_typed_text_is_not(table):
    row = add_spell(table, "Spark", feat="parry", rp_row_open=True)
    shown = table.sheet.locator(".repitem .rp-prose:visible")

    def on_card(selector):
        table.press("rp-show-spells", row)
        return table.page.locator(".sheet-rp-card").last.locator(selector).all_inner_texts()

    assert shown.locator(".rp-prose-bullet:visible").all_inner_texts() == ["block", "dodge"]
    assert shown.locator(".rp-prose-cell-2:visible").all_inner_texts() == ["1", "none", "6", "a riposte"]
    assert on_card(".sheet-rp-prose-head-2, .sheet-rp-prose-bullet strong") == ["dodge", "Roll", "Gain"]
    table.type("feat", "tough", row)
    assert on_card(".sheet-rp-text") == ["Gain 2*3*4 health."] == [shown.inner_text()]
    table.type("effect", "**mine**\n- a\n- b", row)
    assert on_card(".sheet-rp-text") == ["**mine**\n- a\n- b"] == [shown.inner_text()]


def test_typed_text_inside_emphasis_stays_text(table):
    table.type("motto", "a*b* [[1d6]]")
    table.press("burst", dice=[1, 2])
    notes = table.page.locator(".sheet-rp-notes")
    assert notes.locator("em").all_inner_texts() == ["a*b* [[1d6]]"]
    assert notes.inner_text() == "a*b* [[1d6]] is said, and a*b* [[1d6]]"


def test_a_row_in_chat_has_only_what_the_layout_shows(table):
    table.press("rp-show-spells", add_spell(table, "Spark", uses=2, feat="cleave"))
    text = " ".join(table.chat()[-1].text.split())
    assert text.endswith("Spark Spells Uses 2 / 3 Feat Cleave Level 1 Strike twice, once a round.")


def dice_on(table):
    return (
        table.page.locator(".sheet-rp-card")
        .last.locator(".sheet-rp-die")
        .evaluate_all(
            """dice => dice.map(die => [die.innerText, ...[...die.classList].slice(1)]
                .join(" ").replace(/sheet-(rp-)?/g, ""))"""
        )
    )


def test_a_card_draws_each_die_with_its_mark(table):
    table.press("test", dice=[6, 2, 5, 1])
    assert dice_on(table) == ["6 pool-1 good", "2 pool-1 dropped", "5 pool-1", "1 pool-2 tint-aa0000 good"]
    assert table.page.locator(".sheet-rp-group").all_text_contents() == ["Dice", "Character"]
    # Roll20 would box a 1 in red, but here it is the wild die's best face.
    assert table.page.locator(".fullfail").evaluate("die => getComputedStyle(die).borderTopWidth") == "0px"
    table.press("burst", dice=[6, 2, 5])
    assert dice_on(table) == ["6! pool-1 good", "5 pool-1 good", "2 pool-1"]


def test_each_tone_has_its_words_and_colour(table):
    for dice in ([6, 6, 1], [5, 5, 1], [4, 3, 1], [1, 1, 1]):
        table.press("test", dice=dice)
    banners = table.page.locator(".sheet-rp-banner")
    assert banners.all_text_contents() == ["Critical", "Success", "Partial success", "Failure"]
    assert len({*banners.evaluate_all("all => all.map(each => getComputedStyle(each).backgroundColor)")}) == 4


@pytest.mark.parametrize(
    ("typed", "picked", "remark"),
    [
        ("mr ecu", "Mr. Écu", ""),
        ("pike", "Pike", ""),
        ("nfox", "", "2 match: type more"),
        ("yak", "", "No match"),
    ],
)
def test_a_long_drop_down_is_searched(table, typed, picked, remark):
    table.type("rp_find_beast", typed)
    shown = table.screen().attributes
    assert (shown["beast_name"], shown["rp_find_beast_miss"]) == (picked, remark)
    assert table.sheet.locator("datalist option").count() == 52


@pytest.mark.parametrize(("dark", "width"), [(False, 900), (True, 400)])
def test_it_fits_and_passes_axe(table, dark, width):
    add_spell(table, "Extraordinarily Thunderous Invocation", feat="parry", rp_row_open=True)
    table.press("test", dice=[6, 1, 1, 4])
    table.set_dark(dark)
    table.set_width(width)
    for mode in "10":
        table.type("rp_edit", mode)
        assert faults(table.sheet, ".rp-sheet") == []
        assert table.sheet.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert faults(table.page, ".sheet-rp-card") == []


def test_verify_plays_every_control(table):
    report = verify(load_system(SYSTEMS / "dense"), cases=25, tabletop=table)
    assert report.mismatch is None, report.mismatch


@pytest.mark.parametrize(
    ("part", "old", "new"),
    [
        ("sheet.css", "> i { display: block; }", "> i { display: none; }"),
        ("sheet.html", "sheet-rp-tone-", "sheet-rp-tune-"),
        ("sheet.html", "sheet-rp-dropped", "sheet-rp-good"),
    ],
)
def test_verify_notices_a_broken_track_tone_or_die(table, built, part, old, new):
    files = {**built("dense"), part: built("dense")[part].replace(old, new)}
    assert verify(load_system(SYSTEMS / "dense"), cases=10, tabletop=table, files=files).mismatch


def test_a_game_with_no_layout_gets_tracks_tables_and_names(browser, build_yaml):
    skills = ", ".join(f"skill{number}: {{}}" for number in range(50))
    files = build_yaml(f"""name: Bare
tables: {{skills: {{rows: {{{skills}}}}}}}
attributes:
  luck: {{type: pool, max: 5}}
  rank: {{each: skill in skills, type: integer, min: 0, max: 3}}
lists: {{blades: {{fields: {{title: {{type: text}}, keen: {{type: integer}}}}}}}}
actions:
  try: {{each: skill in skills, steps: [{{roll: {{total: 1d6 + rank(skill)}}}}], show: [total]}}
  swing: {{list: blades, steps: [{{roll: {{total: 1d6 + keen}}}}], show: [total]}}
""")
    with open_tabletop(browser, files) as table:
        table.type("title", "Sabre", table.add_row("blades"))
        table.type("rp_edit", "0")
        counts = [table.sheet.locator(each).count() for each in (".rp-dots", ".rp-boxes", ".rp-table")]
        assert counts == [50, 1, 1]
        assert table.sheet.get_by_role("button", name="Skill49").is_visible()
        assert table.sheet.locator(".rp-matrix").bounding_box()["height"] < 500
