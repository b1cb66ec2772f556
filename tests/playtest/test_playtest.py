"""Each fault is planted in a sound game, and must be found and printed as a short failing example."""

from pathlib import Path

import pytest
import yaml

from rulepress import ContentError, load_system
from rulepress.engine.examples import check_examples
from rulepress.playtest.run import playtest
from rulepress.verify.run import verify

TAVERN = (Path(__file__).parent.parent / "systems" / "tavern" / "system.yaml").read_text(encoding="utf-8")


def load(folder, text):
    folder.mkdir(exist_ok=True)
    (folder / "system.yaml").write_text(text, encoding="utf-8")
    return load_system(folder)


def test_a_sound_game_passes_and_what_is_never_reached_is_listed(tmp_path):
    report = playtest(load(tmp_path, TAVERN), cases=30)
    assert (report.breaks, report.actions_never_performed) == ((), ("fly",))
    assert [("always holds" in each) for each in report.branches_never_taken] == [False, True]


@pytest.mark.parametrize(
    ("old", "new", "broken", "most"),
    [
        ("gold < 2", "gold < 1", "solvent", 3),
        ('"min(meal, belly_max - belly)"', "meal", "real_gain", 3),
        ("{if: paid, refuse: Paid already.}, ", "", "paid_once", 2),
        ("with: {units: 1}", "with: {units: 2}", "count_kept", 2),
        ("2 * level}", '"2 * min(level, 7)"}', "points_follow", 1),
    ],
)
def test_a_fault_is_found_and_its_example_fails_until_it_is_mended(tmp_path, old, new, broken, most):
    faulty = TAVERN.replace(old, new, 1)
    (found,) = playtest(load(tmp_path, faulty), cases=30).breaks
    (example,) = yaml.safe_load(found.example)["examples"]
    assert found.invariant.id == broken
    assert len(example["do"]) + len(example.get("given", ())) + len(example.get("rows", ())) <= most
    assert any(
        f"it breaks `{broken}`" in each.message
        for each in check_examples(load(tmp_path, faulty + found.example))
    )
    assert not any(
        "it breaks" in each.message for each in check_examples(load(tmp_path, TAVERN + found.example))
    )


def test_the_command_is_seeded_and_exits_1(run, tmp_path):
    load(tmp_path / "game", TAVERN.replace("gold < 2", "gold < 1"))
    first, second = (run("playtest", "game", "--cases", 10, "--seed", 4, status=1).stdout for _ in "ab")
    assert first == second and "`solvent` can be broken" in first
    load(tmp_path / "game", TAVERN)
    assert "nothing broken" in run("playtest", "game", "--cases", 10).stdout


def test_what_a_new_character_breaks_is_reported(tmp_path):
    (found,) = playtest(load(tmp_path, TAVERN + "  rich: gold > 100\n"), cases=5).breaks
    assert found.invariant.id == "rich"


def test_house_rules_may_break_or_drop_what_they_inherit(tmp_path):
    load(tmp_path / "base", TAVERN)
    rules = """format: 1
name: Credit
version: "1"
extends: [../base]
remove: [actions.split]
actions: {drink: {steps: [{set: {gold: gold - 9}}]}}
examples: [{do: drink, expect: {gold: -4}}]
"""
    system = load(tmp_path / "house", rules)
    assert check_examples(system) == []
    assert [each.invariant.id for each in playtest(system, cases=5).breaks] == ["solvent"]
    assert not playtest(
        load(tmp_path / "house", rules.replace("split]", "split, always.solvent]")), cases=5
    ).breaks


def test_an_examples_edits_are_made_on_the_sheet_too(tmp_path, blank_table):
    example = """examples:
  - do: [{add: bag, with: {item: Rope}}, split row=Rope, {set: {units: 5}, list: bag, row: "#2"},
         {set: {gold: 2}}, drink, {remove: Rope, list: bag}]
    expect: {gold: 0, "sum(each.units for each in bag)": 5}
"""
    report = verify(load(tmp_path, TAVERN + example), cases=0, tabletop=blank_table)
    assert (report.mismatch, report.examples) == (None, 1)


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("  odd: bite > 0", "unknown name `bite`"),
        ("  odd: {after: eta, holds: true}", "did you mean `eat`"),
        ("  odd: {edits: points, holds: true}", "editable field"),
        ("  odd: {after: eat}", "does not say what must hold"),
        ("  odd: before(gold, level) > 0", "`before` takes one formula"),
        ("examples: [{do: [{set: {gold: 1}, row: Rope}]}]", "neither an action nor an edit"),
    ],
)
def test_a_mistake_is_explained(tmp_path, more, message):
    with pytest.raises(ContentError, match=message):
        load(tmp_path, TAVERN + more)
