"""One round of Instinct, four players against six foes: nine attacks, seven hits, and ten turns ended."""

import pytest

from rulepress import load_system
from rulepress.sheet.build import build_sheet
from rulepress.tabletop.driver import open_tabletop

# Level 5 Fire types have 48 HP, AC 7 and defence 5. Their Melee is 1d6 + 5 at +3 to hit.
HERO = {
    "level": 5,
    "type1": "fire",
    "strength": 10,
    "intelligence": 15,
    "constitution": 11,
    "wisdom": 9,
    "dexterity": 15,
}
HEROES, FOES = ["Ash", "Bea", "Cal", "Dot"], [f"Foe {number}" for number in range(1, 7)]
# Who attacks whom, with the d20 and the d6. The last foe only moves.
ROUND = [
    ("Ash", "Foe 1", 12, 6),
    ("Foe 1", "Ash", 15, 3),
    ("Bea", "Foe 1", 4, 2),
    ("Foe 2", "Bea", 3, 6),
    ("Cal", "Foe 2", 20, 4),
    ("Foe 3", "Ash", 9, 5),
    ("Dot", "Foe 3", 2, 6),
    ("Foe 4", "Dot", 10, 1),
    ("Foe 5", "Cal", 18, 2),
    ("Foe 6", None, 0, 0),
]
# A hit costs its d6, and the critical (4 + 5) x 2 - 5. Foe 6's burn takes 2 as its turn ends.
LEFT = {
    "Ash": 40,
    "Bea": 48,
    "Cal": 46,
    "Dot": 47,
    "Foe 1": 40,
    "Foe 2": 35,
    "Foe 3": 48,
    "Foe 4": 48,
    "Foe 5": 48,
    "Foe 6": 46,
}


@pytest.fixture(scope="module")
def files():
    return build_sheet(load_system("instinct"))


def make(table, name, **more):
    character = table.new_character(name=name)
    table.new_character({**table.stored(), **HERO, **more}, name)
    table.remove_token(table.token_of(character))
    return table.tokens()[-1].character


def melee(table):
    return next(row.id for row in table.screen().sections["moves"] if row.fields["name"] == "Melee")


def seat_heroes(table):
    characters = {name: make(table, name) for name in HEROES}
    seats = {name: table.add_player(f"{name}'s player", [each]) for name, each in characters.items()}
    return characters, seats


def players_saw_no_foes_numbers(table, seats):
    for seat in seats.values():
        table.sit(seat)
        of_foes = [each for each in table.chat(hidden=True) if each.fields.get("who", "").startswith("Foe")]
        assert all(set(each.fields) == {"who", "title", "buttons"} for each in of_foes)


def test_with_no_mod_it_takes_35_clicks(browser, files):
    with open_tabletop(browser, files) as table:
        characters, seats = seat_heroes(table)
        macros = {}
        for name in FOES:
            characters[name] = make(
                table, name, npc="1", **({"burn": "1", "burn_damage": 2} if name == "Foe 6" else {})
            )
            macros[name] = (
                table.add_macro("use-move--aim-macro", melee(table)),
                table.add_macro("end-turn-macro"),
            )
        table.new_character(name="The GM's notes")  # so that no victim's sheet is open
        table.clicks(clear=True)
        for name, victim, d20, d6 in ROUND:
            table.sit(seats.get(name, "gm"))
            if victim:
                script = {"dice": [d20, d6], "targets": [table.token_of(characters[victim])]}
                if name in seats:
                    table.press("use-move--aim", melee(table), **script)
                else:
                    table.run_macro(macros[name][0], **script)
            if d20 >= 4:
                table.sit(seats.get(victim, "gm"))
                table.click_in_chat(f"Apply → {victim}")
                table.sit(seats.get(name, "gm"))
            table.press("end-turn") if name in seats else table.run_macro(macros[name][1])
        assert table.clicks() <= 35
        assert {name: int(table.stored(each)["hp"]) for name, each in characters.items()} == LEFT
        players_saw_no_foes_numbers(table, seats)
        assert table.problems() == []


def test_with_the_mod_and_one_sheet_for_all_foes_it_takes_18(browser, files):
    with open_tabletop(browser, files) as table:
        characters, seats = seat_heroes(table)
        wild = make(table, "Foe", npc="1", burn_damage=2)
        table.set_mod(True)
        table.say("!rulepress trust on")
        tokens = {name: table.token_of(each) for name, each in characters.items()}
        tokens |= {name: table.add_token(wild, name=name) for name in FOES}
        table.edit_token(tokens["Foe 6"], statusmarkers="red")
        table.set_turns([(tokens[name], 20 - place) for place, (name, *_) in enumerate(ROUND)])
        table.select_tokens([])
        table.clicks(clear=True)
        for name, victim, d20, d6 in ROUND:
            table.sit(seats.get(name, "gm"))
            if victim:
                table.press("use-move--aim", melee(table), dice=[d20, d6], targets=[tokens[victim]])
            table.sit("gm")
            table.next_turn()
        assert table.clicks() <= 18
        left = {each.name: int(each.bars[0].value) for each in table.tokens() if each.name in FOES}
        assert left | {name: int(table.stored(each)["hp"]) for name, each in characters.items()} == LEFT
        players_saw_no_foes_numbers(table, seats)
        assert table.problems() == []
