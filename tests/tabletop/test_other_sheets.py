"""What hand-written sheets rely on, and Rulepress's own do not."""

import json
import shutil

import pytest

from authoring import TINY_QUEST
from rulepress.loader.load import load_system
from rulepress.preview.previews import SheetPreview
from rulepress.problems import Report
from rulepress.sheet.build import build_sheet
from rulepress.tabletop.server import TabletopServer

GO = '<button type="action" name="act_go">Go</button>'
RED = "rgb(255, 0, 0)"


def worker(code):
    return f'<script type="text/worker">{code}</script>'


@pytest.fixture
def paste(play):
    def install(html, css="", translation=None, manifest=None):
        table = play()
        beside = {"translation.json": json.dumps(translation or {}), "sheet.json": json.dumps(manifest or {})}
        table.load({"sheet.html": html, "sheet.css": css, **beside})
        return table

    return install


def look(table, selector, expression):
    return table.sheet.eval_on_selector(selector, f"node => {expression}")


def test_w2_w3_sloppy_blocks_all_run_though_one_does_not_parse(paste):
    table = paste(
        GO
        + worker("function twice(n) { with (Math) return max(n, 0) * 2 } undeclared = 010 // no newline")
        + worker("on('clicked:go', function ( {")
        + worker("on('clicked:go', function () { setAttrs({out: twice(undeclared)}) })")
    )
    table.press("go")
    [problem] = table.problems()
    assert (table.stored()["out"], problem.kind) == (16, "worker")
    assert "block 2" in problem.message and "SyntaxError" in problem.message


def test_w4_w29_underscore_and_short_row_names(paste):
    table = paste(
        '<fieldset class="repeating_kit"><input type="text" name="attr_Tags"></fieldset>'
        + worker("""on("change:repeating_kit:tags", () => getAttrs(["repeating_kit_Tags"], (v) => setAttrs({
            repeating_kit_tidy: _.chain([...v.repeating_kit_Tags]).uniq().sortBy().value().join("")})))""")
    )
    row = table.add_row("kit")
    table.type("tags", "banana", row=row)
    assert (table.stored()[f"repeating_kit_{row}_tidy"], table.problems()) == ("abn", [])


def test_a_sheet_may_keep_its_own_value_in_the_underscore(paste):
    table = paste(GO + worker("var _ = 3; on('clicked:go', () => setAttrs({out: _}))"))
    table.press("go")
    assert table.stored()["out"] == 3


def test_w40_both_forms_of_start_roll(paste):
    table = paste(
        GO
        + worker("""on("clicked:go", () => startRoll("[[1d6]]", async (first) => {
            finishRoll(first.rollId);
            finishRoll((await startRoll("[[1d6+10]]")).rollId);
        }))""")
    )
    table.press("go", dice=[2, 5])
    assert ([message.text for message in table.chat()], table.problems()) == (["2", "15"], [])


def test_h18_auto_calc_fields_follow_what_they_read(paste):
    table = paste("""<input type="number" name="attr_Grit" value="7">
        <input type="hidden" name="attr_grit_max" value="20">
        <input type="number" name="attr_half" value="floor(@{Grit}/2)" disabled>
        <input type="number" name="attr_sum" value="@{half}+@{grit|max}" disabled="true">
        <input type="text" name="attr_words" value="Grit @{grit}" disabled>
        <input type="text" name="attr_loop" value="@{loop}+1" disabled>
        <button type="roll" name="roll_test" value="[[@{sum}]]">Test</button>
        <fieldset class="repeating_kit"><input type="number" name="attr_count" value="1">
        <input type="number" name="attr_all" value="@{count}*@{grit}" disabled></fieldset>""")
    assert table.screen().attributes["sum"] == "23"
    row = table.add_row("kit")
    table.type("count", 3, row=row)
    table.type("grit", 11)
    table.press("test")
    screen = table.screen()
    assert [screen.attributes[name] for name in ("half", "sum", "words", "loop")] == [
        "5",
        "25",
        "Grit 11",
        "",
    ]
    assert (screen.sections["kit"][0].fields["all"], table.chat()[0].text) == ("33", "25")
    assert "sum" not in table.stored()


