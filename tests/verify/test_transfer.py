"""Export and import are played side by side, and verify fails when either is broken."""

import json

import pytest

from rulepress import Refused, load_system
from rulepress.sheet.build import build_sheet
from rulepress.verify.findings import Unplayable
from rulepress.verify.moves import Export, Import, OfferReplaced, Save
from rulepress.verify.run import verify
from rulepress.verify.session import side_by_side

SCRIPT = '<script type="text/worker">'


def deaf_to(button):
    return f'on = (real => (events, handler) => events === "clicked:{button}" || real(events, handler))(on);'


def writing(change):
    return f"setAttrs = (real => (v, ...rest) => {{ {change}; real(v, ...rest); }})(setAttrs);"


def exporting(change):
    text = f"const data = JSON.parse(v.rp_transfer); {change}; v.rp_transfer = JSON.stringify(data)"
    return writing(f"if (v.rp_transfer) {{ {text}; }}")


NO_ENGINE_FILES = """JSON.parse = (real => text =>
  { if (/"defaults"/.test(text)) throw Error(); return real(text); })(JSON.parse);"""
BREAKAGES = {
    "no export": (deaf_to("rp-export"), Export, "expected  'Exported…'"),
    "no import": (deaf_to("rp-import"), Import, "expected  'Imported…'"),
    "no way back": (deaf_to("rp-replaced"), OfferReplaced, "expected  'The box holds…'"),
    "drops rows": (exporting("data.lists.bag = []"), Export, "In the export: Rows in Bag"),
    "drops an entry": (exporting("delete data.attributes.level"), Export, "In the export: Level (level)"),
    "pins a pool": (exporting("data.attributes.hp = data.followed.hp"), Export, "(following its formula)"),
    "exports nonsense": (exporting("data.attributes.luck = 1"), Export, "unknown attribute `luck`"),
    "keeps old rows": ("removeRepeatingRow = () => {};", Import, "Rows in Bag"),
    "keeps the name": (writing("delete v.character_name"), Import, "(character_name)"),
    "keeps the box": (writing("if (!v.rp_transfer) delete v.rp_transfer"), Import, "The box after Import"),
    "forgets the replaced": (writing("delete v.rp_replaced"), Import, "The text of the previous character"),
    "refuses the engine's file": (NO_ENGINE_FILES, Import, "Save the engine's character"),
}


@pytest.mark.parametrize(("sabotage", "last", "words"), BREAKAGES.values(), ids=BREAKAGES)
def test_a_run_with_no_cases_finds_a_broken_transfer(tabletop, tiny_quest, sabotage, last, words):
    files = build_sheet(tiny_quest)
    files["sheet.html"] = files["sheet.html"].replace(SCRIPT, f"{SCRIPT}\n{sabotage}")
    mismatch = verify(tiny_quest, cases=0, examples=False, files=files, tabletop=tabletop).mismatch
    assert isinstance(mismatch.case.moves[-1], last)
    assert words in str(mismatch)
    assert sum(isinstance(move, Export | Save) for move in mismatch.case.moves) == 1
    assert len(mismatch.case.moves) <= 4


@pytest.mark.parametrize("copy", ["export", "save"])
def test_an_import_replaces_the_character_and_can_be_taken_back(tabletop, kitchen_sink, copy):
    with side_by_side(kitchen_sink, tabletop=tabletop) as game:
        with pytest.raises(Unplayable, match="nothing has been exported"):
            game.import_copied()
        game.type("knack", 15)
        game.add_row("larder", {"thing_name": "Eggs"})
        game.press("burn", {"harm": 8})
        text = getattr(game, copy)()
        assert json.loads(text)["attributes"]["knack"] == 15
        assert "burn_harm" not in text
        game.type("knack", 3)
        game.press("shop")
        game.import_copied(twice=True)
        assert (game["knack"], game["things"], game["stamina"]) == (15, 1, 15)
        with pytest.raises(Refused, match="nothing to undo"):
            game.press("take_back")
        game.previous_character()
        game.import_copied()
        assert (game["knack"], game["things"]) == (3, 2)


def test_a_secret_list_is_exported_sealed_and_comes_back_whole(tmp_path, tabletop):
    (tmp_path / "system.yaml").write_text(
        """
format: 1
name: Hoard
version: "1.0"
attributes: {gold: {type: integer}}
lists:
  caches: {secret: true, fields: {spot: {type: text}, paces: {type: number}, dug: {type: boolean}}}
""",
        encoding="utf-8",
    )
    with side_by_side(load_system(tmp_path), tabletop=tabletop) as game:
        game.add_row("caches", {"spot": 'Under the "élm" 🌳', "paces": 2.5, "dug": True})
        text = game.export()  # which the engine must read as the same character
        assert "caches" in text and not any(word in text for word in ("Under", "spot", "paces"))
        game.add_row("caches", {"spot": "Well"})
        game.import_copied()
        assert [row["spot"] for row in game.character.rows("caches")] == ['Under the "élm" 🌳']
