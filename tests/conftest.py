import pytest
from click.testing import CliRunner

from rulepress.cli import rulepress
from rulepress.tabletop.browser import launch_chromium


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
