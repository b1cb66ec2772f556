"""An error surely fails for a player. Habits of working sheets are warnings, or nothing."""

import time

import pytest

from linting import CARD, in_row, lint, on_a, roll, worker
from rulepress.lint import lint_sheet

SHOWS_V = CARD.format("{{computed::v}}")
NO_ROLL = 'startRoll("&{template:card} {{v=0}}", (r) => finishRoll(r.rollId, {v: 1}));'
SOUND = {
    "a box with no value": '<input type="checkbox" name="attr_c">',
    "a constant with no name": '<input type="text" value="Fist" disabled><input type="hidden" value="4">',
    "the first of two types": '<input type="text" type="color" name="attr_c">',
    "a space after a name": '<input type="hidden" name="attr_c ">' + roll("@{c}"),
    "two workers": worker("var x;") + worker("var y;"),
    "a listener in capitals": '<button type="action" name="act_goOn"></button>'
    + worker('on("clicked:goOn", f);'),
    "a line break between spaces": worker("on(`change:a \n change:b`, f);"),
    "the sheet's own on": worker('function on(list) {} on("change:a,change:b");'),
    "a name from a template string": roll("@{wit_goal}") + on_a("out[`${stat}_goal`] = 1;"),
    "a name from a sum": roll("@{die_d6|max}") + on_a('out["die_" + size + "_max"] = 1;'),
    "a name with a gap inside": roll("@{test_wit_die}") + on_a("out[`test_${stat}_die`] = 1;"),
    "a row's name from pieces": in_row(roll("@{tricks}")) + on_a("out[`repeating_pets_${id}_tricks`] = 1;"),
    "a name under any row": in_row(roll("@{tricks}")) + on_a('out[row + "_tricks"] = 1;'),
    "a row's short name": in_row(roll("@{tricks}")) + on_a("setAttrs({repeating_pets_tricks: 1});"),
    "a listener for a built name": worker('on("change:wit_goal", f); out[`${stat}_goal`] = 1;'),
    "brackets that an attribute opens": '<input type="hidden" name="attr_c" value="{{r=[[1d6">'
    + roll("@{c}]]}}"),
    "a text field used as a number": '<input type="text" name="attr_c" value="1">' + roll("{{r=[[@{c}]]}}"),
    "a space before a section's mark": CARD.format("{{ #v}}{{/v}}"),
    "a template in a comment": f"<!-- {CARD.format('')} -->" + roll("&{template:card}"),
    "the promise of several rolls": on_a("await Promise.all([startRoll(x)]); finishRoll(id);"),
    "a marked section": "<![ odd ]><![if IE]>",
}
UNSURE = {
    "a field for jotting": ("L2", "<textarea></textarea>"),
    "an unsaved field out of view": ("L2", '<p style="display: none"><input type="text" name="c"></p>'),
    "an input with no type": ("L2", '<input name="attr_c">'),
    "a misspelt type": ("L2", '<input type="nmber" name="attr_c">'),
    "a section in capitals": ("L3", '<fieldset class="repeating_Pets"></fieldset>'),
    "repeating_ in a name": ("L3", '<input type="hidden" name="attr_clear_repeating_pets">'),
    "a button for looks": ("L4", '<button type="button">?</button>'),
    "a comma after an idle name": ("L5", worker('on("change:gone, change:a", f);')),
    "a maximum that has no field": ("L6", roll("@{a|max}")),
    "a value that only a span shows": ("L6", '<span name="attr_c"></span>' + roll("@{c}")),
    "a command for a Mod": ("L6", roll("!pool @{c}")),
    "a roll that hides its errors": ("L6", roll("@{c} &{noerror}")),
    "an auto-calc": ("L6", '<input type="number" name="attr_d" value="@{c}" disabled>'),
    "a name of which a worker has every piece": (
        "L6",
        roll("@{wit_goal}") + on_a('for (const [x, y] of [["wit", "goal"]]) out[`${x}_${y}`] = 1;'),
    ),
    "a guarded call at load time": ("L8", worker("if (testing) setAttrs({a: 1});")),
    "a timer after an awaited roll": ("L8", on_a("await startRoll(x); setTimeout(() => finishRoll(id));")),
    "an unfinished prompt": ("L12", on_a('startRoll("! {{q=[[?{How many}]]}}", f);')),
    "a template that a string only names": ("L13", worker('const old = "&{template:gone}";')),
    "a whole page": ("L15", "<body></body>"),
    "a misspelt tag": ("L15", "<lable>Name</lable>"),
    "a script for previews": ("L15", "<script>document.title = 1;</script>"),
}
BROKEN = {
    "a field of another section": ("L6", in_row(roll("[[1d6]] @{kg}")) + on_a("setAttrs({b: 1});")),
    "a name that no pattern fits": ("L6", roll("@{wit_gaol}") + on_a("out[`${stat}_goal`] = 1;")),
    "a name that only loose patterns fit": (
        "L6",
        roll("@{wit|max}") + on_a('out[x + "_" + y] = z + "_max";'),
    ),
    "an awaited button with the wrong prefix": (
        "L4",
        '<button type="action" name="attr_go"></button>' + worker("on(`clicked:go ${more}`, f);"),
    ),
    "a macro on a plain button": ("L4", '<button name="roll_x" value="[[1d6]]"></button>'),
    "a line break after an event": ("L5", worker("on(`change:a\n  change:b`, f);")),
    "a promise around getAttrs": (
        "L8",
        on_a('await new Promise((ok) => getAttrs(["a"], ok)); setAttrs({b: 1});'),
    ),
    "a shown value that is not computed": ("L12", SHOWS_V + on_a(NO_ROLL)),
    "an open section in a card in use": ("L13", CARD.format("{{#v}}") + roll("&{template:card}")),
    "a worker with no type": ("L15", '<script>on("change:a", f);</script>'),
}


