"""Totals are worked out by hand from the faces, and chances from the dice."""

from fractions import Fraction

import pytest

from authoring import character_of, faults_of, write_system
from rulepress import BadValue, Refused, load_system
from rulepress.model.system import ActionCall
from rulepress.odds.distribution import Question
from rulepress.odds.report import Scenario, remarks
from rulepress.verify.session import side_by_side

FIELDS = """
attributes:
  might: {type: integer, default: 3, was: brawn}
  worth: {formula: sum(item.kg for item in bag)}
  blade: {type: dice}
  held: {type: faces}
lists: {bag: {fields: {kg: {type: integer, default: 2}}}}
"""


def rolling(folder, formula, more=""):
    return character_of(
        folder, f'{FIELDS}actions: {{go: {{steps: [roll: {{x: "{formula}"}}{more}], show: [x]}}}}'
    )


ROLLS = [
    ("4dF", [-1, 0, 1, 1], 1),
    ("d%", [100], 100),
    ("2d6!", [6, 2, 6, 1], 15),
    ("2d6!!", [6, 2, 6, 1], 15),
    ("2d6!kh1", [6, 2, 3], 6),
    ("2d6!!kh1", [6, 2, 3], 9),
    ("1d6!>5", [5, 6, 4], 15),
    ("2d6r<2", [2, 1, 1, 3, 4], 7),
    ("2d6ro<2", [2, 5, 1], 6),
    ("4d6dl1", [1, 4, 1, 6], 11),
    ("4d6dh1", [1, 4, 1, 6], 6),
    ("1d6!", [6] * 21, 126),
]


@pytest.mark.parametrize(("dice", "faces", "total"), ROLLS)
def test_formulas_and_fields_spell_dice_alike(tmp_path, dice, faces, total):
    assert rolling(tmp_path, dice).do("go", dice=faces).values["x"] == total
    hero = rolling(tmp_path, "blade")
    hero.set("blade", dice.upper())
    (throw,) = (outcome := hero.do("go", dice=faces)).throws
    assert (outcome.values["x"], list(throw.faces)) == (total, faces)


TYPED = [
    ("5d6>5", [5, 6, 4, 1, 5], 3),
    ("3d6<2", [1, 2, 3], 2),
    ("2d6>5!", [6, 1, 5], 2),
    ("1d8[slashing] + 2d6 [fire, +1] + might", [8, 1, 2], 14),
    ("@{Might}d4 - brawn + worth", [1, 2, 3], 5),
    ("1d6r<5", [1] * 20 + [6], 6),
]


def test_the_sheet_rolls_them_all_with_plain_dice(tmp_path, blank_table):
    with side_by_side(rolling(tmp_path, "blade").system, tabletop=blank_table) as game:
        game.add_row("bag", {"kg": 1})
        game.add_row("bag", {"kg": 1})
        for dice, faces, total in ROLLS + TYPED:
            game.type("blade", dice)
            assert game.press("go", dice=faces).values["x"] == total


def test_dice_that_name_an_unreadable_number_are_refused(tmp_path, blank_table):
    with side_by_side(rolling(tmp_path, "blade").system, tabletop=blank_table) as game:
        game.type("blade", "1d6 + might")
        game.type("might", "lots")
        with pytest.raises(Refused, match='Might holds "lots"'):
            game.press("go")
        game.type("blade", "1d6 + mihgt")
        with pytest.raises(Refused, match="which is not dice"):
            game.press("go")


def test_a_fate_die_has_no_two(tmp_path):
    with pytest.raises(BadValue, match="a Fate die cannot show 2"):
        rolling(tmp_path, "1dF").do("go", dice=[2])


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("f'{might}d6'", "3d6"),
        ("nth(['1d10', '2d10'], might - 1)", "2d10"),
        ("(might)d8 + might - 1d4", "3d8-1d4+3"),
        ("repeat(2d20kh1 + 1, 2)", "2d20kh1+2d20kh1+2"),
        ("8d6 + repeat(1d6, might - 3)", "8d6"),
        ("scale_dice(1d8 + 1d6[fire] + 3, 2)", "2d8+2d6[fire]+3"),
        ("1d4 if might > 5 else none", ""),
    ],
)
def test_a_dice_value_is_built(tmp_path, formula, value):
    rules = f'attributes: {{might: {{type: integer, default: 3}}, x: {{type: dice, formula: "{formula}"}}}}'
    assert character_of(tmp_path, rules)["x"] == value


def test_repeating_no_times_throws_nothing(tmp_path):
    assert rolling(tmp_path, "repeat(1d6, might - 3)").do("go").throws == ()


