from pathlib import Path

import pytest

from authoring import GUILD
from rulepress import load_system
from rulepress.tabletop.driver import open_tabletop

SYSTEMS = Path(__file__).parents[1] / "systems"


@pytest.fixture(scope="session")
def tabletop(browser):
    """Opening a page costs more than most of these tests, so they share one."""
    with open_tabletop(browser, {"sheet.html": ""}) as shared:
        yield shared


@pytest.fixture(scope="session")
def tiny_quest():
    return load_system(SYSTEMS / "tiny_quest")


@pytest.fixture(scope="session")
def kitchen_sink():
    return load_system(SYSTEMS / "kitchen_sink")


@pytest.fixture(scope="session")
def instinct():
    return load_system("instinct")


@pytest.fixture
def changed_tiny_quest(tmp_path):
    """Tiny Quest with one piece of its YAML replaced."""

    def load(old, new):
        text = (SYSTEMS / "tiny_quest" / "system.yaml").read_text(encoding="utf-8")
        assert text.count(old) == 1
        (tmp_path / "system.yaml").write_text(text.replace(old, new), encoding="utf-8")
        return load_system(tmp_path)

    return load


@pytest.fixture(scope="session")
def guild():
    return load_system(GUILD)
