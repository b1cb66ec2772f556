"""`rulepress new --from`, on small brews in each dialect."""

import re

import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner

from rulepress.cli import rulepress
from rulepress.handbook.build import build_handbook
from rulepress.loader.load import load_system

GMBINDER = """\
<style>
.phb{color:red}
</style>
<div class='cover-header'>Salt: a Game</div>
\\pagebreak
<div class='toc'>

- [<span>3</span><span>Sailing</span>](#p3)

</div>

# Sailing
<p>Boats need <b>wind</b>.<br>Rafts do not.</p>
</div>

### Knots
A bowline holds when the rope is
<div class='footnote'>PART 1 | SAILING</div>

\\pagebreakNum

wet. See [the eel](#p9) and [knots](#sailing-knots).

> #### Warning
> Never swim alone,
even by day.

|Boat|Speed
|:-|:-:|:-
|Skiff|3|Leaks badly
<img src='https://example.com/a.png'
  style='width:9px'>

# Beasts
___
> ## Eel
> *Small fish*
> ___
> - **Armour** 12
> - **Speed** 30
>
> ***Bite.*** It hurts.
"""

V3 = """\
```metadata
title: Salt
renderer: V3
```

```css
.page { color: red }
```

{{toc,wide
# Contents
- [{{ Beasts}}{{ 2}}](#p2)
}}
\\page
# Beasts
[depth]: nine fathoms
{{note,wide
##### Tides
They turn at {{color:red dusk}}, over $[depth].
}}
:
{{monster,frame
## Eel
*Small fish*
___
**Armour** :: 12
**Speed** :: 30
}}

| Boat | Crew ||
| name | least | most |
|:--|:-50%-:|--:|
| Skiff | 1 | 2 |
{color:blue}

{{footnote Eels were counted in spring.}}
{{pageNumber,auto}}
"""


@pytest.fixture
def bring(tmp_path):
    def run(brew, *options, name="game"):
        (tmp_path / "brew.md").write_bytes(brew if isinstance(brew, bytes) else brew.encode())
        arguments = ["new", str(tmp_path / name), "--from", str(tmp_path / "brew.md"), *options]
        return CliRunner().invoke(rulepress, arguments, catch_exceptions=False)

    return run


@pytest.fixture
def page(bring, tmp_path):
    """The chapters of the built web page."""

    def build(brew):
        result = bring(brew)
        assert result.exit_code == 0, result.output
        html = build_handbook(load_system(tmp_path / "game"))["handbook.html"]
        return BeautifulSoup("".join(map(str, BeautifulSoup(html, "html.parser")("section"))), "html.parser")

    return build


def words(tag):
    return " ".join(re.findall(r"\w+", tag.get_text(" ")))


def cells(table):
    return [[cell.get_text() for cell in row(["th", "td"])] for row in table("tr")]


def test_a_gmbinder_brew_keeps_every_word_and_its_shape(page, tmp_path):
    book = page(GMBINDER)
    assert [words(each) for each in book("section")[:2]] == [
        "Sailing Boats need wind Rafts do not Knots A bowline holds when the rope is wet See the eel"
        " and knots Warning Never swim alone even by day Boat Speed Skiff 3 Leaks badly",
        "Beasts Eel Small fish Armour 12 Speed 30 Bite It hurts",
    ]
    assert load_system(tmp_path / "game").name == "Salt: a Game"
    assert book.strong.get_text() == "wind"
    assert book.br.next_sibling == "Rafts do not."
    assert book.find(string=re.compile("the rope is wet"))
    assert book.find(id=book.find("a", string="knots")["href"][1:]).find_parent("h3") == book.h3
    assert words(book.select_one(".rp-note")) == "Warning Never swim alone even by day"
    assert cells(book.table) == [["Boat", "Speed", ""], ["Skiff", "3", "Leaks badly"]]
    assert book.select_one(".rp-stat-block .rp-subtitle").get_text() == "Small fish"
    checked = CliRunner().invoke(rulepress, ["check", str(tmp_path / "game")])
    assert checked.exit_code == 0
    assert "warning" not in checked.output


def test_what_is_not_carried_is_listed_with_its_line(bring, tmp_path):
    assert "Pictures: 1" in bring(GMBINDER).output
    assert (tmp_path / "game/not-carried.txt").read_text().split("\n\n")[1:] == [
        "Contents\n  6",
        "Footers and page numbers\n  18: PART 1 | SAILING",
        "Links, whose words are kept\n  22: #p9",
        "Page and column breaks\n  5, 20",
        "Pictures\n  31: https://example.com/a.png",
        "Styles\n  1\n",
    ]


def test_a_v3_brew_keeps_every_word_and_its_shape(page, tmp_path):
    book = page(V3)
    assert words(book.section) == (
        "Beasts Tides They turn at dusk over nine fathoms Eel Small fish Armour 12 Speed 30"
        " Boat name Crew least most Skiff 1 2 Eels were counted in spring"
    )
    assert words(book.select_one(".rp-note")).startswith("Tides")
    assert '{% call wide() %}\n{% call note("Tides") %}' in (tmp_path / "game/book/c01_beasts.md").read_text()
    assert len(book.select(".rp-stat-block br")) == 1
    assert cells(book.table) == [["Boat name", "Crew least", "most"], ["Skiff", "1", "2"]]


