"""Every kind of node, operator and builtin, against sentences written by hand."""

from typing import get_args

import pytest

from authoring import character_of
from rulepress.formula import nodes
from rulepress.formula.builtins import MEANINGS
from rulepress.formula.operators import DISPLAYING, MODIFYING
from rulepress.model.names import compile_formula
from rulepress.model.wording import describe

GAME = """
tables:
  sizes: {columns: {reach: integer, fits: {type: sizes, many: true}}, rows: {small: {}, large: {}}}
attributes:
  level: {type: integer}
  grit: {type: integer}
  mass: {label: Weight, type: integer}
  tired: {type: boolean}
  hurt: {type: boolean}
  motto: {type: text}
  damage: {type: dice}
  size: {type: choice, table: sizes}
  knack: {each: kind in sizes, type: integer}
  armour: {formula: 10 + grit}
lists:
  bag:
    fields:
      title: {type: text}
      kind: {type: text}
      weight: {type: integer}
      amount: {type: integer}
      worn: {type: boolean}
functions:
  bonus: {params: {score: integer}, formula: score - 5}
  tolls: {params: {toll: integer}, formula: sum(toll for i in bag)}
  gap: {params: {mine: sizes, foe: sizes}, formula: mine.reach - foe.reach}
modifiers: {weary: {when: tired, add: {armour: -2}}}
actions:
  strike: {steps: [{roll: {plain: 2d6 + grit}}, {roll: {own: damage}}, {roll: {best: (level)d20kh1}}]}
always: {steady: level >= before(level)}
"""

