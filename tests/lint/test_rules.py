"""Each rule on the smallest sheet that breaks it, and on a similar sheet that does not."""

import json

import pytest
from click.testing import CliRunner

from authoring import TINY_QUEST
from rulepress.cli import rulepress
from rulepress.lint import lint_sheet

FIELDS = """<input type="number" name="attr_a" value="0"><input type="number" name="attr_b" value="0">
<fieldset class="repeating_gear"><input type="number" name="attr_kg" value="0"></fieldset>
"""
CARD = '<rolltemplate class="sheet-rolltemplate-card">{}</rolltemplate>'


def worker(code):
    return f'<script type="text/worker">{code}</script>'


def on_a(code):
    return worker(f'on("change:a", async (event) => {{ {code} }});')


def roll(macro):
    return f'<button type="roll" name="roll_x" value="{macro}"></button>'


def in_row(html):
    return f'<fieldset class="repeating_pets">{html}</fieldset>'


def lint(folder, html="", css="", **beside):
    files = {"sheet.html": FIELDS + html, "sheet.css": css} | {
        f"{name}.json": text for name, text in beside.items()
    }
    for name, text in files.items():
        (folder / name).write_bytes(text.encode())
    return [(each.rule, each.level) for each in lint_sheet(folder / "sheet.html")]


SUM = 'on("change:repeating_gear{}", () => getSectionIDs("gear", (ids) => {{ total += 1; }}));'
FINISH = 'const r = await startRoll("{{{{v={}}}}}"); finishRoll(r.rollId, {{v: 1}});'
HTML = [
    ("L1", "error", "<p>medieval</p>", "<p>mediev&#97;l</p>"),
    ("L2", "error", '<input type="text" name="c">', '<input type="text" name="attr_c">'),
    ("L2", "error", '<input type="color" name="attr_c">', '<input type="RANGE" name="attr_c">'),
    (
        "L2",
        "error",
        '<input type="checkbox" name="attr_c">',
        '<input type="checkbox" name="attr_c" value="1">',
    ),
    (
        "L3",
        "error",
        '<fieldset class="repeating_my_pets"></fieldset>',
        '<fieldset class="repeating_my-pets"></fieldset>',
    ),
    ("L3", "error", in_row('<fieldset class="repeating_toys"></fieldset>'), in_row("<fieldset></fieldset>")),
    ("L4", "error", '<button name="act_go"></button>', '<button type="action" name="act_go_on"></button>'),
    (
        "L4",
        "error",
        in_row('<button type="action" name="act_go_on"></button>'),
        in_row(roll("1")) + roll("2"),
    ),
    ("L4", "error", roll("1") + roll("2"), roll("1") + roll("1")),
    (
        "L5",
        "error",
        worker('on("change:a,change:b", f);'),
        worker('on("change:a  change:b_max change:kg", f);'),
    ),
    ("L5", "error", worker('on("change:A", f);'), worker("on(`change:${Name}`, f);")),
    (
        "L5",
        "error",
        worker('on("change:repeating_gear:lb", f);'),
        worker('on("change:_reporder:gear sheet:opened", f);'),
    ),
    ("L6", "error", roll("[[1d6+@{c}]]"), roll("[[1d6+@{A}+@{target|c}]] @{character_name}")),
    ("L6", "error", in_row(roll("@{kg}")), in_row(roll("@{a}"))),
    (
        "L6",
        "error",
        '<input type="number" name="attr_c">' + roll("[[1d6+@{c}]]"),
        '<input type="number" name="attr_c">' + roll("@{c}"),
    ),
    *[
        (
            "L7",
            "error",
            *(
                f'<input type="number" name="attr_c" value="0" {how}>' + on_a("setAttrs({c: 1});")
                for how in ("disabled", "readonly")
            ),
        )
    ],
    ("L8", "error", worker('getAttrs(["a"], f);'), worker('function later() { getAttrs(["a"], f); }')),
    ("L8", "error", on_a("setTimeout(() => setAttrs({b: 1}));"), on_a("setTimeout(log); setAttrs({b: 1});")),
    ("L8", "error", on_a("await new Promise(f); setAttrs({b: 1});"), on_a("await roll(); setAttrs({b: 1});")),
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
    ("L12", "error", on_a(FINISH.format("0")), on_a(FINISH.format("[[0]]"))),
    (
        "L12",
        "error",
        CARD.format("{{#computed::v}}{{/computed::v}}"),
        CARD.format("{{#v}}{{computed::v}}{{/v}}"),
    ),
    ("L13", "error", roll("&{template:card}"), roll("&{template:card}") + CARD.format("")),
    (
        "L13",
        "error",
        "<rolltemplate class='sheet-rolltemplate-card'></rolltemplate>",
        roll("&{template:default}"),
    ),
    ("L13", "error", CARD.format("{{#v}}"), CARD.format("{{#^rollTotal() v 1}}{{/^rollTotal() v 1}}")),
    ("L15", "error", "<svg><path/></svg>", "<!-- <svg> <script> --><details></details>"),
    ("L15", "error", '<p onclick="f()"></p>', '<p data-onclick="f()"></p>'),
    ("L15", "error", worker("") + worker(""), worker("")),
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
    ("L20", "error", "\r\n", "\n"),
    ("L20", "error", "🐉", "&#128009; é"),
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
        "error",
        "div .sheet-rolltemplate-card {}",
        ".sheet-rolltemplate-card .inlinerollresult.fullcrit {}",
    ),
    ("L14", "error", ".sheet-rolltemplate-card .head {}", ".sheet-rolltemplate-card .sheet-head td {}"),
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
    assert (lint(tmp_path, css=wrong), lint(tmp_path, css=right)) == ([(rule, level)], [])


