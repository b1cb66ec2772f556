"""Formulas in cells, inputs narrowed by `among`, and layout items repeated by `each`."""

import pytest

from authoring import character_of, faults_of
from rulepress import BadValue

HERBS = """\
constants: {doses: 3}
tables:
  herbs:
    columns: {power: integer, goes_with: {type: herbs, many: true}, note: text}
    rows: {sage: {power: 2, goes_with: [mint, rue]}, mint: {power: 5}, rue: {power: 7}}
attributes: {herb: {type: choice, table: herbs}, grit: {type: integer}}
"""


def cell(text, column="{type: text, formulas: true}"):
    """The column is on line 3 and the cell on line 4."""
    return (
        f"tables:\n  herbs:\n    columns: {{power: integer, note: {column}}}\n"
        f'    rows: {{sage: {{power: 2, note: "{text}"}}}}\n'
        "constants: {doses: 3}\nattributes: {grit: {type: integer}}"
    )


def mixing(among, kind="herbs", form="false"):
    """The input is on line 10."""
    return (
        f"{HERBS}actions:\n  mix:\n    form: {form}\n"
        f"    inputs: {{other: {{type: {kind}, among: {among}}}}}\n"
        "    steps: [{let: {total: herb.power + 1, chosen: other}}]"
    )


def laid_out(items):
    """The items are on line 7."""
    return f"{HERBS}sheet: {{header: [{items}]}}"


def test_a_cell_reads_constants_and_its_own_row(tmp_path):
    hero = character_of(tmp_path, cell("Heals {power * doses}."))
    assert hero.evaluate("herbs.sage.note") == "Heals 6."


def test_braces_are_plain_text_in_other_columns(tmp_path):
    assert character_of(tmp_path, cell("{power}", "text")).evaluate("herbs.sage.note") == "{power}"


def test_among_offers_what_its_formula_gives_now(tmp_path):
    hero = character_of(tmp_path, mixing("herb.goes_with"))
    assert hero.do("mix").values["chosen"] == "mint"
    assert hero.do("mix", {"other": "rue"}).values["chosen"] == "rue"
    with pytest.raises(BadValue, match="`other` cannot be `sage` now"):
        hero.do("mix", {"other": "sage"})
    hero.set("herb", "mint")
    assert hero.do("mix").values["chosen"] == ""


def test_each_repeats_an_item_in_the_order_of_its_table(tmp_path):
    hero = character_of(tmp_path, laid_out('{text: "{one} {one.power}", each: one in herbs}'))
    assert [hero.evaluate(item.text) for item in hero.system.layout.header] == ["Sage 2", "Mint 5", "Rue 7"]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (cell("{powr}"), 4, "powr"),
        (cell("{grit}"), 4, "grit"),
        (cell("{1d6}"), 4, "dice"),
        (cell("1", "{type: integer, formulas: true}"), 3, "formulas"),
        (mixing("herb.goes_with", form="true"), 10, "`among` is for an input that is asked in a prompt"),
        (mixing("'[1]'", kind="number"), 10, "`among` is for a choice, an integer or a row"),
        (mixing("grit"), 10, "list"),
        (laid_out("{text: a, each: herbs}"), 7, "write `item in list`"),
        (laid_out("{text: a, each: grit in herbs}"), 7, "`grit` already means something here"),
        (laid_out("{text: a, each: one in herbz}"), 7, "herbz"),
        (laid_out('{text: "{one.powr}", each: one in herbs}'), 7, "powr"),
        (laid_out('{text: a, each: one in herbs}, {text: "{one}"}'), 7, "`one`"),
        (
            laid_out("{columns: [B], grid: {A: [{text: a, each: one in herbs}]}}"),
            7,
            "a grid's cell cannot repeat",
        ),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) and "\n" not in value else "",
)
def test_a_mistake_is_named_once_at_its_line(tmp_path, text, line, words):
    (fault,) = faults_of(tmp_path, text)
    assert fault.startswith(f"system.yaml:{line}:")
    assert words in fault
