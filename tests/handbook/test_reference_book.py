"""The book of a game with no chapters, against sentences written by hand."""

import pytest
from bs4 import BeautifulSoup

from rulepress.handbook.build import build_handbook, compose
from rulepress.loader.load import load_system

GAME = """
format: 1
name: Plain
version: "1"
attributes:
  level: {type: integer, default: 1, min: 1}
  might: {type: integer, default: 2, min: -1, max: 5}
  calling: {type: choice, table: callings}
  pace: {type: integer, follow: calling.pace}
  brave: {type: boolean, follow: might > 3}
  nerve: {type: integer, follow: 2 * level}
  cut: {type: text}
  bruise: {type: text}
  prone: {type: boolean}
  hurt: {formula: "any(wound != '' for wound in [cut, bruise])"}
  whole: {formula: "'' in [cut, bruise]"}
  worries: {formula: "count(worry for worry in [hurt, prone] if worry)"}
  spare: {formula: "count(item for item in bag if not item.worn)"}
lists:
  bag:
    fields: {title: {type: text}, worn: {type: boolean}}
tables:
  callings:
    columns: {name: text, pace: integer}
    rows: {scout: {pace: 6}}
actions:
  climb:
    steps:
      - let: {bonus: 0}
      - let: {bonus: bonus + might}
      - {if: prone, refuse: Stand **up** first.}
      - {roll: {dice: 3d6}}
      - {let: {sixes: count(face for face in dice.faces if face == 6)}}
      - {set: {level: level + sixes}}
    card: {banner: "{'Up' if sixes > 0 else 'Stuck'}"}
  swim:
    steps:
      - {if: prone, refuse: Stand **up** first.}
      - {roll: {dice: 3d6}}
      - {let: {sixes: count(face for face in dice.faces if face == 6)}}
      - {set: {level: level + sixes}}
      - set: {cut: "''"}
  leap:
    steps:
      - let: {reach: 1}
      - if: brave
        set: {might: reach}
      - let: {reach: reach + level}
      - let: {half: reach / 2}
      - set: {might: half}
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plain")
    (folder / "system.yaml").write_text(GAME, encoding="utf-8")
    return load_system(folder)


@pytest.fixture(scope="module")
def page(game):
    return BeautifulSoup(build_handbook(game)["handbook.html"], "html.parser").section


def words(element):
    return " ".join(element.get_text().split())


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("Level", "Counts up from 1."),
        ("Might", "From −1 to 5, starting at 2."),
        ("Calling", "Choose from the Callings table; Scout at first."),
        ("Brave", "The sheet marks it when Might is above 3. You may overrule that."),
        ("Nerve", "Unless you enter your own, it is 2 × Level."),
        ("Hurt", "Applies when any of Cut and Bruise is not blank."),
        ("Whole", "Applies when either Cut or Bruise is blank."),
        ("Worries", "The number that apply of Hurt and Prone."),
        ("Spare", "The number of entries in Bag not marked Worn."),
    ],
)
def test_a_field_has_its_rule(page, name, rule):
    assert [name, rule] in [list(map(words, row.select("td"))) for row in page.select("tr")]


def test_fields_with_little_to_say_share_a_sentence(page):
    assert {
        "Your choice of “Calling” fills in Pace, unless you enter your own.",
        "Boxes to write in: Cut and Bruise.",
        "Boxes to tick: Prone.",
        "The result is “Up” if Sixes is above 0, otherwise “Stuck”.",
    } <= {words(each) for each in page.select("p")}


def test_steps_are_tidied_and_printed_once(page):
    climb, swim, leap = ([words(item) for item in each.select("li")] for each in page.select("ol"))
    assert climb == [
        "Bonus is Might.",
        "You cannot do this if Prone: “Stand up first.”",
        "Roll Dice: 3d6.",
        "Sixes is the number of faces of Dice that are 6.",
        "Level goes up by Sixes.",
    ]
    assert swim == ["Follow steps 2 to 5 of Climb.", "Clear Cut."]
    assert leap == [
        "Reach is 1.",
        "If Brave: Might becomes Reach.",
        "Reach goes up by Level.",
        "Half is Reach ÷ 2.",
        "Might becomes Half, rounded down.",
    ]


def test_a_small_game_has_one_chapter(game):
    assert [each.title for each in compose(game).chapters] == ["Rules"]
