"""The table outlasts a reload, the tab and the command, and characters can be reset and deleted."""

import pytest
from playwright.sync_api import expect

from rulepress.tabletop.kept_table import Kept
from rulepress.tabletop.server import serve

SHEET = """<button type="roll" name="roll_hit" value="[[7 &{tracker}]] [Again](~hit)">Hit</button>
<input type="text" name="attr_motto">
<details><summary>More</summary><p style="height: 3000px">Long</p></details>"""
MOD = """on("chat:message", ({type}) => {
    if (type === "api") sendChat("Mod", `Call ${state.calls = (state.calls || 0) + 1}`); });"""
NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('Refused'); }})"
FULL_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('Full', 'QuotaExceededError'); }"


def rename(tab, name):
    tab.page.get_by_label("Name", exact=True).fill(name)
    tab.page.keyboard.press("Tab")


def test_a_reload_keeps_everything(open_tab):
    with serve({"sheet.html": SHEET, "mod.js": MOD}) as server:
        tab = open_tab(server)
        page, messages = tab.page, tab.page.locator(".tt-content")
        tab.sheet.get_by_text("Hit").drag_to(page.locator("#macro-bar"))
        tab.sheet.get_by_text("Hit").click()
        rename(tab, "<b>Ash</b>")
        expect(page.locator("#turns li")).to_have_text("<b>Ash</b>7")
        tab.button("Add player").click()
        tab.button("+ Unlinked").click()
        page.get_by_label("Run mod.js").check()
        for text in ("/w gm <img src=x onerror=alert(1)>Secret", "!call"):
            tab.say(text)
        expect(messages).to_have_text(["7 Again", "Secret", "Call 1"])
        problems = page.locator("#problems li").all_text_contents()
        page.get_by_label("Dark mode").check()
        page.get_by_label("Width").fill("500")
        page.get_by_label("Next dice").fill("4")
        page.get_by_label("Message", exact=True).fill("Half a")
        tab.button("Window").click()
        tab.sheet.get_by_text("More").click()
        tab.field("motto").fill("Not yet entered")
        tab.sheet.locator("html").evaluate("root => root.scrollTo(0, 700)")

        for _ in range(2):
            tab.reload()
            assert tab.sheet.locator("html").evaluate("root => root.scrollTop") == 700
            expect(tab.field("motto")).to_have_value("Not yet entered")
            expect(messages).to_have_text(["7 Again", "Secret", "Call 1"])
            expect(page.locator("#turns li")).to_have_text("<b>Ash</b>7")
            expect(page.locator("#tokens [aria-pressed=true]")).to_have_text("<b>Ash</b> 2")
            expect(page.locator("#problems li")).to_have_text(problems)
            expect(page.locator(".tt-macro")).to_contain_text("Hit")
            expect(page.get_by_label("Dark mode")).to_be_checked()
            expect(page.locator("#sheet")).to_have_css("width", "500px")
            expect(page.get_by_label("Width")).to_be_hidden()
            expect(page.get_by_label("Message", exact=True)).to_have_value("Half a")

        tab.say("!call")
        expect(messages.last).to_have_text("Call 2")
        tab.say("[[1d100]]")
        expect(messages.last).to_have_text("4")
        page.get_by_role("link", name="Again").click()
        expect(messages.last).to_have_text("7 Again")
        page.get_by_label("Seat", exact=True).select_option(label="Player 1")
        tab.reload()
        expect(messages).to_have_text(["7 Again", "Call 1", "Call 2", "4", "7 Again"])
        tab.button("Leave").click()
        expect(page.locator("#seats option")).to_have_text(["GM"])


def test_a_reload_keeps_the_place_in_the_book(game, open_tab):
    tab = open_tab(game.server)
    tab.show("Handbook")
    book = tab.page.frame_locator("#book").locator("html")
    expect(book).to_contain_text("A long road.")
    book.evaluate(
        "async root => { await document.fonts.ready; root.scrollTo({top: 2000, behavior: 'instant'}); }"
    )
    tab.reload()
    expect(book).to_have_js_property("scrollTop", 2000)
    tab.show("Sheet")
    tab.reload()
    tab.show("Handbook")
    expect(book).to_have_js_property("scrollTop", 2000)


@pytest.mark.parametrize("script", [NO_STORAGE, FULL_STORAGE], ids=["refused", "full"])
def test_characters_outlast_the_tab_and_the_command_whatever_the_browser_stores(game, open_tab, script):
    tab = open_tab(game.server, script=script)
    tab.type("might", "41")
    tab.until_saved(game, "'might': '41'")
    tab.page.close()
    game.stop()
    expect(open_tab(game.start().server, script=script).field("power")).to_have_value("82")


def test_a_start_with_errors_loses_nothing(game, open_tab):
    tab = open_tab(game.server)
    tab.type("might", "41")
    tab.sheet.get_by_role("button", name="Strike").click()
    tab.button("Submit").click()
    tab.until_saved(game, "sheet-rp-card")
    game.stop()
    game.save("* 2", "* two")
    tab = open_tab(game.start().server)
    tab.reload()
    game.save()
    expect(tab.field("power")).to_have_value("82")
    expect(tab.page.locator(".sheet-rp-card")).to_contain_text("Strike")


