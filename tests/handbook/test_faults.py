import pytest


def test_every_fault_is_found_in_one_run(faults):
    first = (
        "Intro {{ valeu('grit') }}.\n"
        "{{ value('1 + girt') }} and {{ tables.spels.spark.cost + 1 }}\n"
        "{% for s in tables.spells %}{{ s.cots }}{% endfor %}\n"
        "{{ table('spells',\n"
        "         colums=['name']) }}\n"
        "## Climbing\n"
    )
    assert faults(first, "Try {{ see('Climbin') }} or [this](#nowhere).") == [
        ("c1.md:1:10", "unknown name `valeu`", "did you mean `value`?"),
        ("c1.md:2:15", "unknown name `girt`", "did you mean `grit`?"),
        ("c1.md:2:39", "unknown table `spels`", "did you mean `spells`?"),
        ("c1.md:3:34", "unknown column of spells `cots`", "did you mean `cost`?"),
        ("c1.md:5:10", "unknown option of table `colums`", "did you mean `columns`?"),
        ("c2.md:1:13", "nothing in the book is called `Climbin`", "did you mean `climbing`?"),
        (
            "c2.md:1:35",
            "nothing in the book is called `nowhere`",
            "choose from c1, c2, climbing, c1/climbing",
        ),
    ]


def test_a_syntax_error_does_not_hide_other_chapters_or_blame_references(faults):
    found = faults("## Here\n\nSo {{ value( }}", "{{ see('Here') }} {{ nope }}")
    assert [place for place, _, _ in found] == ["c1.md:3:4", "c2.md:1:22"]


def test_a_fault_is_not_placed_in_a_longer_word(faults):
    found = faults("{{ 'girth skirt_girt' ~ girt }}")
    assert [place for place, _, _ in found] == ["c1.md:1:25"]


def test_a_fault_in_a_macro_is_placed_where_the_macro_is_written(faults):
    found = faults("{% macro m(s) %}\n{{ s.prize }}{% endmacro %}", "{{ m(tables.spells.spark) }}")
    assert [place for place, _, _ in found] == ["c1.md:2:6"]


@pytest.mark.parametrize(
    ("prose", "words"),
    [
        ("{{ value('vigour_max', levle=3) }}", "unknown attribute `levle`"),
        ("{{ value('grit', grit='lots') }}", "`grit` takes a number"),
        ("{{ value('school', school='ice') }}", "unknown option of school"),
        ("{{ value('grit', guard=1) }}", "cannot be set"),
        ("{{ value('pack') }}{{ value('pack', example='slip') }}", "row cannot be printed"),
        ("{{ formula('guard', without='burdn') }}", "unknown part of this formula `burdn`"),
        ("{{ formula('climb.chek') }}", "unknown result of climb"),
        ("{{ example('slap') }}", "unknown example"),
        ("{{ table('spells', where='cost > 9') }}", "no rows"),
        ("{{ table() }}", "wrong arguments for `table`"),
        ("{{ note('x') }}", "must be used with {% call %}"),
        ("{% call table('spells') %}x{% endcall %}", "cannot be used with {% call %}"),
        ("{% call nope() %}x{% endcall %}", "unknown name `nope`"),
        ("{{ badge('x', 'red;top:0') }}", "is not a colour"),
        ("{{ stat_block('x', stats={'a': table('spells')}) }}", "cannot go inside a line"),
        ("{% call note() %}\n\\pagebreak\n{% endcall %}", "a break cannot go inside"),
        ("## A\n## A\n{{ see('A') }}", "more than one place"),
        ("[x](javascript:alert(1))", "cannot link to"),
        ("![x](https://example.com/x.png)", "needs a stated size"),
        ("{{ 1 | sined }}", "unknown filter `sined`"),
        ("{{ [] | first }}", "`first` found nothing"),
        ("{{ value }}", "cannot be printed"),
        ("{% for x in 5 %}{% endfor %}", "cannot be worked out"),
        ("{% include 'system.yaml' %}", "cannot include other files"),
        ("{% autoescape false %}{% endautoescape %}", "cannot change how text is escaped"),
        ("{{ ''.__class__ }}", "this has no `__class__`"),
        ("{{ value.__self__ }}", "this has no `__self__`"),
        ("{{ tables.spells.spark.system }}", "unknown column of spells `system`"),
        ("{{ tables.spells | map(attribute='table') | list }}", "unknown column of spells `table`"),
        ("{{ 'x'.center(999999999) }}", "this has no `center`"),
        ("{{ 'x' * 999999999 }}", "needs numbers"),
        ("{{ '%999999999d' is odd }}", "expected a number"),
        ("{{ 9 ** 999999999 }}", "prose has no `**`"),
        ("{{ range(999999999) }}", "a range may hold 1,000 numbers"),
        ("{% macro m(n) %}{{ m(n * n) }}{% endmacro %}{{ m(2) }}", "too many digits"),
        ("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", "calls itself without end"),
        pytest.param("{{ " + "(" * 2000 + "1" + ")" * 2000 + " }}", "nested too deeply", id="brackets"),
        pytest.param("x" * 300_001, "a chapter may hold 300,000 characters", id="long"),
    ],
)
def test_fault(faults, prose, words):
    assert any(words in message for _, message, _ in faults(prose))


@pytest.mark.parametrize(
    "prose",
    [
        "{% for a in range(999) %}{% for b in range(999) %}{% for c in range(999) %}" + "{% endfor %}" * 3,
        "{% set a = 'xx' %}" + "{% set a = a ~ a %}" * 60,
        "{% set a = [1] %}" + "{% set a = [a, a] %}" * 60,
        "{% set a = 'xxxxxxxx' %}" + "{% set a = a | replace('x', a) %}" * 9,
        "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(40) }}",
        "{% set a = 'x' %}" + "{% set a %}{% call note() %}{{ a }}{{ a }}{% endcall %}{% endset %}" * 40,
        "{{ value('sum(sum(sum(range(1, 999)) for b in range(1, 999)) for c in range(1, 999))') }}",
    ],
    ids=["loops", "text", "lists", "replace", "macros", "boxes", "formula"],
)
def test_runaway_prose_is_stopped_at_its_line(faults, prose):
    [(place, message, _)] = faults(f"\n{prose}")
    assert place.startswith("c1.md:2:")
    assert message == "the book takes too much work"
