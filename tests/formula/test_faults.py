import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from authoring import CARAVAN
from rulepress import Character, FormulaError, load_system
from rulepress.formula.builtins import BUILTINS
from rulepress.model.names import compile_formula


@pytest.fixture(scope="module")
def character():
    character = Character(load_system(CARAVAN))
    character.add_row("crates")
    return character


@pytest.mark.parametrize(
    ("formula", "at", "message", "hint"),
    [
        ("1 + rnak", 4, "unknown name `rnak`", "did you mean `rank`?"),
        ("rank = 1", 5, "unexpected '=' in a formula", "to compare, write =="),
        ("2 × rank", 2, "unexpected '×' in a formula", "write * to multiply"),
        ("@{rank}", 0, "unexpected '@' in a formula", "write the attribute's id alone, without @{...}"),
        ("rank ** 2", 5, "expected an operator, found `**`", "there is no power operator; write x * x"),
        ("2 rank", 2, "expected an operator, found `rank`", "to multiply, write *; text goes in quotes"),
        ("0,5", 1, "expected an operator, found `,`", "a decimal is written with a point, as in 0.5"),
        ("rank +", 6, "the formula ends where a value should follow", ""),
        ("1 if harsh", 10, "the formula ends where `else` should follow", "write `a if condition else b`"),
        ("len(crates)", 0, "unknown function `len`", "did you mean `count`?"),
        ("clamp(1, 2)", 0, "`clamp` cannot take 2 arguments", "write clamp(x, lowest, highest)"),
        ("worth()", 0, "`worth` cannot take 0 arguments", "write worth(heft)"),
        ("1 + harsh", 4, "expected a number, but this is true or false", "write `1 if ... else 0`"),
        ("1 + notes", 4, "expected a number, but this is text", ""),
        ("mood == calm", 8, "unknown name `calm`", "an option goes in quotes: 'calm'"),
        ("trade == 'scuot'", 9, "`scuot` is not in trades", "did you mean `scout`?"),
        ("trade.pase", 6, "trades has no column `pase`", "did you mean `pace`?"),
        ("stamina.max", 8, "a number has no `max`", "a pool's maximum is written with _max"),
        ("signed(first([]))", 13, "`first` cannot tell what this empty list holds", ""),
        ("1000d6", 0, "Roll20 throws at most 999 dice at once", ""),
        ("__import__('os')", 0, "unknown function `__import__`", ""),
        ("(" * 200 + "1" + ")" * 200, 100, "this formula is more than 100 operations deep", "split it up"),
        ("1" + "+1" * 200, 0, "this formula is more than 100 operations deep", "split it up"),
        ("1" + " " * 10_000, 0, "this is longer than 10,000 characters", "split it up"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_slip_is_named_and_placed(character, formula, at, message, hint):
    with pytest.raises(FormulaError) as caught:
        character.evaluate(formula)
    assert (caught.value.offset, caught.value.message, caught.value.hint) == (at, message, hint)


def test_dice_appear_only_in_rolls(character):
    with pytest.raises(FormulaError, match="dice can appear only in a roll"):
        character.evaluate("rank + 1d6")


LEAVES = "0 2 0.5 true none '' 'calm' '1d6' [] rank coins notes mood trade knife harsh crates skills x"
SHAPES = [
    *(f"(A {op} B)" for op in ("+", "-", "*", "/", "%", "==", "<", "in", "and", "or")),
    *(f"{name}({args})" for name in [*BUILTINS, "worth"] for args in ("A", "A, B")),
    *("(A if harsh else B)", "(A if not harsh else B)", "[A, B]", "[A for x in B]", "(-A)", "(not A)"),
    *("A.weight", "A.skills", "A.name"),
]
FORMULAS = st.recursive(
    st.sampled_from(LEAVES.split()),
    lambda inner: st.builds(
        lambda shape, a, b: shape.replace("A", a).replace("B", b), st.sampled_from(SHAPES), inner, inner
    ),
    max_leaves=6,
)


@settings(max_examples=400, deadline=None, derandomize=True)
@given(formula=FORMULAS)
def test_a_formula_that_passes_the_checker_can_be_worked_out(character, formula):
    try:
        tree = compile_formula(character.system, f'f"{{{formula}}}"')
    except FormulaError as error:
        assert error.message
    else:
        assert isinstance(character.evaluate(tree), str)
