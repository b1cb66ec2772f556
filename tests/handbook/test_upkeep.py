"""The book follows the rules, or says where it cannot."""

import pytest
from bs4 import BeautifulSoup

from authoring import write_system
from rulepress import load_system
from rulepress.handbook.build import build_handbook

RULES = """
constants: {per_level: 4}
settings: {grit_worth: {type: integer, default: 3}}
attributes:
  level: {type: integer, default: 1}
  vigour: {formula: per_level * level + grit_worth}
  spell: {type: choice, table: spells}
tables:
  spells:
    columns: {name: text, school: {type: choice, options: [fire, ice]}, cost: integer}
    rows:
      spark: {school: fire, cost: 1}
      frost: {school: ice, cost: 2}
      bright_spark: {school: ice, cost: 3}
  callings:
    columns: {name: text, gift: spells}
    rows: {smith: {gift: spark}}
examples: [{id: veteran, title: A veteran, given: {level: 2}, expect: {vigour: 11}}]
rulings:
  worth: {ruling: Grit is worth three., assumes: {holds: vigour == 7}, otherwise: Ask the GM.}
  switch: {ruling: The GM picks its worth., settings: grit_worth}
  sparks: {ruling: Spark lights a lamp. Lamps burn for an hour.}
book: {chapters: {rules: {file: rules.md}}}
"""
PROSE = """
{% macro block(spell) %}{% call stat_block(spell) %}Costs {{ spell.cost }} mana.{% endcall %}{% endmacro %}
Vigour grows by {{ constants.per_level }} a level. Grit worth is {{ settings.grit_worth }}. Pick a spell.

{% if assumes("vigour == 11", level=2) %}Veterans are tough.{% else %}Veterans vary.{% endif %}

A smith is strong. Her gift is {{ see(tables.callings.smith.gift) }}. Spark is hot. Bright spark is not.

{% call example("veteran", assumes="vigour > 10") %}She outlasts them all.{% endcall %}

{{ block(tables.callings.smith.gift) }}

{{ block(tables.spells.frost) }}

{{ block(tables.spells.bright_spark) }}

{% for each in rulings %}{{ ruling(each) }}{% endfor %}
"""


@pytest.fixture
def read(tmp_path):
    def build(house="", rules=RULES, prose=PROSE):
        folder = write_system(tmp_path / "base", rules)
        (folder / "rules.md").write_text(prose, encoding="utf-8")
        folder = write_system(tmp_path / "house", f"extends: ../base\n{house}") if house else folder
        warnings = []
        page = BeautifulSoup(build_handbook(load_system(folder), warnings)["handbook.html"], "html.parser")
        chapter = next(each for each in page("section") if "Pick a spell" in each.text)
        told = [
            f"{each.place.source.name.split('/')[-1]}:{each.place.line} {each.message}" for each in warnings
        ]
        return " ".join(chapter.get_text(" ").split()), told, page

    return build


def test_a_sound_book_is_whole_and_gets_no_warning(read):
    text, told, _ = read()
    assert told == []
    for words in (
        "Veterans are tough",
        "She outlasts",
        "Grit is worth three",
        "Spark is hot",
        "The GM picks",
    ):
        assert words in text


def test_a_new_entry_follows_the_one_most_like_it(read):
    text, told, page = read("tables: {spells: {rows: {blaze: {school: fire, cost: 9}}}}")
    assert "Spark Costs 1 mana. Blaze Costs 9 mana. Frost Costs 2" in text
    assert "Blaze" in page("section")[-1].text
    assert told == []


@pytest.mark.parametrize(
    "block",
    ["{{ stat_block(tables.spells.frost) }}", "{% call stat_block(tables.spells.frost) %}{% endcall %}"],
)
def test_blocks_that_are_written_out_gain_a_plain_one(read, block):
    prose = "Pick a spell.\n\n{{ stat_block(tables.spells.spark) }}\n\n" + block
    assert "Frost Bright spark School Ice Cost 3" in read(prose=prose)[0].replace(":", "")


