import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml
from click.testing import CliRunner

from rulepress.cli import rulepress

ROOT = Path(__file__).parents[2]


def run(*args):
    return CliRunner().invoke(rulepress, list(map(str, args)))


def test_a_new_game_and_house_rules_for_it_build_without_a_warning(tmp_path):
    game, house = tmp_path / "mon jeu é", tmp_path / "house rules"
    assert run("new", game).exit_code == run("new", house, "--extends", game).exit_code == 0
    built = run("build", game, house, "--out", tmp_path / "out")
    assert (built.exit_code, built.stderr) == (0, "")
    result = json.loads(run("calc", house, "--do", "spend_hero_point", "--json").stdout)["attributes"]
    assert (result["hero_points"], result["health"]) == (2, 10)


def test_new_overwrites_nothing(tmp_path):
    (tmp_path / "notes.yaml").write_text("mine", encoding="utf-8")
    result = run("new", tmp_path)
    assert (result.exit_code, [path.name for path in tmp_path.iterdir()]) == (1, ["notes.yaml"])


@pytest.mark.parametrize("folder", ["content", "examples", None])
def test_an_editor_finds_the_schema_and_no_fault(tmp_path, folder):
    run("new", tmp_path)
    found = (ROOT / folder if folder else tmp_path).rglob("*.yaml")
    files = [path for path in found if path.parent.name != "skirmish"]  # those are characters
    assert files
    for path in files:
        text = path.read_text(encoding="utf-8")
        schema = path.parent / re.match(r"# yaml-language-server: \$schema=(.*)", text)[1]
        validator = jsonschema.Draft7Validator(json.loads(schema.read_text(encoding="utf-8")))
        assert [error.message for error in validator.iter_errors(yaml.load(text, yaml.CSafeLoader))] == [], (
            path
        )
