"""House rules that built on Instinct 1.1 still do."""

from authoring import write_system
from rulepress import load_system
from rulepress.publish import built_files


def test_thousands_of_moves_can_be_added(tmp_path):
    rows = "".join(f"      own_{each}: {{name: Own move {each}, type: fire}}\n" for each in range(2000))
    system = load_system(
        write_system(tmp_path, f"extends: instinct\ntables:\n  move_book:\n    rows:\n{rows}")
    )
    assert b">Own move 1999</option>" in built_files(system)["sheet.html"]
