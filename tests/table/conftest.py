from functools import cache
from pathlib import Path

import pytest

from rulepress import load_system
from rulepress.sheet.build import build_sheet
from rulepress.tabletop.driver import open_tabletop

SKIRMISH = Path(__file__).parent.parent / "systems" / "skirmish"


@cache
def skirmish_files():
    return build_sheet(load_system(SKIRMISH))


class Skirmish:
    """Ash and Bea, who have players, and the GM's Rat. Each has 20 HP and armour 10."""

    def __init__(self, table):
        self.table, self.files = table, skirmish_files()
        self.ash, self.bea = (table.new_character(name=name) for name in ("Ash", "Bea"))
        self.rat = table.new_character({"foe": "1"}, "Rat")
        self.seats = {
            each: table.add_player(name, [each]) for each, name in ((self.ash, "Al"), (self.bea, "Bo"))
        }

    def sit(self, character):
        self.table.sit(self.seats.get(character, "gm"))
        self.table.reopen(character)

    def aim(self, character, action, *targets, **script):
        self.sit(character)
        tokens = [
            self.table.token_of(each) if each in (self.ash, self.bea, self.rat) else each for each in targets
        ]
        self.table.press(f"{action}--aim", targets=tokens, **script)

    def hp(self, character):
        return int(self.table.stored(character)["hp"])

    def last(self, field):
        return self.table.chat()[-1].fields.get(field)

    def token(self, token):
        return next(each for each in self.table.tokens() if each.id == token)


@pytest.fixture
def game(browser):
    with open_tabletop(browser, skirmish_files()) as table:
        yield Skirmish(table)
        assert table.problems() == []
