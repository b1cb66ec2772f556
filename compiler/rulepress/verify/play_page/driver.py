"""Opens play.html from a file, with no network, on a phone's screen."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from rulepress.javascript.linker import link
from rulepress.play.build import ANYONE, PLAY_FILE
from rulepress.tabletop.driver import Tabletop
from rulepress.tabletop.server import Files

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Frame, Page

_START = "window.automation = new PlayAutomation(window.rulepress);\n"


class PlayPage(Tabletop):
    """A character stands for its own token. There are no seats, macros or Mod."""

    has_macro_bar = False
    anyone = ANYONE

    def __init__(self, page: Page, folder: Path) -> None:
        self._attach(page)
        self._file = folder / PLAY_FILE

    @property
    def sheet(self) -> Frame:
        return self.page.main_frame

    def load(self, files: Files) -> None:
        """Saves the build over the last, and opens it. Characters stay."""
        self._file.write_text(str(files[PLAY_FILE]), encoding="utf-8")
        self._page.goto(self._file.as_uri())
        self._page.evaluate(f"() => {{\n{link(_START, Path(__file__).resolve().parent)}{_START}}}")


@contextmanager
def open_play_page(browser: Browser, files: Files) -> Iterator[PlayPage]:
    with (
        TemporaryDirectory() as folder,
        browser.new_context(viewport={"width": 360, "height": 740}, offline=True) as context,
    ):
        page = PlayPage(context.new_page(), Path(folder))
        page.load(files)
        yield page
