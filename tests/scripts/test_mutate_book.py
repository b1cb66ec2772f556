"""A seeded sample of the proof that no book prints a stale passage."""

import runpy
from pathlib import Path

import pytest

from authoring import write_system
from rulepress import load_system
from rulepress.handbook.build import compose

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "mutate_book.py"))


@pytest.mark.parametrize("game", ["instinct", "explorer", "ptr-gear"])
def test_a_changed_rule_leaves_no_stale_passage(game):
    tried = dict(SCRIPT["survivors"](game, sample=8, seed=1))
    assert [] in tried.values(), "the rules refused every change, so no book was read"
    assert {name: stale for name, stale in tried.items() if stale} == {}


def test_the_proof_finds_a_typed_number(tmp_path):
    rules = "constants: {toll: 7}\nattributes: {purse: {formula: 30 - toll}}\n"
    write_system(tmp_path, rules + "book: {chapters: {rules: {file: rules.md}}}\n")
    (tmp_path / "rules.md").write_text("Each bridge takes a toll of 7 coins from you.", encoding="utf-8")
    system = load_system(tmp_path)
    before = SCRIPT["sentences"](compose(system))
    mutant = next(SCRIPT["mutants"](system, ""))
    assert SCRIPT["stale_passages"](system, before, mutant) == [
        "Each bridge takes a toll of 7 coins from you."
    ]
