"""The sheet has the room, from a laptop's screen down to a phone's."""

import pytest
from playwright.sync_api import expect

from accessibility import faults
from rulepress.tabletop.server import serve


def box(tab, selector):
    return tab.page.locator(selector).bounding_box()


@pytest.mark.parametrize(("width", "height", "least"), [(1366, 650, 800), (720, 700, 700), (360, 740, 350)])
def test_the_sheet_has_the_room_and_a_roll_is_seen(game, open_tab, width, height, least):
    tab = open_tab(game.server, width, height)
    assert box(tab, "#sheet")["width"] >= least
    assert box(tab, "#sheet")["height"] >= 0.7 * height
    assert tab.page.evaluate("document.documentElement.scrollWidth") == width
    for control in tab.page.locator(".tt-toolbar :is(a, button, input)").all():
        expect(control).to_be_in_viewport(ratio=1)
    tab.sheet.get_by_role("button", name="Strike").click()
    tab.button("Submit").click()
    expect(tab.page.locator(".sheet-rp-card")).to_be_in_viewport(ratio=1)
    for dark in (False, True):
        tab.page.get_by_label("Dark mode").set_checked(dark)
        assert faults(tab.page, ".tt-toolbar, .tt-tools, .tt-chat") == []


def test_panels_fold_by_hand_and_as_the_window_narrows(game, open_tab):
    tab = open_tab(game.server)
    tools, chat, sheet = (tab.page.locator(each) for each in ("#tools", "#chat", "#sheet"))
    tab.button("Table").click()
    expect(sheet).to_have_css("width", "900px")
    tab.page.set_viewport_size({"width": 720, "height": 700})
    expect(chat).to_be_hidden()
    for name, shown, folded in (("Table", tools, chat), ("Chat", chat, tools)):
        tab.button(name).click()
        expect(shown).to_be_visible()
        expect(folded).to_be_hidden()
        assert box(tab, "#sheet")["width"] >= 400
    tab.reload()
    expect(chat).to_be_visible()
    tab.page.set_viewport_size({"width": 360, "height": 740})
    assert box(tab, "#sheet")["width"] >= 350
    tab.page.keyboard.press("Escape")
    expect(chat).to_be_hidden()
    tab.page.set_viewport_size({"width": 1366, "height": 650})
    expect(chat).to_be_visible()
    expect(tools).to_be_hidden()


def test_scrolling_a_wide_sheet_moves_no_other_view(game, open_tab):
    tab = open_tab(game.server, 720, 700)
    tab.button("Table").click()
    tab.page.get_by_label("Width").fill("900")
    before = box(tab, "#book"), box(tab, "#install")
    tab.page.locator("#sheet").evaluate("frame => frame.scrollIntoView({inline: 'end'})")
    assert box(tab, "#sheet")["x"] < 0
    assert (box(tab, "#book"), box(tab, "#install")) == before


def test_a_folded_panel_comes_out_for_a_target_and_counts_problems(open_tab):
    sheet = """<button type="roll" name="roll_aim" value="At @{target|token_name}">Aim</button>
    <button type="roll" name="roll_slip" value="@{missing}">Slip</button>"""
    with serve({"sheet.html": sheet}) as server:
        tab = open_tab(server, 360, 740)
        tab.sheet.get_by_text("Aim").click()
        tab.page.locator("#tokens button").click()
        expect(tab.page.locator("#tools")).to_be_hidden()
        expect(tab.page.get_by_text("At Character 1")).to_be_in_viewport()
        tab.sheet.get_by_text("Slip").click()
        expect(tab.button("Table 1")).to_be_visible()
        expect(tab.page.get_by_text("At Character 1")).to_be_hidden()
