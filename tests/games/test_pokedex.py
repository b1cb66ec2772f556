"""The shared species and type tables, against well-known facts of the video games."""

import pytest

from authoring import write_system
from rulepress import Character, load_system


@pytest.fixture(scope="module")
def species(instinct):
    return instinct.tables["pokedex"].rows


def test_every_national_number_appears_once(species):
    assert sorted(each["number"] for each in species.values()) == list(range(1, 1026))


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        ("bulbasaur", {"number": 1, "type1": "grass", "type2": "poison", "evolves_to": ("ivysaur",)}),
        ("charizard", {"number": 6, "type1": "fire", "type2": "flying", "evolves_to": ()}),
        ("pikachu", {"number": 25, "type1": "electric", "type2": "", "evolves_to": ("raichu",)}),
        ("clefairy", {"type1": "fairy"}),
        ("magnemite", {"type2": "steel", "gender": "genderless"}),
        ("chansey", {"gender": "female"}),
        ("tauros", {"gender": "male"}),
        ("mewtwo", {"number": 150, "standing": "legendary"}),
        ("mew", {"number": 151, "standing": "mythical"}),
        ("shedinja", {"type1": "bug", "type2": "ghost", "game_abilities": ("wonder_guard",)}),
        ("snorlax", {"stage": 2, "shape": "humanoid"}),
        ("rattata", {"stage": 1, "shape": "quadruped"}),
        ("wailord", {"height": 14.5}),
        ("flabebe", {"name": "Flabébé"}),
    ],
)
def test_species(species, name, facts):
    assert {column: species[name][column] for column in facts} == facts


def test_evolutions_that_branch(species):
    assert len(species["eevee"]["evolves_to"]) == 8
    assert set(species["tyrogue"]["evolves_to"]) == {"hitmonlee", "hitmonchan", "hitmontop"}


def test_house_rules_can_change_add_and_remove_species(tmp_path):
    content = """
extends: [pokedex]
remove: [tables.pokedex.rows.ivysaur]
tables: {pokedex: {rows: {pikachu: {type2: fairy}, missingno: {type1: normal}}}}
"""
    rows = load_system(write_system(tmp_path, content)).tables["pokedex"].rows
    assert (rows["pikachu"]["type1"], rows["pikachu"]["type2"]) == ("electric", "fairy")
    assert (rows["missingno"]["name"], rows["bulbasaur"]["evolves_to"]) == ("Missingno", ())
    assert "ivysaur" not in rows


def test_the_chart_has_the_right_number_of_each_matchup(instinct):
    types = instinct.tables["types"].rows
    assert len(types) == 18
    assert [sum(len(each[column]) for each in types.values()) for column in ("weak_to", "resists")] == [
        51,
        61,
    ]
    assert {(attack, own) for own, each in types.items() for attack in each["immune_to"]} == {
        ("normal", "ghost"),
        ("fighting", "ghost"),
        ("ghost", "normal"),
        ("electric", "ground"),
        ("ground", "flying"),
        ("psychic", "dark"),
        ("poison", "steel"),
        ("dragon", "fairy"),
    }


@pytest.mark.parametrize(
    ("attack", "defender", "factor"),
    [
        ("water", "charmander", 2),
        ("rock", "charizard", 4),
        ("grass", "charizard", 0.25),
        ("ground", "charizard", 0),
        ("electric", "gyarados", 4),
        ("ice", "garchomp", 4),
        ("fire", "scizor", 4),
        ("ghost", "registeel", 1),
        ("fairy", "sableye", 2),
    ],
)
def test_matchups(instinct, attack, defender, factor):
    target = Character(instinct)
    target.set("true_immunities", True)
    target.set("species", defender)
    assert target.evaluate(f"damage_factor('{attack}')") == factor
