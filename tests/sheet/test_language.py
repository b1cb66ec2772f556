"""A game's `language` and `words`, from the YAML to the sheet on the table."""

import json
import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from rulepress.javascript.linker import link_runtime
from rulepress.javascript.phrases import in_language
from rulepress.loader.language import shipped_words
from rulepress.loader.load import load_system
from rulepress.mirroring import mirrored
from rulepress.model.language import SLOT, Language
from rulepress.problems import ContentError
from rulepress.sheet.build import build_sheet
from rulepress.tabletop.driver import open_tabletop
from rulepress.verify.run import verify

ROOT = Path(__file__).parents[2]
SHIPPED = sorted(path.stem for path in (ROOT / "templates" / "languages").glob("*.yaml"))
GAME = """format: 1
name: Игра
version: "1.0"
attributes:
  might: {label: Сила, type: integer, default: 2, max: 5}
  hp: {label: Здоровье, type: pool, max: 3 * might}
actions:
  hurt:
    label: Рана
    inputs: {harm: {label: Урон, type: integer, default: 1, max: 9}}
    steps: [{set: {hp: hp - harm}}]
  back: {label: Назад, steps: [{undo: last}]}
"""


@pytest.fixture
def game(tmp_path):
    def load(more):
        (tmp_path / "system.yaml").write_text(GAME + more, encoding="utf-8")
        return load_system(tmp_path)

    return load


@pytest.mark.parametrize("code", SHIPPED)
def test_each_language_has_every_phrase_with_its_gaps(code):
    words = shipped_words(code)
    assert list(words) == list(shipped_words("en"))
    assert [key for key in words if sorted(SLOT.findall(key)) != sorted(SLOT.findall(words[key]))] == []


def test_every_notice_is_one_that_the_runtime_gives():
    listed = (
        (ROOT / "templates" / "languages" / "en.yaml").read_text(encoding="utf-8").partition("# Notices")[2]
    )
    notices = [
        phrase for phrase in shipped_words("en") if re.search(f"(?m)^'?{re.escape(phrase)}'?:", listed)
    ]
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "sheet_workers").rglob("*.js"))
    runtime = link_runtime(";".join(re.findall(r"export (?:const|function|class) (\w+)", sources)), "roll20")
    said = in_language(runtime, {phrase: f"~{at}~{phrase}" for at, phrase in enumerate(notices)})
    assert len(notices) > 20
    assert [phrase for at, phrase in enumerate(notices) if f"~{at}~" not in said] == []


def test_the_sheet_has_the_languages_words_under_the_games_own(game):
    files = build_sheet(game("language: ru\nwords: {Import: Загрузить & всё}"))
    sheet = BeautifulSoup(files["sheet.html"], "html.parser").select_one(".rp-sheet")
    assert (sheet["lang"], sheet["dir"]) == ("ru", "ltr")
    assert [each.text for each in sheet.select(".rp-transfer button")[:2]] == ["Экспорт", "Загрузить & всё"]
    assert "Характеристики" in sheet.text
    assert json.dumps("Нечего отменять.") in files["worker.js"]


def test_stating_english_changes_nothing(game):
    assert build_sheet(game("language: en")) == build_sheet(game(""))


def test_a_sheet_in_another_language_agrees_with_the_engine(game, browser):
    with open_tabletop(browser, {"sheet.html": ""}) as tabletop:
        assert verify(game("language: ja"), cases=6, seed=1, tabletop=tabletop).mismatch is None


def test_an_arabic_sheet_runs_from_the_right_and_gives_its_notices_in_arabic(game, browser):
    with open_tabletop(browser, build_sheet(game("language: ar"))) as tabletop:
        tabletop.new_character()
        sheet = tabletop.sheet
        assert sheet.locator(".rp-game").bounding_box()["x"] < sheet.locator(".rp-name").bounding_box()["x"]
        tabletop.press("back")
        assert "لا يوجد ما يمكن التراجع عنه." in tabletop.page.locator(".sheet-rp-refused").inner_text()
        tabletop.press("hurt", answers=["12"])
        refusal = shipped_words("ar")["{1} must be at most {2}."].replace("{1}", "Урон").replace("{2}", "9")
        assert refusal in tabletop.page.locator(".sheet-rp-refused").last.inner_text()
        assert tabletop.problems() == []


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("language: Russian", "`Russian` is not a language tag"),
        ("words: {'Version {1}': Версия}", "the words for `Version {1}` do not have its gaps"),
        ("words: {Target: a|b}", "the words for `Target` cannot hold '|'"),
        ("words: {Target: ''}", "the words for `Target` must be 1 to 300 characters long"),
    ],
)
def test_bad_words_are_errors(game, written, message):
    with pytest.raises(ContentError) as raised:
        game(written)
    assert [each.message for each in raised.value.problems] == [message]


def test_unknown_phrases_and_languages_are_warnings(game):
    [unknown] = game("words: {Contnets: x}").warnings
    assert (unknown.message, unknown.hint) == (
        "Rulepress has no phrase `Contnets`",
        "did you mean `Contents`?",
    )
    assert "no words of its own in `fi`" in game("language: fi").warnings[0].message


def test_direction_follows_the_script_or_else_the_language():
    tags = ("he", "ar-EG", "az-Arab", "ug-Latn", "pt-BR")
    assert [Language(tag).direction for tag in tags] == ["rtl", "rtl", "rtl", "ltr", "ltr"]


def test_mirroring_swaps_sides_and_leaves_selectors_alone():
    assert (
        mirrored(".left { margin-left: 1px; float: right; }") == ".left { margin-right: 1px; float: left; }"
    )
    assert mirrored("a { padding: 1px calc(2px + 1em) 3px 4px; border-radius: 1px 2px; }") == (
        "a { padding: 1px 4px 3px calc(2px + 1em); border-radius: 2px 1px; }"
    )
