"""Ordinary house rules for Instinct build, book and all, without touching the base game."""

from authoring import faults_of, write_system
from rulepress import Character, load_system
from rulepress.handbook.build import build_handbook

RULES = """
extends: instinct
remove: [tables.move_book.rows.ember, book.chapters.equipment, actions.dash]
attributes: {hp: {max: 10 + level}}
tables: {move_book: {rows: {bubles: {dice: 3d6}}}}
"""


def test_changing_and_removing_entries_formulas_and_chapters(tmp_path):
    system = load_system(write_system(tmp_path, RULES))
    hero = Character(system)
    hero.set("type1", "fire")
    assert (hero["hp_max"], [move["name"] for move in hero.rows("moves")]) == (11, ["Melee"])
    book = build_handbook(system)["handbook.html"]
    assert ("10 + Level" in book, "A short burst of flame" in book) == (True, False)
    assert [(each.message, each.hint) for each in system.warnings] == [
        ("`bubles` makes a new entry", "did you mean `bubbles`?")
    ]


def test_a_cycle_is_reported_in_the_house_rules(tmp_path):
    write_system(tmp_path / "base", "attributes: {a: {formula: b + 1}, b: {formula: 1}}")
    (fault,) = faults_of(tmp_path / "house", "attributes: {b: {formula: a}}\nextends: ../base")
    assert fault.startswith("system.yaml:1:27 these formulas depend on each other in a cycle")
