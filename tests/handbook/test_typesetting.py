"""Renders each site's Markdown in Chromium, with the real fonts, and looks at where the text fell."""

import random
import re
from functools import cache
from itertools import pairwise
from pathlib import Path
from statistics import mean

import pytest
from bs4 import BeautifulSoup
from msgspec.structs import replace

from rulepress.handbook import document as doc
from rulepress.handbook.build import compose
from rulepress.handbook.layout.columns import ChapterLayout
from rulepress.handbook.layout.fonts import font_face_css
from rulepress.handbook.layout.geometry import TIGHTENINGS
from rulepress.handbook.layout.pages import paginate
from rulepress.handbook.layout.scripts import scripts_of
from rulepress.handbook.writers.markdown_writer import GMBINDER, HOMEBREWERY, write_markdown
from rulepress.loader.load import load_system
from rulepress.loader.source.files import bundled_systems
from rulepress.model.system import Chapter
from rulepress.problems import Source

HERE = Path(__file__).parent
SURVEY = (HERE / "survey.js").read_text(encoding="utf-8")
PAPER_SIZES = {"letter": (816, 1056), "a4": (794, 1122)}
# Each site's page, and what its own theme sets that ours must overrule (G18, G25, B13, B17).
SITES = {
    "gmbinder": (
        GMBINDER,
        "<div class='phb'>{}</div>",
        """.phb { padding: 1cm 1.7cm 1.5cm; columns: 8cm 2; column-gap: 1cm; font: 14px/1.3 serif }
        .phb p { margin-bottom: 10.5px; line-height: 1.3em }
        .phb p + p { margin-top: -0.8em; text-indent: 1em }
        .phb h2, .phb h3 { margin: 0.2em 0; font-weight: 800 }
        .phb table { font-size: 10pt; margin-bottom: 1em }
        .phb table strong, .phb table em { font-family: monospace }
        .phb h1 + p::first-letter { float: left; font-size: 10em } .phb li { break-inside: avoid }""",
    ),
    "homebrewery": (
        HOMEBREWERY,
        "<div class='page'><div class='columnWrapper'>{}<p>&nbsp;</p><div class='columnSplit'></div>"
        "<p>&nbsp;</p></div></div>",
        """.page { padding: 1.4cm 1.9cm 1.7cm; column-count: 2; font: 16px/1 sans-serif }
        .columnWrapper { max-height: 100%; column-span: all; columns: inherit; column-gap: inherit }""",
    ),
}
WORDS = [
    "a",
    "of",
    "the",
    "lantern",
    "Œuvre",
    "Flabébé",
    "Łódź",
    "well-worn",
    "WWW",
    "1d20",
    "→",
    "ill",
    "passage",
]


def numbered(count, between=" "):
    return between.join(f"w{n}" for n in range(count))


TALL = {
    "nested list": "1. If so:\n    - Then:\n        - " + numbered(70, "\n        - ") + "\n2. Last.",
    "item": f"- {numbered(700)}",
    "box": "> " + numbered(60, "\n>\n> "),
    "list in a box": "> - If so:\n>     - " + numbered(70, "\n>     - "),
    "row": f"| a | b |\n|---|---|\n| Name | {numbered(1500)} |",
    "word": numbered(1500, ""),
}


def prose(dice, count):
    forms = ["{}"] * 12 + ["**{}**", "*{}*", "`{}`", "{{{{ badge('{}') }}}}", "{{{{ see('Topic 7') }}}} {}"]
    return " ".join(dice.choice(forms).format(dice.choice(WORDS)) for _ in range(count))


