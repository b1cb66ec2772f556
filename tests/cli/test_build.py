import errno
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from authoring import CARAVAN, TINY_QUEST, write_system

BUILT = {
    *("preview.png", "play.html"),
    *("sheet.html", "sheet.css", "sheet.json", "translation.json", "worker.js", "README.md"),
    *("handbook.gmbinder.md", "handbook.homebrewery.md", "handbook.html"),
}
BAD_PROSE = ("book: {chapters: {one: {file: one.md}}}", {"one.md": "Fine.\n\n{{ nonsense }}\n"})


def snapshot(folder="dist"):
    return {path.relative_to(folder): path.is_dir() or path.read_bytes() for path in Path(folder).rglob("*")}


def edit(old, new):
    path = Path("game/system.yaml")
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


@pytest.fixture
def built(run):
    shutil.copytree(TINY_QUEST, "game")
    run("build", "game")
    return snapshot()


def test_a_build_writes_every_file_with_plain_line_ends(built):
    files = {path.name: content for path, content in built.items() if content is not True}
    assert set(files) == BUILT
    assert files.pop("preview.png").startswith(b"\x89PNG")
    assert not any(b"\r" in content for content in files.values())
    assert b"Legacy Sanitization" in files["README.md"]


def test_bytes_do_not_depend_on_the_place_or_the_hash_seed(tmp_path):
    for seed in "12":
        shutil.copytree(CARAVAN, tmp_path / seed / "caravan")
        command = [sys.executable, "-m", "rulepress", "build", "caravan"]
        subprocess.run(command, cwd=tmp_path / seed, env=os.environ | {"PYTHONHASHSEED": seed}, check=True)
    assert snapshot(tmp_path / "1") == snapshot(tmp_path / "2")


def test_a_failing_example_fails_check_but_only_warns_in_build(run, built):
    assert run("check", "game").stdout == "Tiny Quest: no faults, 1 example passed\n"
    edit("3 * level", "4 * level")
    fault = "example “A seasoned fighter”: `hp_max` is 50, not 45"
    assert f"error: {fault}" in run("check", "game", status=1).stderr
    assert f"warning: {fault}" in run("build", "game").stderr
    assert snapshot() != built


def test_check_renders_the_prose_and_reports_every_system(run):
    write_system(Path("a"), *BAD_PROSE)
    write_system(Path("b"), "attributes: {x: {formula: y}}")
    report = run("check", "a", "b", status=1).stderr
    assert "one.md:3:" in report
    assert "system.yaml:1:27: error: unknown name `y`" in report
    assert report.endswith("2 errors.\n")


def test_nothing_is_written_unless_everything_built(run, built):
    edit("Tiny Quest", "Big Quest")
    write_system(Path("other"), *BAD_PROSE)
    assert "Nothing was written." in run("build", "game", "other", status=1).stderr
    assert snapshot() == built


def test_a_fault_in_the_layout_stops_a_build_whose_book_is_sound(run):
    write_system(Path("game"), "attributes: {grit: {type: integer}}\nsheet: {header: [girt]}")
    assert "did you mean `grit`?" in run("build", "game", status=1).stderr
    assert not Path("dist").exists()


def test_a_faulty_picture_and_faulty_prose_are_reported_together(run):
    (write_system(Path("game"), *BAD_PROSE) / "preview.png").write_bytes(bytes(9 << 20))
    report = run("build", "game", status=1).stderr
    assert "preview.png:1:1: error: this file is larger than 8 MB" in report
    assert "one.md:3:" in report


@pytest.mark.parametrize("operation", ["write_bytes", "replace"])
def test_a_failure_part_way_leaves_the_last_build(run, built, monkeypatch, operation):
    edit("Tiny Quest", "Big Quest")
    real = getattr(Path, operation)

    def failing(path, argument):
        if "handbook.html" in path.name:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, argument)

    monkeypatch.setattr(Path, operation, failing)
    assert "No space left on device. Nothing was changed." in run("build", "game", status=1).stderr
    assert snapshot() == built


