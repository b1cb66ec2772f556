"""Tables that are too broad for a page, entries' icons, and the signs in a cell's text."""

import pytest
from bs4 import BeautifulSoup

from rulepress.handbook.build import build_handbook, compose
from rulepress.loader.load import load_system
from rulepress.model.icons import ICONS

FILLERS = [f"measurement_{letter}" for letter in "abcdefghij"]
FILLER_COLUMNS = "\n      ".join(f"{name}: integer" for name in FILLERS)
GAME = f"""
format: 1
name: Broad
version: "1"
book: {{chapters: {{rules: {{file: rules.md}}}}}}
tables:
  tricks:
    columns:
      name: text
      cost: {{type: integer, default: 2}}
      loud: boolean
      aim: integer
      effect: {{type: text, formulas: true}}
      {FILLER_COLUMNS}
    rows:
      jab: {{aim: -2, loud: true, effect: "Your next roll takes {{aim}}, whatever it happens to be for."}}
      feint: {{cost: 0}}
      wait: {{}}
  woes:
    columns: {{name: text, icon: text, colour: colour}}
    rows:
      burnt: {{icon: flame, colour: "#aa0000"}}
      dazed: {{icon: star}}
      glum: {{}}
"""


@pytest.fixture
def game(tmp_path):
    def load(prose):
        (tmp_path / "system.yaml").write_text(GAME, encoding="utf-8")
        (tmp_path / "rules.md").write_text(prose, encoding="utf-8")
        return load_system(tmp_path)

    return load


def web(system):
    return BeautifulSoup(build_handbook(system)["handbook.html"], "html.parser").section


def rows(section):
    return [
        [" ".join(cell.get_text(" ").split()) for cell in row.select("th, td")]
        for row in section.select("tr")
    ]


def test_a_broad_table_lists_what_sets_each_entry_apart(game):
    section = web(game("{{ table('tricks') }}"))
    assert section.p.get_text() == "Unless an entry says otherwise: Cost 2."
    assert rows(section) == [
        ["Name", "Details"],
        ["Jab", "Loud · Aim −2 Your next roll takes −2, whatever it happens to be for."],
        ["Feint", "Cost 0"],
        ["Wait", "—"],
    ]


@pytest.mark.parametrize(("columns", "advice"), [(FILLERS, 1), (FILLERS[:4], 0)])
def test_too_many_chosen_columns_get_advice(game, columns, advice):
    warnings = compose(game(f"\n{{{{ table('tricks', columns={columns}) }}}}")).warnings
    found = [(each.place.line, each.message) for each in warnings]
    assert found == [(2, "these 10 columns are too broad for a page")] * advice


def test_a_cells_text_has_a_true_minus_in_prose_too(game):
    assert "takes −2," in web(game("{{ tables.tricks.jab.effect }}")).get_text()


def test_an_entry_shows_its_icon_in_every_form(game):
    system = game("{{ table('woes') }}")
    assert rows(web(system)) == [["Name"], ["Burnt"], ["Dazed"], ["Glum"]]
    for text in build_handbook(system).values():
        assert [name for name, path in ICONS.items() if path in text] == ["flame", "star"]
