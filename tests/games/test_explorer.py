"""Explorer, on the sheet and the engine at once. The numbers come from the game's rules."""

import json
from pathlib import Path

import pytest

from rulepress import Refused, load_character, load_system
from rulepress.sheet.build import build_sheet
from rulepress.tabletop.driver import open_tabletop
from rulepress.verify.run import verify
from rulepress.verify.session import side_by_side

# A second Hard expedition, as the 1.0 sheet stored it: one area explored, and the dungeon at (2,2) looted.
STORED_BY_1_0 = json.loads((Path(__file__).parent / "explorer_1_0.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def explorer():
    return load_system("explorer")


@pytest.fixture(scope="module")
def stage(browser, explorer):
    files = build_sheet(explorer)
    with open_tabletop(browser, files) as tabletop:
        yield {"files": files, "tabletop": tabletop}


def each(game, name):
    return [member[name] for member in game.character.rows("party")]


def map_symbols(game):
    """The letters drawn on the map's squares, along the rows."""
    game.tabletop.type("rp_tab", "expedition")
    return game.tabletop.sheet.locator(".rp-squares > i:visible").evaluate_all(
        "all => all.flatMap(square => getComputedStyle(square, '::before').content.match(/[A-Z]/) ?? [])"
    )


def travel(game, heading, weather=None):
    game.type("heading", heading)
    if weather:
        game.type("weather_ahead", weather)
    game.press("next_round")


def charge(game):
    game.press("recharge", {"row": "Magnemite", "target": "Pikachu"})


def forage(game):
    """Numel's 20 is a Perfect Apple. Twelve hours have then passed, so Magnemite needs its charge."""
    game.type("activity", "search", game.character.find_row("party", "Numel"))
    game.press("next_round", dice=[20])
    charge(game)


def camp(game, eater):
    for member in game.character.rows("party"):
        game.type("activity", "sleep", member)
    game.press("next_round")
    assert each(game, "energy") == [100, 100, 100]
    charge(game)
    game.press("eat", {"row": "Perfect Apple", "eater": eater})


def drink(game):
    for name in ("Numel", "Pikachu"):
        game.press("drink", {"row": name})


def set_out(game):
    game.add_row("party", {"species": "numel"})
    game.add_row("party", {"species": "pikachu", "held": "leftovers"})
    game.add_row("party", {"species": "magnemite"})
    assert each(game, "inorganic") == [False, False, True]
    # The north-west start, then the 23rd and the last of the free squares.
    start = game.press("start", dice=[1, 23, 98])
    assert [game[name] for name in ("map_size", "dungeons", "party_x", "party_y")] == [10, 2, 2, 2]

    # `press` has checked that chat holds this card, and these secrets in a whisper.
    assert start.secrets == ("A dungeon lies at column 4, row 3.", "A dungeon lies at column 10, row 10.")
    table = game.tabletop
    for in_public in (str(start.card), table.sheet.locator("body").inner_text()):
        assert "column 4" not in in_public
        assert "column 10" not in in_public
    assert map_symbols(game) == ["P"]
    assert table.sheet.locator("[name='attr_hidden_x']:visible, [name='attr_hidden_y']:visible").count() == 0
    assert not game.character.rows("sites")


def loot_a_dungeon(game):
    travel(game, "east")
    assert each(game, "energy") == [85, 85, 85]
    forage(game)
    assert each(game, "energy") == [85 - 10, 100 - 40, 100]
    (site,) = game.character.rows("sites")
    assert map_symbols(game) == ["P", "D"]
    assert (site["site_x"], site["site_y"], site["boss_hp"]) == (4, 3, 100 + 20)
    travel(game, "southeast")
    game.press("enter_dungeon", {"row": site})
    game.type("heading", "north")
    game.press("dungeon_step")
    assert (game["rounds_played"], each(game, "energy")) == (3, [60, 45, 85])
    game.press("record_battle", {"combat_rounds": 3, "fighters": 4})
    game.type("beaten", True, site)
    game.press("claim_artifact", {"row": site})
    game.press("leave_dungeon")
    game.type("burned", True, game.character.find_row("party", "Numel"))
    camp(game, "Numel")
    assert each(game, "hp") == [100 - 30 + 20, 100, 100]
    assert each(game, "fullness")[:2] == [15, 10 - 4 + 2]


def cross_the_hail(game):
    travel(game, "east", "hail")
    assert each(game, "hp") == [75, 85, 85]
    forage(game)
    travel(game, "east", "clear")
    assert each(game, "hp") == [75 - 30 - 15, 85 - 30 - 15, 85 - 30 - 15]
    camp(game, "Pikachu")
    assert each(game, "hydration")[:2] == [15 - 8, 10 - 8]
    drink(game)


def test_a_whole_expedition(explorer, stage):
    with side_by_side(explorer, **stage) as game:
        set_out(game)
        loot_a_dungeon(game)
        cross_the_hail(game)
        route = [
            ("south", "south"),
            ("west", "west"),
            ("south", "south"),
            ("west", "west"),
            ("north", "south"),
        ]
        for day, (morning, evening) in enumerate(route, 3):
            assert (game["day"], game["time_of_day"], game["over"]) == (day, "morning", False)
            travel(game, morning)
            forage(game)
            travel(game, evening)
            camp(game, "Numel" if day % 2 else "Pikachu")
            if day % 2 == 0:
                drink(game)

        assert (game["rounds_played"], game["over"], game["party_x"], game["party_y"]) == (28, True, 2, 7)
        assert each(game, "hydration")[:2] == [15 - 4, 10 - 4]
        # Of the 14 moves, the last went back over old ground.
        assert (game["koc"], game["cc"], game["uc"]) == (13 + 1 + 3, 13 + 5, 28 + 3 * 4 / 2)
        with pytest.raises(Refused, match="over"):
            game.press("next_round")

        # A month later the dungeons are where they were, and the same ground earns nothing.
        back = game.press("start", {"months_away": 1}, dice=[1])
        assert back.secrets == ("A dungeon lies at column 10, row 10.",)
        assert game.press("whisper_dungeons").secrets == back.secrets
        assert map_symbols(game) == ["P", "A"]
        travel(game, "east")
        assert (game["party_x"], game["areas"]) == (3, 0)


def test_an_export_keeps_the_dungeons_without_showing_them(explorer, stage):
    with side_by_side(explorer, **stage) as game:
        secrets = game.press("start", dice=[1, 23, 98]).secrets
        assert "hidden_x" not in game.export()
        game.import_copied()
        assert game.press("whisper_dungeons").secrets == secrets


def shown(table, *names):
    attributes = table.screen().attributes
    return [attributes[name] for name in names]


def step(table, heading):
    table.type("heading", heading)
    table.press("next-round")


def test_an_expedition_under_way_in_1_0_carries_on(stage):
    table = stage["tabletop"]
    table.new_character(STORED_BY_1_0["under_way"])
    step(table, "east")
    assert shown(table, "party_x", "rounds_played", "areas") == ["3", "3", "2"]
    step(table, "southeast")  # to where the expedition before had been
    table.type("rp_tab", "rewards")
    table.press("finish")
    table.type("rp_tab", "expedition")
    table.type("difficulty", "normal")
    assert shown(table, "map_size", "koc", "cc") == ["15", str((2 + 3) * 2), str((2 + 5) * 2)]
    assert table.problems() == []


def test_an_expedition_ended_in_1_0_keeps_its_rewards_and_its_map(stage):
    table = stage["tabletop"]
    table.new_character(STORED_BY_1_0["ended"])
    table.type("difficulty", "insane")
    assert shown(table, "koc", "cc", "uc") == ["8", "12", "4"]
    table.type("difficulty", "hard")
    table.press("start", dice=[1])
    sections = table.screen().sections
    assert [(row.fields["site_x"], row.fields["looted_lately"]) for row in sections["sites"]] == [("2", "1")]
    assert "column 15, row 15" in table.chat()[-1].text
    step(table, "northwest")
    assert shown(table, "party_x", "areas") == ["2", "0"]
    assert table.problems() == []


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"difficulty": "normal", "party_x": 14}, ["15", "1"]),  # the difficulty was lowered on the way
        ({"started": "0"}, ["15", "1"]),  # rounds were played without Start
    ],
)
def test_what_1_0_allowed_is_put_right(stage, changes, expected):
    table = stage["tabletop"]
    table.new_character(STORED_BY_1_0["under_way"] | changes)
    assert shown(table, "map_size", "under_way") == expected


