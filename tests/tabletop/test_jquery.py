"""`$20`, W51 in docs/roll20-facts.md."""

import json

SHEET = """<button type="action" name="act_go">Go</button>
<p class="tab lit" data-page="2"><b>One</b> <i>Two</i></p>
<fieldset class="repeating_kit"><input type="text" name="attr_kind"></fieldset>"""
FLIP = 'on("clicked:go", () => $20(".tab").removeClass("lit").addClass("dim far").toggleClass("far near"));'


def classes(table):
    return sorted(table.sheet.locator("p").get_attribute("class").split())


def test_classes_change_until_the_sheet_is_opened_again(play):
    table = play(SHEET, FLIP)
    table.press("go")
    assert (classes(table), table.problems()) == (["dim", "near", "tab"], [])
    table.reopen()
    assert classes(table) == ["lit", "tab"]


def test_each_seat_sees_only_its_own_workers_classes(seat_at):
    table = seat_at({"sheet.html": f'{SHEET}<script type="text/worker">{FLIP}</script>'})
    player = table.add_player("Ann", controls=[table.new_character()])
    table.press("go")
    table.sit(player)
    assert classes(table) == ["lit", "tab"]
    table.sit("gm")
    assert classes(table) == ["dim", "near", "tab"]


def test_a_listener_added_at_load_hears_of_the_node_and_has_a_character(play):
    table = play(SHEET, '$20(".tab").on("click", (event) => setAttrs({heard: JSON.stringify(event)}));')
    table.sheet.get_by_text("Two").click(modifiers=["Shift"])
    event = json.loads(table.stored()["heard"])
    assert (event["htmlAttributes"]["data-page"], event["shiftKey"], event["altKey"]) == ("2", True, False)
    assert table.problems() == []


def test_a_listener_hears_a_later_rows_change(play):
    table = play(SHEET, '$20("input").on("change", (event) => setAttrs({heard: event.htmlAttributes.name}));')
    row = table.add_row("kit")
    table.type("kind", "Rope", row=row)
    assert table.stored()["heard"] == f"attr_repeating_kit_{row}_kind"


def test_hovering_counts_entering_and_leaving_but_no_move_inside(play):
    table = play(
        SHEET, 'let seen = ""; $20(".tab").on("hover", ({type}) => setAttrs({seen: seen += type + " "}));'
    )
    for words in ("Go", "One", "Two", "Go"):
        table.sheet.get_by_text(words).hover()
    assert table.stored()["seen"].split() == ["mouseenter", "mouseleave"]
