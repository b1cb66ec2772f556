import pytest


def rows(table):
    return [[cell.get_text() for cell in row.select("th, td")] for row in table.select("tr")]


@pytest.mark.parametrize(
    ("prose", "text"),
    [
        ("constants.affinity", "1.5"),
        ("settings.vigour_per_grit", "2"),
        ("system.name ~ ' ' ~ system.version", "Lantern 1.0"),
        ("value('vigour_max')", "10"),
        ("value('vigour_max', level=5, grit=10)", "40"),
        ("value('school.name', school='tide')", "Tide"),
        ("value('s.cost * 2', s=tables.spells.flood)", "8"),
        ("value('hurt', example='slip')", "6"),
        ("value('vigour_max', example='slip', grit=4) ~ ' ' ~ value('grit', example='slip')", "16 3"),
        ("3 * 0.1", "0.3"),
        ("'x' ~ 1 / 2", "x0.5"),
        ("1 / 0", "0"),
        ("0.25 | percent", "25%"),
        ("2 | signed", "+2"),
        ("tables.schools | listed('or')", "Flame, Tide or Moss"),
        ("tables.spells.spark.school.beats", "Moss"),
        ("tables.spells.spark.school == 'flame'", "yes"),
        ("tables.spells | map(attribute='cost') | sum", "7"),
        ("tables.spells | selectattr('cost', '>', 1) | map('upper') | join('/')", "FLOOD/THORN"),
        ("entries('spells', where='cost > 1', sort='cost')", "Thorn, Flood"),
        ("entries('spells', sort='-cost')[:2]", "Flood, Thorn"),
        ("'never' if false", ""),
        ("label('pack.item_name') ~ ': ' ~ help('grit')", "Item: How much you can bear."),
        ("formula('vigour_max')", "4 × Level + 2 × Grit + Blessing"),
        ("formula('vigour_max', plain=true)", "4 × Level + 2 × Grit"),
        ("formula('guard', without='blessing')", "Grit ÷ 2, rounded down"),
        ("formula('guard', without='blessing', words={'grit': 'your Grit'})", "your Grit ÷ 2, rounded down"),
        ("formula('guard + 1', expand='guard', plain=true)", "(Grit ÷ 2, rounded down) + 1"),
        ("formula('level * (grit % 2)')", "Level × (the remainder of Grit ÷ 2)"),
        ("formula('1 if blessing else 2')", "1 if Blessing is not 0, otherwise 2"),
        ("formula('not blessing')", "Blessing is 0"),
        ("formula('pack.fling')", "Weight × Grit"),
        ("formula('climb.check')", "1d20 + Grit − Burden"),
        ("formula('climb.hurt')", "(Height − Check, but at least 0) × 2"),
        ("working('vigour_max', level=3, plain=true)", "4 × Level [3] + 2 × Grit [3] = 18"),
    ],
)
def test_expression(says, prose, text):
    assert says(f"{{{{ {prose} }}}}") == text


def test_a_changed_rule_changes_formula_number_and_example(says, edited):
    system = edited("4 * level", "5 * level")
    text = says("{{ formula('vigour_max') }}; {{ value('vigour_max') }} {{ example('slip') }}", system=system)
    assert text.startswith("5 × Level + 2 × Grit + Blessing; 11")
    assert "5 × Level [2] + 2 × Grit [3] = 16" in text


def test_an_example_shows_its_set_up_and_working(chapter):
    box = chapter("{{ example('slip') }}")
    assert box.select("p")[1].get_text() == (
        "Suppose that Level is 2. In Pack you have Rope, whose Weight is 2. "
        "You choose “Climb”, where Height is 12. The die shows 8."
    )
    assert [item.get_text() for item in box.select("li")][:3] == [
        "Check is 1d20 [8] + Grit [3] − Burden [2] = 9.",
        "Hurt is (Height [12] − Check [9]) × 2 = 6.",
        "Vigour is 8.",
    ]


def test_an_example_shows_a_limit_that_it_reaches(says, edited):
    prose = "{{ example('slip', show='hurt', words={'check': 'the roll'}) }}"
    text = says(prose, system=edited("dice: [8]", "dice: [20]"))
    assert text.endswith("Hurt is (Height [12] − the roll [21], but at least 0) × 2 = 0.")


def test_a_story_replaces_the_set_up(says):
    assert says("{% call example('slip', show='vigour') %}Ash *falls*.{% endcall %}") == (
        "A slip Ash falls. Vigour is 8."
    )


def test_steps(says):
    assert says("{{ steps('climb') }}") == (
        "You cannot do this if Vigour is 0: “Too tired to climb [Height] feet” "
        "Roll Check: 1d20 + Grit − Burden. Hurt is (Height − Check, but at least 0) × 2. "
        "Vigour goes down by Hurt."
    )


def test_table_with_filter_computed_column_and_mark(chapter):
    prose = "{{ table('spells', ['name', 'school', {'Twice': '2 * cost'}], where='cost < 4', wide=true) }}"
    section = chapter(prose)
    assert rows(section.select_one(".wide table")) == [
        ["Name", "School", "Twice"],
        ["Spark", "Flame", "2"],
        ["Thorn†", "Moss", "4"],
    ]
    assert "#e2572b" in section.select_one(".rp-badge")["style"]
    assert section.select_one(".rp-legend")


def test_progression(chapter):
    table = chapter("{{ progression('level', [1, 10], {'Vigour': 'vigour_max'}, grit=1) }}").table
    assert rows(table) == [["Level", "Vigour"], ["1", "6"], ["10", "42"]]


def test_chart(chapter):
    table = chapter("{{ chart('edge', blank=1, colours={2: '#00aa00'}) }}").table
    assert rows(table)[1:] == [["Flame", "", "½", "2"], ["Tide", "2", "", "½"], ["Moss", "½", "2", ""]]
    assert [cell.get_text() for cell in table.select("td[style*='#00aa00']")] == ["2"] * 3


def test_stat_block_takes_an_entrys_colour_and_drops_blank_stats(chapter):
    block = chapter(
        "{% set s = tables.spells.flood %}"
        "{% call stat_block(s, s.school, stats={'Cost': s.cost, 'Free': 0, 'Range': ''}) %}Wet.{% endcall %}"
    )
    assert "#2f7fd1" in block.select_one(".rp-banner")["style"]
    assert [stat.get_text() for stat in block.select(".rp-stat")] == ["Cost 4", "Free 0"]


def test_a_macro_is_markdown_and_serves_later_chapters(book):
    files = book("{% macro loud(x) %}**{{ x }}**{% endmacro %}", "{{ loud('*a*') ~ ' *b*' }}")
    assert "<strong>*a*</strong> *b*" in files["handbook.html"]


def test_a_loop_may_build_a_pipe_table(chapter):
    prose = "| A |\n| - |\n{% for s in tables.spells -%}\n| {{ s ~ '|' }} |\n{% endfor %}"
    assert rows(chapter(prose).table) == [["A"], ["Spark|"], ["Flood|"], ["Thorn|"]]


def test_plain_keeps_a_whole_number_that_starts_at_one(says, edited):
    system = edited("floor(grit / 2) + blessing", "level + blessing")
    assert says("{{ formula('3 * guard', plain=true) }}", system=system) == "3 × Guard"


def test_a_fixed_result_in_a_branch_not_taken_hides_no_working(says, edited):
    step = "      - set: {vigour: vigour - hurt}"
    system = edited(step, "      - {if: blessing > 0, let: {hurt: 6}}\n" + step)
    assert "Height [12]" in says("{{ example('slip', show='hurt') }}", system=system)