def test_a_legacy_brew_with_html_blocks(page):
    book = page(
        "#Gear\n<h3>Rope</h3>\n<ul>\n<li>Hemp\n<li>Silk</li></ul>\n\n```\n```\n"
        "<table><tr><th colspan=2>Cost<tr><td rowspan=2>10<sup>2</sup><td>a|b\n<tr><td>c</table>\n"
        "<div class='descriptive'>Write <your name> here.\n\\page\nOutside."
    )
    assert [book.h1.get_text(), book.h3.get_text(), *map(words, book("li"))] == [
        "Gear",
        "Rope",
        "Hemp",
        "Silk",
    ]
    assert cells(book.table) == [["Cost", ""], ["10²", "a|b"], ["", "c"]]
    assert book.select_one(".rp-note").get_text().strip() == "Write <your name> here."
    assert not book.pre


@pytest.mark.parametrize(
    "text",
    ["{{ 7*7 }}", "{% if x %}", "{# gone #}", "{{{a}}}", "{% endraw %}{% endcall %}", "&{x} {{a=[[1]]}}"],
)
def test_braces_in_the_text_stay_text(page, text):
    book = page(
        f"# A {text}\n\nB {text}\n\n> ## C {text}\n> D `{text}`\n\n```\nE {text}\n```\n\n|F {text}|\n|-|"
    )
    for letter in "ABCDEF":
        assert f"{letter} {text}" in book.get_text()


def test_braces_that_meet_once_markup_is_gone_stay_text(page):
    assert "{{ 7*7 }} {{ 8*8 }}" in page("{<span>{ 7\\*7 }} {\ufdd0{ 8\\*8 }}").get_text()


def test_only_real_contents_are_dropped(page):
    book = page(
        "# Hold\n## Contents\n- [Chest](#p2)\n\n## Chest\n### Contents\n- Rope\n\n"
        "<div class='toc'>\n\n- Chest 2\n\nThis div never ends. Roll 1d6"
    )
    assert words(book.section) == "Hold Chest Contents Rope This div never ends Roll 1d6"


def test_typed_contents_lose_only_their_page_numbers(page):
    book = page("|Chapter|Pages|About|\n|-|-|-|\n|Sea|4-6|How to sail.|\n\n|Spell|Page|\n|-|-|\n|Gust|248|")
    assert [cells(each)[1] for each in book("table")] == [["Sea", "How to sail."], ["Gust", "248"]]


def test_a_line_like_a_links_definition_is_printed(page):
    assert words(page("# A\n[Cost]: two\n\n- [Range]: far").section) == "A Cost two Range far"


def test_a_stat_block_taller_than_a_page_becomes_a_note(page, tmp_path):
    book = page("___\n> ## Kraken\n" + "".join(f">\n> Arm {n} grabs.\n" for n in range(90)))
    assert words(book.select_one(".rp-note")) == "Kraken " + " ".join(f"Arm {n} grabs" for n in range(90))
    assert "now notes\n  2: Kraken" in (tmp_path / "game/not-carried.txt").read_text()


def test_a_brew_saved_on_windows_gives_the_same_chapters(bring, tmp_path):
    bring(V3, name="plain")
    bring(V3.replace("\n", "\r\n").encode("utf-8-sig"), name="windows")
    for file in ("system.yaml", "book/c01_beasts.md", "not-carried.txt"):
        assert (tmp_path / "plain" / file).read_bytes() == (tmp_path / "windows" / file).read_bytes()


@pytest.mark.parametrize(
    ("brew", "options", "message"),
    [
        (b"# Caf\xe9", (), "not UTF-8"),
        ("<style>a{}</style>\n\\page\n", (), "no text"),
        ("<!DOCTYPE html><p>Saved page", (), "site's editor"),
        ("# A", ("--extends", "instinct"), "cannot go with"),
    ],
)
def test_a_file_that_is_no_brew_writes_nothing(bring, tmp_path, brew, options, message):
    result = bring(brew, *options)
    assert result.exit_code
    assert message in result.output
    assert not (tmp_path / "game").exists()


def test_chapters_are_never_written_over(bring, tmp_path):
    bring("# A\n\nFirst.")
    assert "already there" in bring("# A\n\nSecond.").output
    assert (tmp_path / "game/book/c01_a.md").read_text() == "First.\n"


def test_a_parts_title_page_opens_the_next_chapter(page):
    book = page("# Part II\n##### At sea\n\\page\n# Storms\nReef early.\n# Ports\nPay the toll.")
    assert [each.get_text() for each in book("h1")[:2]] == ["Part II: At sea", "Ports"]
    assert book.h2.get_text() == "Storms"