@pytest.mark.parametrize(
    ("operation", "stop"),
    [("write_bytes", "os._exit(1)"), ("replace", "signal.raise_signal(signal.SIGTERM)")],
    ids=["killed while writing", "told to stop while renaming"],
)
def test_a_killed_build_leaves_the_last_one(built, operation, stop):
    edit("Tiny Quest", "Big Quest")
    program = f"""
import os, pathlib, signal
from rulepress.cli import main
real = pathlib.Path.{operation}
def stopping(path, argument):
    if ".handbook.html" in path.name:
        {stop}
    return real(path, argument)
pathlib.Path.{operation} = stopping
main()
"""
    assert (
        subprocess.run([sys.executable, "-c", program, "build", "game"], capture_output=True).returncode == 1
    )
    assert {path: data for path, data in snapshot().items() if path.suffix != ".tmp"} == built


@pytest.mark.parametrize("first", [False, True], ids=["over the last build", "the first build"])
@pytest.mark.parametrize("renames", [1, 2, 4])
def test_ctrl_c_just_after_a_rename_and_again_while_it_is_undone(run, built, monkeypatch, renames, first):
    edit("Tiny Quest", "Big Quest")
    if first:
        shutil.rmtree("dist")
    before, real, done = snapshot("."), Path.replace, []

    def interrupted(path, target):
        done.append(real(path, target))
        if len(done) >= renames:
            signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(Path, "replace", interrupted)
    assert "Aborted" in run("build", "game", status=1).stderr
    assert snapshot(".") == before


def test_a_failing_example_is_not_released(run, built):
    edit("3 * level", "4 * level")
    assert "`hp_max` is 50, not 45" in run("release", "game", status=1).stderr
    assert not Path("game/released.json").exists()


def test_a_build_neither_reads_nor_writes_the_temporary_folder(tmp_path):
    """A cache there, once altered, would change the book while `--check` still passed."""
    write_system(tmp_path / "game", BAD_PROSE[0], {"one.md": "{{ 6 * 7 }} doors"})
    (temporary := tmp_path / "temporary").mkdir()
    program = """
import os, sys
def report(event, args):
    if event in ("open", "os.listdir", "os.scandir", "os.mkdir") and os.environ["TMPDIR"] in str(args[0]):
        print(event, args[0], file=sys.stderr)
sys.addaudithook(report)
from rulepress.cli import main
main()
"""
    command = [sys.executable, "-c", program, "build", "game"]
    environment = {**os.environ, "TMPDIR": str(temporary)}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert not list(temporary.iterdir())
    assert "42 doors" in (tmp_path / "dist/game/handbook.html").read_text(encoding="utf-8")


def test_other_files_are_left_alone(run, built):
    Path("dist/game/notes.txt").write_bytes(b"Mine")
    edit("Tiny Quest", "Big Quest")
    run("build", "game")
    run("build", "game", "--check")
    assert {path.name for path in Path("dist/game").iterdir()} == BUILT | {"notes.txt"}
    assert Path("dist/game/notes.txt").read_bytes() == b"Mine"


def test_the_check_flag_names_stale_and_missing_files_and_writes_nothing(run, built):
    Path("dist/game/sheet.css").write_bytes(b"")
    Path("dist/game/worker.js").unlink()
    before = snapshot()
    assert run("build", "game", "--check", status=1).stderr.splitlines()[:2] == [
        f"{Path('dist/game/sheet.css')}: stale",
        f"{Path('dist/game/worker.js')}: missing",
    ]
    assert snapshot() == before


def test_a_file_in_the_way(run):
    Path("taken").touch()
    assert "cannot write" in run("build", TINY_QUEST, "--out", "taken/dist", status=1).stderr


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["a/game", "b/Game"], "would both be built in"),
        (["a/game", "--out", "a"], "holds a system's own files"),
        (["shared"], "shared is a library"),
        (["a/game", "nowhere"], "`nowhere` is neither a bundled system nor a folder"),
    ],
)
def test_a_wrong_call(run, args, message):
    for folder, text in {"a/game": "", "b/Game": "", "shared": "library: true"}.items():
        write_system(Path(folder), text)
    before = snapshot(".")
    assert message in run("build", *args, status=2).stderr
    assert snapshot(".") == before


def test_with_no_system_every_bundled_game_is_taken(run, monkeypatch):
    bundled = {"shared": write_system(Path("shared"), "library: true"), "tiny_quest": TINY_QUEST}
    monkeypatch.setattr("rulepress.cli.systems.bundled_systems", lambda: bundled)
    run("build")
    assert [folder.name for folder in Path("dist").iterdir()] == ["tiny_quest"]
