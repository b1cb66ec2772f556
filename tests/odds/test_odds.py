"""Expected chances are counted by hand from the dice."""

import json
from fractions import Fraction

import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner

from authoring import TINY_QUEST, write_system
from rulepress.cli import rulepress
from rulepress.odds import distribution


def run(*args):
    return CliRunner().invoke(rulepress, ["odds", *map(str, args)])


def chances(folder, steps, *args):
    write_system(
        folder, f"attributes: {{luck: {{type: integer}}}}\nactions: {{try: {{steps: {steps}, show: [x]}}}}"
    )
    (case,) = json.loads(run(folder, "--do", "try", "--json", *args).stdout)
    return {each["value"]: Fraction(each["chance"]) for each in case["results"]["x"]["chances"]}, case


@pytest.mark.parametrize(
    ("steps", "value", "chance"),
    [
        ("[{roll: {x: 2d6}}]", 7, "1/6"),
        ("[{roll: {x: 2d20kh1}}]", 20, "39/400"),
        ("[{roll: {x: 2d20kl1}}]", 20, "1/400"),
        ("[{roll: {x: 4d6kh3}}]", 18, "21/1296"),
        ("[{roll: {x: (1d2)d2}}]", 2, "3/8"),
        ("[{roll: {x: 1d6}}, {if: x == 6, roll: {x: x + 1d6}}]", 12, "1/36"),
        ("[{roll: {p: 3d6}}, {let: {x: count(f for f in p.faces if f >= 5)}}]", 0, "8/27"),
        ("[{roll: {p: 2d6}}, {let: {x: first(p.faces)}}]", 6, "1/6"),
        ("[{roll: {r: 1d4}}, {set: {luck: luck + r}}, {let: {x: luck}}]", 4, "1/4"),
    ],
)
def test_exact_chances(tmp_path, steps, value, chance):
    found, case = chances(tmp_path, steps)
    assert (found[value], sum(found.values()), case["exact"]) == (Fraction(chance), 1, True)


def test_a_refusal_has_its_chance(tmp_path):
    found, case = chances(tmp_path, "[{roll: {x: 1d4}}, {if: x == 1, refuse: Jammed}]")
    assert (list(found), case["refused"], case["results"]["x"]["mean"]) == ([2, 3, 4], {"Jammed": "1/4"}, 3)


def test_past_the_limit_it_samples_and_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(distribution, "SAMPLES", 400)
    found, case = chances(tmp_path, "[{roll: {x: 1d1000 + 1d1000}}]")
    assert (case["exact"], sum(found.values())) == (False, 1)
    assert case["results"]["x"]["mean"] == pytest.approx(1001, abs=80)
    assert "Sampled from 400 tries" in run(tmp_path, "--do", "try").stdout


def test_a_sweep_gives_a_yes_or_no_as_its_chance():
    shown = run(TINY_QUEST, "--do", "strike", "--sweep", "penalty=0,5", "--result", "hit >= 13")
    # 1d20 + 2 reaches 13 on ten faces, and on five after a penalty of 5.
    assert [line.split()[:2] for line in shown.stdout.splitlines()[1:4]] == [
        ["Penalty", "Chance"],
        ["0", "50.00%"],
        ["5", "25.00%"],
    ]


def test_a_sweep_of_an_input_with_its_chart(tmp_path):
    page = tmp_path / "odds.html"
    shown = run(TINY_QUEST, "--do", "strike", "--sweep", "penalty=0..4:2", "--result", "hit", "--html", page)
    assert [line.split()[:2] for line in shown.stdout.splitlines()[2:5]] == [
        ["0", "12.5"],
        ["2", "10.5"],
        ["4", "8.5"],
    ]
    bars = BeautifulSoup(page.read_text(encoding="utf-8"), "html.parser").select(".bar")
    # On an axis to 15.
    assert [bar["style"].split("width: ")[1] for bar in bars] == ["83.33%", "70.0%", "56.67%"]


def test_instincts_defence_cancels_melees_share_until_a_house_rule_changes_it(tmp_path):
    write_system(tmp_path, "extends: instinct\nattributes: {defense: {formula: floor(constitution / 10)}}")
    orders = ["--do", "use_move row=Melee", "--do", "take_damage amount={damage} type=normal"]
    measure = ["--result", "0 if critical or fumble else taken", "--sweep", "strength,constitution=10,50"]
    cases = json.loads(run("instinct", *orders, *measure, "--compare", tmp_path, "--json").stdout)
    means = [result["mean"] for case in cases for result in case["results"].values()]
    assert means == pytest.approx([0.9 * 3.5, 0.9 * 3.5, 0.9 * 7.5, 0.9 * 23.5])


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ([], "name an action with --do"),
        (["--do", "strike", "--sweep", "level=9..1"], "write level=1..20"),
        (["--do", "strike", "--sweep", "levl=1..2"], "did you mean `level`?"),
        (["--do", "strike", "--sweep", "level=1-5"], "`1-5` is not a number"),
        (["--do", "strike", "--sweep", "penalty=a,b"], "`a` is not a number"),
        (["--do", "strike", "--sweep", "level=0..2"], "`0` is below the minimum of 1"),
        (["--do", "strike", "--result", "hitt"], "did you mean `hit`?"),
    ],
)
def test_a_wrong_call_is_explained(args, message):
    result = run(TINY_QUEST, *args)
    assert (result.exit_code, message in result.stderr) == (2, True)
