"""Each builtin and operator has a value, JavaScript that agrees with it, and wording."""

import pytest
import quickjs

from authoring import DOCS, character_of
from rulepress.formula import nodes
from rulepress.formula.builtins import BUILTINS, MEANINGS
from rulepress.formula.operators import MODIFYING
from rulepress.javascript.formulas import to_javascript
from rulepress.javascript.linker import link_runtime
from rulepress.model.names import compile_formula
from rulepress.model.wording import describe

# By name: a formula, its value as text, and its words.
CASES = {
    "floor": ("floor(2.7)", "2", "2.7, rounded down"),
    "ceil": ("ceil(2.1)", "3", "2.1, rounded up"),
    "round": ("round(1.005, 2)", "1.01", "1.005, rounded to 2 places"),
    "abs": ("abs(-4)", "4", "−4 without its sign"),
    "sqrt": ("sqrt(6.25)", "2.5", "the square root of 6.25"),
    "clamp": ("clamp(12, 1, 10)", "10", "12, kept between 1 and 10"),
    "min": ("min(3, 5, 4)", "3", "the lowest of 3, 5 and 4"),
    "max": ("max(3, 5)", "5", "the higher of 3 and 5"),
    "sum": ("sum([1, 2])", "3", "the total of 1 and 2"),
    "product": ("product([4, 0.5])", "2", "the product of 4 and 0.5"),
    "any": ("any([false, true])", "yes", "any of no and yes"),
    "all": ("all([false, true])", "no", "all of no and yes"),
    "count": ("count(sizes)", "2", "the number of Sizes"),
    "first": ("first([7, 8])", "7", "item 1 of 7 and 8"),
    "nth": ("nth([7, 8], 2)", "8", "item 2 of 7 and 8"),
    "unique": ("unique([1, 1, 2])", "1, 2", "1, 1 and 2"),
    "join": ("join(['a', '', 'b'], '+')", "a+b", "“a”, nothing and “b”"),
    "range": ("range(2, 4)", "2, 3, 4", "the numbers from 2 to 4"),
    "position": ("position(sizes.large)", "2", "the rank of Large"),
    "signed": ("signed(2)", "+2", "2"),
    "fold": ("fold(' Pécha  BERRY')", "pécha berry", "“ Pécha  BERRY”, whatever its capitals and spacing"),
    "+": ("0.1 + 0.2", "0.3", "0.1 + 0.2"),
    "-": ("1 - 3", "-2", "1 − 3"),
    "*": ("3 * 0.1", "0.3", "3 × 0.1"),
    "/": ("5 / 0", "0", "5 ÷ 0"),
    "%": ("7 % -3", "-2", "7 modulo (−3)"),
    "neg": ("-(1 + 2)", "-3", "−(1 + 2)"),
    "concat": ("[1] + [2]", "1, 2", "(1) and (2)"),
    "==": ("1 / 2 == 0.5", "yes", "1 ÷ 2 is 0.5"),
    "!=": ("'a' != 'a'", "no", "“a” is not “a”"),
    "<": ("2 < 2", "no", "2 is below 2"),
    "<=": ("2 <= 2", "yes", "2 is at most 2"),
    ">": ("3 > 2", "yes", "3 is above 2"),
    ">=": ("1 >= 2", "no", "1 is at least 2"),
    "in": ("2 in range(1, 3)", "yes", "2 is among (the numbers from 1 to 3)"),
    "contains": ("'op' in 'rope'", "yes", "“op” is part of “rope”"),
    "and": ("true and false", "no", "yes and no"),
    "or": ("false or true", "yes", "no or yes"),
    "otherwise": ("0 or 4", "4", "0 or else 4"),
    "not": ("not true", "no", "not yes"),
    "truth": ("1 if 'a' else 2", "1", "1 if “a” is not blank, otherwise 2"),
    "digits": ("f'{2 / 3}'", "0.6667", "2 ÷ 3"),
    "repeat": ("repeat(1d6 + 1, 3)", "3d6+3", "1d6 + 1, thrown 3 times"),
    "scale_dice": ("scale_dice(1d6 + 1, 2)", "2d6+1", "1d6 + 1, with 2 times as many dice"),
    "successes": ("successes(5d6, 4)", "5d6>4", "the dice of 5d6 that show 4 or more"),
    "handful": ("repeat((1 + 1)d8ro<2, 1)", "2d8ro<2", "(1 + 1)d8 (reroll 2 or less once), thrown 1 times"),
    "flat": ("repeat(-2, 2)", "-4", "−2, thrown 2 times"),
    "read_dice": ("repeat(f'{1 + 2}d6', 2)", "6d6", "(1 + 2)d6, thrown 2 times"),
    "add_dice": ("repeat(1d4 + 1d6 + 1d4, 2)", "4d4+2d6", "1d4 + 1d6 + 1d4, thrown 2 times"),
    "negate_dice": ("repeat(1d8 - 1d4, 2)", "2d8-2d4", "1d8 − 1d4, thrown 2 times"),
}


@pytest.fixture(scope="module")
def hero(tmp_path_factory):
    return character_of(tmp_path_factory.mktemp("game"), "tables: {sizes: {rows: {small: {}, large: {}}}}")


# No plain formula can spell these; tests/language and tests/playtest have them.
@pytest.mark.parametrize("name", [name for name in MEANINGS if name not in {*MODIFYING, "before"}])
def test_value_javascript_and_wording(hero, name):
    written, value, words = CASES[name]
    formula = compile_formula(hero.system, written)
    assert name in {node.op for node in nodes.walk(formula) if isinstance(node, nodes.Operation)}
    as_text = compile_formula(hero.system, f'f"{{{written}}}"')
    program = f"const TABLES = {{ sizes: {{ ids: ['small', 'large'] }} }}; {to_javascript(as_text)}"
    assert hero.evaluate(as_text) == value
    assert quickjs.Context().eval(link_runtime(program) + program) == value
    assert describe(hero.system, formula) == words


@pytest.mark.parametrize("name", BUILTINS)
def test_the_docs_list_it(name):
    assert f"`{name}(" in (DOCS / "formulas.md").read_text("utf-8")