@pytest.mark.parametrize("case", SOUND)
def test_nothing_is_said_of(tmp_path, case):
    assert lint(tmp_path, SOUND[case]) == []


@pytest.mark.parametrize("case", UNSURE)
def test_only_a_warning_is_given_for(tmp_path, case):
    rule, html = UNSURE[case]
    assert lint(tmp_path, html) == [(rule, "warning")]


@pytest.mark.parametrize("case", BROKEN)
def test_an_error_is_given_for(tmp_path, case):
    rule, html = BROKEN[case]
    assert lint(tmp_path, html) == [(rule, "error")]


def test_radios_that_cannot_be_told_apart(tmp_path):
    found = lint(tmp_path, '<input type="radio" name="attr_c">' * 2)
    assert found.count(("L2", "error")) == 2


def test_a_setting_of_the_game_may_stand_behind_a_name(tmp_path):
    found = lint(tmp_path, roll("@{c}"), sheet='{"useroptions": [{"attribute": "c"}]}')
    assert ("L6", "warning") in found


def test_a_refused_stylesheet_is_an_error_only_where_the_filtered_copy_is_used(tmp_path):
    css = '.x::after { content: "\\2605"; }'
    assert lint(tmp_path, css=css) == [("L1", "warning")]
    assert lint(tmp_path, CARD.format(""), css + ".sheet-rolltemplate-card p {}") == [("L1", "error")]
    # The prefix in the stylesheet alone shows that this one was written for legacy mode.
    assert lint(tmp_path, '<p class="hero"></p>', css + ".sheet-hero {}") == [("L1", "error")]


@pytest.mark.parametrize(
    "css", ['@import"https://fonts.googleapis.com/css?family=Lato";', ".userdata:hover {}", "/******* x */"]
)
def test_css_that_is_only_suspected(tmp_path, css):
    assert lint(tmp_path, CARD.format(""), css + ".sheet-rolltemplate-card p {}") == [("L1", "warning")]


@pytest.mark.parametrize(
    "css",
    [
        ".sheet-rolltemplate-card .boxed, .charsheet .boxed {}",
        ".sheet-rolltemplate-card .head, .sheet-rolltemplate-card .sheet-head {}",
        ".sheet-rolltemplates {}",
    ],
)
def test_selectors_that_cost_a_card_nothing(tmp_path, css):
    assert lint(tmp_path, CARD.format('<p class="head"></p>'), css) == []


def test_a_translation_may_bring_its_own_field(tmp_path):
    html = '<label data-i18n="wet"><input type="checkbox" name="attr_wet">Wet</label>'
    assert lint(tmp_path, html, translation='{"wet": "Wet"}') == [("L18", "error")]
    assert lint(tmp_path, html, translation='{"wet": "<input type=checkbox name=attr_wet>Wet"}') == []


@pytest.mark.parametrize(
    "html", ['<p data-i18n-title="hi"></p>', '<option><b data-i18n="hi"></b></option>', roll("^{hi}")]
)
def test_a_missing_key_that_may_never_be_seen(tmp_path, html):
    assert lint(tmp_path, html, translation="{}") == [("L18", "warning")]


@pytest.mark.parametrize(("encoding", "rules"), [("cp1252", ["L20", "L6"]), ("utf-16", ["L6"])])
def test_a_file_in_another_encoding_is_still_checked(tmp_path, encoding, rules):
    (tmp_path / "sheet.html").write_bytes(f"<p>Épée</p>{roll('@{c}')}".encode(encoding))
    assert [finding.rule for finding in lint_sheet(tmp_path / "sheet.html")] == rules


HUGE = {
    "open comments": ("<!--" * 20_000, ""),
    "open templates": ("<rolltemplate>" * 10_000, ""),
    "deep tags": ("<div>" * 5_000 + '<input type="text" name="attr_c">' * 2_000, ""),
    "many handlers": (worker('on("change:a", () => setAttrs({b: "é"}));\n' * 5_000), ""),
    "a long sum": (worker("x = " + '"a" + b + ' * 5_000 + "1;"), ""),
    "a long macro": (roll("{{x=[[1+@{a}]]}}" * 3_000), ""),
    "long numbers": (f"<p>&#{'9' * 5_000};</p>", f"p {{ order: {'9' * 5_000}; }}"),
    "deep at-rules": ("", "@media print {" * 2_000),
    "a deep selector": ("", ":is(" * 2_000 + ")" * 2_000 + "{}"),
}


@pytest.mark.parametrize("case", HUGE)
def test_huge_sheets_are_checked_in_seconds(tmp_path, case):
    html, css = HUGE[case]
    start = time.process_time()
    assert ("L2", "error") in lint(tmp_path, '<input type="text" name="lost">' + html, css)
    assert time.process_time() - start < 10