def test_p8_to_p11_translations(paste):
    table = paste(
        """<p id="a" data-i18n="sword">x</p><p id="b" data-i18n="lost">x</p><p id="c" data-i18n="blank">x</p>
        <p id="d" data-i18n="of" data-i18n-vars="2|5"></p><p id="e" data-i18n="marked"></p>
        <input id="f" type="text" name="attr_arm" value="sword"
            data-i18n-placeholder="sword" data-i18n-title="lost">
        <span id="g" name="attr_arm" data-i18n-dynamic></span>
        <p id="h" data-i18n-list="order"
            ><b data-i18n-list-item="x">X</b>-<b data-i18n-list-item="y">Y</b></p>
        <button type="roll" name="roll_cut" value="&{template:t} {{what=^{sword} ^{lost}}}">Cut</button>
        <rolltemplate class="sheet-rolltemplate-t">
        <b data-i18n="sword">x</b> {{what}} ^{sword}</rolltemplate>"""
        + worker("""on("sheet:opened", () =>
            setAttrs({out: `${getTranslationByKey("sword")} ${getTranslationByKey("lost")}`}))"""),
        translation={
            "sword": "Épée",
            "blank": "",
            "of": "{{0}} sur {{1}}",
            "marked": "<b onclick='x()'>Gras</b>",
            "order": "y,x",
        },
    )
    table.press("cut")
    shown = [look(table, f"#{name}", "node.textContent") for name in "abcdgh"]
    assert shown == ["Épée", "[lost]", "[blank]", "2 sur 5", "Épée", "Y-X"]
    assert look(table, "#e", "node.innerHTML") == "<b>Gras</b>"
    assert look(table, "#f", "[node.placeholder, node.title]") == ["Épée", "[lost]"]
    assert (table.chat()[0].text, table.stored()["out"]) == ("Épée Épée [lost] ^{sword}", "Épée false")
    assert any(each.kind == "translation" and '"blank"' in each.message for each in table.problems())


def test_h37_a_self_closed_tag_does_not_swallow_what_follows(paste):
    table = paste("""<textarea name="attr_notes" /><button type="roll" value="[[1d6>3]]"/>
        <input type="text" name="attr_after" value="a/>b" />""")
    assert table.screen().attributes == {"notes": "", "after": "a/>b"}
    assert look(table, "button", "[node.value, node.children.length]") == ["[[1d6>3]]", 0]
    assert [problem.kind for problem in table.problems()] == ["unverified", "unverified"]


def test_h26_a_section_with_a_capital_is_reported_and_still_plays(paste):
    table = paste(
        '<fieldset class="repeating_sideArm"><input type="text" name="attr_kind"></fieldset>'
        + worker("""on("change:repeating_sideArm", () =>
            getSectionIDs("sideArm", (ids) => setAttrs({out: ids.length})))""")
    )
    table.type("kind", "Dirk", row=table.add_row("sidearm"))
    [problem] = table.problems()
    assert (table.stored()["out"], "H26" in problem.message, problem.is_fault) == (1, True, False)


def test_h14_w9_a_checkbox_with_no_value_stores_on_and_events_may_have_capitals(paste):
    table = paste(
        '<input type="checkbox" name="attr_Brave">'
        + worker('on("change:Brave", (event) => setAttrs({out: event.newValue}))')
    )
    table.type("brave", True)
    assert (table.stored(), table.problems()) == ({"brave": "on", "out": "on"}, [])


