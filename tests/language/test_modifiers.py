import pytest

from authoring import GUILD, character_of, faults_of
from rulepress import Character, Refused, explain, load_system
from rulepress.handbook.build import build_handbook
from rulepress.sheet.build import build_sheet

GEAR = """
attributes:
  armour: {label: AC, formula: 10}
  pace: {type: number, formula: 5}
  keen: {formula: false}
lists:
  gear:
    fields:
      title: {type: text}
      effects: {type: modifiers, to: [armour, pace, keen]}
modifiers:
  gear: {for: item in gear, apply: item.effects}
actions: {dodge: {show: [armour]}}
"""


def wearing(folder, *effects):
    hero = character_of(folder, GEAR)
    for number, text in enumerate(effects, 1):
        hero.add_row("gear", {"title": f"Item {number}", "effects": text})
    return hero


@pytest.mark.parametrize(
    ("effects", "armour"),
    [
        (["AC +1", "armour+2; ac -5"], 8),
        (["+2 AC", "+1 to AC", "AC \u22121"], 12),
        (["AC x2", "AC +1"], 22),  # adding comes first, whatever the order of the rows
        (["AC +3", "AC = 14", "AC = 12"], 17),
        (["AC = 4"], 4),
        (["AC x1.25"], 12),
        (["AC +1, AC at least 16"], 16),
        (["AC >= 16", "AC at most 13"], 13),
        (["AC +1 (luck)", "AC +3 (Luck)", "AC -1 (luck)", "AC -2 (luck)", "AC +1"], 12),
        (["AC x2 (haste)", "AC x3 (haste)"], 30),
    ],
)
def test_how_they_combine(tmp_path, effects, armour):
    assert wearing(tmp_path, *effects)["armour"] == armour


def test_a_number_keeps_its_decimals_and_a_denial_wins(tmp_path):
    assert [wearing(tmp_path, "pace x0.5, keen")[name] for name in ("pace", "keen")] == [2.5, True]
    assert wearing(tmp_path, "no keen", "keen")["keen"] is False


@pytest.mark.parametrize("text", ["AX +1", "AC", "keen +1", "AC +1,5", "AC +1d4", "+1"])
def test_what_is_not_understood_stops_the_buttons_that_rest_on_it(tmp_path, text):
    hero = wearing(tmp_path, text)
    assert hero["armour"] == 10
    with pytest.raises(Refused, match="which is not understood"):
        hero.do("dodge")


def test_explaining_names_each_source(tmp_path):
    hero = wearing(tmp_path, "AC +2 (luck)", "AC +1 (luck)", "pace +1")
    assert (
        explain(hero, "armour")
        == "AC = 12: 10, with modifiers [Item 1: +2; Item 2: +1, which does not stack]"
    )


def test_the_tooltip_names_each_source(blank_table):
    blank_table.load(build_sheet(load_system(GUILD)))
    blank_table.new_character(name="Ash")
    blank_table.type("rp_tab", "body")
    blank_table.type("blessed", True)
    sheet = next(frame for frame in blank_table.page.frames if frame.locator(".rp-sheet").count())
    field = sheet.locator(".rp-field", has=sheet.locator("input[type=text][name=attr_hp]"))
    assert not field.locator(".rp-sources").is_visible()
    field.hover()
    assert field.locator(".rp-sources").inner_text() == "Blessing: +5"
    assert field.locator(".rp-sources").is_visible()
    assert "Modified by Blessing." in field.locator(".rp-maximum").get_attribute("title")


def test_the_book_words_them():
    book = build_handbook(load_system(GUILD))["handbook.gmbinder.md"]
    assert "add 1 to every Save, add 1d4 to Boost and add 5 to Maximum HP." in book
    assert "Likewise Grace check and Wits check." in book


def test_one_item_can_add_a_stat_that_another_raises():
    hero = Character(load_system(GUILD))
    hero.set("wits", 14)
    hero.add_row("gear", {"ware": "belt", "effects": "Wits save +1"})
    assert (hero["defence"], hero["wits_save"], hero["might_save"]) == (12, 3, 0)


def test_a_shared_function_makes_no_cycle_where_its_argument_avoids_one(tmp_path):
    rules = """
    attributes:
      wits: {formula: "3 + bonus('wits')"}
      armour: {formula: "10 + bonus('armour')"}
    lists: {gear: {fields: {raises: {type: text}, by: {type: integer}, is_belt: {type: boolean}}}}
    functions:
      bonus:
        params: {what: text}
        formula: >-
          sum(item.by for item in gear if item.raises == what)
          + (wits * count(item for item in gear if item.is_belt) if what == 'armour' else 0)
    """
    hero = character_of(tmp_path, rules)
    hero.add_row("gear", {"raises": "wits", "by": 2, "is_belt": True})
    assert (hero["wits"], hero["armour"], hero.system.warnings) == (5, 15, ())
    assert "bonus$" not in build_handbook(hero.system)["handbook.html"]
    (fault,) = faults_of(tmp_path, rules.replace("what == 'armour'", "what == 'wits'"))
    assert "cycle: wits -> bonus() -> wits" in fault


@pytest.mark.parametrize(
    ("modifier", "words"),
    [
        ("{when: pace > 3, add: {pace: 1}}", "cycle: pace -> pace"),
        ("{add: {level: 1}}", "a modifier cannot change `level`, which is entered"),
        ("{add: {hp: 1}}", "change `hp_max`"),
        ("{add: {pase: 1}}", "unknown attribute `pase` | did you mean `pace`?"),
        ("{add: {keen: 1}}", "`add` cannot change `keen`, which is true or false"),
        ("{grant: pace}", "expected a number"),
        ("{when: keen}", "changes nothing"),
        ("{apply: level}", "not a field or column of modifiers"),
    ],
)
def test_a_slip_gets_one_message(tmp_path, modifier, words):
    fields = "{level: {type: integer}, hp: {type: pool, max: 5}, pace: {formula: 5}, keen: {formula: false}}"
    (fault,) = faults_of(tmp_path, f"attributes: {fields}\nmodifiers: {{odd: {modifier}}}")
    assert words in fault


def test_a_slip_in_a_tables_modifiers_is_found(tmp_path):
    rules = """
    attributes: {pace: {formula: 5}}
    tables: {boots: {columns: {effects: {type: modifiers, to: pace}}, rows: {fast: {effects: pase +1}}}}
    """
    assert faults_of(tmp_path, rules) == [
        "system.yaml:2:90 `pase +1` is not understood | did you mean `pace`?"
    ]
