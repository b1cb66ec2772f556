"""Books in other languages: their words, their direction, and how full their pages are."""

import base64
import io
import random
from pathlib import Path
from statistics import mean

import pytest
from bs4 import BeautifulSoup
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from rulepress.handbook.layout.index import initial
from rulepress.handbook.layout.scripts import joined

SURVEY = (Path(__file__).parent / "survey.js").read_text(encoding="utf-8")
FALLBACKS = ("Iowan Old Style", "Oswald")  # the first for text, and for headings
# Each language's words, what stands between them, and its full stop.
SPEECH = {
    "en": ("the hero carries a lantern through deep caves and rolls for initiative", " ", ". "),
    "ru": ("герой несёт фонарь через глубокие пещеры и бросает кости на инициативу", " ", ". "),
    "el": ("ο ήρωας κρατά ένα φανάρι μέσα σε βαθιές σπηλιές και ρίχνει ζάρια", " ", ". "),
    "ar": ("يحمل البطل فانوسًا عبر الكهوف العميقة ثم يرمي النرد لا في المعركة", " ", ". "),
    "ja": ("勇者は ランタンを 持って 深い洞窟を 進み、 「ダイス」を 振る チェック 1d20で", "", "。"),
    "zh": ("英雄 提着 灯笼 穿过 幽深的 洞穴， 然后 掷骰子 （先攻） 1d20", "", "。"),
    "ko": ("영웅은 등불을 들고 깊은 동굴을 지나 주사위를 굴린다", " ", ". "),
}


def chapter_in(code):
    words, space, stop = SPEECH[code]
    dice = random.Random(1)

    def phrase(count):
        return space.join(dice.choices(words.replace("，", "").split()[:3], k=count))

    def prose(sentences):
        lengths = (dice.randint(5, 14) for _ in range(sentences))
        return "".join(space.join(dice.choices(words.split(), k=length)) + stop for length in lengths)

    def section(n):
        rows = "".join(f"| {phrase(1)} | −{row} | {prose(1)} |\n" for row in range(1, 6))
        return (
            f"## {phrase(2)} {n}\n\n{prose(7)} {{{{ term('{phrase(1)}{n}') }}}} 2d6 + 1\n\n"
            f"**{phrase(3)}** {prose(5)} {{{{ see('top') }}}}\n\n- {prose(1)}\n- *{phrase(4)}*\n\n"
            f"| {phrase(1)} | {phrase(1)} | {phrase(2)} |\n|---|---|---|\n{rows}\n> {prose(3)}"
        )

    return "{{ term('top') }}\n\n" + "\n\n".join(map(section, range(12)))


def square_font_css():
    """Stands in for a reader's CJK font, which a test cannot count on. Each character is one em wide."""
    letters = {ord(each) for code in ("ja", "zh", "ko") for each in "".join(SPEECH[code]) if each > "\u2fff"}
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    pen.lineTo((500, 800))
    pen.lineTo((900, 0))
    pen.closePath()
    names, glyph, font, file = [".notdef", "square"], pen.glyph(), FontBuilder(1000), io.BytesIO()
    font.setupGlyphOrder(names)
    font.setupCharacterMap(dict.fromkeys(letters | set(map(ord, "（）ページ第页")), "square"))
    font.setupGlyf(dict.fromkeys(names, glyph))
    font.setupHorizontalMetrics(dict.fromkeys(names, (1000, 100)))
    font.setupHorizontalHeader(ascent=880, descent=-120)
    font.setupNameTable({"familyName": "Square", "styleName": "Regular"})
    font.setupOS2()
    font.setupPost()
    font.save(file)
    source = f"url(data:font/ttf;base64,{base64.b64encode(file.getvalue()).decode()})"
    return "".join(f"@font-face {{ font-family: '{each}'; src: {source} }}" for each in FALLBACKS)


@pytest.fixture
def written_in(book, edited):
    return lambda code, *proses: book(*proses, system=edited("format: 1", f"format: 1\nlanguage: {code}"))


@pytest.mark.parametrize("code", SPEECH)
def test_pages_are_full_and_hide_nothing(written_in, browser, site_pages, code):
    files = written_in(code, chapter_in(code))
    faces = "".join(line for line in files["handbook.html"].splitlines() if line.startswith("@font-face"))
    sheets = "".join(f"<div class='phb'>{each}</div>" for each in site_pages(files["handbook.gmbinder.md"]))
    with browser.new_page() as page:
        page.route("**/*", lambda route: route.fulfill(body="", content_type="text/css"))
        page.set_content(f"<!doctype html><style>{faces}{square_font_css()}</style>{sheets}")
        _cover, _contents, *full, _last, _index = pages = page.evaluate(SURVEY)
    assert [each[fault] for each in pages for fault in ("outside", "split") if each[fault]] == []
    assert min(each["spare"] for each in pages[1:]) >= 30
    assert len(full) >= 2
    assert mean(fill for each in full for fill in each["fills"]) >= 0.85


