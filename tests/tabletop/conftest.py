from contextlib import ExitStack

import pytest

from rulepress.tabletop.driver import open_tabletop


@pytest.fixture(scope="session")
def shared_tabletop(browser):
    with open_tabletop(browser, {"sheet.html": ""}) as tabletop:
        yield tabletop


@pytest.fixture
def play(shared_tabletop):
    """Installs a small sheet on the shared page and opens a new character on it."""

    def install(html="", worker="", css="", stored=None, **options):
        tabletop = shared_tabletop
        tabletop.configure(**options)
        # The character is made under an empty sheet, so that no earlier worker can write to it.
        tabletop.load({"sheet.html": ""})
        tabletop.clear()
        tabletop.new_character(stored, name="Hero")
        tabletop.load({"sheet.html": f'{html}<script type="text/worker">{worker}</script>', "sheet.css": css})
        return tabletop

    return install


@pytest.fixture
def seat_at(browser):
    """Opens a page of its own, with no tokens yet: seats and a Mod's state would outlast a shared one."""
    with ExitStack() as opened:

        def start(files, **options):
            tabletop = opened.enter_context(open_tabletop(browser, files, **options))
            tabletop.remove_token(tabletop.tokens()[0].id)
            return tabletop

        yield start
