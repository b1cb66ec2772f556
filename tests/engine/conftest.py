import pytest

from authoring import CARAVAN
from rulepress import Character, load_system


@pytest.fixture(scope="session")
def caravan():
    return load_system(CARAVAN)


@pytest.fixture
def hero(caravan):
    return Character(caravan)
