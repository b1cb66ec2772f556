import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from authoring import CARAVAN, TINY_QUEST, write_system


def test_json_has_the_fixed_shape(run):
    result = run("calc", TINY_QUEST, "--do", "strike", "--dice", "4,17", "--json")
    assert json.loads(result.stdout) == {
        "attributes": {"level": 1, "might": 2, "motto": "", "hp": 7, "hp_max": 9, "load": 0},
        "lists": {"bag": []},
        "actions": [{"action": "strike", "values": {"hit": 6, "strain": 2}}],
    }
    assert result.stderr == ""


def test_edits_come_in_order_and_before_actions(run):
    lines = run("calc", CARAVAN, "--do", "march", "--set", "rank=9", "--set", "rank=2").stdout.splitlines()
    assert "Stamina" in [line.split()[0] for line in lines if " 8/" in line]
    assert lines[-2:] == ["March", "  Stamina: 8"]


def test_an_unreadable_number_takes_the_default_with_a_note(run):
    result = run("calc", CARAVAN, "--set", "rank=abc", "--do", "march", "--json")
    assert json.loads(result.stdout)["attributes"]["stamina"] == 3
    assert result.stderr == "note: `abc` is not a number, so `rank` takes its default\n"


def test_an_unreadable_answer_is_refused(run):
    assert (
        'Leagues: "far" is not a number.'
        in run("calc", CARAVAN, "--do", "march leagues=far", status=1).stderr
    )


def test_dice_that_run_out_go_on_at_random(run):
    call = ["calc", CARAVAN, "--set", "trade=scout", "--do", "use row='Mend Wheels'", "--dice", "20"]
    result = run(*call, "--seed", 5, "--json")
    assert json.loads(result.stdout)["actions"][0]["values"]["check"] == 21
    assert result.stderr == "note: --dice ran out, so 2 faces came at random\n"
    assert run(*call, "--seed", 5, "--json").stdout == result.stdout


def test_a_refusal_says_why_and_saves_nothing(run):
    orders = ["--do", "cross-bridge", "--do", "march"]
    result = run("calc", CARAVAN, "--set", "coins=2", *orders, "--save", "hero.yaml", "--json", status=1)
    data = json.loads(result.stdout)
    assert data["actions"] == [{"action": "cross_bridge", "values": {}, "refused": "The toll is 3."}]
    assert (data["attributes"]["coins"], data["attributes"]["stamina"], data["lists"]["crates"]) == (2, 5, [])
    assert result.stderr == "`cross_bridge` was refused: The toll is 3.\nNothing was saved.\n"
    assert not Path("hero.yaml").exists()


def test_saved_files_and_json_can_be_read_back(run):
    run("calc", CARAVAN, "--do", "march", "--save", "hero.yaml")
    printed = run("calc", CARAVAN, "hero.yaml", "--do", "march", "--explain", "rank", "--json").stdout
    Path("hero.json").write_text(printed, encoding="utf-8")
    assert json.loads(run("calc", CARAVAN, "hero.json", "--json").stdout)["attributes"]["stamina"] == 1


def test_a_result_is_explained_with_the_values_of_its_time(run):
    result = run("calc", TINY_QUEST, "--do", "strike penalty=1", "--dice", "4", "--explain", "strain")
    assert result.stdout.splitlines()[-2:] == [
        "  Hit = 5: 1d20 + Might [2] − penalty [1] (1d20 rolled 4)",
        "    Might = 2 (default)",
    ]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--set", "rank"], "--set takes ID=VALUE, not `rank`"),
        (["--set", "rnak=1"], "unknown attribute `rnak`; did you mean `rank`?"),
        (["--set", "notes=\udcff"], "not text in the terminal's encoding"),
        (["--do", "marhc"], "unknown action `marhc`; did you mean `march`?"),
        (["--do", "march leages=1"], "`march` has no input `leages`; did you mean `leagues`?"),
        (["--do", "use"], "`use` acts on a row of knacks; add row=NAME"),
        (["--do", "use row=Track"], "knacks has no row called `Track`; the list is empty"),
        (["--do", "use row='Track"], "is never closed"),
        (["--dice", "1,x"], "`x` is not the face of a die"),
        (["--explain", "effort"], "add --do march"),
        (["nobody.yaml"], "does not exist"),
    ],
    ids=ascii,
)
def test_a_wrong_call(run, args, message):
    result = run("calc", CARAVAN, *args, "--json", status=2)
    assert message in result.stderr
    assert result.stdout == ""


def test_a_bad_character_file(run):
    Path("hero.yaml").write_text("attributes: {rank: high}", encoding="utf-8")
    assert "hero.yaml:1:20: error: `high` is not" in run("calc", CARAVAN, "hero.yaml", status=1).stderr


def test_a_file_that_cannot_be_saved(run):
    assert "cannot write" in run("calc", CARAVAN, "--save", "no/such/hero.yaml", status=1).stderr


def test_output_is_utf8_whatever_the_locale():
    command = [sys.executable, "-m", "rulepress", "calc", TINY_QUEST, "--explain", "hp_max"]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert "3 × Level [1]" in done.stdout.decode("utf-8")


SHOWN = """
attributes:
  grit: {type: integer, default: 2, signed: true}
  hp: {type: pool, label: Hit points, max: 5 * grit}
  scratch: {formula: grit + 40}
  mage: {type: boolean}
  mana: {formula: grit * 3}
  motto: {type: text}
lists:
  pack:
    fields: {title: {type: text}, weight: {type: number, default: 1}, secret: {type: text, default: hush}}
sheet:
  header: [hp]
  tabs:
    main:
      sections:
        body: {label: Body, items: [grit, mage, motto, {text: Be bold.}, {text: "Lifts {grit * 10} kg."}]}
        gear: {label: Pack, items: [{list: pack, summary: [title, weight], details: [secret]}]}
    magic: {when: mage, sections: {spells: {label: Spells, items: [mana]}}}
"""


def test_it_prints_what_the_sheet_shows_and_the_rest_with_all(run):
    write_system(Path("game"), SHOWN)
    Path("hero.yaml").write_text("attributes: {hp: 7}\nlists: {pack: [{title: Rope}]}")
    assert run("calc", "game", "hero.yaml").stdout.splitlines() == [
        *("Hit points  7/10", ""),
        *("Body", "  Grit  +2", "  Lifts 20 kg.", ""),
        *("Pack", "  #1  Rope · Weight 1"),
    ]
    assert run("calc", "game", "--set", "mage=true").stdout.endswith("Spells\n  Mana  6\n")
    everything = run("calc", "game", "hero.yaml", "--all").stdout
    assert ["scratch", "42"] in [line.split() for line in everything.splitlines()]
    assert "secret: hush" in everything


def test_a_pokemon_is_shown_by_its_sheets_labels(run):
    shown = run("calc", "instinct", "--set", "species=charmander", "--set", "level=5").stdout
    assert ["Species", "Charmander"] in [line.split() for line in shown.splitlines()]
    assert "_" not in shown
