"""The dice language, R11-R18 in docs/roll20-facts.md."""

import pytest


@pytest.fixture(scope="module")
def table(shared_tabletop):
    shared_tabletop.configure()
    return shared_tabletop


def roll(table, formula, dice=()):
    table.clear()
    table.say(f"[[{formula}]]", dice=dice)
    return table.chat()[0]


@pytest.mark.parametrize(
    ("fact", "formula", "dice", "total"),
    [
        ("R11", "2d6 + 3", [4, 5], "12"),
        ("R11", "0d6", [], "0"),
        ("R11", "(1+1)d(2*3)", [6, 1], "7"),
        ("R11", "3dF", [-1, 1, 1], "1"),
        ("R12", "4d6kh3", [1, 4, 5, 6], "15"),
        ("R12", "2d20kl1", [15, 3], "3"),
        ("R12", "3d6dh1", [2, 6, 3], "5"),
        ("R12", "2d6!", [6, 2, 3], "11"),
        ("R12", "2d6!!kh1", [6, 2, 5], "8"),
        ("R12", "1d6!p", [6, 6, 3], "13"),
        ("R12", "1d6r<2", [1, 2, 5], "5"),
        ("R12", "1d6ro1", [1, 1], "1"),
        ("R12", "4d6s>5", [5, 6, 4, 1], "2"),
        ("R12", "3d6>5f<2", [5, 2, 1], "-1"),
        ("R13", "1d20cs>19cf1+1", [19], "20"),
        ("R14", "2 + 3 * 2 ** 3", [], "26"),
        ("R14", "7 / 2", [], "3.5"),
        ("R14", "floor(-3.5) + ceil(0.2) + abs(-10)", [], "7"),
        ("R14", "round(2.5) + round(-2.5)", [], "1"),
        ("R14", "(-7) % 3", [], "-1"),
        ("R14", "ceil(2/1e10) + 1.5e+2 + ceil([[1/1e10]])", [], "152"),
        ("R15", "{1d8, 1d6 + 2}kh1", [5, 4], "6"),
        ("R15", "{2 - 5, floor(0.5)}kh1", [], "0"),
        ("R15", "{1d6, 0d0 + 3}kh1", [2], "3"),
        ("R15", "{2d6 + 1d8}kh2", [1, 4, 7], "11"),
        ("R16", "5 + -2 - +1", [], "2"),
        ("R16", "-5 * -2 - (-2)", [], "12"),
        ("R17", "1d6[fire] + 2[a bonus]", [3], "5"),
        ("R18", "[[1d4]]d6", [2, 3, 5], "8"),
    ],
)
def test_totals(table, fact, formula, dice, total):
    message = roll(table, formula, dice)
    assert (message.text, message.dice, table.problems()) == (total, dice, []), fact


@pytest.mark.parametrize(
    "formula",
    [
        "5--2",
        "5++2",
        "5 - [[0-2]]",
        "(1d20+)",
        " [label]",
        "max(1,2)",
        "{1d6, 3}kh1",
        "(0-1)d6",
        "1000d6",
        "1d1!",
    ],
)
def test_r11_r14_r15_r16_r17_bad_formulas_are_refused(table, formula):
    assert roll(table, formula).text.startswith("Cannot roll")
    assert [problem.kind for problem in table.problems()] == ["dice"]


@pytest.mark.parametrize("junk", ["x3", ")", "+"])
def test_r16_r17_junk_is_ignored_but_reported(table, junk):
    assert roll(table, f"1d6 {junk} ", [4]).text == "4"
    [problem] = table.problems()
    assert (problem.kind, f'"{junk}"' in problem.message) == ("dice", True)


def test_r11_a_die_with_no_sides_counts_as_nothing(table):
    assert roll(table, "1d0! + 2").text == "2"
    assert [problem.kind for problem in table.problems()] == ["unverified"]


def test_a_fixed_face_must_be_on_the_die(table):
    roll(table, "1d6", [7])
    assert "face 7" in table.problems()[0].message


def test_free_dice_show_every_face_and_no_other(table):
    assert set(roll(table, "600d6").dice) == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize(
    ("formula", "dice", "flag"),
    [
        ("1d20", [20], " fullcrit"),
        ("1d20", [1], " fullfail"),
        ("2d20", [1, 20], " importantroll"),
        ("2d20kh1", [1, 10], ""),
        ("1d20cs>18", [18], " fullcrit"),
    ],
)
def test_r13_c15_kept_dice_set_the_flags(table, formula, dice, flag):
    assert f'class="inlinerollresult{flag}"' in roll(table, formula, dice).html
