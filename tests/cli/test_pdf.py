from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from pypdf import PdfReader

BOOK = """\
format: 1
name: Caves
version: "1"
attributes: {grit: {type: integer}}
book:
  paper: a4
  chapters:
    down: {label: Going down, file: down.md}
    up: {label: Coming up, file: up.md}
"""
PROSE = {
    "down.md": "## Ropes and what to do when they run out halfway down\n\n"
    'A {{ term("Knot") }} holds. See {{ see("Ladders") }}, or [this](https://example.com/k).',
    "up.md": '## Ladders\n\nClimb.\n\n{{ image("map.svg", width=90, height=60, alt="A map") }}',
    "map.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 60"><text y="30">Grotto</text></svg>',
}
PDF = Path("dist/game/handbook.pdf")


@pytest.fixture
def build(run):
    """Builds in a thread, as Playwright starts only once in each and other tests keep it running."""
    Path("game").mkdir()
    for name, text in {"system.yaml": BOOK, **PROSE}.items():
        Path("game", name).write_text(text, encoding="utf-8")
    with ThreadPoolExecutor(1) as thread:
        yield lambda *args, **options: thread.submit(run, "build", "game", *args, **options).result()


def bookmarks(pdf, outline, depth=0):
    for each in outline:
        if isinstance(each, list):
            yield from bookmarks(pdf, each, depth + 1)
        else:
            yield each.title, depth, pdf.get_destination_page_number(each) + 1


def links(pdf, number):
    """The pages and addresses that one page links to."""
    found = set()
    for link in (each.get_object() for each in pdf.pages[number - 1]["/Annots"]):
        place = pdf.named_destinations.get(link.get("/Dest"))
        found.add(pdf.get_destination_page_number(place) + 1 if place else link["/A"]["/URI"])
    return found


@pytest.mark.parametrize(("options", "points"), [((), (595, 842)), (("--paper", "letter"), (612, 792))])
def test_the_pdf_has_its_pages_bookmarks_and_links(build, options, points):
    build("--pdf", *options)
    pdf = PdfReader(PDF)
    assert len(pdf.pages) == 5  # cover, contents, two chapters, index
    for page in pdf.pages:
        assert (page.mediabox.width, page.mediabox.height) == pytest.approx(points, abs=1)
    assert list(bookmarks(pdf, pdf.outline)) == [
        ("CONTENTS", 0, 2),
        ("CHAPTER I GOING DOWN", 0, 3),
        ("ROPES AND WHAT TO DO WHEN THEY RUN OUT HALFWAY DOWN", 1, 3),
        ("CHAPTER II COMING UP", 0, 4),
        ("LADDERS", 1, 4),
        ("INDEX", 0, 5),
        ("K", 1, 5),
    ]
    assert links(pdf, 2) == {3, 4, 5}
    assert links(pdf, 3) >= {4, "https://example.com/k"}
    assert 3 in links(pdf, 5)
    assert "Grotto" in pdf.pages[3].extract_text()
    assert pdf.metadata.title == "Caves"


@pytest.mark.parametrize(("options", "width"), [((), 595), (("--paper", "letter"), 612)])
def test_the_blank_sheet_has_each_formula_by_its_box(build, options, width):
    Path("game/nerve.yaml").write_text("attributes: {nerve: {formula: 2 * grit + 3}}", encoding="utf-8")
    build("--pdf", *options)
    [page] = PdfReader(PDF.with_name("sheet.pdf")).pages
    assert page.mediabox.width == pytest.approx(width, abs=1)
    assert "= 2 × Grit + 3" in " ".join(page.extract_text().split())


def test_without_chromium_nothing_is_written_and_check_ignores_the_pdf(build, monkeypatch):
    monkeypatch.setenv("RULEPRESS_CHROMIUM", "no-such-browser")
    assert "playwright install chromium" in build("--pdf", status=1).stderr
    assert not Path("dist").exists()
    build()
    build("--check", "--pdf")
    assert not PDF.exists()
    assert "handbook.gmbinder.md: stale" in build("--check", "--paper", "letter", status=1).stderr