@pytest.mark.parametrize(
    ("code", "direction", "contents", "chapter", "reference"),
    [
        ("ru", "ltr", "Содержание", "Глава I", "Ёж, с.\u00a03"),
        ("ja", "ltr", "目次", "第I章", "Ёж（3ページ）"),
        ("ar", "rtl", "المحتويات", "الفصل I", "Ёж، صفحة\u00a03"),
    ],
)
def test_the_books_own_words_follow_its_language(
    written_in, site_pages, code, direction, contents, chapter, reference
):
    files = written_in(code, "{{ term('Ёж') }} {{ see('Ёж') }}")
    web = BeautifulSoup(files["handbook.html"], "html.parser")
    assert (web.html["lang"], web.html["dir"], web.nav.h2.text) == (code, direction, contents)
    assert f'lang: "{code}"' in files["handbook.homebrewery.md"]
    pages = [BeautifulSoup(each, "html.parser") for each in site_pages(files["handbook.gmbinder.md"])]
    assert pages[1].h1.text == contents
    assert (pages[2].select_one(".rp-chapter-number").text, pages[2].a.text) == (chapter, reference)
    for each in (web, *pages):
        for code_block in each.select("style, script"):
            code_block.decompose()
        assert not {"Contents", "Index", "Chapter", "Version", "Search", "page"} & set(
            each.get_text(" ").split()
        )


def test_a_games_own_words_stay_text(book, edited, browser):
    words = "words: {Example: \"a'b & \\\\ */\", Search: '\" hidden \"', 'Found: {1}': '&amp; {1}'}"
    system = edited("format: 1", f"format: 1\n{words}")
    with browser.new_page() as page:
        page.set_content(book("{{ example('slip') }}", system=system)["handbook.html"])
        prefix = "getComputedStyle(document.querySelector('.rp-example .rp-title'), ':before').content"
        assert page.evaluate(prefix) == '"a\'b & \\\\ */: "'
        page.keyboard.press("/")
        page.get_by_placeholder('" hidden "').fill("zzz")
        assert page.get_by_role("status").inner_text() == "&amp; 0"


def test_an_arabic_page_starts_on_the_right_and_keeps_its_sums_in_order(written_in, browser, site_pages):
    markdown = written_in("ar", "الضرر −2 ثم 2d6 + 1\n\\columnbreak\nالثاني")["handbook.gmbinder.md"]
    left_of = """words => words.map((word) => {
        const walker = document.createTreeWalker(document.querySelectorAll(".phb")[2], NodeFilter.SHOW_TEXT);
        while (!walker.nextNode().data.includes(word));
        const range = document.createRange(), at = walker.currentNode.data.indexOf(word);
        range.setStart(walker.currentNode, at);
        range.setEnd(walker.currentNode, at + word.length);
        return range.getBoundingClientRect().left;
    })"""
    with browser.new_page(offline=True) as page:
        page.set_content("".join(f"<div class='phb'>{each}</div>" for each in site_pages(markdown)))
        places = page.evaluate(left_of, ["الثاني", "2d6", "+", "ثم", "−", "2", "الضرر"])
    assert places == sorted(places)


def test_only_a_book_with_a_script_carries_its_fonts(book):
    latin, russian = book("Hedgehog"), book("Ёж")
    for name, family in [("handbook.html", "'EB Garamond'"), ("handbook.gmbinder.md", "family=EB+Garamond")]:
        assert family in russian[name]
        assert family not in latin[name]
    assert "Naskh" not in russian["handbook.html"]


def test_the_index_groups_each_script_by_its_own_letters():
    labels = ["Ёж", "йод", "ήρωας", "ダイス", "ぎんが", "洞窟"]
    assert list(map(initial, labels)) == ["Е", "Й", "Η", "た", "か", "字"]


def test_arabic_is_measured_in_its_joined_shapes():
    # Initial beh, medial yeh and final teh; then a reh, which does not join what follows.
    assert joined("بيت رب") == "\ufe91\ufef4\ufe96 رب"
