import pytest

from rulepress import load_system
from rulepress.sheet.build import build_sheet


@pytest.fixture(scope="session")
def instinct():
    return load_system("instinct")


@pytest.fixture(scope="session")
def instinct_files(instinct):
    return build_sheet(instinct)
