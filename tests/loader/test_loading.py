import pytest

from authoring import TINY_QUEST, character_of, faults_of, write_system
from rulepress import Character, UnknownSystem, load_system
from rulepress.engine.examples import check_examples

BASE = """
    library: true
    constants: {step: 3}
    attributes:
      level: {label: Tier, type: integer, default: 2}
      luck: {type: integer}
      power: {formula: step * level}
    examples:
      - {title: Base, expect: {power: 6}}
"""


@pytest.mark.parametrize("written", ["No", "1:30", "1.10", "010", "2001-01-01", "0x1F", "true"])
def test_text_stays_as_typed(tmp_path, written):
    text = f"attributes:\n  a:\n    type: text\n    label: {written}\n    default: {written}"
    character = character_of(tmp_path, text)
    assert character["a"] == character.system.attributes["a"].label == written


def test_a_leading_zero_is_not_octal(tmp_path):
    assert character_of(tmp_path, "attributes: {a: {type: integer, default: 010}}")["a"] == 10


def test_files_at_any_depth_are_merged(tmp_path):
    files = {
        "a/b/c.yaml": "attributes: {base: {type: integer, default: 4}}",
        "empty.yaml": "# Nothing yet",
        ".backup/old.yaml": "not: [valid",
    }
    assert character_of(tmp_path, "attributes: {twice: {formula: 2 * base}}", files)["twice"] == 8


def test_a_file_saved_on_windows_loads(tmp_path):
    text = (TINY_QUEST / "system.yaml").read_text(encoding="utf-8")
    (tmp_path / "system.yaml").write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert Character(load_system(tmp_path))["hp"] == 9


def test_an_unknown_system(tmp_path):
    with pytest.raises(UnknownSystem, match="neither a bundled system nor a folder"):
        load_system(tmp_path)


@pytest.mark.parametrize("order", [1, -1], ids=["inputs first", "inputs last"])
def test_a_long_chain_of_formulas(tmp_path, order):
    lines = ["  a0: {type: integer}", *(f"  a{n}: {{formula: a{n - 1} + 1}}" for n in range(1, 601))]
    assert character_of(tmp_path, "\n".join(["attributes:", *lines[::order]]))["a600"] == 600


@pytest.mark.parametrize(
    ("head", "link", "total"),
    [
        ("functions:\n  f0: {formula: 0}", "  f{0}: {{formula: f{1}() + 1}}", "f39()"),
        ("lists:\n bag:\n  fields:\n   f0: {formula: 0}", "   f{0}: {{formula: f{1} + 1}}", "first(bag).f39"),
    ],
    ids=["functions", "row fields"],
)
def test_a_chain_works_up_to_its_limit_and_is_refused_past_it(tmp_path, head, link, total):
    def chain(length):
        return "\n".join([head, *(link.format(n, n - 1) for n in range(1, length))])

    character = character_of(tmp_path, chain(40))
    for list_id in character.system.lists:
        character.add_row(list_id)
    assert character.evaluate(total) == 39
    [fault] = faults_of(tmp_path, chain(600))
    assert "a chain of 40 functions and row fields" in fault


def test_extending_lays_keys_over_one_by_one(tmp_path):
    write_system(tmp_path / "base", BASE)
    house = """
        extends: [../base]
        remove: [attributes.luck]
        constants: {step: 5}
        attributes: {level: {default: 4}}
    """
    character = character_of(tmp_path / "house", house)
    system = character.system
    assert (character["power"], system.attributes["level"].label) == (20, "Tier")
    assert "luck" not in system.attributes
    assert not system.library
    assert check_examples(system) == []


def test_two_parents_that_disagree_need_a_ruling(tmp_path):
    write_system(tmp_path / "base", BASE)
    for name, step in (("left", 4), ("right", 5)):
        write_system(tmp_path / name, f"extends: [../base]\nconstants: {{step: {step}}}")
    [fault] = faults_of(tmp_path / "both", "extends: [../left, ../right]")
    assert "two extended systems disagree on `constants.step`" in fault
    assert (
        character_of(tmp_path / "both", "extends: [../left, ../right]\nconstants: {step: 7}")["power"] == 14
    )


def test_a_misspelt_removal(tmp_path):
    write_system(tmp_path / "base", BASE)
    assert faults_of(tmp_path / "house", "extends: [../base]\nremove: [attributes.lukc]") == [
        "system.yaml:2:21 there is no `attributes.lukc` to remove | did you mean `luck`?"
    ]


def test_systems_cannot_extend_each_other(tmp_path):
    write_system(tmp_path / "a", "extends: [../b]")
    [fault] = faults_of(tmp_path / "b", "extends: [../a]")
    assert fault.endswith("systems extend each other in a circle: b -> a -> b")