def test_a_character_file_from_1_0(explorer, tmp_path):
    saved = {
        "system": "Explorer",
        "version": "1.0",
        "attributes": {"difficulty": "hard", "started": True, "ended": True, "areas": 12},
        "lists": {"bag": [], "terrain": [], "hidden_sites": [], "sites": [], "party": []},
        "defaults": {
            "rounds_played": 0,
            "journal": "",
            "recent_trail": "",
            "battles_won": 0,
            "artifacts": 0,
            "fighter_rounds": 0,
            "party_x": 1,
            "party_y": 1,
            "trail": "",
            "heading": "stay",
            "bypass": False,
            "crossed": 0,
            "crossing": "",
            "in_dungeon": False,
            "room_x": 1,
            "room_y": 1,
            "dungeon_trail": "",
            "weather": "clear",
        },
        "followed": {
            "bag_capacity": 25,
            "explored_lately": False,
            "ground": "open",
            "weather_ahead": "clear",
        },
        "systems": [
            {"identity": "Pokédex", "version": "1.0", "migrations": []},
            {"identity": "Explorer", "version": "1.0", "migrations": []},
        ],
    }
    path = tmp_path / "hero.json"
    path.write_text(json.dumps(saved), encoding="utf-8")
    hero = load_character(explorer, path)
    hero.set("difficulty", "insane")
    assert (hero["map_size"], hero["koc"]) == (15, 12 * 2)


def test_examples_and_seeded_cases(explorer, stage):
    report = verify(explorer, cases=3, seed=1, **stage)
    assert report.mismatch is None, report.mismatch
    assert report.engine_only == {}
    assert report.examples == sum(not example.inherited for example in explorer.examples) > 0
    assert report.cases == 3
    assert report.actions_never_performed == []