def generated_chapters():
    dice = random.Random(4)
    rows = "\n".join(f"| Row{n} | {n * 37} | {prose(dice, dice.randint(1, 12))} |" for n in range(120))
    yield f"## Long table\n\n| Name | Cost | Effect |\n|---|--:|---|\n{rows}\n\n{prose(dice, 60)}"
    yield "\n\n".join(
        f"## Topic {n}\n\n{prose(dice, dice.randint(3, 40))} {{{{ term('Épée{n}x') }}}} {prose(dice, 9)} "
        f"{{{{ term('Zed{n}y') }}}} {{{{ term('Zed{n}z') }}}} "
        f"{{{{ term('Zed{n}x') }}}} {{{{ see('Épée{89 - n}x') }}}}"
        for n in range(90)
    )
    long = "Donaudampfschifffahrt" * 5
    many_columns = "\n".join("|" + f" {cell} |" * 9 for cell in ["Heading", "---", *["Something"] * 50])
    blocks = [
        f"## {long}\n\n{long} {prose(dice, 30)} {long * 4}",
        f"| {long} | b |\n|---|---|\n| {long} | {{{{ badge('{long} and more') }}}} |",
        prose(dice, 700),
        f"### Across\n\n{many_columns}",
        "\n".join(f"{n}. {prose(dice, 12)}\n    - {prose(dice, 5)}" for n in range(1, 30)),
        "```\n" + f"code  {long}\n\n" * 12 + "```\n\n---",
        *(
            f"{{% call stat_block('{name}', subtitle='Rare', stats={{'Cost': {n}, 'Range': '{name}'}}) %}}\n"
            f"{prose(dice, 9 * n)}\n{{% endcall %}}\n\n> {prose(dice, 20)}"
            for n, name in enumerate([long, "Éclair", "A name of a good many words in all", "Žár"], 1)
        ),
    ]
    yield "\n\n".join([*blocks, *TALL.values()])


def generated(paper, heading_font, body_font):
    system = load_system(HERE / "lantern")
    chapters = tuple(
        Chapter(
            id=f"c{n}", label="Très long titre " * n + str(n), prose=Source(f"c{n}.md", text), folder=HERE
        )
        for n, text in enumerate(generated_chapters(), 1)
    )
    book = replace(system.book, chapters=chapters, paper=paper, title="Unpronounceableness " * 6)
    theme = replace(system.theme, heading_font=heading_font, body_font=body_font)
    return replace(system, book=book, theme=theme)


BOOKS = {
    "generated": lambda: generated("letter", "Comic Sans", "Papyrus"),
    "generated-a4": lambda: generated("a4", "Cinzel", "Lato"),
    "reference": lambda: load_system(HERE / "lantern"),
} | {
    name: lambda folder=folder: load_system(folder)
    for name, folder in bundled_systems().items()
    if not re.search(r"(?m)^library: true", (folder / "system.yaml").read_text(encoding="utf-8"))
}


@cache
def typeset(name):
    document = compose(BOOKS[name]())
    return document, write_markdown(document, paginate(document))


@pytest.fixture(scope="module")
def survey(browser, site_pages):
    def look(document, markdown, site):
        _, wrapper, theme = SITES[site]
        pages = "".join(map(wrapper.format, site_pages(markdown)))
        fonts = font_face_css(document.theme, scripts_of(document))
        with browser.new_page() as page:
            page.route("**/*", lambda route: route.fulfill(body=fonts, content_type="text/css"))
            page.set_content(f"<!doctype html><style>{theme}</style>{pages}")
            return page.evaluate(SURVEY)

    return look


def squeezed(text):
    return "".join(text.split()).casefold()


def words_beside_anchors(document):
    """For each label, the words that touch each place that has it."""
    beside = {}
    for chapter in document.chapters:
        beside.setdefault(chapter.title, []).append(squeezed(chapter.title))
        parts = [
            part for part in doc.walk(chapter.blocks) if isinstance(part, doc.Anchor | doc.Text | doc.Badge)
        ]
        for at, part in enumerate(parts):
            if isinstance(part, doc.Anchor):
                texts = (squeezed(getattr(each, "text", "")) for each in parts[at:] + parts[at::-1])
                beside.setdefault(part.label, []).append(next(filter(None, texts))[:16])
    return beside


def check_page_numbers(document, pages):
    headings = [
        (squeezed(title), number) for number, page in enumerate(pages, 1) for title in page["headings"]
    ]
    remaining = iter(headings)
    contents = [line for page in pages for line in page["contents"]]
    assert len(contents) >= len(document.chapters)
    for title, number in contents:
        assert (squeezed(re.sub(r"^[IVXLC]+\. ", "", title)), int(number)) in remaining

    beside = words_beside_anchors(document)
    texts = ["", *(squeezed(page["text"]) for page in pages)]
    listed = [entry for page in pages for entry in page["index"]]
    assert listed
    cited = [entry for page in pages for entry in page["references"] if entry[0] in beside]
    for label, number in listed + cited:
        assert any(words in texts[int(number)] for words in beside[label]), (label, number)
    assert [link for page in pages for link in page["misdirected"]] == []
    assert [page["folio"] for page in pages[1:]] == list(range(2, len(pages) + 1))