def test_h6_an_input_with_no_type_holds_text(paste):
    table = paste('<input name="attr_size" value="1"><input type="Number" name="attr_age">')
    table.type("size", "huge")
    table.type("age", 9)
    assert table.stored() == {"size": "huge", "age": "9"}
    assert [problem.kind for problem in table.problems()] == ["unverified"]


def test_h38_an_entity_with_no_semicolon_reaches_the_macro(paste):
    table = paste(
        '<button type="roll" name="roll_ask" value="?{Pick|A,[[{1&#44 5&#125kh1]]|B,0}">Ask</button>'
    )
    table.press("ask", answers=["A"])
    assert (table.chat()[0].text, table.problems()) == ("5", [])


def test_h1_a_root_tag_in_a_comment_is_no_tag(paste):
    assert paste("<!-- not in <body> -->").problems() == []


def test_p17_a_broken_translation_file_is_reported(play):
    table = play()
    table.load({"sheet.html": '<p data-i18n="a">x</p>', "translation.json": '{"a": "b",}'})
    assert [problem.kind for problem in table.problems()] == ["json", "translation"]


@pytest.mark.parametrize("legacy", [True, False])
def test_c1_legacy_mode_prefixes_classes_and_selectors(paste, legacy):
    table = paste(
        '<p id="a" class="warm sheet-kept">x</p><label>y</label>',
        ".sheet-warm { color: red } @media screen { label { display: inline } } .charsheet { color: blue }",
        manifest={"legacy": legacy},
    )
    shown = look(table, ".sheet-kept", "[node.className, node.id, getComputedStyle(node).color]")
    modern = ["warm sheet-kept", "a", "rgb(0, 0, 255)"]
    assert shown == (["sheet-warm sheet-kept", "", RED] if legacy else modern)
    # Only with the prefix does a bare tag selector match the specificity of Roll20's rule (H35).
    assert look(table, "label", "getComputedStyle(node).display") == ("inline" if legacy else "block")


@pytest.mark.parametrize(
    ("css", "stated", "legacy"),
    [(".sheet-warm {}", {}, True), (".warm {}", {}, None), (".sheet-warm {}", {"legacy": False}, False)],
)
def test_preview_finds_the_files_beside_a_sheet_and_its_mode(tmp_path, css, stated, legacy):
    manifest = json.dumps({"html": "Mine.html", "css": "look.css", **stated})
    files = {
        "Mine.html": '<p class="warm">',
        "look.css": css,
        "sheet.json": manifest,
        "translation.json": "{}",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    server = TabletopServer(0, {"sheet.html": ""})
    list(SheetPreview(server, tmp_path / "Mine.html", print).rebuild())
    assert (server.content("/built/sheet.css"), server.content("/built/translation.json")) == (
        css.encode(),
        b"{}",
    )
    assert json.loads(server.content("/built/sheet.json")).get("legacy") is legacy


def test_a_translated_build_plays_in_french(play, tmp_path):
    game = shutil.copytree(TINY_QUEST, tmp_path / "game")
    (game / "translations").mkdir()
    french = {"level": "Niveau", "strike": "Frappe", "hit": "Touché", "strain": "Fatigue"}
    (game / "translations" / "fr.json").write_text(json.dumps(french), encoding="utf-8")
    built = build_sheet(load_system(game), translated=Report())
    table = play()
    table.load({**built, "translation.json": built["translations/fr.json"]})
    table.type("level", 5)
    table.type("might", 4)
    table.type("motto", "Onward")
    table.press("strike", dice=[3], answers=[1])
    labels = [look(table, f"[data-i18n={key}]", "node.textContent") for key in ("level", "strike", "might")]
    assert labels == ["Niveau", "Frappe", "Might"]
    card = " ".join(table.chat()[-1].text.lower().split())
    assert all(words in card for words in ("frappe", "touché 6", "fatigue 2", "motto onward")), card
    shown = table.screen().attributes
    assert (shown["hp_max"], shown["hp"], table.problems()) == ("27", "25", [])
