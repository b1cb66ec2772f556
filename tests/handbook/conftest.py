import re
import shutil
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from msgspec.structs import replace

from rulepress.handbook.build import build_handbook
from rulepress.loader.load import load_system
from rulepress.model.system import Chapter
from rulepress.problems import ContentError, Source

LANTERN = Path(__file__).parent / "lantern"


@pytest.fixture(scope="session")
def lantern():
    return load_system(LANTERN)


@pytest.fixture
def edited(tmp_path):
    """Lantern, with one piece of its YAML changed."""

    def load(old, new):
        folder = shutil.copytree(LANTERN, tmp_path / "lantern")
        text = (folder / "system.yaml").read_text(encoding="utf-8")
        assert old in text
        (folder / "system.yaml").write_text(text.replace(old, new), encoding="utf-8")
        return load_system(folder)

    return load


@pytest.fixture
def book(lantern):
    """The files of a book whose chapters, c1.md and so on, hold this prose."""

    def build(*proses, system=lantern):
        chapters = tuple(
            Chapter(id=f"c{n}", label=f"Part {n}", prose=Source(f"c{n}.md", prose), folder=system.folders[0])
            for n, prose in enumerate(proses, 1)
        )
        return build_handbook(replace(system, book=replace(system.book, chapters=chapters)))

    return build


@pytest.fixture
def chapter(book):
    """One chapter of the web page, without its title."""

    def read(prose, **options):
        section = BeautifulSoup(book(prose, **options)["handbook.html"], "html.parser").section
        section.h1.decompose()
        return section

    return read


@pytest.fixture
def says(chapter):
    return lambda prose, **options: " ".join(chapter(prose, **options).get_text().split())


@pytest.fixture
def faults(book):
    def collect(*proses):
        with pytest.raises(ContentError) as raised:
            book(*proses)
        return [(str(each.place), each.message, each.hint) for each in raised.value.problems]

    return collect


@pytest.fixture(scope="session")
def site_pages():
    """Each page's HTML, as a site would make it: cut at the breaks, then parsed alone (B2)."""
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])

    def render(markdown):
        column = "<div style='break-after:column'></div>"
        markdown = re.sub(r"(?m)^\\column(break)?$", column, markdown)
        return [parser.render(page) for page in re.split(r"(?m)^\\page(?:break)?$", markdown)]

    return render
