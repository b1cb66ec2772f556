import json
import re

import pytest
from bs4 import BeautifulSoup
from msgspec.structs import replace

from rulepress.handbook.build import build_handbook

PAGED = {"handbook.gmbinder.md": "phb", "handbook.homebrewery.md": "page"}
AWKWARD = [
    "*Slam* | {x} {{note }} <b>&amp;</b> _a_ `b` ~~c~~ [d](e) ^2^ $[v] a :: b :fas_star: #1",
    "one\n\\pagebreak\n\\page\n\n\\columnbreak\n======\n___\n</div></style>",
    "- item",
    "1. item",
    "# heading",
    "> quote",
    'Pokémon "it\'s" -- www.example.com ...',
]
EVERYWHERE = """
{% set s = tables.spells.spark %}
{{ s }}

### {{ s }}

- {{ s }}

**{{ s }}**

{{ badge(s) }}
{{ table([s], ["name"]) }}
{% call stat_block(s, stats={"a": s}) %}{{ s }}{% endcall %}
"""


def soup(html):
    return BeautifulSoup(html, "html.parser")


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("name", AWKWARD)
def test_content_stays_text_in_every_target(book, edited, site_pages, name):
    files = book(EVERYWHERE, system=edited("name: Spark", f"name: {json.dumps(name)}"))
    chapters = [soup(files["handbook.html"]).section]
    for file in PAGED:
        _cover, _contents, page, _index = site_pages(files[file])
        chapters.append(soup(page))
        prose = re.sub(r"<[^>]*>|&#\d+;|\| :-- \|", "", files[file].partition("</style>")[2])
        assert not re.search(r"[{}^$]|::|:\w+:|--|\.\.\.|www\.|['\"]", prose)  # Homebrewery's own marks (B7)
    for chapter in chapters:
        assert squeezed(chapter.get_text()).count(squeezed(name)) == 9


def test_two_values_cannot_make_a_mark_between_them(book):
    assert "a &#45;- b" in book("a {{ '-' }}{{ '-' }} b")["handbook.homebrewery.md"]


def test_html_in_prose_is_text(chapter):
    assert chapter("<script>alert(1)</script>").get_text().strip() == "<script>alert(1)</script>"


def test_each_site_gets_its_own_breaks(book):
    files = book("a\n\\columnbreak\nb\n\\pagebreak\nc")
    breaks = {name: re.findall(r"(?m)^\\.*", text) for name, text in files.items()}
    assert breaks == {
        "handbook.gmbinder.md": ["\\pagebreak", "\\pagebreak", "\\columnbreak", "\\pagebreak"],
        "handbook.homebrewery.md": ["\\page", "\\page", "\\column", "\\page"],
        "handbook.html": [],
    }
    assert files["handbook.homebrewery.md"].startswith("```metadata\n")


@pytest.mark.parametrize("file", PAGED)
def test_contents_that_outgrow_a_page_give_each_headings_real_page(book, site_pages, file):
    prose = "{% for n in range(120) %}\n## Topic {{ n }}\n{{ see('Topic 119') }}\n\\pagebreak\n{% endfor %}"
    pages = [soup(page) for page in site_pages(book(prose)[file])]
    real = {page.h2.get_text(): number for number, page in enumerate(pages, 1) if page.h2}
    lines = [line for page in pages for line in page.select(".rp-contents-section a")]
    assert {line.span.get_text(): int(line.select("span")[1].get_text()) for line in lines} == real
    assert (len(real), real["Topic 0"]) == (120, 4)
    assert (pages[3].a.get_text(), pages[3].a["href"]) == ("Topic 119, page\u00a0123", "#p123")
    assert all(page.select_one(".rp-folio").get_text() == str(n) for n, page in enumerate(pages[1:], 2))


def test_a_stat_block_outranks_a_table_row_as_a_target(lantern):
    assert "<a href='#p5'>Flood, page&nbsp;5</a>" in build_handbook(lantern)["handbook.gmbinder.md"]


def test_web_links_lead_somewhere_and_nothing_is_fetched(lantern):
    text = build_handbook(lantern)["handbook.html"]
    page = soup(text)
    ids = [each["id"] for each in page.select("[id]")]
    assert len(ids) == len(set(ids))
    assert {link["href"][1:] for link in page.select("a")} == set(ids) - {"_search"}
    assert "http:" not in text
    assert "https:" not in text


def test_a_system_without_chapters_gets_a_whole_book(book):
    page = soup(book()["handbook.html"])
    text = " ".join(page.get_text().split())
    for words in [
        "Its maximum is 4 × Level + 2 × Grit + Blessing.",
        "Weight × Grit",
        "Water fills the room.",
        "Roll Check: 1d20 + Grit − Burden.",
        "1d20 [8] + Grit [3] − Burden [2] = 9",
        "A fall costs 2 Vigour a foot.",
        "Free to copy.",
    ]:
        assert words in text


def test_the_theme_colours_every_form(lantern):
    files = build_handbook(replace(lantern, theme=replace(lantern.theme, primary="#123456")))
    assert all("#123456" in text for text in files.values())


def test_the_web_page_fits_a_phone(browser, lantern):
    with browser.new_page(viewport={"width": 360, "height": 700}) as page:
        page.set_content(build_handbook(lantern)["handbook.html"])
        assert page.evaluate("document.documentElement.scrollWidth") == 360
