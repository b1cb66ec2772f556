"""A character from the hand-written Instinct 1.0 sheet, with that sheet's own names."""

import json

import pytest

from rulepress import character_data, load_character, load_system
from rulepress.sheet.build import build_sheet
from rulepress.tabletop.driver import open_tabletop

ATTRIBUTES = {
    **{"lvl": "5", "type": "Fire", "type2": "Flying", "str": "10", "int": "15", "con": "11", "dex": "15"},
    **{
        "chp": "70",
        "cpp": "2",
        "alig": "Chaotic",
        "pname": "Sam",
        "poke": "350",
        "size": "9",
        "strmod": "110",
    },
}
SECTIONS = {
    "pamoves10": [{"movename": "Scratch", "movedamage": "1.5", "moveaccuraccy": "95", "movetype": "Normal"}],
    "pamoves11": [{"movename2": "Flare", "moveppcost2": "2", "movedamage2": "2", "moveattr2": "@{tint}"}],
    "pamoves12": [{"movename3": "Slash"}, {"movename4": "Dive", "movedamage4": "3", "moveattr4": "@{tdex}"}],
    "pamoves15": [{"movename5": "Inferno", "movedesc2": "Very hot."}],
    "pamoves16": [
        {"movename2": "Sunfall", "movetype6": "Pure"},
        {"itemname": "Apple"},
        {"itemname": "Key", "itemeffect": "Opens"},
    ],
    "pamoves2": [
        {"pamovename2": "Blaze", "pamoveclass2": "Passive", "pamovetier2": "Tier 2", "pamovedesc2": "Burns."}
    ],
    "pamoves9": [{"notename3": "Debt", "note3": "Owes 20"}],
}


def on_the_sheet(system, browser, _):
    stored = dict(ATTRIBUTES)
    for section, rows in SECTIONS.items():
        for number, row in enumerate(rows):
            stored |= {f"repeating_{section}_-Old{number:016}_{name}": value for name, value in row.items()}
    with open_tabletop(browser, build_sheet(system)) as table:
        table.new_character(stored)
        table.reopen()
        screen = table.screen()
        assert (table.problems(), table.stored()["chp"]) == ([], "70")
    lists = {name: [row.fields for row in rows] for name, rows in screen.sections.items()}
    return screen.attributes, lists, screen.attributes["rp_notice"]


def in_the_engine(system, _, folder):
    (folder / "old.json").write_text(
        json.dumps({"attributes": ATTRIBUTES, "lists": SECTIONS}), encoding="utf-8"
    )
    character = load_character(system, folder / "old.json")
    data = character_data(character)
    return data["attributes"], data["lists"], "\n".join(character.notices)


@pytest.mark.parametrize("opened", [on_the_sheet, in_the_engine])
def test_it_opens_whole(opened, browser, tmp_path):
    attributes, lists, notice = opened(load_system("instinct"), browser, tmp_path)

    def columns(list_id, *names):
        return [tuple(str(row[name]) for name in names) for row in lists[list_id]]

    expected = {"level": "5", "type1": "fire", "type2": "flying", "strength": "10", "wisdom": "1", "hp": "70"}
    expected |= {"hp_max": "48", "pp": "2", "money": "350", "slots": "9", "player": "Sam"}
    expected["description"] = "(From 1.0: alignment Chaotic; stat modifiers Str 110%.)"
    assert {name: str(attributes[name]) for name in expected} == expected
    assert columns("moves", "name", "tier", "pp_cost", "strength_share", "intelligence_share", "effect")[
        :6
    ] == [
        ("Scratch", "lesser", "0", "1.5", "0", "(From 1.0: accuracy 95%.)"),
        ("Flare", "minor", "2", "0", "2", ""),
        ("Slash", "normal", "0", "0", "0", ""),
        ("Dive", "major", "0", "0", "0", ""),
        ("Inferno", "greater", "0", "0", "0", "Very hot."),
        ("Sunfall", "unique", "0", "0", "0", "(From 1.0: type Pure.)"),
    ]
    assert columns("moves", "name", "dexterity_share")[3] == ("Dive", "3")
    assert columns("moves", "name")[6:] == [("Melee",), ("Ember",), ("Air Blast",)]
    assert columns("items", "name", "item") == [("Apple", "apple"), ("Key", "")]
    assert columns("abilities", "name", "use", "effect")[0] == (
        "Blaze",
        "passive",
        "Burns. (From 1.0: Tier 2.)",
    )
    assert columns("notes", "title", "note") == [("Debt", "Owes 20")]
    assert "Please review" in notice
