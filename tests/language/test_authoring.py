"""Copying rows, and what an author may naturally write."""

from authoring import GUILD, character_of, faults_of, write_system
from rulepress import Character, load_system
from rulepress.sheet.build import build_sheet


def test_a_copy_keeps_edits_and_goes_on_following():
    hero = Character(load_system(GUILD))
    hero.do("duplicate", {"row": hero.add_row("gear", {"ware": "charm", "title": "Heirloom", "charges": 1})})
    copy = hero.rows("gear")[1]
    assert [copy[name] for name in ("title", "charges", "worn")] == ["Heirloom", 1, False]
    copy.set("ware", "mail")
    assert (copy["title"], copy["effects"]) == ("Heirloom", "speed -5")


def test_a_copy_into_another_list_takes_the_fields_that_it_has(tmp_path):
    rules = """
    lists:
      bag: {fields: {title: {type: text}, kg: {formula: 3}, note: {type: text}}}
      chest: {fields: {title: {type: text}, kg: {type: number}}}
    actions: {stow: {list: bag, steps: [{add: chest, from: row}, remove: row]}}
    """
    hero = character_of(tmp_path, rules)
    hero.do("stow", {"row": hero.add_row("bag", {"title": "Rope"})})
    assert [(row["title"], row["kg"]) for row in hero.rows("chest")] == [("Rope", 3)]
    (fault,) = faults_of(tmp_path, rules.replace("kg: {type: number}", "kg: {type: boolean}"))
    assert "`kg` is a number there and true or false here" in fault


def test_a_buttons_label_can_read_its_row(blank_table):
    blank_table.load(build_sheet(load_system(GUILD)))
    blank_table.new_character(name="Ash")
    blank_table.type("rp_tab", "hero_things")
    blank_table.type("spell", "<b>Blast", blank_table.add_row("repeating_spells"))
    sheet = next(frame for frame in blank_table.page.frames if frame.locator(".rp-sheet").count())
    assert sheet.locator(".repitem button[name=act_cast]").inner_text() == "Cast <b>Blast"


def test_braces_in_any_other_label_get_a_warning(tmp_path):
    rules = """
    attributes: {title: {type: text, label: "{title}"}}
    actions: {go: {}}
    sheet: {header: [{field: title, label: "{title}"}, {action: go, label: "{titel}"}]}
    """
    warnings = load_system(write_system(tmp_path, rules)).warnings
    assert ["shown as it is written" in each.message for each in warnings] == [True] * 3


def test_an_unknown_key_is_not_taken_for_a_distant_one(tmp_path):
    (fault,) = faults_of(tmp_path, "actions: {go: {steps: [{while: '{1', do: [say: hi]}]}}")
    assert "no key called `while`" in fault
    assert "did you mean" not in fault


def test_the_key_of_a_fill_need_not_be_laid_out(tmp_path):
    rules = """
    tables: {arts: {rows: {dance: {}}}}
    lists:
      known:
        fill: {field: art, with: arts}
        fields: {art: {type: choice, table: arts}, title: {formula: art.name}}
    sheet: {header: [{list: known, summary: [title]}]}
    """
    assert load_system(write_system(tmp_path, rules)).warnings == ()


def test_a_grid_needs_no_columns(tmp_path):
    rules = "attributes: {a: {type: text}, b: {type: text}}\nsheet: {header: [grid: {X: [a, b], Y: [a]}]}"
    (grid,) = load_system(write_system(tmp_path, rules)).layout.header
    assert (grid.columns, [len(cells) for _, cells in grid.rows]) == (("", ""), [2, 2])


def test_a_rule_can_compare_all_pairs_of_500_rows(tmp_path):
    rules = """
    attributes: {clashes: {formula: "sum(count(b for b in bag if b != a and b.code == a.code) for a in bag)"}}
    lists: {bag: {fields: {code: {type: integer}}}}
    """
    hero = character_of(tmp_path, rules)
    for number in range(500):
        hero.state.append(hero.blank_row("bag")).edit("code", number // 2)
    assert hero["clashes"] == 500
