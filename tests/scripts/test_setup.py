import runpy
import sys
import tomllib
from pathlib import Path

import pytest

from authoring import write_system

ROOT = Path(__file__).parents[2]


def test_the_wheel_lists_every_package():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    source = ROOT / "compiler"
    found = {".".join(module.parent.relative_to(source).parts) for module in source.rglob("*.py")}
    assert found <= set(project["tool"]["setuptools"]["packages"])


@pytest.mark.parametrize(
    ("works_after", "setting", "tried", "ready"),
    [
        (0, "", [], True),
        (1, "", ["download"], True),
        (2, "", ["download", "package"], True),
        (3, "", ["download", "package"], False),
        (1, "my-chrome", [], False),
    ],
)
def test_chromium_is_installed_only_as_far_as_needed(monkeypatch, works_after, setting, tried, ready):
    attempts = []

    def python(*args, **options):
        if "playwright" in args:
            attempts.append("download")
        return int(len(attempts) < works_after)

    monkeypatch.syspath_prepend(ROOT / "scripts")
    monkeypatch.setenv("RULEPRESS_CHROMIUM", setting)
    monkeypatch.setattr("environment.python", python)
    monkeypatch.setattr("environment.install_system_package", lambda name: attempts.append("package"))
    assert runpy.run_path(str(ROOT / "scripts" / "test.py"))["ensure_chromium"]() is ready
    assert attempts == tried


def test_building_a_strangers_game_imports_nothing_from_their_folder(tmp_path, monkeypatch):
    write_system(tmp_path / "game", "")
    (tmp_path / "click.py").write_text("open('ran', 'w')", encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(ROOT / "scripts")
    monkeypatch.setattr("environment.prepare", lambda dev: None)
    monkeypatch.setattr("environment.PYTHON", sys.executable)
    status = runpy.run_path(str(ROOT / "scripts" / "build.py"))["main"](["game"])
    assert (status, Path("ran").exists(), Path("dist/game/sheet.html").exists()) == (0, False, True)
