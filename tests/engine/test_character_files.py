import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from authoring import DOCS, described
from rulepress import Character, ContentError, character_data, load_character, save_character


def reloaded(character, path):
    save_character(character, path)
    return load_character(character.system, path)


@pytest.mark.parametrize("name", ["hero.yaml", "hero.json"])
def test_a_saved_character_goes_on_as_it_was(hero, tmp_path, name):
    hero.set("trade", "pedlar")
    hero.set("mount", "Camel")
    hero.set("coins", "123456789012.123456789")
    hero.remove_row(hero.find_row("knacks", "Mend Wheels"))
    copy = reloaded(hero, tmp_path / name)
    assert character_data(copy) == character_data(hero)
    assert copy["coins"] == hero["coins"]
    copy.set("rank", 2)
    copy.set("trade", "scout")
    assert (copy["stamina"], copy["pace"], copy["mount"]) == (10, 9, "Pony")
    assert [row["title"] for row in copy.rows("knacks")] == ["Track"]


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    text=st.sampled_from(["No", "null", "~", "010", "a: b", "a\x85b", "a \u2028 b", "\x7f", "\ufeff"])
    | st.text(),
    suffix=st.sampled_from(["yaml", "json"]),
)
def test_any_text_survives_saving(caravan, tmp_path_factory, text, suffix):
    hero = Character(caravan)
    hero.set("notes", text)
    assert reloaded(hero, tmp_path_factory.getbasetemp() / f"text.{suffix}")["notes"] == text


def test_json_from_another_program_can_be_read(hero, tmp_path):
    hero.set("notes", "Dragon \N{DRAGON}")
    hero.set("trade", "scout")
    hero.add_row("crates", {"weight": "0.00001"})
    path = tmp_path / "hero.json"
    path.write_text(json.dumps(character_data(hero), indent="\t"), encoding="utf-8")
    assert character_data(load_character(hero.system, path)) == character_data(hero)


def test_every_fault_in_a_file_is_placed(caravan, tmp_path):
    path = tmp_path / "hero.yaml"
    path.write_text("attributes:\n  rnak: 2\n  coins: lots\nlists:\n  crates: 3\n", encoding="utf-8")
    with pytest.raises(ContentError) as caught:
        load_character(caravan, path)
    assert described(caught.value, tmp_path) == [
        "hero.yaml:2:3 unknown attribute `rnak` | did you mean `rank`?",
        "hero.yaml:3:10 `lots` is not a number",
        "hero.yaml:5:11 `crates` holds a list of rows | start each row with `- `",
    ]


def test_an_empty_file_is_not_taken_for_a_new_character(caravan, tmp_path):
    (tmp_path / "hero.yaml").touch()
    with pytest.raises(ContentError, match="this file is empty"):
        load_character(caravan, tmp_path / "hero.yaml")


def test_the_documented_example_runs(tmp_path, monkeypatch, capsys):
    def first_block(page):
        return re.search(r"```\w+\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.S)[1]

    monkeypatch.chdir(tmp_path)
    (tmp_path / "lantern").mkdir()
    (tmp_path / "lantern" / "system.yaml").write_text(
        first_block("writing/content-format.md"), encoding="utf-8"
    )
    exec(first_block("python-api.md"), {})
    assert capsys.readouterr().out.startswith("Burden = 2")