def column_fills(pages):
    """Of every column but those that a chapter ends in or leaves empty. A levelled page ends it in both."""
    for page, following in pairwise([*pages[1:], {"opens": True}]):
        left, right = page["fills"]
        if not following["opens"]:
            yield from (left, right)
        elif page["parted"] and abs(left - right) > 0.15:
            yield left


@pytest.mark.parametrize("site", SITES)
@pytest.mark.parametrize("name", BOOKS)
def test_the_book_is_well_set(survey, name, site):
    document, files = typeset(name)
    pages = survey(document, files[SITES[site][0]], site)
    assert {tuple(page["size"]) for page in pages} == {PAPER_SIZES[document.paper]}
    assert pages[0]["fonts"] >= 3
    for fault in ("outside", "split", "stranded"):
        assert [(fault, n, page[fault]) for n, page in enumerate(pages, 1) if page[fault]] == []
    assert min(page["spare"] for page in pages[1:]) >= 30
    check_page_numbers(document, pages)
    if name != "reference":  # none of its chapters fills a column
        assert mean(column_fills(pages)) >= 0.8


def test_the_survey_sees_text_that_a_site_would_hide(survey):
    document, files = typeset("reference")
    markdown = files[GMBINDER] + "\nOne more line.\n" * 100
    assert "One more line." in survey(document, markdown, "gmbinder")[-1]["outside"]


@pytest.fixture(scope="module")
def generated_pages(site_pages):
    markdown = typeset("generated")[1][GMBINDER]
    return [BeautifulSoup(page, "html.parser") for page in site_pages(markdown)]


def test_a_long_table_repeats_its_header_and_loses_no_row(generated_pages):
    parts = [table for page in generated_pages for table in page.select("table") if "Row" in table.text]
    assert len(parts) > 2
    assert {table.thead.get_text(" ", strip=True) for table in parts} == {"Name Cost Effect"}
    names = [row.td.text for table in parts for row in table.select("tbody tr")]
    assert names == [f"Row{n}" for n in range(120)]


def test_a_table_too_broad_for_a_column_goes_across_with_its_heading(generated_pages):
    across = [each for page in generated_pages for each in page.select(".wide") if "Something" in each.text]
    assert across[0].h3.text == "Across"
    assert sum(len(each.select("tbody tr")) for each in across) == 50


def test_contents_and_index_take_several_pages(generated_pages):
    assert sum(bool(page.select(".rp-contents-section")) for page in generated_pages) > 1
    index = [page.select(".rp-index-entry") for page in generated_pages if page.select(".rp-index-entry")]
    assert len(index) > 1
    initials = "".join(dict.fromkeys(entry.text[0] for page in index for entry in page))
    assert initials == "ADÉŽZ"  # Žár comes before Zed


def test_parted_paragraphs_and_lists_keep_their_words_styles_and_numbers(book, site_pages):
    words = [f"w{n}" for n in range(1500)]
    items = "\n".join(f"{n}. item" for n in range(1, 101))
    markdown = book(f"**{' '.join(words)}**\n\n{items}")["handbook.gmbinder.md"]
    body = BeautifulSoup("".join(site_pages(markdown)[2:]), "html.parser")
    assert len(body.select("strong")) > 2
    assert " ".join(each.text for each in body.select("strong")).split() == words
    lists = body.select("ol")
    assert len(lists) > 1
    numbers = [int(each.get("start", 1)) + n for each in lists for n in range(len(each.select("li")))]
    assert numbers == list(range(1, 101))


@pytest.mark.parametrize("kind", TALL)
def test_text_taller_than_a_page_is_parted_and_loses_nothing(book, site_pages, kind):
    markdown = book(TALL[kind])["handbook.gmbinder.md"]
    body = BeautifulSoup("".join(site_pages(markdown)[2:]), "html.parser")
    for footer in body.select(".rp-footer"):
        footer.decompose()
    assert re.findall(r"w\d+", squeezed(body.text)) == re.findall(r"w\d+", TALL[kind])
    if kind == "nested list":
        assert [(each.get("start", "1"), len(each.select(":scope > li"))) for each in body.select("ol")] == [
            ("1", 1),
            ("2", 1),
        ]


