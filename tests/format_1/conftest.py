from pathlib import Path

import pytest

from rulepress import load_system


@pytest.fixture(scope="session")
def lantern_folder():
    return Path(__file__).parent / "content" / "lantern"


@pytest.fixture(scope="session")
def lantern(lantern_folder):
    return load_system(lantern_folder)
