"""After a release, a change that would lose data fails the build and says what to write."""

import pytest
from click.testing import CliRunner

from authoring import write_system
from rulepress.cli import rulepress

GAME = """
attributes:
  chp: {type: pool, max: 9}
  pace: {type: integer}
  mood: {type: choice, options: [calm, cross]}
lists:
  sack: {fields: {what: {type: text}, pounds: {type: number}}}
actions:
  nap: {label: Nap}
"""
CONVERSION = "migrations: {convert_pace: {old: {pace: integer}, steps: [{set: {pace: FORMULA}}]}}"


def run(*args):
    return CliRunner().invoke(rulepress, list(map(str, args)))


@pytest.mark.parametrize(
    ("old", "new", "advice", "mended"),
    [
        ("chp: {", "hp: {", "add `was: chp` to `hp`", "hp: {was: chp, "),
        ("what: {", "title: {", "add `was: what` to `title`", "title: {was: what, "),
        ("sack: {", "bag: {", "add `was: sack` to `bag`", "bag: {was: sack, "),
        ("nap: {", "rest: {", "add `was: nap` to `rest`", "rest: {was: nap, "),
        ("cross]", "angry]", "add `renamed: {cross: NEW_ID}`", "angry], renamed: {cross: angry}"),
        (", cross]}", "]}", "add `retired: [mood.cross]`", "]}\nretired: [mood.cross]"),
        (", pounds: {type: number}}}", "}}", "add `retired: [sack.pounds]`", "}}\nretired: [sack.pounds]"),
    ],
)
def test_following_the_advice_mends_the_build(tmp_path, old, new, advice, mended):
    assert run("release", write_system(tmp_path, GAME)).exit_code == 0
    broken = run("build", write_system(tmp_path, GAME.replace(old, new)), "--out", tmp_path / "out")
    assert (broken.exit_code, advice in broken.stderr, "1 error." in broken.stderr) == (1, True, True)
    assert run("check", write_system(tmp_path, GAME.replace(old, mended))).exit_code == 0


def test_a_retyped_field_needs_a_migration_and_a_new_version(tmp_path):
    run("release", write_system(tmp_path, GAME))
    assert run("check", write_system(tmp_path, GAME.replace("integer", "number"))).exit_code == 0
    retyped = GAME.replace("integer", "boolean")
    assert CONVERSION in run("check", write_system(tmp_path, retyped)).stderr
    write_system(tmp_path, retyped + CONVERSION.replace("FORMULA", "old_pace > 5"))
    assert run("check", tmp_path).exit_code == 0
    assert "version 1 is already released" in run("release", tmp_path).stderr


def test_a_damaged_record_is_an_error(tmp_path):
    write_system(tmp_path, GAME, {"released.json": '{"versions": 1}'})
    assert "the record of releases is damaged" in run("check", tmp_path).stderr
