"""Markup from GMBinder or Homebrewery, pasted into an ordinary chapter."""

import pytest

from rulepress.handbook.prose.pasted import warn_of_markup
from rulepress.problems import Report, Source


def warnings(prose):
    report = Report()
    warn_of_markup(Source("c.md", prose), report)
    return [(str(each.place), each.hint) for each in report.problems]


@pytest.mark.parametrize(
    ("pasted", "advice"),
    [
        ("{{note\n##### Tides\nThey turn at dusk.\n}}", "call note("),
        ("{{note\n}}", None),
        ("{{descriptive\nIt's dark.\n}}", "call note("),
        ("{{monster,frame,wide\n## Eel\n**Speed** :: 30\n}}", "call stat_block("),
        ("{{classTable,frame\n| a |\n|---|\n}}", "call wide("),
        ("{{pageNumber,auto}}", "generated"),
        ("{{footnote Part 1 | Tides}}", "generated"),
        ("{{color:red Beware}} of eels", "keep the text"),
        ("{{\nPlain words here.\n}}", "keep the text"),
        ("{#tides}", "anchor("),
    ],
)
def test_braces_get_advice_at_their_own_line(faults, pasted, advice):
    (place, message, hint), *others = faults(f"## Sea\n\n{pasted}\n\nMore.")
    assert place.startswith("c1.md:3:")
    assert not others
    if advice:
        assert "Homebrewery" in message
        assert advice in hint


def test_every_block_is_reported_at_once(faults):
    found = faults("{{note\nOne.\n}}\n\n{{ 1 + 1 }}\n\n{{wide\nTwo.\n}}")
    assert [place for place, _, _ in found] == ["c1.md:1:1", "c1.md:7:1"]


def test_the_authors_own_tags_are_not_mistaken_for_pasted_ones(says):
    prose = "{% for monster in ['eel'] %}{{monster}} {{monster | upper}} {{monster\n}}{% endfor %}"
    assert says(prose + " {% raw %}{{note x}}{% endraw %}{# {{wide #}") == "eel EEL eel {{note x}}"


def test_br_breaks_a_line_in_a_paragraph_and_in_a_cell(chapter):
    page = chapter("one <br>\ntwo<BR/>three<br>\n\n| a |\n|---|\n| b<br />c |\n\n`<br>` \\<br> {{ '<br>' }}")
    first, last = page.find_all("p")
    assert list(first.strings) == ["one", "two", "three"]
    assert len(first.find_all("br")) == 2
    assert list(page.td.strings) == ["b", "c"]
    assert last.get_text() == "<br> <br> <br>"


@pytest.mark.parametrize(
    ("pasted", "advice"),
    [
        ("<div class='descriptive'>\n\nDark.\n\n</div>", "call note("),
        ("<style>\n.phb { color: red }\n</style>", "theme"),
        ("<img src='a.png'>", "image("),
        ("<!-- later -->", "{# ... #}"),
        ("::", "blank"),
        ("___\n> ## Eel", "call stat_block("),
    ],
)
def test_markup_that_is_printed_gets_one_warning_and_still_builds(says, pasted, advice):
    [(place, hint)] = warnings(f"## Sea\n\n{pasted}\n")
    assert place == "c.md:3:1"
    assert advice in hint
    assert says(f"## Sea\n\n{pasted}\n\nMore.").endswith("More.")


def test_what_only_looks_like_markup_gets_no_warning():
    assert not warnings(
        "a <br> `<div>` \\<div> {{ '<b>' }} {# <i> #} <your name> 1 < b\n\n```\n:\n```\n\\page"
    )


def test_a_break_in_a_box_and_each_picture_are_reported_where_they_are(faults):
    found = faults("\\page\n\n![a](a.png)\n\n{% call note() %}\nOne.\n\n\\page\n{% endcall %}\n\n![a](b.png)")
    assert [place for place, _, _ in found] == ["c1.md:3:1", "c1.md:8:1", "c1.md:11:1"]
