"""Content from a stranger runs no code, and reads nothing outside its folder."""

from pathlib import Path

import pytest

from authoring import write_system

SPREADSHEET = "tables: {t: {file: %s, columns: {name: text}}}"
CHAPTER = "book: {chapters: {one: {file: %s}}}"
MAKE_FILE = "open('ran', 'w')"


@pytest.mark.parametrize(
    ("content", "link"),
    [
        (SPREADSHEET % "../secret.csv", None),
        (CHAPTER % "../secret.md", None),
        (CHAPTER % "FOLDER/secret.md", None),
        (CHAPTER % "up/secret.md", "up"),
        (SPREADSHEET % "secret.csv", "secret.csv"),
        (CHAPTER % "secret.md", "secret.md"),
        ("", "secret.yaml"),
        ("", "released.json"),
        ("", "preview.png"),
        ("", "translations/secret.json"),
    ],
)
def test_a_file_outside_is_not_read(run, tmp_path, content, link):
    game = write_system(tmp_path / "game", content.replace("FOLDER", tmp_path.as_posix()) + "\n#")
    for name in ("secret.csv", "secret.md", "secret.yaml", "secret.json", "released.json", "preview.png"):
        (tmp_path / name).write_text("name\nswordfish", encoding="utf-8")
    if link:
        (game / link).parent.mkdir(exist_ok=True)
        (game / link).symlink_to(tmp_path if link == "up" else tmp_path / Path(link).name)
    said = run("build", game, "--translate", status=1).stderr
    assert "outside the system's folder" in said or "the system's folder has no" in said
    assert "swordfish" not in said


@pytest.mark.parametrize(
    ("content", "prose"),
    [
        (f'description: !!python/object/apply:exec ["{MAKE_FILE}"]', ""),
        (f'attributes: {{a: {{formula: "{MAKE_FILE}"}}}}', ""),
        ("", f"{{{{ {MAKE_FILE} }}}}"),
        ("", f"{{{{ value.__globals__.__builtins__.{MAKE_FILE} }}}}"),
        ("", f"{{{{ ([value] | map(attribute='__globals__') | first).__builtins__.{MAKE_FILE} }}}}"),
    ],
)
def test_code_is_a_fault_and_does_not_run(run, tmp_path, content, prose):
    game = write_system(tmp_path / "game", f"{content}\n{CHAPTER % 'one.md'}", {"one.md": prose})
    assert ": error: " in run("build", game, status=1).stderr
    assert not Path("ran").exists()
