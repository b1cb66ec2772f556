"""A GM prepares a floor and runs it, with and without the Mod."""

import json

import pytest

from rulepress import load_system
from rulepress.sheet.build import build_sheet
from rulepress.tabletop.driver import open_tabletop

# A sandstorm; 12 coins; no surprise; one find; no trap; two species; then the first seed.
DICE = [17, 3, 4, 5, 5, 1, 1, 1, 2, 23, 1]


@pytest.fixture(scope="module")
def files():
    return build_sheet(load_system("instinct"))


def first(table, section):
    return table.screen().sections[section][0]


@pytest.mark.parametrize("has_mod", [False, True])
def test_an_evening(browser, files, has_mod):
    with open_tabletop(browser, files) as table:
        heroes = [table.new_character({"type1": "fire", "level": "5"}, name) for name in ("Ash", "Bea")]
        seats = [table.add_player(f"Player {number}", [each]) for number, each in enumerate(heroes)]
        blank = table.new_character(name="Wild")
        table.new_character(name="Dungeon")
        table.set_mod(has_mod)
        table.type("character_kind", "gm")
        table.type("party_size", "2")
        table.type("dungeon_type1", "grass")
        table.type("pressure", True)
        table.press("prepare-floor", dice=DICE)
        foe, floor, find = (first(table, each) for each in ("foes", "floors", "finds"))

        def everyone_presses(label):
            for seat, hero in zip(seats, heroes, strict=True) if not has_mod else ():
                table.sit(seat)
                table.select_token(hero)
                table.click_in_chat(f"{label} → selected token")
            table.sit("gm")

        table.select_token(blank)
        table.clicks(clear=True)
        table.press("make-foe", foe.id)
        table.click_in_chat(f"{foe.fields['title']}, level {foe.fields['foe_level']} → selected token")
        assert table.clicks() == 2
        wild = table.stored(blank)
        assert (wild["species"], str(wild["level"])) == (foe.fields["foe_species"], foe.fields["foe_level"])
        assert int(wild["hp"]) == int(wild["hp_max"]) > 0

        table.press("enter-floor", floor.id)
        everyone_presses("Arrive")
        table.press("share-money", floor.id)
        everyone_presses("Take 150 PokéBucks")
        for stored in map(table.stored, heroes):
            assert (stored["weather"], int(stored["belly"]), int(stored["money"])) == ("sandstorm", 10, 150)
            assert int(stored["hp"]) == int(stored["hp_max"]) - 5
        assert int(table.stored(blank)["belly"]) == 12

        table.press("hand-over--aim", find.id, targets=[table.token_of(heroes[0])])
        table.sit(seats[0])
        if not has_mod:
            table.click_in_chat("Take Unidentified seed → Ash")
        assert find.fields["find"] in table.stored(heroes[0]).values()
        seen = json.dumps([each.fields for each in table.chat(hidden=True)])
        assert foe.fields["title"] not in seen and find.fields["title"] not in seen
        assert table.problems() == []
