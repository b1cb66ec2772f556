"""Nothing is written through a link that leads out, unless the user typed its path."""

import os
import sys
from pathlib import Path

import pytest

from authoring import TINY_QUEST, write_system


@pytest.fixture
def outside(run, tmp_path, monkeypatch):
    """A folder beside the current one, which holds a game."""
    monkeypatch.chdir(write_system(tmp_path / "here/game", "", {"translations/fr.json": "{}"}).parent)
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside/mine").write_bytes(b"mine")
    return tmp_path / "outside"


@pytest.mark.parametrize(
    ("link", "target", "call"),
    [
        ("dist", "", "build game"),
        ("dist/game", "", "build game"),
        ("dist/game", "missing", "build game"),
        ("dist/game/sheet.html", "mine", "build game"),
        ("dist/game/translations", "", "build game --translate"),
        ("out/game", "", "build game --out out"),
        ("game/released.json", "missing", "release game"),
        ("fresh/rules.md", "missing", "new fresh"),
    ],
)
def test_a_link_that_leads_out_is_refused(run, outside, link, target, call):
    Path(link).parent.mkdir(parents=True, exist_ok=True)
    Path(link).symlink_to(outside / target)
    said = run(*call.split(), status=1).stderr
    assert f"{Path(link)}: it is a link that leads out" in said or f"{Path(link)} is already there" in said
    assert {path.name: path.read_bytes() for path in outside.iterdir()} == {"mine": b"mine"}


@pytest.mark.parametrize(
    ("target", "call", "written"),
    [
        ("", ["build", "game", "--out"], "game/sheet.html"),
        ("", ["new"], "system.yaml"),
        ("saved", ["calc", "game", "--save"], "saved"),
        ("page", ["odds", TINY_QUEST, "--do", "strike", "--html"], "page"),
    ],
)
def test_a_typed_path_may_be_a_link(run, outside, target, call, written):
    Path("dist").symlink_to(outside / target)
    run(*call, "dist")
    assert (Path("dist").is_symlink(), (outside / written).is_file()) == (True, True)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no named pipes among its files")
def test_saving_to_a_pipe_does_not_replace_it(run):
    os.mkfifo("pipe")
    with os.fdopen(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        run("calc", TINY_QUEST, "--save", "pipe")
        assert b"system: Tiny Quest" in reader.read()