SENTENCES = {
    # Values and names
    "2.5": "2.5",
    "tired == true": "Tired is yes",
    "motto == 'Onward'": "Motto is “Onward”",
    "size == 'large'": "Size is Large",
    "size.reach": "the Size’s Reach",
    "sizes.large.reach": "Large’s Reach",
    "knack(size) + 1": "Knack for Size + 1",
    "bonus(grit)": "Bonus for Grit",
    "bonus(grit) + 1": "Bonus (for Grit) + 1",
    "f'Level {level} of {grit + 1}'": "“Level [Level] of [Grit + 1]”",
    # Arithmetic
    "level + 2 * grit": "Level + 2 × Grit",
    "level - (grit - 1)": "Level − (Grit − 1)",
    "level / (2 * grit)": "Level ÷ (2 × Grit)",
    "-10 * level + -2": "−10 × Level + (−2)",
    "-(level + grit)": "−(Level + Grit)",
    "1 + level % 4": "1 + (the remainder of Level ÷ 4)",
    "level // 2": "Level ÷ 2, rounded down",
    "2 + ceil(level / 4)": "2 + (Level ÷ 4, rounded up)",
    "round(level / 3)": "Level ÷ 3, rounded to the nearest whole number",
    "round(level / 3, 1)": "Level ÷ 3, rounded to 1 decimal place",
    "round(level / 3, 2)": "Level ÷ 3, rounded to 2 decimal places",
    "abs(level - grit)": "Level − Grit, ignoring any minus sign",
    "sqrt(level + 1)": "the square root of (Level + 1)",
    "clamp(grit - 2, 1, 10)": "Grit − 2, kept between 1 and 10",
    "max(0, floor(grit / 2))": "Grit ÷ 2, rounded down, but at least 0",
    "min(level, 20)": "Level, but at most 20",
    "max(level, grit)": "the higher of Level and Grit",
    "min(level, grit, 4)": "the lowest of Level, Grit and 4",
    "4 * position(size) + 1": "4 × the rank of Size + 1",
    # Conditions
    "level != 2": "Level is not 2",
    "level < 2 or level > 8": "Level is below 2 or Level is above 8",
    "1 <= level and grit >= 3": "1 is at most Level and Grit is at least 3",
    "tired and hurt or level == 1": "(Tired and Hurt) or Level is 1",
    "not tired": "not Tired",
    "not (tired or hurt)": "not (Tired or Hurt)",
    "not level > 3": "Level is at most 3",
    "not grit": "Grit is 0",
    "motto != ''": "Motto is not blank",
    "not bag": "Bag is empty",
    "level in [1, 5, 9]": "Level is 1, 5 or 9",
    "level not in range(2, 4)": "Level is not a whole number from 2 to 4",
    "size in sizes.large.fits": "Size is one of Large’s Fits",
    "'go' in motto": "“go” is part of Motto",
    "motto or 'None'": "Motto or else “None”",
    "2 if grit else 1": "2 if Grit is not 0, otherwise 1",
    "1 if tired else 2 if hurt else 3": "1 if Tired; otherwise 2 if Hurt; otherwise 3",
    "grit + (2 if tired else 0)": "Grit + (2 if Tired)",
    "grit * (2 if tired else 0)": "Grit × (2 if Tired, otherwise 0)",
    # Lists
    "[level] + [grit, 2]": "Level, Grit and 2",
    "[i.kind for i in bag]": "the Kind of each entry in Bag",
    "count(bag)": "the number of entries in Bag",
    "count(i for i in bag if i.worn)": "the number of entries in Bag marked Worn",
    "count(unique(i.kind for i in bag))": "the number of different values of Kind among the entries in Bag",
    "unique([level, grit])": "Level and Grit, without repeats",
    "sum(i.weight for i in bag)": "the total Weight in Bag",
    "sum(i.weight for i in bag if i.amount > 1)": (
        "the total Weight of the entries in Bag whose Amount is above 1"
    ),
    "sum(i.weight * i.amount for i in bag)": "the total of Weight × Amount for each entry in Bag",
    "sum(i.weight - mass for i in bag)": "the total of its Weight − Weight for each entry in Bag",
    "sum(n * n for n in range(1, level))": "the total of n × n for each n among the numbers from 1 to Level",
    "product(i.amount for i in bag)": "the product of the Amount of each entry in Bag",
    "max(i.weight for i in bag)": "the highest Weight in Bag",
    "any(i.worn for i in bag)": "there is an entry in Bag marked Worn",
    "not any(i.amount for i in bag)": "there is no entry in Bag whose Amount is not 0",
    "any(i.weight > 2 for i in bag if i.worn)": (
        "there is an entry in Bag where it is marked Worn and its Weight is above 2"
    ),
    "any(any(other.kind == item.title for other in bag) for item in bag)": (
        "there is some item in Bag where there is some other entry in Bag whose Kind is that item’s Title"
    ),
    "any([tired, hurt])": "Tired or Hurt",
    "all(i.worn for i in bag)": "every entry in Bag is marked Worn",
    "all(i.weight < 5 for i in bag)": "for every entry in Bag, its Weight is below 5",
    "first(i for i in bag if i.worn).weight": "the Weight of the first entry in Bag marked Worn",
    "nth([level, grit], 2)": "the second of Level and Grit",
    "nth(sizes, level)": "entry number Level of Sizes",
    # Text
    "join([motto, 'Ho'], '!')": "Motto and “Ho”, joined by “!”",
    "listed(size.fits)": "a list of the Size’s Fits",
    "signed(grit)": "Grit, written with its sign",
    "fold(motto)": "Motto, ignoring capitals and spacing",
    # Dice
    "repeat(1d8 - 1d4 + 1, level)": "1d8 − 1d4 + 1, thrown Level times",
    "repeat((level)d8ro<2, 2)": "Level d8 (reroll 2 or less once), thrown twice",
    "repeat(f'{level + 1}d6', 1)": "(Level + 1)d6, thrown once",
    "scale_dice(damage, 2)": "Damage, with twice as many dice",
    "scale_dice(damage, 3)": "Damage, with 3 times as many dice",
    "successes(5d6, 4)": "the number of dice in 5d6 that show 4 or more",
}
# What only a function, a roll, an invariant or the loader can write.
ELSEWHERE = {
    "the total of toll for each entry in Bag": lambda game: game.functions["tolls"].formula,
    "the mine’s Reach − the foe’s Reach": lambda game: game.functions["gap"].formula,
    "2d6 + Grit": lambda game: game.actions["strike"].steps[0].value,
    "Damage": lambda game: game.actions["strike"].steps[1].value,
    "Level d20 (keep the highest 1)": lambda game: game.actions["strike"].steps[2].value,
    "Level is at least (Level before)": lambda game: game.invariants[0].holds,
    "10 + Grit, with modifiers": lambda game: game.attributes["armour"].rule,
}
# The workings of modifiers, edits and the sheet, which are inside a formula but are never put into words.
UNSPOKEN = {*MODIFYING, *DISPLAYING} - {"modified"}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return character_of(tmp_path_factory.mktemp("game"), GAME).system


@pytest.mark.parametrize(("written", "sentence"), SENTENCES.items())
def test_a_formula(game, written, sentence):
    assert describe(game, compile_formula(game, written)) == sentence


@pytest.mark.parametrize(("sentence", "find"), ELSEWHERE.items())
def test_a_rule(game, sentence, find):
    assert describe(game, find(game)) == sentence


def test_every_node_operator_and_builtin_has_a_row(game):
    formulas = [compile_formula(game, text) for text in SENTENCES] + [
        find(game) for find in ELSEWHERE.values()
    ]
    parts = [part for formula in formulas for part in nodes.walk(formula)]
    assert {type(part) for part in parts} == set(get_args(nodes.Expr))
    assert MEANINGS.keys() - {part.op for part in parts if isinstance(part, nodes.Operation)} <= UNSPOKEN
