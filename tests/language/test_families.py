import pytest

from authoring import GUILD, character_of, faults_of, write_system
from rulepress import Character, explain, load_character, load_system, save_character
from rulepress.engine.examples import check_examples
from rulepress.loader.release_record import next_record
from rulepress.loader.releases import check_releases
from rulepress.model.layout import every_item
from rulepress.problems import Report
from rulepress.sheet.build import build_sheet

SKILLS = """
tables:
  skills: {rows: {climb: {}, hide: {}}}
attributes:
  rank: {each: skill in skills, id: "{skill}", type: integer, max: 5}
  bonus: {each: skill in skills, formula: rank + 2}
  best: {formula: max(bonus)}
actions:
  check: {each: skill in skills, steps: [roll: {total: 1d6 + bonus}], show: [total]}
sheet: {header: [best], tabs: {main: {sections: {skills: {items: [grid: [rank, bonus, check]]}}}}}
"""


def house_rules(folder, text, base=SKILLS):
    write_system(folder / "base", base)
    return load_system(write_system(folder / "house", f"extends: ../base\n{text}"))


def laid_out(system):
    return [item.id for item, _ in every_item(system.layout.items) if getattr(item, "id", "")]


def test_the_worked_examples_of_a_game_that_uses_every_feature():
    system = load_system(GUILD)
    assert (check_examples(system), system.warnings) == ([], ())


def test_members_have_plain_names_on_the_sheet(tmp_path):
    system = load_system(write_system(tmp_path, SKILLS))
    assert [each.label for each in system.attributes.values()][1:5] == [
        "Climb",
        "Hide",
        "Climb bonus",
        "Hide bonus",
    ]
    page = build_sheet(system)["sheet.html"]
    assert all(name in page for name in ('"attr_hide"', '"attr_hide_bonus"', '"act_hide-check"'))


def test_a_new_row_adds_its_members_everywhere(tmp_path):
    system = house_rules(tmp_path, "tables: {skills: {rows: {swim: {}}}}")
    hero = Character(system)
    hero.set("swim", 3)
    assert (hero["best"], hero.do("swim_check", dice=[4]).values["total"]) == (5, 9)
    assert laid_out(system)[-3:] == ["swim", "swim_bonus", "swim_check"]
    assert system.warnings == ()


def test_house_rules_change_one_member_or_all(tmp_path):
    hero = Character(
        house_rules(tmp_path, "attributes: {hide_bonus: {formula: rank * 3}, rank: {default: 2}}")
    )
    assert (hero["climb_bonus"], hero["hide_bonus"], hero["best"]) == (4, 6, 6)


@pytest.mark.parametrize(
    ("removed", "left"),
    [
        ("tables.skills.rows.hide", ["climb", "climb_bonus", "climb_check"]),
        ("actions.hide_check", ["climb", "climb_bonus", "climb_check", "hide", "hide_bonus"]),
    ],
)
def test_house_rules_remove_a_member_or_its_entry(tmp_path, removed, left):
    assert laid_out(house_rules(tmp_path, f"remove: [{removed}]"))[2:] == left


def test_house_rules_remove_one_key_of_a_member(tmp_path):
    hero = Character(house_rules(tmp_path, "remove: [attributes.hide.max]"))
    hero.set("climb", 9)
    hero.set("hide", 9)
    assert (hero["climb"], hero["hide"]) == (5, 9)


def test_house_rules_that_wrote_a_member_out_keep_their_own(tmp_path):
    rules = "tables: {skills: {rows: {swim: {}}}}\nattributes: {swim: {type: integer, default: 9}}"
    system = house_rules(tmp_path, rules)
    assert (Character(system)["best"], system.warnings, system.defines) == (11, (), {"swim": False})


def test_house_rules_written_before_instinct_had_families(tmp_path):
    rules = """
    extends: instinct
    remove: [actions.raise_wisdom]
    attributes:
      effective_strength: {formula: strength_total + 1}
      dexterity: {label: Agility}
    actions:
      raise_strength:
        steps: [{run: spend_point, with: {stat: stats.strength}}, {set: {strength: strength + 2}}]
    """
    hero = character_of(tmp_path, rules)
    hero.do("raise_strength")
    assert (hero["effective_strength"], hero.system.attributes["dexterity"].label) == (4, "Agility")
    assert "raise_wisdom" not in hero.system.actions


