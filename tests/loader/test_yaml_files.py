"""Which files make up a system, and where their lines start."""

import shutil

import pytest

from authoring import CARAVAN, faults_of, write_system
from rulepress import ContentError, UnknownSystem, load_system

GRIT, LUCK = "attributes: {grit: {type: integer}}", "attributes: {luck: {type: integer}}"


def fields(system):
    return [name for name in system.attributes if name != "character_name"]


def as_yml(folder):
    for path in list(folder.rglob("*.yaml")):
        path.rename(path.with_suffix(".yml"))
    return folder


def test_a_game_of_yml_files_builds_the_same(run, tmp_path):
    run("build", CARAVAN, "--out", "a")
    run("build", as_yml(shutil.copytree(CARAVAN, tmp_path / "caravan")) / "system.yml", "--out", "b")
    first, second = ({p.name: p.read_bytes() for p in (tmp_path / out / "caravan").iterdir()} for out in "ab")
    assert first == second
    assert "holds a system's own files" in run("build", CARAVAN, "--out", ".", status=2).stderr
    assert "system.yml is already there" in run("new", "caravan", status=1).stderr


def test_a_yml_file_takes_the_place_of_its_yaml_twin(tmp_path):
    system = load_system(
        write_system(tmp_path, "", {"a.yml": LUCK, "a.yaml.d/b.yaml": GRIT, "empty.yml": ""})
    )
    assert (fields(system), system.warnings) == (["luck", "grit"], ())


@pytest.mark.parametrize(
    ("text", "fault"),
    [("atributes: {}", "did you mean `attributes`?"), ("attributes: {a: [", "more.yml:1:")],
)
def test_a_slip_in_a_yml_file_is_a_fault(tmp_path, text, fault):
    [found] = faults_of(tmp_path, "", {"more.yml": text})
    assert fault in found


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("rules.yml", LUCK, "rules.yaml is beside it"),
        ("system.yml", LUCK, "system.yaml is beside it"),
        ("old.yml", GRIT, "`grit` is already defined at"),
        ("compose.yml", "version: '3'\nservices: {}", "content has no section `services`"),
        ("mkdocs.yml", "site_name: A\nx: !!python/name:a.b\n---\ny: [", "content has no section `site_name`"),
        ("_config.yml", "theme: jekyll-theme-cayman", "its `theme` is not that of a game"),
        ("playbook.yml", "- hosts: all", "it has no sections"),
        ("latin.yml", "name: Épée", "not UTF-8"),
    ],
)
def test_a_yml_file_that_format_1_passed_over_still_is(tmp_path, name, text, reason):
    (write_system(tmp_path, "", {"rules.yaml": GRIT}) / name).write_bytes(text.encode("cp1252"))
    system = load_system(tmp_path)
    assert (fields(system), [reason in each.message for each in system.warnings]) == (["grit"], [True])


def test_beside_a_system_yml_every_file_counts(tmp_path):
    with pytest.raises(ContentError, match="`grit` is defined twice"):
        load_system(as_yml(write_system(tmp_path, GRIT, {"old.yaml": GRIT})))


def test_a_folder_with_a_system_yml_is_another_system(tmp_path):
    write_system(tmp_path, GRIT)
    house = as_yml(write_system(tmp_path / "house", "extends: ..", {"more.yaml": LUCK}))
    assert (fields(load_system(tmp_path)), fields(load_system(house))) == (["grit"], ["grit", "luck"])
    (house / "more.yml").rename(house / "more.yaml")
    as_in_format_1 = load_system(tmp_path)
    assert (fields(as_in_format_1), len(as_in_format_1.warnings)) == (["grit", "luck"], 1)
    assert fields(load_system(as_yml(tmp_path))) == ["grit"]


@pytest.mark.parametrize("name", ["system.yaml.txt", "system.yml.TXT", "system.yaml.yaml"])
def test_a_misnamed_manifest_is_named(tmp_path, name):
    (write_system(tmp_path, "") / "system.yaml").rename(tmp_path / name)
    for typed in (tmp_path, tmp_path / name):
        with pytest.raises(UnknownSystem, match=f"rename .*{name} to system.yaml"):
            load_system(typed)


@pytest.mark.parametrize("odd", ["\u2028", "\u2029", "\x85"])
def test_an_unseen_line_break_starts_no_line(tmp_path, odd):
    text = f'description: "a{odd * 9}b"\n'
    text += f'attributes: {{a: {{label: "{odd}", formula: gone}}, b: {{help: , formula: lost}}}}'
    assert [fault.split(" |")[0] for fault in faults_of(tmp_path, text)] == [
        "system.yaml:2:39 unknown name `gone`",
        "system.yaml:2:67 unknown name `lost`",
    ]
    for line in (f"description: a{odd}b", f"# a comment, a{odd}b"):
        [fault] = faults_of(tmp_path, f"credits: x\n{line}")
        assert fault.startswith(f"system.yaml:2:15 the unseen character U+{ord(odd):04X} ends the line")


def test_a_line_separator_in_quotes_is_text(tmp_path):
    assert (
        load_system(write_system(tmp_path, 'description: "a\u2028\u2028b"')).description == "a\u2028\u2028b"
    )
