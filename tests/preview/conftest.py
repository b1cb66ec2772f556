"""A preview whose builds are run by the test, so that nothing depends on when a save is noticed."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from rulepress.preview.previews import SystemPreview
from rulepress.preview.table_file import TableFile
from rulepress.tabletop.server import serve

RULES = """format: 1
name: Lantern
version: "1.0"
attributes:
  might: {type: integer, default: 2}
  power: {formula: might * 2}
lists:
  pack: {fields: {title: {type: text}}}
actions:
  strike:
    inputs: {bonus: {type: integer, default: 0}}
    steps: [{roll: {blow: 1d6 + power + bonus}}]
    show: [blow]
book:
  chapters:
    lore: {label: Lore, file: lore.md}
"""
LORE = "A long road.\n\n" * 150


class Game:
    def __init__(self, folder):
        self.folder, self.running, self.preview = folder, ExitStack(), None
        folder.mkdir(parents=True)
        self.save(lore=LORE)

    def start(self, port=0):
        self.server = self.running.enter_context(serve({"sheet.html": ""}, port, TableFile(self.folder)))
        self.port = int(self.server.url.strip("/").rpartition(":")[2])
        self.preview = SystemPreview(self.server, self.folder, lambda problems: None)
        list(self.preview.rebuild())
        return self

    def stop(self):
        self.running.close()
        self.preview = None

    def save(self, old="", new="", lore=None):
        """Saves the rules with one change from the first ones."""
        (self.folder / "system.yaml").write_text(RULES.replace(old, new), encoding="utf-8")
        if lore is not None:
            (self.folder / "lore.md").write_text(lore, encoding="utf-8")
        if self.preview:
            list(self.preview.rebuild())

    def file(self, path):
        return (self.server.content(path) or b"").decode()


class Tab:
    def __init__(self, page):
        self.page, self.sheet = page, page.frame_locator("#sheet")
        self.notices = page.locator("#notices")

    def ready(self):
        self.page.get_by_text("Watching for saves").wait_for()
        return self

    def reload(self):
        self.page.reload()
        self.ready()

    def field(self, name):
        return self.sheet.locator(f"input[name$='_{name}']:visible").first

    def type(self, name, text):
        self.field(name).fill(text)
        self.field(name).press("Enter")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def show(self, view):
        self.page.get_by_role("link", name=view, exact=True).click()

    def say(self, text):
        self.page.get_by_label("Message", exact=True).fill(text)
        self.page.keyboard.press("Enter")

    def until_saved(self, game, text):
        for _ in range(600):
            if text in str(game.server.table.kept.table):
                return
            self.page.wait_for_timeout(50)
        pytest.fail(f"{text} was never saved")


@pytest.fixture
def new_game(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEPRESS_TABLES", str(tmp_path / "tables"))
    with ExitStack() as games:

        def make(path="lantern"):
            game = Game(tmp_path / path)
            games.callback(game.stop)
            return game

        yield make


@pytest.fixture
def game(new_game):
    return new_game().start()


@pytest.fixture
def open_tab(browser):
    """Opens tabs of one browser. The test fails if the page's own code throws."""
    errors = []
    expect.set_options(timeout=20_000)  # other tests share the cores
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        context.on("weberror", lambda each: errors.append(each.error))

        def open_at(server, width=1366, height=650, script=""):
            page = context.new_page()
            page.set_viewport_size({"width": width, "height": height})
            page.add_init_script(script)
            page.goto(server.url)
            return Tab(page).ready()

        yield open_at
    expect.set_options(timeout=None)
    assert errors == []
