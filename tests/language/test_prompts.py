import pytest

from authoring import GUILD, character_of, faults_of, write_system
from rulepress import BadValue, Character, Refused, load_system
from rulepress.sheet.build import build_sheet
from rulepress.verify.session import side_by_side


@pytest.fixture
def guild(blank_table):
    blank_table.load(build_sheet(load_system(GUILD)))
    blank_table.new_character(name="Ash")
    return blank_table


def cast(table, rank, answers):
    table.type("rp_tab", "hero_things")
    row = table.add_row("repeating_spells")
    table.type("rank", rank, row)
    table.press("cast", row, answers=answers)
    return [(each.label, len(each.options), each.default) for each in table.prompts(clear=True)]


def test_a_cantrip_asks_for_no_slot(guild):
    assert cast(guild, "0", []) == []


def test_only_the_slots_that_remain_are_offered(guild):
    assert [each[:2] for each in cast(guild, "2", ["3"])] == [("Slot", 2)]
    assert cast(guild, "2", []) == []  # one is left, so there is nothing to ask
    assert [guild.screen().attributes[f"slots_{n}"] for n in (1, 2, 3)] == ["3", "1", "0"]
    assert cast(guild, "3", []) == []
    assert "Slot: there is nothing to choose from." in guild.chat()[-1].text


def test_a_later_prompt_reads_an_earlier_answer(guild):
    guild.type("rp_tab", "hero_things")
    row = guild.add_row("repeating_spells")
    guild.type("spell", "Blast", row)
    guild.press("cast", row, answers=["1", ...])
    assert [each.default for each in guild.prompts()][1:] == ["2"]


def test_the_engine_takes_only_what_is_offered():
    hero = Character(load_system(GUILD))
    spell = hero.add_row("spells", {"rank": 2})
    with pytest.raises(BadValue, match="`slot` cannot be `1` now"):
        hero.do("cast", {"row": spell, "slot": 1})
    hero.do("cast", {"row": spell})
    assert hero["slots_2"] == 1


def test_a_button_that_passes_what_is_not_on_offer_is_refused(tmp_path, blank_table):
    rules = """
    attributes: {most: {type: integer, default: 1}}
    actions: {bid: {inputs: {n: {type: integer, among: "range(1, most)"}}, show: [n]}}
    sheet: {header: [most, {action: bid, each: "n in range(1, 2)", with: {n: n}}]}
    """
    with side_by_side(load_system(write_system(tmp_path, rules)), tabletop=blank_table) as game:
        with pytest.raises(Refused, match="N: that is not on offer now"):
            game.press("bid", {"n": 2})
        game.type("most", 2)
        assert game.press("bid", {"n": 2}).card.lines[0].value == "2"
        assert blank_table.prompts() == []


def test_defaults_read_the_row(tmp_path):
    rules = """
    lists:
      bag:
        fields: {title: {type: text}, left: {type: integer, default: 4}, die: {type: dice, default: 1d4}}
    actions:
      use:
        list: bag
        inputs:
          number: {type: integer, default: left}
          words: {type: text, default: "{number} {title}"}
          harm: {type: dice, default: die}
          other: {type: bag, among: "[each for each in bag if each != row]"}
        show: [words, harm, other.title]
    """
    hero = character_of(tmp_path, rules)
    nuts = hero.add_row("bag", {"title": "nuts"})
    hero.add_row("bag", {"title": "figs"})
    assert [line.value for line in hero.do("use", {"row": nuts}).card.lines] == ["4 nuts", "1d4", "figs"]


def test_a_default_that_is_neither_value_nor_formula(tmp_path):
    (fault,) = faults_of(tmp_path, "actions: {go: {inputs: {n: {type: integer, default: lots}}}}")
    assert "`lots` is not a number" in fault


def test_a_fields_drop_down_is_narrowed(guild):
    guild.type("rp_tab", "hero_skills")
    sheet = next(frame for frame in guild.page.frames if frame.locator(".rp-sheet").count())
    select = sheet.locator("select[name=attr_favourite]")

    def offered():
        return select.evaluate(
            "s => [...s.options].filter(o => getComputedStyle(o).display != 'none').map(o => o.value)"
        )

    guild.type("lore_trained", True)
    assert offered() == ["", "lore"]
    guild.type("favourite", "lore")
    assert not sheet.get_by_text("Not on offer").count()
    guild.type("lore_trained", False)
    assert (offered(), sheet.get_by_text("Not on offer").is_visible()) == (["", "lore"], True)
