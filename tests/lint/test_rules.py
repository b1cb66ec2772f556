"""Each rule on the smallest sheet that breaks it, and on a similar sheet that does not."""

import pytest

from linting import CARD, in_row, lint, on_a, roll, worker
from rulepress.lint import lint_sheet

SUM = 'on("change:repeating_gear{}", () => getSectionIDs("gear", (ids) => {{ total += 1; }}));'
FINISH = 'const r = await startRoll("{{{{v={}}}}}"); finishRoll(r.rollId, {{v: 1}});'
HTML = [
    ("L1", "warning", "<p>medieval</p>", "<p>mediev&#97;l</p>"),
    ("L2", "error", '<input type="text" name="c">', '<input type="text" name="attr_c">'),
    ("L2", "error", '<input type="color" name="attr_c">', '<input type="RANGE" name="attr_c">'),
    (
        "L2",
        "warning",
        '<input type="radio" name="attr_c">',
        '<input type="checkbox" name="attr_c">',
    ),
    (
        "L3",
        "error",
        '<fieldset class="repeating_my_pets"></fieldset>',
        '<fieldset class="repeating_my-pets"></fieldset>',
    ),
    ("L3", "error", in_row('<fieldset class="repeating_toys"></fieldset>'), in_row("<fieldset></fieldset>")),
    ("L4", "warning", '<button name="act_go"></button>', '<button type="action" name="act_go_on"></button>'),
    (
        "L4",
        "warning",
        in_row('<button type="action" name="act_go_on"></button>'),
        in_row(roll("1")) + roll("2"),
    ),
    ("L4", "warning", roll("1") + roll("2"), roll("1") + roll("1")),
    (
        "L5",
        "error",
        worker('on("change:a,change:b", f);'),
        worker('on("change:a  change:b_max change:kg", f);'),
    ),
    ("L5", "warning", worker('on("change:C", f);'), worker('on("change:A", f); on(`change:${Name}`, f);')),
    (
        "L5",
        "warning",
        worker('on("change:repeating_gear:lb", f);'),
        worker('on("change:_reporder:gear sheet:opened", f);'),
    ),
    ("L6", "error", roll("[[1d6+@{c}]]"), roll("[[1d6+@{A}+@{target|c}]] @{character_name}")),
    ("L6", "error", in_row(roll("@{kg}")), in_row(roll("@{a}"))),
    (
        "L6",
        "warning",
        '<input type="number" name="attr_c">' + roll("[[1d6+@{c}]]"),
        '<input type="number" name="attr_c">' + roll("@{c}"),
    ),
    *[
        (
            "L7",
            "warning",
            *(
                f'<input type="number" name="attr_c" value="0" {how}>' + on_a("setAttrs({c: 1});")
                for how in ("disabled", "readonly")
            ),
        )
    ],
    ("L8", "error", worker('getAttrs(["a"], f);'), worker('function later() { getAttrs(["a"], f); }')),
    ("L8", "error", on_a("setTimeout(() => setAttrs({b: 1}));"), on_a("setTimeout(log); setAttrs({b: 1});")),
    (
        "L8",
        "warning",
        on_a("await new Promise(f); setAttrs({b: 1});"),
        on_a("await roll(); setAttrs({b: 1});"),
    ),
    (
        "L9",
        "warning",
        on_a('getAttrs(["a"], (v) => f(v.a + 1));'),
        on_a('getAttrs(["a"], (v) => f(+v.a + 1, v.a + " kg"));'),
    ),
    ("L9", "warning", on_a("f(event.newValue.trim());"), on_a('f((event.newValue || "").trim());')),
    ("L10", "warning", worker(SUM.format("")), worker(SUM.format(" remove:repeating_gear"))),
    (
        "L10",
        "warning",
        *(
            worker(f'on("{event}", () => getAttrs(["repeating_gear_kg"], f));')
            for event in ("sheet:opened", "change:repeating_gear")
        ),
    ),
    (
        "L11",
        "warning",
        on_a("ids.forEach((id) => setAttrs({[id]: 1}));"),
        worker("ids.forEach((id) => on(id, () => setAttrs({[id]: 1})));"),
    ),
    (
        "L11",
        "warning",
        worker('on("change:b", f); on("change:a", () => setAttrs({b: 1}, {silent: true}));'),
        on_a("setAttrs({b: 1}, {silent: true});"),
    ),
    ("L12", "error", on_a('startRoll("hi", f);'), on_a('startRoll("hi", (r) => finishRoll(r.rollId));')),
    ("L12", "warning", on_a(FINISH.format("0")), on_a(FINISH.format("[[0]]"))),
    (
        "L12",
        "warning",
        CARD.format("{{#computed::v}}{{/computed::v}}"),
        CARD.format("{{#v}}{{computed::v}}{{/v}}"),
    ),
    ("L13", "error", roll("&{template:card}"), roll("&{template:card}") + CARD.format("")),
    (
        "L13",
        "error",
        "<rolltemplate class='sheet-rolltemplate-card'></rolltemplate>" + roll("&{template:card}"),
        roll("&{template:default}"),
    ),
    ("L13", "warning", CARD.format("{{#v}}"), CARD.format("{{#^rollTotal() v 1}}{{/^rollTotal() v 1}}")),
    ("L15", "warning", "<svg><path/></svg>", "<!-- <svg> <script> --><details></details>"),
    ("L15", "warning", '<p onclick="f()"></p>', '<p data-onclick="f()"></p>'),
    ("L15", "error", worker("on(;"), worker("with (Math) { x = 010; }")),
    ("L16", "warning", '<input type="text" name="attr_kg">', '<input type="hidden" name="attr_a">'),
    (
        "L16",
        "warning",
        '<input type="radio" name="attr_r" value="1">' * 2,
        '<input type="radio" name="attr_r" value="1">',
    ),
    *[
        (
            "L16",
            "warning",
            *(
                f'<fieldset class="repeating_gear"><input type="text" name="attr_{name}"></fieldset>'
                for name in ("spell", "kg")
            ),
        )
    ],
    ("L19", "warning", roll("[[(1d6+2]]"), roll("[[(1d6[:(]+?{Bonus (any|0})]] :)")),
    ("L19", "warning", roll("{{a=1}"), roll("{{a=[[1d6[x]]]}}")),
    ("L19", "warning", roll("?{A|x,?{B|1}|y,2}"), roll("?{A|x,?{B&amp;#124;1&amp;#125;|y,2}")),
    *[
        (
            "L19",
            "warning",
            *(f'<input type="{kind}" name="attr_t">' + roll("{{n=@{t}}}") for kind in ("text", "hidden")),
        )
    ],
    ("L20", "warning", "\r\n", "\n"),
    ("L20", "warning", "🐉", "&#128009; é"),
    ("L20", "warning", worker("x = a ?? b;"), worker('x = a || "??";')),
]
CSS = [
    ("L1", "error", ".medieval {}", "/* medieval */ a { color: transparent; }"),
    (
        "L1",
        "error",
        '.x::before { content: "»"; }',
        "@import url('https://fonts.googleapis.com/css?family=Lato');",
    ),
    ("L1", "warning", ".description {}", ".parent_box {}"),
    (
        "L14",
        "warning",
        "div .sheet-rolltemplate-card {}",
        ".sheet-rolltemplate-card .inlinerollresult.fullcrit {}",
    ),
    ("L14", "warning", ".sheet-rolltemplate-card .head {}", ".sheet-rolltemplate-card .sheet-head td {}"),
    (
        "L17",
        "warning",
        "input[type=number] { width: 2em; }",
        ".ui-dialog .charsheet input[type='number'] { width: 2em; }",
    ),
    (
        "L17",
        "warning",
        "@media print { .repeating_gear { color: red; } }",
        ".repeating_gear + .repcontainer {}",
    ),
    ("L17", "warning", 'input[name="attr_a"][value="1"] ~ p {}', 'option[value="1"] {}'),
]


