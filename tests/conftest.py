import signal

import pytest
from click.testing import CliRunner

from rulepress.cli import rulepress
from rulepress.tabletop.browser import launch_chromium
from rulepress.tabletop.driver import open_tabletop

# A background job ignores Ctrl+C, and so would each command that a test interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def browser():
    """One Chromium for the whole run. Without one, tests fail with advice; they are never skipped."""
    with launch_chromium() as chromium:
        yield chromium


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Calls the command in an empty folder, and checks its exit status. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)

    def call(*args, status=0):
        result = CliRunner().invoke(rulepress, [str(arg) for arg in args], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return call


@pytest.fixture(scope="session")
def spare_tabletop(browser):
    """Opening a page costs more than most tests that need one."""
    with open_tabletop(browser, {"sheet.html": ""}) as opened:
        yield opened


@pytest.fixture
def blank_table(spare_tabletop):
    """A tabletop with no sheet yet. The test fails if it leaves a problem."""
    spare_tabletop.load({"sheet.html": ""})
    spare_tabletop.clear()
    spare_tabletop.new_character(name="Ash")
    yield spare_tabletop
    assert spare_tabletop.problems() == []
