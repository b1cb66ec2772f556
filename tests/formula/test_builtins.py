"""Each builtin and operator has a value, and JavaScript that agrees with it."""

import pytest
import quickjs

from authoring import DOCS, character_of
from rulepress.formula import nodes
from rulepress.formula.builtins import BUILTINS, MEANINGS
from rulepress.formula.operators import DISPLAYING, MODIFYING
from rulepress.javascript.formulas import to_javascript
from rulepress.javascript.linker import link_runtime
from rulepress.model.names import compile_formula

# By name: a formula and its value as text.
CASES = {
    "floor": ("floor(2.7)", "2"),
    "ceil": ("ceil(2.1)", "3"),
    "round": ("round(1.005, 2)", "1.01"),
    "abs": ("abs(-4)", "4"),
    "sqrt": ("sqrt(6.25)", "2.5"),
    "clamp": ("clamp(12, 1, 10)", "10"),
    "min": ("min(3, 5, 4)", "3"),
    "max": ("max(3, 5)", "5"),
    "sum": ("sum([1, 2])", "3"),
    "product": ("product([4, 0.5])", "2"),
    "any": ("any([false, true])", "yes"),
    "all": ("all([false, true])", "no"),
    "count": ("count(sizes)", "2"),
    "first": ("first([7, 8])", "7"),
    "nth": ("nth([7, 8], 2)", "8"),
    "unique": ("unique([1, 1, 2])", "1, 2"),
    "join": ("join(['a', '', 'b'], '+')", "a+b"),
    "listed": ("listed(['a', '', 'b', 'c'])", "a, b and c"),
    "range": ("range(2, 4)", "2, 3, 4"),
    "position": ("position(sizes.large)", "2"),
    "signed": ("signed(2)", "+2"),
    "fold": ("fold(' Pécha  BERRY')", "pécha berry"),
    "+": ("0.1 + 0.2", "0.3"),
    "-": ("1 - 3", "-2"),
    "*": ("3 * 0.1", "0.3"),
    "/": ("5 / 0", "0"),
    "%": ("7 % -3", "-2"),
    "neg": ("-(1 + 2)", "-3"),
    "concat": ("[1] + [2]", "1, 2"),
    "==": ("1 / 2 == 0.5", "yes"),
    "!=": ("'a' != 'a'", "no"),
    "<": ("2 < 2", "no"),
    "<=": ("2 <= 2", "yes"),
    ">": ("3 > 2", "yes"),
    ">=": ("1 >= 2", "no"),
    "in": ("2 in range(1, 3)", "yes"),
    "contains": ("'op' in 'rope'", "yes"),
    "and": ("true and false", "no"),
    "or": ("false or true", "yes"),
    "otherwise": ("0 or 4", "4"),
    "not": ("not true", "no"),
    "truth": ("1 if 'a' else 2", "1"),
    "digits": ("f'{2 / 3}'", "0.6667"),
    "repeat": ("repeat(1d6 + 1, 3)", "3d6+3"),
    "scale_dice": ("scale_dice(1d6 + 1, 2)", "2d6+1"),
    "successes": ("successes(5d6, 4)", "5d6>4"),
    "handful": ("repeat((1 + 1)d8ro<2, 1)", "2d8ro<2"),
    "flat": ("repeat(-2, 2)", "-4"),
    "read_dice": ("repeat(f'{1 + 2}d6', 2)", "6d6"),
    "add_dice": ("repeat(1d4 + 1d6 + 1d4, 2)", "4d4+2d6"),
    "negate_dice": ("repeat(1d8 - 1d4, 2)", "2d8-2d4"),
}


@pytest.fixture(scope="module")
def hero(tmp_path_factory):
    return character_of(tmp_path_factory.mktemp("game"), "tables: {sizes: {rows: {small: {}, large: {}}}}")


# No plain formula can spell these; tests/language and tests/playtest have them.
@pytest.mark.parametrize(
    "name", [name for name in MEANINGS if name not in {*MODIFYING, *DISPLAYING, "before"}]
)
def test_value_and_javascript(hero, name):
    written, value = CASES[name]
    formula = compile_formula(hero.system, written)
    assert name in {node.op for node in nodes.walk(formula) if isinstance(node, nodes.Operation)}
    as_text = compile_formula(hero.system, f'f"{{{written}}}"')
    program = f"const TABLES = {{ sizes: {{ ids: ['small', 'large'] }} }}; {to_javascript(as_text)}"
    assert hero.evaluate(as_text) == value
    assert quickjs.Context().eval(link_runtime(program) + program) == value


@pytest.mark.parametrize("name", BUILTINS)
def test_the_docs_list_it(name):
    assert f"`{name}(" in (DOCS / "writing/formulas.md").read_text("utf-8")
