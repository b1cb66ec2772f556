"""Every released version of every bundled game has a stored character, and today's sheet opens it whole."""

import json
from pathlib import Path

import pytest

from rulepress import load_system
from rulepress.loader.source.files import bundled_systems
from rulepress.roll20.names import section
from rulepress.sheet.build import build_sheet
from rulepress.tabletop.driver import open_tabletop

FIXTURES = Path(__file__).parent / "released"
GAMES = [name for name in bundled_systems() if name != "pokedex"]


def entered(fields, values):
    """What the player could edit, by today's names and as the sheet shows it."""
    shown = {}
    for field in fields.values():
        name = next((each for each in (field.id, *field.was) if each in values), None)
        if name and not field.derived and field.id != "character_name":
            shown[field.id] = str(int(values[name]) if isinstance(values[name], bool) else values[name])
    return shown


def followed_in_rows(stored):
    """A cell that nobody edited goes on following the book, which may be reworded."""
    marks = [json.loads(text) for name, text in stored.items() if name.endswith("_rp_row_follow") and text]
    return {pair for each in marks for pair in each.items()}


def tidy(shown):
    """A number may have been typed as 10.0."""
    return {name: text.removesuffix(".0") for name, text in shown.items()}.items()


@pytest.mark.parametrize("game", GAMES)
def test_released_characters_open_whole(browser, game):
    system = load_system(game)
    versions = json.loads((system.folders[0] / "released.json").read_text(encoding="utf-8"))["versions"]
    assert system.version in versions, f"run scripts/release.py {game}"
    with open_tabletop(browser, build_sheet(system)) as table:
        for version in versions:
            fixture = json.loads((FIXTURES / f"{game}-{version}.json").read_text(encoding="utf-8"))
            table.new_character(fixture["stored"])
            screen, character = table.screen(), fixture["character"]
            assert entered(system.attributes, character["attributes"]).items() <= tidy(screen.attributes)
            assert any(character["lists"].values())
            followed = followed_in_rows(fixture["stored"])
            for list_id, rows in character["lists"].items():
                found = screen.sections[section(list_id).removeprefix("repeating_")]
                for row, now in zip(rows, found, strict=True):
                    assert entered(system.fields(list_id), row).items() - followed <= tidy(now.fields)
        assert table.problems() == []
