import base64

import pytest
from bs4 import BeautifulSoup
from msgspec.structs import replace

from rulepress.handbook import document as doc
from rulepress.handbook.build import compose
from rulepress.handbook.prose import images
from rulepress.model.system import Chapter
from rulepress.problems import ContentError, Source

SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2"><rect width="3" height="2"/></svg>'
SIZED = "width=300, height=200, alt='A cave'"


@pytest.fixture
def illustrated(lantern, tmp_path):
    folder = tmp_path.resolve() / "game"
    (folder / "maps").mkdir(parents=True)
    (folder / "maps/cave.svg").write_bytes(SVG)
    (folder / "words.png").write_bytes(b"only words")
    (folder / "huge.png").write_bytes(bytes(4 * 1024 * 1024 + 1))
    (tmp_path / "outside.svg").write_bytes(SVG)
    return replace(lantern, folders=(folder,))


def test_the_web_page_embeds_the_file_and_the_sites_use_the_hosted_copy(book, illustrated):
    call = (
        "image('maps/cave.svg', width=300, height=200, alt='<A> \\'cave\\'', url='https://example.com/c.svg')"
    )
    files = book(f"{{{{ {call} }}}}", system=illustrated)
    picture = BeautifulSoup(files.pop("handbook.html"), "html.parser").img
    assert picture["src"] == f"data:image/svg+xml;base64,{base64.b64encode(SVG).decode()}"
    assert (picture["width"], picture["height"], picture["alt"]) == ("300", "200", "<A> 'cave'")
    for text in files.values():
        assert "https://example.com/c.svg" in text
        assert "data:image" not in text


def test_without_a_hosted_copy_the_sites_show_its_words(book, illustrated):
    files = book(f"{{{{ image('maps/cave.svg', {SIZED}) }}}}", system=illustrated)
    for name in ("handbook.gmbinder.md", "handbook.homebrewery.md"):
        assert "A cave" in files[name]
        assert "<img" not in files[name]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (f"'maps/cove.svg', {SIZED}", "has no image"),
        (f"'../outside.svg', {SIZED}", "has no image"),
        (f"'system.yaml', {SIZED}", "not a PNG, JPEG or SVG"),
        (f"'words.png', {SIZED}", "does not hold a .png image"),
        (f"'huge.png', {SIZED}", "larger than 4 MB"),
        (f"'maps/cave.svg', {SIZED}, url='http://example.com/c.svg'", "cannot show an image from"),
        ("'maps/cave.svg', width=0, height=2, alt='x'", "width is a whole number"),
        ("'maps/cave.svg', width=3, height='50%', alt='x'", "height is a whole number"),
        ("'maps/cave.svg', width=3, height=2, alt=''", "needs words in `alt`"),
        ("'maps/cave.svg', alt='x'", "wrong arguments"),
    ],
)
def test_a_bad_image_is_reported_at_its_line(book, illustrated, arguments, message):
    with pytest.raises(ContentError) as raised:
        book(f"Words.\n\n{{{{ image({arguments}) }}}}", system=illustrated)
    (problem,) = raised.value.problems
    assert problem.place.line == 3
    assert message in problem.message


def test_a_link_cannot_lead_out_of_the_folder(book, illustrated, tmp_path):
    (illustrated.folders[0] / "link.svg").symlink_to(tmp_path / "outside.svg")
    with pytest.raises(ContentError, match="lies outside"):
        book(f"{{{{ image('link.svg', {SIZED}) }}}}", system=illustrated)


def test_every_use_counts_towards_the_limit(book, illustrated, monkeypatch):
    monkeypatch.setattr(images, "ALL_IMAGES", 2 * len(SVG))
    with pytest.raises(ContentError, match="images come to more than"):
        book(f"{{{{ image('maps/cave.svg', {SIZED}) }}}}\n" * 3, system=illustrated)


def test_blocks_know_their_lines(illustrated):
    lines = [
        *("{% set unused = 1 %}", "## About {{ 1 + 1 }}", "```", "a", "```", "```", "b", "```"),
        *("{% call note('N') %}", "{{ 2 }}", "{% endcall %}", "| a |", "| - |", "", "> Quoted", ""),
        *("{{ table('spells', wide=true) }}", f"{{{{ image('maps/cave.svg', {SIZED}) }}}}"),
    ]
    chapter = Chapter(
        id="c", label="C", prose=Source("c.md", "\n".join(lines)), folder=illustrated.folders[0]
    )
    document = compose(replace(illustrated, book=replace(illustrated.book, chapters=(chapter,))))
    placed = [part for part in doc.walk(document.chapters[0].blocks) if isinstance(part, doc.Placed)]
    assert [part.place.line for part in placed] == [2, 3, 6, 9, 12, 15, 17, 18]
