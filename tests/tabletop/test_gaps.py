"""What the tabletop lacks, or cannot vouch for, is never the sheet's fault."""

import pytest

GO = '<button type="action" name="act_go">Go</button>'


def reports(table):
    return {(problem.kind, problem.is_fault) for problem in table.problems()}


@pytest.mark.parametrize(
    "call",
    [
        'startCharactermancer("intro")',
        'setCharmancerText({title: "Hello"})',
        "getCharmancerData()",
        'getCompendiumPage("Spells:Light", (page) => page.data.Level)',
        'getCompendiumQuery("Category:Spells", (pages) => pages.length)',
        "setDefaultToken({bar1_link: 'hp'})",
        'on("mancerfinish:done", () => {})',
        'on("sheet:compendium-drop", () => {})',
        '$20("p:contains(x)").addClass("lit")',
        '$20("p").on("keyup", () => {})',
    ],
)
def test_w52_the_worker_goes_on_after_a_call_that_is_not_modelled(play, call):
    table = play(GO, f'on("clicked:go", () => {{ {call}; setAttrs({{after: 1}}); }});')
    table.press("go")
    assert (table.stored(), reports(table)) == ({"after": 1}, {("unmodelled", False)})


@pytest.mark.parametrize(
    "call",
    ['deleteCharmancerData(["intro"], next)', "populateListOptions({optionsArray: [], callback: next})"],
)
def test_a_callback_that_needs_no_data_still_runs(play, call):
    table = play(GO, f'const next = () => setAttrs({{after: 1}}); on("clicked:go", () => {call});')
    table.press("go")
    assert (table.stored(), reports(table)) == ({"after": 1}, {("unmodelled", False)})


def test_only_an_error_that_follows_missing_data_is_excused(play):
    table = play(
        GO + '<input type="text" name="attr_a">',
        """on("clicked:go", () => { const data = getCharmancerData();
            getAttrs(["a"], () => data.intro.values); });
        on("change:a", () => getAttrs(["a"], (values) => values.intro.values));""",
    )
    table.press("go")
    assert [problem.kind for problem in table.problems(clear=True)] == ["unmodelled", "unmodelled"]
    table.type("a", "x")
    assert reports(table) == {("worker", True)}


@pytest.mark.parametrize(("name", "report"), [("bonus", ("unverified", False)), ("bonsu", ("worker", True))])
def test_w2_another_blocks_constant_is_a_doubt_and_a_misspelling_a_fault(play, name, report):
    first = '<script type="text/worker">const bonus = 2;</script>'
    table = play(GO + first, f'on("clicked:go", () => setAttrs({{out: {name}}}));')
    table.press("go")
    assert reports(table) == {report}


def test_w52_the_charactermancers_pages_are_left_out(play):
    table = play("""<charmancer class="sheet-charmancer-intro"><p data-i18n="hello">Hello</p>
        <input type="text" name="attr_inside"></charmancer><input type="text" name="attr_outside">""")
    assert (table.screen().attributes, reports(table)) == ({"outside": ""}, {("unmodelled", False)})


@pytest.mark.parametrize(
    ("html", "kind"),
    [
        ('<img name="attr_portrait">', "unmodelled"),
        ("<p>medieval</p>", "unverified"),
        ("<sup>2</sup>", "unverified"),
    ],
)
def test_h2_h8_markup_that_may_well_work(play, html, kind):
    assert reports(play(html)) == {(kind, False)}


def test_a_compendium_button(play):
    table = play('<button type="compendium" value="Spells">Look up</button>')
    table.sheet.get_by_text("Look up").click()
    assert reports(table) == {("unmodelled", False)}


@pytest.mark.parametrize("macro", ["[[1t[loot]]]", "[[3d6mt]]", "/fx glow-holy", "@{Hero|character_avatar}"])
def test_parts_of_chat_that_are_not_modelled(play, macro):
    table = play()
    table.say(macro)
    assert reports(table) == {("unmodelled", False)}


def test_the_page_lists_gaps_once_each_and_apart_from_problems(play):
    table = play(GO, 'on("clicked:go", () => { showChoices(["a"]); showChoices(["b"]); missing(); });')
    table.press("go")
    [problem] = table.page.locator("#problems li").all_text_contents()
    [gap] = table.page.locator("#gaps li").all_text_contents()
    assert "missing is not defined" in problem
    assert "Charactermancer" in gap
    table.clear()
    assert table.page.locator("#gaps").is_hidden()