def test_a_renamed_entry_carries_its_members_and_a_retired_one_lets_them_go(tmp_path):
    old = character_of(tmp_path, SKILLS)
    (tmp_path / "released.json").write_text(next_record(old.system))
    old.set("hide", 4)
    save_character(old, tmp_path / "hero.json")
    changed = SKILLS.replace("{rows: {climb: {}, hide: {}}}", "{rows: {sneak: {}}, renamed: {hide: sneak}}")
    for retired, faults in (("", 3), ("retired: [skills.climb]", 0)):
        system, report = load_system(write_system(tmp_path, changed + retired)), Report()
        check_releases(system, report)
        assert len(report.problems) == faults
    hero = load_character(system, tmp_path / "hero.json")
    assert hero.do("hide-check", dice=[1]).values["total"] == 7


def test_a_lookup_with_no_member_is_blank_and_sets_nothing():
    hero = Character(load_system(GUILD))
    assert [hero.evaluate(f"slots(1 + {n})") for n in (-1, 0, 2, 3)] == [0, 3, 1, 0]


def test_a_member_may_rest_on_its_neighbour(tmp_path):
    rules = 'attributes: {cost: {each: "n in range(1, 4)", formula: n + cost(n - 1) if n > 1 else 1}}'
    hero = character_of(tmp_path, rules)
    assert hero["cost_4"] == 10
    assert "Cost 3 [6]" in explain(hero, "cost_4")


def test_a_family_of_a_rows_fields(tmp_path):
    rules = """
    tables: {stats: {rows: {bite: {}, hide: {}}}}
    attributes:
      wanted: {type: choice, table: stats, default: hide}
      total: {formula: sum(pet.score(wanted) for pet in pets)}
    lists:
      pets:
        fields:
          title: {type: text}
          score: {each: stat in stats, type: integer, default: 1}
          both: {formula: sum(score)}
    actions: {train: {list: pets, steps: [set: {score(wanted): score(wanted) + 4}]}}
    """
    hero = character_of(tmp_path, rules)
    pet = hero.add_row("pets", {"title": "Rex"})
    hero.do("train", {"row": pet})
    assert (pet["bite_score"], pet["hide_score"], pet["both"], hero["total"]) == (1, 5, 6, 5)


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (
            "attributes: {x: {each: a in skilz, type: integer}}",
            "unknown name `skilz` | did you mean `skills`?",
        ),
        ("attributes: {x: {each: a in skills, id: same, type: integer}}", "`same` is defined twice"),
        ("attributes: {x: {id: y, type: integer}}", "`id` names the members of a family"),
        (
            "attributes: {x: {each: a in skills, type: integer}, y: {formula: \"x('swim')\"}}",
            "`swim` is not in skills",
        ),
        (
            "attributes: {x: {each: a in skills, type: integer}, hide_x: {type: text}}",
            "also a member of the family",
        ),
        (
            'attributes: {x: {each: a in skills, label: "{a.nme}", type: integer}}',
            "skills has no column `nme`",
        ),
        ("attributes: {x: {each: a in skills, type: integer}, y: {formula: \"x['hide']\"}}", "family(entry)"),
        ('attributes: {x: {each: "n in [0.5]", type: integer}}', "whole numbers or words that never change"),
        ("attributes: {x: {type: integer}}\nsheet: {header: [grid: [x]]}", "does not say what its rows are"),
        ("actions: {go: {}}\nsheet: {header: [{action: go, with: {far: 1}}]}", "unknown input `far`"),
        (
            "actions: {go: {inputs: {n: integer}}, go_1: {}}\n"
            "sheet: {header: [go_1, {action: go, with: {n: 1}}]}",
            "a button of each is called go-1",
        ),
    ],
)
def test_a_slip_gets_one_message(tmp_path, rules, words):
    (fault,) = faults_of(tmp_path, "tables: {skills: {rows: {climb: {}, hide: {}}}}\n" + rules)
    assert words in fault


def test_too_many_members_are_refused(tmp_path):
    families = ", ".join(f'f{n}: {{each: "n in range(1, 1000)", type: integer}}' for n in range(11))
    assert "10,000 members of families" in faults_of(tmp_path, f"attributes: {{{families}}}")[0]
