import pytest

from rulepress.tabletop.browser import launch_chromium


@pytest.fixture(scope="session")
def browser():
    """One Chromium for the whole run. Without one, tests fail with advice; they are never skipped."""
    with launch_chromium() as chromium:
        yield chromium