@pytest.mark.parametrize(("rule", "level", "wrong", "right"), HTML)
def test_html_and_workers(tmp_path, rule, level, wrong, right):
    assert (lint(tmp_path, wrong), lint(tmp_path, right)) == ([(rule, level)], [])


@pytest.mark.parametrize(("rule", "level", "wrong", "right"), CSS)
def test_css(tmp_path, rule, level, wrong, right):
    card, styled = CARD.format('<p class="head"></p>'), "\n.sheet-rolltemplate-card p {}"
    assert lint(tmp_path, card, wrong + styled) == [(rule, level)]
    assert lint(tmp_path, card, right + styled) == []


def test_handlers_that_set_each_other_off(tmp_path):
    code = 'on("change:a", () => setAttrs({b: 1})); on("change:b", () => setAttrs({a: 1}));'
    assert lint(tmp_path, worker(code)) == [("L11", "warning")] * 2


def test_translation_keys_and_the_manifest(tmp_path):
    html = '<p data-i18n="hi">Hi</p>' + on_a('getTranslationByKey("bye");')
    assert lint(tmp_path, html, translation='{"hi": "Hi", "bye": "Bye"}') == []
    assert lint(tmp_path, html, translation='{"bye": "Bye"}') == [("L18", "error")]
    assert lint(tmp_path, html, translation='{"hi": "Hi"}') == [("L18", "warning")]
    assert lint(tmp_path, html, translation="{") == [("L20", "error")]
    manifest = '{"html": "sheet.html", "css": "sheet.css"}'
    assert lint(tmp_path, translation="{", sheet=manifest) == [("L20", "warning")] * 3


def test_the_stylesheet_that_sheet_json_names_is_checked(tmp_path):
    (tmp_path / "hero.html").write_text("<div></div>", encoding="utf-8")
    (tmp_path / "looks.css").write_text("div .sheet-rolltemplate-card {}", encoding="utf-8")
    (tmp_path / "sheet.json").write_text('{"html": "hero.html", "css": "looks.css"}', encoding="utf-8")
    assert "L14" in {finding.rule for finding in lint_sheet(tmp_path / "hero.html", None)}