def test_a_generated_book_takes_rules_of_any_length(lantern):
    long = numbered(1500)
    lantern = replace(lantern, book=replace(lantern.book, chapters=()))
    attributes = {name: replace(each, help=long) for name, each in lantern.attributes.items()}
    rulings = {name: replace(each, ruling=long) for name, each in lantern.rulings.items()}
    actions = {name: replace(each, steps=each.steps * 30) for name, each in lantern.actions.items()}
    document = compose(replace(lantern, attributes=attributes, rulings=rulings, actions=actions))
    written = sum(doc.plain_text(chapter.blocks).count("w1499") for chapter in document.chapters)
    assert write_markdown(document, paginate(document))[GMBINDER].count("w1499") == written > 1


def test_a_stat_block_too_tall_for_any_page_is_a_located_error(faults):
    block = "{% call stat_block('Tome') %}\n" + "A line.\n\n" * 60 + "{% endcall %}"
    [(where, message, _hint)] = faults(f"Before.\n\n{block}")
    assert where.startswith("c1.md:3:")
    assert message.startswith("this stat block is too tall for any page")


def test_a_chapter_is_tightened_only_to_save_a_nearly_blank_page(lantern, survey):
    def set_in_pages(count):
        """One-line paragraphs take 26 px, so the opening page holds 29 in each column."""
        chapter = Chapter(id="c", label="C", prose=Source("c.md", numbered(count, "\n\n")), folder=HERE)
        document = compose(replace(lantern, book=replace(lantern.book, chapters=(chapter,))))
        markdown = write_markdown(document, paginate(document))[GMBINDER]
        pages = survey(document, markdown, "gmbinder")[2:]
        assert [each["outside"] for each in pages if each["outside"] or each["spare"] < 30] == []
        assert re.findall(r"w\d+", " ".join(each["text"] for each in pages)) == numbered(count).split()
        return len(pages), "rp-tight" in markdown

    assert [set_in_pages(count) for count in (58, 61, 90)] == [(1, False), (1, True), (2, False)]


@pytest.mark.parametrize("site", SITES)
@pytest.mark.parametrize("step", TIGHTENINGS[1:])
def test_every_kind_of_block_is_measured_as_it_is_set_when_tightened(survey, monkeypatch, step, site):
    document, tightness = typeset("generated")[0], TIGHTENINGS.index(step)
    document = replace(document, chapters=document.chapters[1:])

    def always_tight(chapter, measurers, report, halved):
        return ChapterLayout(chapter, measurers[tightness], report, halved).pages(), tightness

    monkeypatch.setattr("rulepress.handbook.layout.pages._set", always_tight)
    pages = survey(document, write_markdown(document, paginate(document))[SITES[site][0]], site)
    assert [(n, page[f]) for n, page in enumerate(pages, 1) for f in ("outside", "split") if page[f]] == []
    assert min(page["spare"] for page in pages[1:]) >= 30


def test_long_contents_are_tightened_too(book, site_pages):
    # The page holds 39 lines in each column, and the chapter's own line is worth two.
    markdown = book("\n\n".join(f"## T{n}\n\nWords." for n in range(79)))["handbook.gmbinder.md"]
    assert sum("class='rp-contents" in page for page in site_pages(markdown)) == 1


def test_bold_and_italic_in_a_table_keep_the_books_font_on_gmbinder(book, site_pages, browser):
    markdown = book("| a |\n|---|\n| **b** and *c* |")["handbook.gmbinder.md"]
    _, wrapper, theme = SITES["gmbinder"]
    with browser.new_page(offline=True) as page:
        page.set_content(f"<style>{theme}</style>{''.join(map(wrapper.format, site_pages(markdown)))}")
        fonts = page.locator("td *").evaluate_all("all => all.map(each => getComputedStyle(each).fontFamily)")
    assert [each.split(",")[0] for each in fonts] == ['"Crimson Text"'] * 2


def test_no_markdown_heading_stands_inside_a_div():
    """GMBinder may wrap each in a section, which would close the div early."""
    markdown = typeset("generated")[1][GMBINDER]
    depth, inside = 0, []
    for line in markdown.splitlines():
        depth += line.count("<div") - line.count("</div>")
        inside += [line] * (depth > 0 and line.startswith("#"))
    assert inside == []
    assert "<h3>Z</h3>" in markdown
