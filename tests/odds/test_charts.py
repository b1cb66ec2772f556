"""The page of charts, read without its tables. Expected figures are counted from the dice."""

from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner

from authoring import write_system
from rulepress.cli import rulepress

DARTS = """
tables:
  hands: {rows: {left: {name: Sinister}, right: {name: Dexter}}}
attributes:
  level: {type: integer, default: 2}
  aim: {type: integer, label: Steady aim}
  hand: {type: choice, table: hands}
actions:
  toss:
    label: Throw a dart
    inputs: {wind: {type: integer, label: Cross wind}}
    steps:
      - {if: level < 2, refuse: Too young.}
      - roll: {x: 1d20 + level + aim - wind}
      - let: {how: "'Bull' if x >= 22 else 'Hit' if x >= 11 else 'Miss'"}
    show: [{label: Score, value: x}, how]
  heap: {steps: [{roll: {y: 1d200}}], show: [y]}
"""


@pytest.fixture
def chart(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_system(Path("darts"), DARTS)

    def page(*args):
        result = CliRunner().invoke(rulepress, ["odds", "darts", *args, "--html", "odds.html"])
        assert result.exit_code == 0, result.output
        return BeautifulSoup(Path("odds.html").read_text("utf-8"), "html.parser")

    return page


def texts(page, selector):
    return [each.text.strip() for each in page.select(selector)]


def test_it_states_the_character_and_uses_labels(chart):
    Path("al.yaml").write_text("attributes: {character_name: <b>Al</b>}")
    page = chart("al.yaml", "--set", "aim=3", "--set", "hand=right", "--do", "toss wind=1", "--result", "x")
    assert texts(page, "h1, h2") == ["Throw a dart (Cross wind: 1)", "Score: mean 14.5"]
    assert "For <b>Al</b> from al.yaml (Steady aim: 3, Hand: Dexter)." in texts(page, "p")
    assert texts(page, ".value") == ["5%"] * 20


def test_a_swept_choice_goes_by_its_names(chart):
    page = chart("--do", "toss", "--sweep", "hand=right,left", "--result", "x >= 13")
    assert texts(page, "h2") == ["Score is at least 13, by Hand"]
    assert (texts(page, ".label"), texts(page, ".value")) == (["Dexter", "Sinister"], ["50%", "50%"])


@pytest.mark.parametrize(
    ("result", "axis", "value"),
    [
        ("x * 100000", ["0", "500,000", "1,000,000", "1,500,000"], "1,250,000"),
        ("x / 1000", ["0", "0.005", "0.01", "0.015"], "0.013"),
        ("x - 20", ["−8", "−6", "−4", "−2", "0"], "−7.5"),
        ("x * 0", ["0", "0.2"], "0"),
    ],
)
def test_axes_are_round_and_written_in_full(chart, result, axis, value):
    page = chart("--do", "toss", "--sweep", "level=2", "--result", result)
    assert (texts(page, ".axis > *"), texts(page, ".value")) == (axis, [value])


def test_a_swept_text_is_drawn_as_shares_and_refusals_are_worded(chart):
    page = chart("--do", "toss", "--sweep", "level=0,1,2,10", "--result", "how")
    assert [texts(each, ".named") for each in page.select(".shares")] == [
        ["refused 100%"],
        ["refused 100%"],
        ["Hit 55%", "Bull 5%", "Miss 40%"],
        ["Hit 55%", "Bull 45%"],
    ]
    assert "Always refused when Level is 0 or 1: Too young." in texts(page, "p")


def test_a_refused_point_has_no_value(chart):
    page = chart("--do", "toss", "--sweep", "level=1,2", "--result", "x", "--compare", "./darts")
    assert texts(page, ".value") == ["no result", "no result", "12.5", "12.5"]


def test_many_results_are_summed_in_round_ranges(chart):
    page = chart("--do", "heap")
    found = dict(zip(texts(page, ".label"), texts(page, ".value"), strict=True))
    assert [found[each] for each in ("1 to 9", "10 to 19", "200")] == ["4.5%", "5%", "0.5%"]


def test_far_flung_values_say_that_they_are_not_to_scale(chart):
    assert "further apart" in chart("--do", "toss", "--sweep", "level=2,3,5000").text
    assert "further apart" not in chart("--do", "toss", "--sweep", "level=2,3,50").text


def test_on_a_phone_bars_are_truly_spaced_and_all_is_legible(chart, browser):
    html = str(chart("--do", "toss", "--sweep", "level=10,2,3,5", "--result", "x", "--result", "how"))
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        page = context.new_page()
        page.set_content(html)
        tops = [each.bounding_box()["y"] for each in page.locator(".chart").first.locator(".bar").all()]
        assert [(top - tops[0]) / (tops[1] - tops[0]) for top in tops] == pytest.approx([0, 1, 3, 8])
        sizes = page.locator(".chart *").evaluate_all("all => all.map(e => getComputedStyle(e).fontSize)")
        assert min(float(size.removesuffix("px")) for size in sizes) >= 12
        assert page.evaluate("document.documentElement.scrollWidth") == 360