def test_an_edit_made_while_the_command_is_stopped_is_saved_when_it_starts(game, open_tab):
    tab = open_tab(game.server)
    tab.until_saved(game, "rp_history")  # the worker has been fetched
    game.stop()
    expect(tab.page.get_by_text("The preview has stopped")).to_be_visible()
    tab.type("might", "41")
    game.start(game.port)
    tab.until_saved(game, "'might': '41'")
    expect(tab.ready().field("power")).to_have_value("82")


def test_two_games_of_one_name_on_one_port_share_nothing(game, new_game, open_tab):
    tab = open_tab(game.server)
    tab.type("might", "41")
    tab.until_saved(game, "'might': '41'")
    game.stop()
    other = new_game("elsewhere/lantern").start(game.port)
    expect(tab.field("might")).to_have_value("2")
    other.stop()
    game.start(game.port)
    expect(tab.field("might")).to_have_value("41")


def test_a_second_tab_takes_the_table_and_can_give_it_back(game, open_tab):
    first = open_tab(game.server)
    first.type("might", "41")
    first.until_saved(game, "'might': '41'")
    second = open_tab(game.server)
    expect(second.field("might")).to_have_value("41")
    expect(first.notices).to_contain_text("another tab")
    expect(first.page.locator("#sheet-view")).to_have_attribute("inert", "")
    second.type("might", "42")
    second.until_saved(game, "'might': '42'")
    first.show("Handbook")
    game.save(lore="Still followed.")
    expect(first.page.frame_locator("#book").locator("main")).to_contain_text("Still followed.")
    first.show("Sheet")
    first.button("Use it here").click()
    expect(first.field("might")).to_have_value("42")
    expect(second.notices).to_contain_text("another tab")


def test_a_driven_page_neither_reads_nor_takes_the_table(game, open_tab):
    tab = open_tab(game.server)
    tab.type("might", "41")
    tab.until_saved(game, "'might': '41'")
    holder = game.server.table.kept.holder
    driven = tab.page.context.new_page()
    driven.goto(f"{game.server.url}?driven")
    assert driven.evaluate("automation.load().then(() => automation.game.characters.size)") == 0
    assert driven.locator("#sheet").bounding_box()["width"] == 900
    assert game.server.table.kept.holder == holder


def test_a_folder_that_cannot_be_written_is_named(game, open_tab, tmp_path):
    (tmp_path / "tables").write_text("A file is in the way.", encoding="utf-8")
    tab = open_tab(game.server)
    expect(tab.notices).to_contain_text("only until the preview stops")
    tab.type("might", "41")
    tab.reload()
    expect(tab.field("power")).to_have_value("82")
    (tmp_path / "tables").unlink()
    tab.type("might", "42")
    expect(tab.notices).to_be_empty()


def test_a_table_that_makes_no_sense_is_erased_only_when_asked(game, open_tab):
    game.server.table.remember(Kept(table={"game": {"characters": 5}}))
    tab = open_tab(game.server)
    expect(tab.notices).to_contain_text("cannot be read")
    assert game.server.table.kept.table == {"game": {"characters": 5}}
    tab.button("Erase it and start afresh").click()
    expect(tab.field("power")).to_have_value("4")


def test_a_reset_can_be_undone_and_so_can_the_undoing(game, open_tab):
    tab = open_tab(game.server)
    rename(tab, "Ash")
    tab.type("might", "41")
    tab.sheet.get_by_text("+Add").click()
    tab.type("title", "Rope")
    tab.button("Reset").click()
    expect(tab.field("power")).to_have_value("4")
    expect(tab.sheet.locator(".repitem")).to_have_count(0)
    expect(tab.page.locator("#tokens button")).to_have_text("Ash")
    tab.type("might", "7")
    tab.button("Undo").click()
    expect(tab.field("power")).to_have_value("82")
    expect(tab.field("title")).to_have_value("Rope")
    tab.page.get_by_text("Deleted and reset").click()
    tab.button("Restore Ash").click()
    expect(tab.field("power")).to_have_value("14")


def test_a_deleted_character_comes_back_with_its_token_and_turn(game, open_tab):
    tab = open_tab(game.server)
    names, turns = tab.page.locator("#characters option"), tab.page.locator("#turns li")
    tab.button("New").click()
    rename(tab, "<i>Ash</i>")
    tab.type("might", "41")
    tab.say("[[9 &{tracker}]]")
    expect(turns).to_have_count(1)
    tab.button("Delete").dblclick()
    expect(tab.notices).to_contain_text("Deleted <i>Ash</i>.")
    expect(names).to_have_text(["Character 1"])
    expect(turns).to_have_count(0)
    tab.button("Delete").click()
    tab.reload()
    expect(tab.page.get_by_text("There is no character")).to_be_visible()
    expect(tab.button("Delete")).to_be_disabled()
    tab.page.get_by_text("Deleted and reset").click()
    tab.button("Restore <i>Ash</i>").click()
    expect(tab.field("power")).to_have_value("82")
    expect(turns).to_have_text(["<i>Ash</i>9"])
    expect(tab.page.locator("#tokens button")).to_have_text(["<i>Ash</i>"])
    expect(tab.page.locator("#problems li")).to_have_count(0)