def test_handlers_that_set_each_other_off(tmp_path):
    code = 'on("change:a", () => setAttrs({b: 1})); on("change:b", () => setAttrs({a: 1}));'
    assert lint(tmp_path, worker(code)) == [("L11", "warning")] * 2


def test_translation_keys_and_the_manifest(tmp_path):
    html = '<p data-i18n="hi">Hi</p>' + on_a('getTranslationByKey("bye");')
    assert lint(tmp_path, html, translation='{"hi": "Hi", "bye": "Bye"}') == []
    assert lint(tmp_path, html, translation='{"hi": "Hi"}') == [("L18", "error")]
    assert (
        lint(tmp_path, translation="{", sheet='{"html": "sheet.html", "css": "sheet.css"}')
        == [("L20", "error")] * 3
    )


def test_the_command_gives_places_and_our_own_sheet_is_clean(tmp_path):
    def run(*args):
        return CliRunner().invoke(rulepress, list(map(str, args)))

    lint(tmp_path, worker('// é\n  getAttrs(["a"], f);'))
    found = run("lint", tmp_path / "sheet.html", "--json")
    assert (
        found.exit_code,
        [(each["line"], each["column"], each["rule"]) for each in json.loads(found.stdout)],
    ) == (1, [(4, 3, "L8")])
    run("build", TINY_QUEST, "--out", tmp_path)
    assert run("lint", tmp_path / "tiny_quest" / "sheet.html", "--strict").stdout == "0 errors, 0 warnings.\n"


def test_the_stylesheet_that_sheet_json_names_is_checked(tmp_path):
    (tmp_path / "hero.html").write_text("<div></div>", encoding="utf-8")
    (tmp_path / "looks.css").write_text("div .sheet-rolltemplate-card {}", encoding="utf-8")
    (tmp_path / "sheet.json").write_text('{"html": "hero.html", "css": "looks.css"}', encoding="utf-8")
    assert "L14" in {finding.rule for finding in lint_sheet(tmp_path / "hero.html", None)}
