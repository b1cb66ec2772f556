"""`verify --play` holds the page to the engine."""

import re
from pathlib import Path

import pytest

from authoring import GUILD
from phones import SKIRMISH
from rulepress import load_system
from rulepress.javascript.linker import link
from rulepress.javascript.phrases import in_language
from rulepress.play.build import ANYONE, PAGE
from rulepress.publish import built_files
from rulepress.verify.play_page.driver import open_play_page
from rulepress.verify.run import verify

ROOT = Path(__file__).parents[2]


def verified(browser, system, files, **options):
    with open_play_page(browser, files) as page:
        return verify(system, files=files, tabletop=page, play=True, **options)


def page_of(system):
    return {"play.html": built_files(system)["play.html"].decode()}


@pytest.mark.parametrize(
    ("name", "cases"),
    [(SKIRMISH, 15), (GUILD, 10), (SKIRMISH.with_name("kitchen_sink"), 8), ("instinct", 3)],
)
def test_the_page_agrees_with_the_engine(browser, name, cases):
    system = load_system(name)
    report = verified(browser, system, page_of(system), cases=cases, seed=1, examples=name != "instinct")
    assert report.mismatch is None, report.mismatch
    assert report.coverage.moves >= 3 * cases


def test_a_page_with_other_rules_fails(browser, tmp_path):
    rules = (SKIRMISH / "system.yaml").read_text("utf-8").replace("max: 18 + might", "max: 19 + might")
    (tmp_path / "system.yaml").write_text(rules, encoding="utf-8")
    report = verified(browser, load_system(SKIRMISH), page_of(load_system(tmp_path)), cases=0)
    assert "'21'" in str(report.mismatch)


def test_every_phrase_for_the_page_is_one_that_it_says():
    listed = (
        (ROOT / "templates/languages/en.yaml").read_text("utf-8").split("# play.html\n")[1].split("\n\n")[0]
    )
    phrases = [re.match(r"'(.*?)':|(.*?):", line).group(1, 2) for line in listed.splitlines()]
    phrases = [quoted or bare for quoted, bare in phrases]
    said = in_language(link("new Play()", PAGE), {each: f"~{at}~{each}" for at, each in enumerate(phrases)})
    markup = (ROOT / "templates/play/play.html").read_text("utf-8")
    unsaid = [
        each for at, each in enumerate(phrases) if f"~{at}~" not in said and f'say("{each}")' not in markup
    ]
    assert unsaid == [ANYONE]
    known = (ROOT / "templates/languages/en.yaml").read_text("utf-8")
    assert [each for each in re.findall(r'say\("(.*?)"\)', markup) if each not in known] == []


def test_the_headings_and_narrow_cells_of_tables_are_in_view_on_a_phone(browser):
    system = load_system(ROOT / "examples" / "d20")
    report = verified(browser, system, page_of(system), cases=0, examples=False)
    assert report.mismatch is None, report.mismatch
