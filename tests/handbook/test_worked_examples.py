"""The book sees an example's inputs just as the engine does."""

import pytest
from bs4 import BeautifulSoup

from authoring import write_system
from rulepress import load_system
from rulepress.handbook.build import build_handbook

SYSTEM = """
attributes: {grit: {type: integer, default: 2}}
lists: {party: {fields: {title: {type: text}}}}
tables: {spells: {columns: {cost: integer}, rows: {spark: {cost: 1}, flood: {cost: 5}}}}
actions:
  aid: {inputs: {given: INPUT}, steps: [{let: {total: FORMULA}}], show: [total]}
examples: [{title: Alone, do: aid, expect: {total: 7}}]
"""


@pytest.mark.parametrize(
    ("asked", "formula", "working"),
    [
        ("{type: row, list: party}", "grit + 5", "Grit [2] + 5 = 7"),
        (
            "{type: choice, table: spells, among: '[spells.flood]'}",
            "grit + given.cost",
            "Grit [2] + Cost for Flood [5] = 7",
        ),
    ],
    ids=["a row of an empty list", "the first entry on offer"],
)
def test_an_input_left_out_still_shows_its_working(tmp_path, asked, formula, working):
    system = load_system(write_system(tmp_path, SYSTEM.replace("INPUT", asked).replace("FORMULA", formula)))
    book = BeautifulSoup(build_handbook(system)["handbook.html"], "html.parser")
    assert book.select_one(".rp-example li").get_text() == f"Total is {working}."
