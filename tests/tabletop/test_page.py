"""The page as a person uses it, and the server and browser behind it."""

from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from rulepress.tabletop.browser import BrowserMissing, find_chromium
from rulepress.tabletop.server import serve

SHEET = """
<button type="roll" name="roll_hit" value="[[1d20+?{Bonus|0}]] [[2 &{tracker}]]">Hit</button>
<input type="number" name="attr_hp" aria-label="Health">
<fieldset class="repeating_gear"><p><input type="text" name="attr_item"></p></fieldset>
"""


@pytest.fixture(scope="module")
def server():
    with serve({"sheet.html": SHEET, "handbook.html": b"<h1>Rules</h1>"}) as running:
        yield running


def fetch(server, path, **headers):
    connection = HTTPConnection(urlsplit(server.url).netloc)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    answer = response.status, response.read()
    connection.close()
    return answer


def test_only_the_page_and_the_built_files_are_served(server):
    assert server.url.startswith("http://127.0.0.1:")
    assert fetch(server, "/built/handbook.html") == (200, b"<h1>Rules</h1>")
    assert fetch(server, "/chat/dice.js")[0] == 200
    for path in ("/server.py", "/../server.py", "/chat", "/built/%2e%2e/server.py", "/built/sheet.css"):
        assert fetch(server, path)[0] == 404


def test_another_host_name_is_refused(server):
    assert fetch(server, "/", Host="elsewhere.invalid")[0] == 403


def test_a_sheet_is_required():
    with pytest.raises(ValueError, match=r"sheet\.html"), serve({"sheet.css": ""}):
        pass


def test_a_wrong_chromium_setting_is_not_passed_over(monkeypatch, tmp_path):
    monkeypatch.setenv("RULEPRESS_CHROMIUM", str(tmp_path / "nothing"))
    with pytest.raises(BrowserMissing, match="playwright install chromium"):
        find_chromium()


def test_h24_r22_r23_p15_w16_a_session_by_hand(browser, server):
    with browser.new_context(viewport={"width": 1480, "height": 900}) as context:
        page = context.new_page()
        page.goto(server.url)
        sheet = page.frame_locator("#sheet")
        expect(page.get_by_role("link", name="Handbook")).to_be_visible()

        sheet.get_by_text("Hit").drag_to(page.locator("#macro-bar"))
        macro = page.locator("#macro-bar").get_by_text("Hit")
        macro.click()
        page.get_by_role("button", name="Cancel").click()
        page.get_by_label("Next dice").fill("12")
        macro.click()
        page.get_by_role("textbox", name="Bonus").fill("3")
        page.keyboard.press("Enter")
        expect(page.locator(".tt-content")).to_have_text(["15 2"])
        expect(page.locator("#turns b")).to_have_text("2")

        sheet.get_by_label("Health").fill("8")
        page.keyboard.press("Enter")
        page.get_by_label("Bar 1 attribute").fill("hp")
        page.keyboard.press("Tab")
        page.get_by_label("Bar 1 value").fill("-3")
        page.keyboard.press("Tab")
        expect(sheet.get_by_label("Health")).to_have_value("5")

        items = sheet.locator(".repitem input")
        for name in ("Rope", "Lamp"):
            sheet.get_by_text("+Add").click()
            items.last.fill(name)
        sheet.get_by_text("Modify").click()
        sheet.locator(".repcontrol_move").last.drag_to(sheet.locator(".repitem").first)
        expect(items.first).to_have_value("Lamp")
        expect(page.locator("#problems li")).to_have_count(0)


def test_x13_x17_r24_a_table_by_hand(browser):
    sheet = SHEET + '<button type="roll" name="roll_stab" value="!stab @{target|Foe|token_id}">Stab</button>'
    mod = """on("chat:message", ({type, content}) => {
        if (type !== "api") return;
        state.stabs = (state.stabs || 0) + 1;
        getObj("graphic", content.split(" ")[1]).set({bar1_value: 8 - state.stabs, statusmarkers: "skull"});
        sendChat("Mod", "/w gm Stabbed"); });"""
    with (
        serve({"sheet.html": sheet, "mod.js": mod}) as running,
        browser.new_context(viewport={"width": 1480, "height": 900}) as context,
    ):
        page = context.new_page()
        page.goto(running.url)
        stab, tokens = page.frame_locator("#sheet").get_by_text("Stab"), page.locator("#tokens button")
        page.get_by_label("Run mod.js").check()
        page.get_by_role("button", name="Add player").click()
        page.get_by_role("button", name="New", exact=True).click()
        page.get_by_role("button", name="+ Unlinked").click()
        page.get_by_label("Seat", exact=True).select_option(label="Player 1")
        expect(page.get_by_label("Name", exact=True)).to_have_value("Character 1")
        stab.click()
        page.locator("#picking").get_by_text("Cancel").click()
        stab.click()
        tokens.last.click()
        expect(tokens.last).to_have_text("Character 2 2skull")
        expect(page.locator(".tt-content")).to_have_count(0)
        page.get_by_label("Seat", exact=True).select_option(label="GM")
        expect(page.locator(".tt-content")).to_have_text(["Stabbed"])

        page.reload()
        expect(tokens).to_have_text(["Character 1", "Character 2", "Character 2 2skull7"])
        stab.click()
        tokens.last.click()
        expect(tokens.last).to_have_text("Character 2 2skull6")
        page.get_by_role("link", name="Install").click()
        expect(page.get_by_role("button", name="Copy mod.js")).to_be_visible()
        expect(page.locator("#problems li")).to_have_count(0)