def test_what_the_book_never_shows_is_reported_unless_it_is_meant(read):
    rules = RULES.replace("attributes:", "attributes:\n  luck: {type: integer}\n  motto: {type: text}")
    assert [each.split(" ", 1)[1] for each in read(rules=rules)[1]] == [
        "the sheet has `luck`, but the book never shows it"
    ]
    assert read(rules=rules.replace("book: {", "book: {unlisted: [lu*], "))[1] == []


@pytest.mark.parametrize(
    ("prose", "missing"),
    [
        ("A smith has a knack.", []),
        ("A smith is strong.", ["smith_knack"]),
        ("Pick a knack.", ["smith_knack"]),
    ],
)
def test_a_family_is_shown_by_its_own_name_and_its_keys(read, prose, missing):
    rules = RULES.replace("attributes:", "attributes:\n  knack: {each: calling in callings, type: integer}")
    told = read(rules=rules, prose=f"Pick a spell. {prose}")[1]
    assert [each.split("`")[1] for each in told if "knack" in each] == missing


def test_a_passage_a_story_and_a_ruling_give_way_to_a_new_formula(read):
    text, told, _ = read("attributes: {vigour: {formula: 2 * level}}")
    for gone in ("Vigour grows", "are tough", "outlasts", "worth three", "The GM picks", "Grit worth is"):
        assert gone not in text
    for kept in ("Pick a spell.", "Veterans vary.", "Ask the GM.", "A veteran"):
        assert kept in text
    assert {each.split()[0] for each in told if "rules.md" in each} == {
        "rules.md:3",
        "rules.md:5",
        "rules.md:9",
    }
    assert (
        sum(each.startswith("system.yaml") and ("left out" in each or "replaced" in each) for each in told)
        == 2
    )


def test_what_names_a_removed_entry_goes_and_its_neighbours_stay(read):
    text, told, _ = read("remove: [tables.spells.rows.spark]")
    assert "A smith is strong. Bright spark is not." in text
    assert "Lamps burn for an hour." in text
    assert ("Spark " in text, text.count("Costs")) == (False, 2)
    assert "rules.md:7 this passage is left out: Spark is removed" in told
    assert "rules.md:11 this passage is left out: the `gift` of `callings.smith` is removed" in told


@pytest.mark.parametrize(
    ("sentence", "is_warned"),
    [
        ("Vigour rises by 4.", True),
        ("It is {{ formula('vigour') }}, so 3 to start with.", True),
        ("Vigour rises by 5.", False),
        ("Roll a d4 for vigour.", False),
        ("At level 4, vigour matters.", False),
        ("There are 4 seasons. Vigour wanes in one.", False),
        ("{% if assumes('per_level == 4') %}Vigour rises by 4.{% endif %}", False),
    ],
)
def test_a_typed_number_beside_its_rule(read, sentence, is_warned):
    told = read(prose=f"{PROSE}\n{sentence}")[1]
    assert [" restates `vigour`" in each for each in told] == [True] * is_warned


def test_a_cell_prints_no_blank_for_a_removed_entry_and_one_that_names_it_is_reported(read, tmp_path):
    rules = RULES.replace("gift: spells}", "gift: spells, note: {type: text, formulas: true}}").replace(
        "{smith: {gift: spark}}",
        "{smith: {gift: spark, note: 'She is strong. She knows {gift}.'}, cook: {note: He fears Spark.}}",
    )
    text, told, _ = read(
        "remove: [tables.spells.rows.spark]", rules, 'Pick a spell.\n\n{{ table("callings") }}'
    )
    assert ("She is strong." in text, "She knows" in text) == (True, False)
    assert any("`callings.cook` still speaks of Spark" in each for each in told)
    assert "the entry in `gift` is removed" in load_system(tmp_path / "house").warnings[0].message
