"""The docs' files and commands work as printed, and so does everything under examples/."""

import json
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from authoring import write_system
from rulepress.cli import rulepress

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"(.*?)^```(\w*)\n(.*?)^```$", re.M | re.S)
EXAMPLES = sorted(path.parent for path in (ROOT / "examples").glob("*/system.yaml"))


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def blocks(page):
    """Each fenced block as (the prose before it, its language, its text)."""
    return BLOCK.findall((ROOT / page).read_text("utf-8"))


def output_of(command):
    arguments = shlex.split(command, comments=True)[1:]
    result = CliRunner().invoke(rulepress, arguments, catch_exceptions=False)
    assert result.exit_code == 0, f"{command}\n{result.output}"
    assert "warning:" not in result.output
    return result.stdout.replace("\\", "/")


def play(transcript):
    """Runs each `$` line. The lines under it must be in its output."""
    for call in re.split(r"^\$ ", transcript, flags=re.M)[1:]:
        command, *stated = call.splitlines()
        output = output_of(command)
        for line in stated:
            assert line in output


def commands(page):
    lines = [line for _, _, text in blocks(page) for line in text.splitlines()]
    return [line for line in lines if re.match(r"rulepress (?!preview|verify)", line)]


def write_lantern(folder):
    Path(folder).mkdir()
    Path(folder, "system.yaml").write_text(blocks("docs/writing/content-format.md")[0][2], encoding="utf-8")


def test_tutorial():
    for prose, language, text in blocks("docs/tutorial.md"):
        if language == "console":
            play(text)
        else:
            Path(re.findall(r"`(lantern/[\w.]+)`", prose)[-1]).write_text(text, encoding="utf-8")
    assert "Pickaxe" in Path("dist/lantern/handbook.html").read_text("utf-8")
    assert 'name="act_climb"' in Path("dist/lantern/sheet.html").read_text("utf-8")


def test_the_whole_system_of_the_content_format():
    write_lantern("lantern")
    assert "no faults, 1 example passed" in output_of("rulepress check lantern")
    [transcript] = [
        text for _, _, text in blocks("docs/command-line.md") if text.startswith("$ rulepress calc")
    ]
    play(transcript)
    [stated] = [text for _, language, text in blocks("docs/command-line.md") if language == "json"]
    assert json.loads(output_of("rulepress calc lantern --do climb --dice 5 --json")) == json.loads(stated)


def test_readme_commands():
    write_lantern("my-game")
    outputs = []
    for command in commands("README.md"):
        if command.startswith("rulepress new"):
            command = command.replace("my-game", "my-new-game")
        outputs.append(output_of(command))
    assert outputs
    assert all(outputs)


def test_odds_commands():
    chart, sweep = commands("docs/odds.md")
    output_of(chart)
    assert "Ember" in Path("ember.html").read_text("utf-8")
    [mean] = re.findall(r"mean stays at ([\d.]+)", (ROOT / "docs/odds.md").read_text("utf-8"))
    assert re.findall(r"^ +\d+ +([\d.]+) ", output_of(sweep), re.M) == [mean] * 3


@pytest.mark.parametrize("folder", EXAMPLES, ids=lambda folder: folder.name)
def test_examples_pass_check(folder):
    assert "no faults" in output_of(f"rulepress check {shlex.quote(str(folder))}")


@pytest.mark.parametrize(
    "text", [text for _, _, text in blocks("docs/writing/families.md")], ids=lambda text: text.split(":")[0]
)
def test_each_game_in_the_page_on_families(text):
    assert "no faults" in output_of(f"rulepress check {write_system(Path('game'), text)}")
    assert len(text.splitlines()) <= 20
