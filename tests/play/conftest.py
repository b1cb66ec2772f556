import pytest

from phones import PHONE, SKIRMISH, Phone, publish
from rulepress import load_system


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Gives the play.html of a system, built once."""
    pages = {}

    def page_of(name):
        if name not in pages:
            pages[name] = publish(load_system(name), tmp_path_factory.mktemp("play"))
        return pages[name]

    return page_of


@pytest.fixture
def device(browser):
    """One phone's browser. The test fails if a page throws, or asks for anything but its own file."""
    faults = []
    with browser.new_context(**PHONE) as context:
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("request", lambda request: request.url.startswith("http") and faults.append(request.url))
        yield context
    assert faults == []


@pytest.fixture
def phone(device, built):
    """Skirmish, in which a new character has Might 2, 20 HP and Armour 10."""
    return Phone(device, built(SKIRMISH))
