import pytest

from authoring import GUILD, character_of, faults_of, write_system
from rulepress import (
    BadValue,
    Character,
    Refused,
    character_data,
    load_character,
    load_system,
    save_character,
)
from rulepress.sheet.arrange import arrange
from rulepress.sheet.build import build_sheet
from rulepress.verify.run import verify

CREW = """
attributes: {coin: {type: integer}}
kinds:
  rogue: {attributes: {stress: {type: integer}}}
  crew: {attributes: {heat: {type: integer}}, actions: {lie_low: {steps: [set: {heat: heat - 1}]}}}
"""


def test_another_kinds_entries_are_kept_but_do_not_count(tmp_path):
    hero = Character(load_system(GUILD))
    hero.add_row("gear", {"ware": "mail"})
    hero.set("lore_trained", True)
    hero.set("character_kind", "beast")
    assert hero["defence"] == 11
    assert "lore" not in character_data(hero)["attributes"]
    save_character(hero, tmp_path / "beast.yaml")
    again = load_character(hero.system, tmp_path / "beast.yaml")
    again.set("character_kind", "hero")
    assert (again["defence"], again["lore"]) == (16, 2)


def test_another_kinds_action_and_fields_are_refused(tmp_path):
    hero = character_of(tmp_path, CREW)
    with pytest.raises(Refused, match="Lie low is not for this kind of character"):
        hero.do("lie_low")
    with pytest.raises(BadValue, match="first set character_kind to crew"):
        hero.set("heat", 2)


def test_a_kind_pays_nothing_for_the_others_on_an_edit(blank_table):
    blank_table.load(build_sheet(load_system(GUILD)))
    blank_table.new_character({"character_kind": "beast"}, "Wolf")
    blank_table.calls(clear=True)
    blank_table.type("might", "14")
    blank_table.type("grace", "14")
    calls = blank_table.calls()
    assert [call.function for call in calls] == ["getAttrs", "setAttrs"] * 2
    names = {name for call in calls for name in call.arguments[0]}
    assert {"bite", "defence"} <= names
    assert not {name for name in names if "climb" in name or "sleight" in name or "repeating" in name}


@pytest.mark.parametrize(
    "layout",
    ["", "  scout: {sheet: {tabs: {woods: {sections: {purse: {items: [coin]}}}}}}"],
    ids=["none", "some"],
)
def test_kinds_without_a_layout_get_one(tmp_path, blank_table, layout):
    system = load_system(write_system(tmp_path, CREW + layout))
    report = verify(system, cases=8, tabletop=blank_table)
    assert (report.mismatch, system.warnings, report.actions_never_performed) == (None, (), [])
    assert len(arrange(system).pages) == (3 if layout else 1)


def test_house_rules_add_to_a_kind_and_remove_one(tmp_path):
    write_system(tmp_path / "base", CREW)
    rules = "extends: ../base\nremove: [kinds.rogue]\nkinds: {crew: {attributes: {rep: {type: integer}}}}"
    system = load_system(write_system(tmp_path / "house", rules))
    assert list(system.attributes) == ["character_name", "character_kind", "coin", "heat", "rep"]
    assert system.kinds == ("crew",)


def test_a_character_from_before_there_were_kinds_is_of_the_first(tmp_path):
    old = character_of(tmp_path, "attributes: {coin: {type: integer}, stress: {type: integer}}")
    old.set("stress", 4)
    save_character(old, tmp_path / "old.json")
    hero = load_character(load_system(write_system(tmp_path, CREW)), tmp_path / "old.json")
    assert (hero["character_kind"], hero["stress"]) == ("rogue", 4)


@pytest.mark.parametrize(
    ("more", "words"),
    [
        (
            "lists: {loot: {kinds: crow, fields: {title: {type: text}}}}",
            "unknown kind `crow` | did you mean `crew`?",
        ),
        (
            "settings: {}\nactions: {turn: {steps: [set: {character_kind: \"'crew'\"}]}}",
            "cannot change a character's kind",
        ),
        ("  ship: {attributes: {heat: {type: integer}}}", "`heat` is defined twice"),
    ],
)
def test_a_slip_gets_one_message(tmp_path, more, words):
    (fault,) = faults_of(tmp_path, CREW + more)
    assert words in fault
