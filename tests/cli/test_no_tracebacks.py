"""Closed folders, full disks and broken text each end in a message."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from authoring import TINY_QUEST, write_system

ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full, and file names of any bytes")
CALLS = [["calc", TINY_QUEST], ["check", TINY_QUEST], ["odds", TINY_QUEST, "--do", "strike"], ["--help"]]


def called(call, **streams):
    command = [sys.executable, "-m", "rulepress", *call]
    return subprocess.run(command, **{"stderr": subprocess.PIPE, **streams}, encoding="utf-8")


@ON_LINUX
@pytest.mark.parametrize("call", CALLS, ids=lambda call: call[0])
def test_output_to_a_full_disk(call):
    with Path("/dev/full").open("wb") as full:
        done = called(call, stdout=full)
        assert called(call, stdout=full, stderr=full).returncode == 1
    assert (done.returncode, done.stderr) == (1, "Error: trouble with the output: No space left on device\n")


@ON_LINUX
def test_closed_streams():
    reader, writer = os.pipe()
    os.close(reader)
    assert called(CALLS[0], stdout=writer).stderr == ""
    os.close(writer)
    assert called(CALLS[2], stdout=subprocess.PIPE, preexec_fn=lambda: os.close(2)).returncode == 0


@pytest.mark.parametrize(
    ("owner", "operation", "name", "message"),
    [
        (os, "scandir", "closed", "closed:1:1: error: cannot read this folder: Permission denied"),
        (Path, "open", "more.yaml", "more.yaml:1:1: error: cannot read this file: Permission denied"),
        (Path, "open", "preview.png", "preview.png:1:1: error: cannot read this file: Permission denied"),
    ],
)
def test_what_cannot_be_read_is_named(run, monkeypatch, owner, operation, name, message):
    """Root can read anything, so the refusal is made up."""
    write_system(Path("game"), "", {"closed/more.yaml": "", "preview.png": ""})
    real = getattr(owner, operation)

    def refusing(path, *args, **options):
        if str(path).endswith(name):
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return real(path, *args, **options)

    monkeypatch.setattr(owner, operation, refusing)
    assert message in run("build", "game", status=1).stderr


@pytest.mark.parametrize(
    ("text", "files", "message"),
    [
        (r'description: "\ud800"', {}, "system.yaml:1:17: error: this escape is half of a character"),
        ("description: a\0", {}, "system.yaml:1:15: error: the control character U+0000"),
        (r'extends: "a\0"', {}, "neither a bundled system nor a folder"),
        (
            "book: {chapters: {c: {file: c.md}}}",
            {"c.md": r"{{ '\ud800' }}"},
            "c.md:1:1: error: this escape is",
        ),
        ("", {"translations/fr.json": r'{"name": "\ud800"}'}, "fr.json:1:1: error: an escape from"),
    ],
)
def test_text_that_is_none(run, text, files, message):
    assert message in run("build", write_system(Path("game"), text, files), "--translate", status=1).stderr


def test_half_a_character_in_the_record_of_releases(run):
    run("release", write_system(Path("game"), ""))
    path = Path("game/released.json")
    path.write_bytes(path.read_bytes().replace(b'"1"', rb'"1", "0\ud800"'))
    run("release", "game")
    assert rb"\ud800" in path.read_bytes()


def test_unseen_line_breaks_in_json_are_text(run):
    name = "a\x85b \u2028 c\x7f"
    Path("c.json").write_text(f'{{"attributes": {{"character_name": "{name}"}}}}', encoding="utf-8")
    assert (
        json.loads(run("calc", TINY_QUEST, "c.json", "--json").stdout)["attributes"]["character_name"] == name
    )


@ON_LINUX
def test_a_folder_name_that_is_not_text(tmp_path):
    assert called(["new", tmp_path / "caf\udce9"], stdout=subprocess.DEVNULL).returncode == 0


def test_a_folder_name_that_is_too_long(run):
    assert "cannot write" in run("new", "x" * 5000, status=1).stderr
