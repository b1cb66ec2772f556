"""What a save does to the page, and what Install then gives."""

import gc

import pytest
from playwright.sync_api import expect

from rulepress.loader.load import load_system
from rulepress.model.system import System
from rulepress.publish import built_files
from rulepress.tabletop.server import serve

BROKEN = "{{ nothing_of_the_kind }}"
RELABELLED = ("might: {", "might: {label: Brawn, ")


def copy(tab, name):
    button = tab.page.locator(f"[data-copy='{name}']")
    button.click()
    expect(button).to_contain_text("Copied")
    expect(button).to_be_in_viewport()
    return tab.page.evaluate("navigator.clipboard.readText()")


def test_copy_gives_one_build_while_a_chapter_is_broken(game, open_tab):
    first = built_files(load_system(game.folder))
    tab = open_tab(game.server)
    game.save(*RELABELLED, lore=BROKEN)
    expect(tab.sheet.get_by_text("Brawn").first).to_be_visible()
    expect(tab.page.locator("#faults-summary")).to_have_text("1 error. The book is from an earlier save.")
    tab.show("Install")
    expect(tab.page.locator("#install-stale")).to_contain_text("the last save that had none")
    for name in ("sheet.html", "sheet.css", "handbook.homebrewery.md"):
        assert copy(tab, name) == first[name].decode()
    with tab.page.expect_download() as saving:
        tab.page.get_by_text("Save play.html").click()
    assert saving.value.path().read_bytes() == first["play.html"]

    game.save(*RELABELLED, lore="Mended.")
    expect(tab.button("Copy HTML again")).to_be_visible()
    expect(tab.page.locator("#install-stale")).to_be_hidden()
    assert "Brawn" in copy(tab, "sheet.html")


@pytest.mark.parametrize(
    ("fault", "summary"),
    [
        ({"lore": BROKEN}, "1 error."),
        ({"old": "* 2", "new": "* two"}, "1 error. The sheet will appear once your files are mended."),
    ],
)
def test_a_game_broken_from_the_start_has_nothing_to_copy(new_game, open_tab, fault, summary):
    game = new_game()
    game.save(**fault)
    tab = open_tab(game.start().server)
    tab.show("Install")
    expect(tab.page.locator("#faults-summary")).to_have_text(summary)
    expect(tab.page.locator("#install-stale")).to_contain_text("nothing to copy")
    expect(tab.page.locator("[data-copy]:visible")).to_have_count(0)


def test_half_a_build_is_not_offered(game):
    (game.folder / "lore.md").write_text("Short.", encoding="utf-8")
    for _ in game.preview.rebuild():
        assert "A long road." in game.file("/finished/handbook.html")
    assert "Short." in game.file("/finished/handbook.html")


def test_a_build_that_loses_a_released_name_is_not_offered(game, run):
    run("release", game.folder)
    game.save("pack:", "bag:")
    assert "repeating_bag" in game.file("/built/sheet.html")
    assert "repeating_pack" in game.file("/finished/sheet.html")
    assert "`pack` is gone" in next(game.server.statuses())


def test_a_file_that_is_no_longer_built_goes(game):
    game.save("book:", "  hex: {target: true, steps: [{send: strike}]}\nbook:")
    assert game.file("/finished/mod.js")
    game.save()
    assert game.file("/built/mod.js") == game.file("/finished/mod.js") == ""


def test_the_button_says_why_it_could_not_copy(game, open_tab):
    tab = open_tab(game.server, script="navigator.clipboard.write = () => Promise.reject(new Error('No'))")
    tab.show("Install")
    tab.button("Copy CSS").click()
    expect(tab.button("Could not copy")).to_be_in_viewport()
    expect(tab.page.get_by_role("link", name="Save sheet.css")).to_be_in_viewport()
    game.stop()
    tab.button("Copy HTML").click()
    expect(tab.page.get_by_text("The preview had stopped")).to_be_in_viewport()


def test_a_save_waits_for_an_open_query(game, open_tab):
    tab = open_tab(game.server)
    tab.page.get_by_label("Next dice").fill("3")
    tab.sheet.get_by_role("button", name="Strike").click()
    tab.page.locator("#query input").fill("10")
    game.save("* 2", "* 3")
    expect(tab.notices).to_contain_text("Your save will load")
    tab.button("Submit").click()
    expect(tab.field("power")).to_have_value("6")
    expect(tab.page.locator(".tt-content")).to_contain_text("17")
    expect(tab.notices).to_be_empty()
    expect(tab.page.locator("#problems li")).to_have_count(0)


def test_a_save_waits_for_a_target_but_not_for_a_stuck_worker(open_tab):
    sheet = """<button type="action" name="act_aim">Aim</button>
    <button type="action" name="act_spin">Spin</button>
    <script type="text/worker">
    on("clicked:aim", () => startRoll("At @{target|token_name}", ({rollId}) => finishRoll(rollId, {})));
    on("clicked:spin", () => { for (;;); });
    </script>"""
    with serve({"sheet.html": sheet}) as server:
        tab = open_tab(server)
        tab.sheet.get_by_text("Aim").click()
        expect(tab.page.locator("#picking")).to_be_visible()
        server.update({"sheet.html": f"<p>Second</p>{sheet}"})
        expect(tab.notices).to_contain_text("Your save will load")
        tab.page.locator("#tokens button").click()
        expect(tab.sheet.get_by_text("Second")).to_be_visible()
        expect(tab.page.locator(".tt-content")).to_have_text("At Character 1")
        tab.sheet.get_by_text("Spin").click()
        server.update({"sheet.html": "<p>Third</p>"})
        expect(tab.sheet.get_by_text("Third")).to_be_visible()


@pytest.mark.parametrize(("way", "power"), [("Use it with 1.0", "15"), ("Reset it", "6")])
def test_stepping_back_a_version(game, open_tab, way, power):
    tab = open_tab(game.server)
    tab.type("might", "5")
    game.save('"1.0"', '"1.1"')
    tab.until_saved(game, "'rp_version': '1.1'")
    expect(tab.notices).to_be_empty()
    game.save("* 2", "* 3")
    expect(tab.notices).to_contain_text("last opened with version 1.1")
    tab.button(way).click()
    expect(tab.field("power")).to_have_value(power)
    expect(tab.sheet.get_by_text("newer version")).to_be_hidden()
    expect(tab.notices).not_to_contain_text("last opened")


def test_the_server_lets_go_of_old_builds(game):
    def alive():
        gc.collect()
        return sum(isinstance(each, System) for each in gc.get_objects())

    counts = []
    for number in range(6):
        game.save("* 2", f"* {number}")
        counts.append(alive())
    assert counts[-1] == counts[1]


def test_the_page_lets_go_of_old_builds(game, open_tab):
    tab = open_tab(game.server)
    devtools = tab.page.context.new_cdp_session(tab.page)
    counts = []
    for number in range(3, 9):
        game.save("* 2", f"* {number}")
        expect(tab.field("power")).to_have_value(str(2 * number))
        devtools.send("HeapProfiler.collectGarbage")
        counts.append(devtools.send("Memory.getDOMCounters")["nodes"])
    one_sheet = tab.sheet.locator("*").count()
    assert min(counts[-2:]) - counts[1] < one_sheet