@pytest.mark.parametrize(
    ("formula", "advice"),
    [
        ("might * blade", "repeat(dice, n)"),
        ("5d6>5", "successes(dice, 5)"),
        ("3d6 * 5", None),
        ("2d6 >= 7", None),
    ],
)
def test_a_roll_that_seldom_means_what_it_says_gets_a_warning(tmp_path, formula, advice):
    hints = [each.hint for each in rolling(tmp_path, formula).system.warnings]
    assert [advice in hint for hint in hints] == ([True] if advice else [])


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("1d6!p", "dice can end in !"),
        ("1d20cs>19", "dice can end in !"),
        ("1d6r<6", "this rerolls every face"),
        ("4d6kh3dl1", "keep in one way each"),
        ("1d20 + @{target|ac}", "a formula reads only its own character"),
    ],
)
def test_dice_that_cannot_be_rolled(tmp_path, formula, words):
    (fault,) = faults_of(tmp_path, f'actions: {{go: {{steps: [roll: {{x: "{formula}"}}]}}}}')
    assert words in fault


def test_what_format_1_could_mean_stays(tmp_path):
    rules = """
    constants: {d: 7, df: 2, d6r1: 1}
    attributes: {x: {formula: "d%df + d6r1 + repeat(4)"}}
    functions: {repeat: {params: {n: integer}, formula: n * 2}}
    actions: {go: {steps: [roll: {y: 1d6!=3}]}}
    """
    hero = character_of(tmp_path, rules)
    assert (hero["x"], hero.do("go", dice=[6]).values["y"]) == (10, True)


def odds_of(hero, result, *calls):
    return Question(hero.system, [ActionCall(name, {}) for name in calls or ["go"]], [result]).answer(hero)


def test_four_fate_dice(tmp_path):
    chances = odds_of(rolling(tmp_path, "4dF"), "x").results[0].chances
    assert [chances[total] * 81 for total in range(-4, 5)] == [1, 4, 10, 16, 19, 16, 10, 4, 1]


@pytest.mark.parametrize(
    ("formula", "result", "chance"),
    [
        ("2d20kh1", "x >= 11", "3/4"),
        ("max(1d8!, 1d6!)", "x >= 4", "13/16"),
        ("d%", "x <= 45", "9/20"),
        ("1d6!", "x == 14", "1/216"),
        ("2d6!!kh1", "x > 6", "11/36"),
        ("2d6!kh1", "x > 6", "0"),
        ("2d6r<2", "x == 12", "1/16"),
        ("1d6ro<2", "x == 1", "1/18"),
        ("4d6dl1", "x == 18", "21/1296"),
        ("4d6dh1", "x == 3", "21/1296"),
        ("successes(20d6, 5)", "x == 0", str(Fraction(2, 3) ** 20)),
        ("successes(2d6!, 6)", "x == 1", "25/108"),
        ("1d20 + 4", "x.natural == 20", "1/20"),
        ("3d6kh1", "count(f for f in x.faces + x.dropped if f == 6) >= 2", "2/27"),
    ],
)
def test_odds_are_exact(tmp_path, formula, result, chance):
    odds = odds_of(rolling(tmp_path, formula), result)
    assert (odds.results[0].chances.get(True, 0), odds.exact) == (Fraction(chance), True)
    assert sum(odds.results[0].chances.values()) == 1
    assert bool(odds.left_out) == ("!" in formula)


def test_odds_say_what_they_left_out(tmp_path):
    hero = rolling(tmp_path, "1d10!")
    odds = odds_of(hero, "x")
    assert odds.left_out == Fraction(1, 10**7)
    assert "1 time in 10,000,000 a die would go on" in remarks([Scenario(hero.system, "", "", odds)])[0]


def test_odds_of_pushing_stored_faces(tmp_path):
    actions = """
    actions:
      go: {steps: [roll: {x: 4d6}, set: {held: x.faces}]}
      push: {steps: [roll: {y: "successes((count(f for f in held if f < 6))d6, 6)"}]}
    """
    hero = character_of(tmp_path, FIELDS + actions.replace("\n    ", "\n"))
    odds = odds_of(hero, "y == 0 and 6 not in held", "go", "push")
    assert (odds.results[0].chances[True], odds.exact) == (Fraction(5, 6) ** 8, True)


def test_a_cell_may_name_an_attribute_but_no_stray_word(tmp_path):
    rules = FIELDS + "tables: {arms: {columns: {harm: dice}, rows: {axe: {harm: 1d8 + might}}}}"
    assert load_system(write_system(tmp_path, rules)).tables["arms"].cell("axe", "harm") == "1d8+might"
    assert "`1d8 + mite` is not dice" in faults_of(tmp_path, rules.replace("+ might", "+ mite"))[0]
