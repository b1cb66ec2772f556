"""Our own parsers on seeded soups of their tokens: each input gives a result, or an error with its place."""

import html
import re
from random import Random

import pytest

from authoring import CARAVAN
from rulepress import FormulaError, load_system
from rulepress.formula.checker import Checker
from rulepress.formula.dice_text import dice_terms, read_dice
from rulepress.formula.parser import parse_formula, parse_loop, parse_template
from rulepress.lint import lint_sheet
from rulepress.model.names import names_in
from rulepress.tabletop.driver import open_tabletop

ODD = [" ", " ", "\n", "\t", "\\", "é", "−", "²", "٣", "\u00a0", "9" * 45]
FORMULA = """rank coins crates skills x x.weight . , ( ( ) ) [ ] { } {{ }} + - * / // % ** == < = and or not
    if else for in true none 0 2 0.5 1d6 2d20kh1 (2)d d kh ' " 'calm' f' f'{ sum( max( round( worth("""
DICE = """1 2 20 0 1000 .5 d d d dF D6 1d6 1d1 + - * / % ** ( ) { } , kh1 kl k d1 ! !! !p r ro< >3 f1 cs s
    [a] [ floor("""
MACRO = """[[ ]] [[1d6]] [[1d6+ @{ @{a} @{Hero|a|max} @{Hero|loop} @{selected|a} @{Hero|none} %{ %{go}
    %{Hero|go} ?{ ?{Q|1} ?{Q|a,1|b,2} | } { {{ }} {{v= &{template:card} &{template:none} &{tracker}
    /w /r /x ! gm $[[0]] $[[9]] ^{key} &#125; 1 +"""
SHEET = """<input type="number" name="attr_a" value="2"><input type="text" name="attr_loop" value="@{loop}">
<button type="roll" name="roll_go" value="[[1d4]]"></button>
<rolltemplate class="sheet-rolltemplate-card">{{#v}}{{v}}{{/v}}</rolltemplate>"""


def soups(tokens, count, longest=9):
    random, tokens = Random(1), tokens.split() * 3 + ODD
    for _ in range(count):
        yield random.choice(["", " "]).join(random.choices(tokens, k=random.randint(1, longest)))


@pytest.mark.parametrize("parse", [parse_formula, parse_template, parse_loop])
def test_formulas(parse):
    names = names_in(load_system(CARAVAN))
    parsed = 0
    for soup in soups(FORMULA, 8000, longest=6):
        text = f"x in {soup}" if parse is parse_loop else soup
        checker = Checker(names, {}, rolling=True)
        try:
            checker.infer(parse(text))
            parsed += 1
        except FormulaError as error:
            checker.errors.append(error)
        assert all(error.message and 0 <= error.offset <= len(text) for error in checker.errors), text
    assert 200 < parsed < 7800


def test_typed_dice():
    readable = [dice for text in soups(DICE, 20_000, longest=4) if (dice := read_dice(text))]
    assert len(readable) > 200
    for dice in readable:
        again = "".join(map(str, dice_terms(dice)))
        assert dice_terms(read_dice(again)) == dice_terms(dice) != []


@pytest.fixture(scope="module")
def table(browser):
    with open_tabletop(browser, {"sheet.html": SHEET}) as tabletop:
        yield tabletop


def test_the_tabletops_dice(table):
    texts = [*soups(DICE, 8000), "(" * 50_000, "{" * 50_000, "2*" * 50_000, "2**" * 50_000]
    script = """async (texts) => {
      const { DiceCup, MacroError, rollFormula } = await import("./chat/dice.js");
      return texts.map((text) => {
        try {
          return rollFormula(text, new DiceCup()).total;
        } catch (error) {
          return error instanceof MacroError ? error.message.slice(-200) : `crashed: ${error.message}`;
        }
      });
    }"""
    results = dict(zip(texts, table.page.evaluate(script, texts), strict=True))
    errors = {text: result for text, result in results.items() if isinstance(result, str)}
    assert len(results) - len(errors) > 200
    assert [text for text, error in errors.items() if not re.search(r" at character \d+: ", error)] == []


def test_the_tabletops_macros(table):
    table.new_character({f"n{n}": f"@{{n{n + 1}}}" * 2 for n in range(60)} | {"n60": ""}, name="Hero")
    texts = [*soups(MACRO, 1000), "@{selected|n0}"]
    # One trip to the page for them all.
    script = """async (texts) => {
      const { automation } = window;
      const call = async (...asked) => JSON.parse(await automation.call(JSON.stringify(asked))).value;
      const problems = [];
      for (const text of texts) {
        await call("clear", []);
        await call("say", [text, { dice: [], answers: Array(9).fill(true) }]);
        problems.push(await call("problems", [false]));
      }
      return problems;
    }"""
    outcomes = set()
    for text, problems in zip(texts, table.page.evaluate(script, texts), strict=True):
        kinds = {problem["kind"] for problem in problems}
        # Those words are how a crash of ours shows.
        assert not any("could not carry out" in problem["message"] for problem in problems), (text, problems)
        outcomes |= kinds or {"posted"}
    assert kinds == {"macro"}
    assert outcomes >= {"posted", "dice", "macro", "attribute", "template"}


def test_lints_macros(tmp_path):
    macros = [html.escape(text.replace("\n", " ")) for text in soups(MACRO, 2000)]
    lines = [*SHEET.split("\n"), *(f'<button type="roll" value="{macro}"></button>' for macro in macros)]
    (tmp_path / "sheet.html").write_text("\n".join(lines), encoding="utf-8")
    findings = lint_sheet(tmp_path / "sheet.html")
    assert len(findings) > 200
    assert all(1 <= each.line <= len(lines) for each in findings)
