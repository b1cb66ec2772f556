"""Every command and flag in the release's docs/command-line.md, with its JSON."""

import json
from pathlib import Path

import pytest
import yaml

BUILT = (
    "sheet.html sheet.css translation.json sheet.json preview.png worker.js README.md "
    "handbook.gmbinder.md handbook.homebrewery.md handbook.html"
)
FLAGS = {
    "new": "--extends",
    "build": "--out --check --pdf --paper --translate",
    "check": "",
    "release": "",
    "lint": "--json --strict",
    "calc": "--set --do --dice --seed --explain --save --json",
    "odds": "--set --do --result --sweep --compare --html --seed --json",
    "preview": "--port --no-open",
    "verify": "--cases --seed",
}


@pytest.mark.parametrize("command", FLAGS)
def test_flags(run, command):
    assert {"--help", *FLAGS[command].split()} <= set(run(command, "--help").stdout.split())


def test_new_build_release_and_lint(run):
    run("new", "game")
    run("new", "house", "--extends", "game")
    run("build", "game", "house", "--out", "out", "--check", status=1)
    run("build", "game", "house", "--out", "out", "--paper", "a4", "--translate")
    run("build", "game", "--out", "out", "--paper", "a4", "--translate", "--check")
    assert set(BUILT.split()) <= {path.name for path in Path("out/house").iterdir()}
    run("release", "game")
    assert Path("game/released.json").is_file()
    assert (
        json.loads(run("lint", "out/game/sheet.html", "out/game/sheet.css", "--json", "--strict").stdout)
        == []
    )
    Path("bad.html").write_text('<fieldset class="repeating_my_bag"></fieldset>', encoding="utf-8")
    finding = json.loads(run("lint", "bad.html", "--json", status=1).stdout)[0]
    assert {"file", "line", "column", "rule", "reason", "fix", "level"} <= finding.keys()
    run("check", "nowhere", status=2)


def test_calc(run, lantern_folder):
    call = (
        "--set",
        "level=3",
        "--do",
        "climb height=12",
        "--dice",
        "5,1",
        "--seed",
        "1",
        "--explain",
        "check",
    )
    data = json.loads(run("calc", lantern_folder, *call, "--save", "hero.yaml", "--json").stdout)
    assert data.pop("explanations")["check"].startswith("Check = 5: 1d20 + Grit [2] − Burden [2]")
    attributes = {"level": 3, "grit": 2, "calling": "warden", "weapon": "1d10", "pace": 30, "motto": "Onward"}
    assert data == {
        "attributes": {**attributes, "vigour": 12, "vigour_max": 14, "burden": 2, "harsh": False},
        "lists": {"pack": [{"item_name": "Rope", "kind": "rope", "weight": 2, "worn": False}]},
        "actions": [{"action": "climb", "values": {"check": 5}}],
    }
    saved = yaml.safe_load(Path("hero.yaml").read_text("utf-8"))
    assert (saved["version"], saved["attributes"]) == ("1.1", {"level": 3, "vigour": 12})
    refused = run(
        "calc", lantern_folder, "hero.yaml", "--set", "vigour=0", "--do", "climb", "--json", status=1
    )
    assert json.loads(refused.stdout)["actions"] == [
        {"action": "climb", "values": {}, "refused": "You are spent."}
    ]
    run("calc", lantern_folder, "--do", "drop row=#9", status=2)


def test_odds(run, lantern_folder):
    call = (
        "--set",
        "level=2",
        "--do",
        "climb",
        "--result",
        "check >= 12",
        "--sweep",
        "grit=2..3",
        "--seed",
        "1",
    )
    data = json.loads(
        run(
            "odds", lantern_folder, *call, "--compare", lantern_folder, "--html", "odds.html", "--json"
        ).stdout
    )
    chances = [{"value": False, "chance": "11/20"}, {"value": True, "chance": "9/20"}]
    released = {"system": "lantern", "at": "2", "exact": True, "refused": {}}
    assert {key: data[0][key] for key in released} == released
    assert data[0]["results"] == {"check >= 12": {"mean": 0.45, "chances": chances}}
    assert data[1]["results"]["check >= 12"]["mean"] == 0.5
    assert Path("odds.html").stat().st_size
