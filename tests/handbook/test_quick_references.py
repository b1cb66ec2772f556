"""Each game's quick reference."""

import re

import pytest
from msgspec.structs import replace

from rulepress.handbook.build import compose
from rulepress.handbook.layout.pages import paginate
from rulepress.handbook.upkeep.staleness import TAG
from rulepress.loader.load import load_system


@pytest.fixture(scope="module", params=["instinct", "explorer", "ptr-gear"])
def game(request):
    return load_system(request.param)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_it_takes_one_page(game, paper):
    document = compose(game)
    pages = paginate(replace(document, paper=paper)).body
    assert sum(each.chapter.title.endswith("Quick Reference") for each in pages) == 1


def test_it_types_no_number(game):
    (chapter,) = (each for each in game.book.chapters if each.label.endswith("Quick Reference"))
    typed = re.sub(r"(?m)^\d+\. ", "", TAG.sub("", chapter.prose.text))
    assert re.findall(r"\d+", typed) == []
